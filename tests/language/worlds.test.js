import { testScripts } from "./scripts.js";

testScripts("worlds");
