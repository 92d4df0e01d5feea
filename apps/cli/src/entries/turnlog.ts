#!/usr/bin/env node
import { codeOf } from "@turnlog/core";
import { run } from "../run.ts";

// The reader has gone, as with `| head`. Every answer is already saved, so there is nothing to finish.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error) => {
    if (codeOf(error) !== "EPIPE") process.stderr.write(`Cannot write the output: ${error.message}\n`);
    process.exit(codeOf(error) === "EPIPE" ? 0 : 1);
  });
}

process.exitCode = await run(process.argv.slice(2), process, process.env);
