import { assetProblem, assetsNamedBy } from "../content/assets.ts";
import type { JsonObject } from "../values/json.ts";
import { ALL_ASSETS_BYTES, OVER_ALL_ASSETS } from "./limits.ts";

/** The assets on a log's lines, each checked as it is read. */
export class CarriedAssets {
  readonly all = new Map<string, string>();
  readonly #named = new Set<string>();
  #bytes = 0;

  /** From here on the log may carry what this content names. */
  expect(content: JsonObject): void {
    for (const name of assetsNamedBy(content)) this.#named.add(name);
  }

  /** Keeps the asset on a line, or says what is wrong with it. */
  add({ asset: name, uri }: JsonObject): string | undefined {
    if (typeof name !== "string" || typeof uri !== "string")
      return 'an asset line needs an "asset" and a "uri"';
    if (!this.#named.has(name)) return "no content before this line names this asset";
    const problem = assetProblem({ name, uri });
    if (problem !== undefined) return `the asset ${problem}`;
    if (!this.all.has(name)) this.#bytes += uri.length;
    if (this.#bytes > ALL_ASSETS_BYTES) return OVER_ALL_ASSETS;
    this.all.set(name, uri);
    return undefined;
  }
}
