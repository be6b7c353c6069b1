import { testScripts } from "./scripts.js";

testScripts("procedure");
