/** Bundles each file in `src/entries` into `dist`. Only the SQLite driver, which is native, stays outside. */
import { rmSync } from "node:fs";
import { build, type Plugin } from "esbuild";

/**
 * Starting these builds Unicode tables, which takes longer than all the rest of the bundle, and plain text needs
 * neither. Each is a single function, so a stand-in can start it on the first call: esbuild runs a module that is
 * `require`d only when it is reached.
 */
const startOnFirstCall: Plugin = {
  name: "start-on-first-call",
  setup({ onResolve, onLoad }) {
    const namespace = "stand-in";
    onResolve({ filter: /^(string-width|wrap-ansi)$/ }, ({ path, kind, resolveDir }) =>
      kind === "import-statement" ? { path, namespace, pluginData: resolveDir } : undefined,
    );
    onLoad({ filter: /./, namespace }, ({ path, pluginData }) => ({
      contents: `let real; export default (...args) => (real ??= require("${path}").default)(...args);`,
      resolveDir: pluginData,
    }));
  },
};

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: ["src/entries/*.ts"],
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  minifyWhitespace: true,
  minifySyntax: true,
  conditions: ["precompiled"],
  plugins: [startOnFirstCall],
  external: ["@photostructure/sqlite", "pg-native"],
  // Bundled CommonJS still calls `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  logLevel: "warning",
});
