import { testScripts } from "./scripts.js";

testScripts("combinations");
