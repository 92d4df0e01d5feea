/** Bundles all of Turnlog's page, with the studio in it, into `dist`. */
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { buildKit, FOR_BROWSERS } from "@turnlog/web/build-kit";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
await buildKit("src/main.ts", "authors");

// Each folder brings its own style sheet.
const sheets = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((path) =>
  path.endsWith(".css"),
);
const imports = sheets.sort().map((path) => `@import "./${path.replaceAll("\\", "/")}";`);
await build({
  ...FOR_BROWSERS,
  stdin: { contents: imports.join("\n"), loader: "css", resolveDir: "src" },
  outfile: "dist/studio.css",
});
