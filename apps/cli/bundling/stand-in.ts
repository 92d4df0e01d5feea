import type { Plugin } from "esbuild";

/** Makes each `import` of `specifier` get this source instead. A `require` still gets the real thing. */
export function standIn(specifier: string, source: string): Plugin {
  const namespace = `stand-in for ${specifier}`;
  return {
    name: namespace,
    setup({ onResolve, onLoad }): void {
      const filter = new RegExp(`^${specifier.replaceAll(".", "\\.")}$`);
      onResolve({ filter }, ({ path, kind, resolveDir }) =>
        kind === "require-call" ? undefined : { path, namespace, pluginData: resolveDir },
      );
      onLoad({ filter, namespace }, ({ pluginData }) => ({ contents: source, resolveDir: pluginData }));
    },
  };
}
