import type { Plugin } from "vitest/config";

/**
 * Vitest turns each use of an import into a call to a getter, on an object that V8 keeps as a hash table. Bots spend
 * two fifths of their time on that. So once a module has run, its getters are replaced by their values, and the
 * object is walked as a prototype, which makes V8 lay it out for speed.
 */
const MAKE_PLAIN = `
for (const [name, value] of Object.entries(__vite_ssr_exports__))
  Object.defineProperty(__vite_ssr_exports__, name, { value });
for (const _ in Object.create(__vite_ssr_exports__));`;

export const plainExports: Plugin = {
  name: "plain-exports",
  enforce: "post",
  transform(code, id) {
    if (!/\/(packages|apps)\/[^/]+\/src\/.*\.tsx?$/.test(id)) return undefined;
    if (/^export (let|var) /m.test(code))
      this.error("Tests would not see this export change. Make it a const.");
    return { code: `${code}\n${MAKE_PLAIN}`, map: null };
  },
};
