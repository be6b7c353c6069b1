import { testScripts } from "./scripts.js";

testScripts("quotas");
