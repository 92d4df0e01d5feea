import { type Badge, type Looks, looksFromName, type Tint } from "@turnlog/core";

export function looksOf({ label, looks }: Badge): Looks {
  return looks ?? looksFromName(label);
}

/** The style from which a sheet mixes its colours. */
export function tintStyle({ hue, chroma }: Tint): Record<string, number> {
  return { "--hue": hue, "--chroma": chroma };
}
