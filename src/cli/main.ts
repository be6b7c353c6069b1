#!/usr/bin/env node
import { tolerateClosedPipes } from "./exit.ts";
import { runCommand } from "./program.ts";

tolerateClosedPipes();
await runCommand(process.argv.slice(2));
