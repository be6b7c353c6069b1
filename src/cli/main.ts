#!/usr/bin/env node
import { existsSync } from "node:fs";
import { DEFAULT_CONFIG } from "./define.ts";
import { reportFailure, tolerateClosedPipes } from "./exit.ts";
import { createProgram } from "./program.ts";

const given = process.argv.slice(2);
const bare = existsSync(DEFAULT_CONFIG) ? "run" : "sandbox";

tolerateClosedPipes();
try {
  await createProgram().parseAsync(given.length > 0 ? given : [bare], { from: "user" });
} catch (error) {
  process.exitCode = reportFailure(error);
}
