import { testScripts } from "./scripts.js";

testScripts("deeds");
