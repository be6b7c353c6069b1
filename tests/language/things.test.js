import { testScripts } from "./scripts.js";

testScripts("things");
