import { basename, join } from "#path";
import { type PackFile, type PackFiles, YAML_NAME } from "../files/files.ts";
import type { Problems } from "../problems/problems.ts";
import { type Spot, startOf } from "../problems/spot.ts";
import type { PackLocation } from "../workspace/locate.ts";
import type { FileTree, Workspace } from "../workspace/workspace.ts";
import { readYamlFile } from "../yaml/read-file.ts";
import type { ReadFiles } from "../yaml/read-files.ts";
import type { Mapping } from "../yaml/tree.ts";
import { type Manifest, readManifest } from "./manifest.ts";

const MANIFEST_NAME = /^pack\.ya?ml$/i;

/** One pack as it was written. */
export interface Pack {
  readonly location: PackLocation;
  readonly id: string;
  readonly manifest: Manifest;
  /** Where to report what the pack lacks. */
  readonly spot: Spot;
  readonly files: PackFiles;
  readonly documents: readonly Mapping[];
}

export function readPack(
  location: PackLocation,
  files: PackFiles,
  workspace: Workspace,
  problems: Problems,
  known?: ReadFiles,
): Pack {
  const { root, folder } = location;
  const aliases = { spent: 0 };
  const documents = files.yaml.flatMap((file) => {
    const read = (): Mapping[] => readYamlFile(file, workspace.syntax, aliases, problems);
    return known?.documentsOf(file, aliases, problems, read) ?? read();
  });
  const manifest = readManifest(
    documents.flatMap(({ members }) => members),
    problems,
  );
  const isManifest = ({ path }: PackFile): boolean =>
    MANIFEST_NAME.test(basename(path)) && path === join(folder, basename(path));
  const manifestFile = files.yaml.find(isManifest);
  const spot = startOf((manifestFile ?? files.yaml[0])?.path ?? root);
  const id =
    manifest.id ?? location.id ?? (manifestFile ? basename(folder) : basename(root).replace(YAML_NAME, ""));
  const pack = { location, id, manifest, spot, files, documents };
  reportUnreadFiles(pack, location.zip ?? workspace.files, problems);
  return pack;
}

function reportUnreadFiles(
  { location: { root, folder }, files, spot }: Pack,
  tree: FileTree,
  problems: Problems,
): void {
  for (const path of files.others.filter((each) => /\.ya?ml\.txt$/i.test(each))) {
    problems.warning(
      startOf(path),
      'This file is not read, since its name ends in ".txt". Take that ending off.',
    );
  }
  if (root === folder && files.yaml.length === 0 && !problems.gaps.exist) {
    problems.fatal(
      spot,
      'This folder has no file whose name ends in ".yaml" or ".yml", so it is not a pack.',
    );
  }
  if (root === folder || !MANIFEST_NAME.test(basename(root))) return;
  if (tree.namesIn(folder).some((name) => YAML_NAME.test(name) && name !== basename(root))) {
    problems.warning(
      spot,
      `Only this file is read. For those beside it too, give the folder: ${problems.shownPath(folder)}`,
    );
  }
}
