/** Loaded into a measured process with `--import`. On exit it writes its peak resident bytes to descriptor 3. */
import { existsSync, readFileSync, writeSync } from "node:fs";

const STATUS = "/proc/self/status";

process.on("exit", () => {
  // On Linux `maxRSS` starts from the size of the parent, so the kernel's own mark for this program is used.
  const mark = existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, "utf8"))?.[1] : undefined;
  writeSync(3, String(Number(mark ?? process.resourceUsage().maxRSS) * 1024));
});
