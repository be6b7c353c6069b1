import { testScripts } from "./scripts.js";

testScripts("mechanics");
