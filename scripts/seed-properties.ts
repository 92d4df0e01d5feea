import fc from "fast-check";

// Property tests are the same on every run, unless a variable asks for other cases or more of them.
fc.configureGlobal({
  seed: Number(process.env.TURNLOG_TEST_SEED ?? 1),
  numRuns: Number(process.env.TURNLOG_TEST_RUNS ?? 30),
});
