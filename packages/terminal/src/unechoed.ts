/** With output redirected, the system echoes and edits what is typed. A secret needs both done here instead. */
import type { Streams } from "./terminal.ts";

const CTRL_C = "\x03";
const BACKSPACES = ["\x7f", "\b"];

/** Returns the function that turns the echo back on. */
export function stopEcho(stdin: Streams["stdin"], interrupt: () => void): () => void {
  const listen = (keys: Buffer): unknown => keys.includes(CTRL_C) && interrupt();
  stdin.setRawMode?.(true);
  stdin.on("data", listen);
  return () => {
    stdin.off("data", listen);
    stdin.setRawMode?.(false);
  };
}

export function withBackspacesApplied(keys: string): string {
  const kept: string[] = [];
  for (const key of keys) {
    if (BACKSPACES.includes(key)) kept.pop();
    else kept.push(key);
  }
  return kept.join("");
}
