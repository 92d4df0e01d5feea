/** Loaded into a server with `--expose-gc --import`. It answers each message with the memory that is still in use. */
process.on("message", () => {
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  process.send?.(heapUsed + external);
});
process.on("disconnect", () => process.exit());
