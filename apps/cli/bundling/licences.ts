import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly private?: boolean;
  readonly dependencies?: Readonly<Record<string, string>>;
}

/** The licence of every package that `root` depends on. A bundle holds their code, so it must carry them. */
export function licencesUnder(root: string): string {
  const folders = new Set([realpathSync(root)]);
  const notices: string[] = [];
  for (const folder of folders) {
    const manifest: Manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    for (const name of Object.keys(manifest.dependencies ?? {})) folders.add(folderOf(name, folder));
    if (!manifest.private) notices.push(noticeOf(manifest, folder));
  }
  return notices.sort().join(`\n\n${"-".repeat(80)}\n\n`);
}

// `require.resolve` cannot be asked for a manifest that a package does not export.
function folderOf(name: string, dependent: string): string {
  const places = createRequire(join(dependent, "package.json")).resolve.paths(`${name}/package.json`) ?? [];
  const found = places.map((place) => join(place, name)).find(existsSync);
  if (found === undefined) throw new Error(`${name} is not installed for ${dependent}.`);
  return realpathSync(found);
}

function noticeOf({ name, version, license }: Manifest, folder: string): string {
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)(\W.*)?$/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}
