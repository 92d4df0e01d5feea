import { closest, listWords, TurnlogError, toId } from "@turnlog/core";
import { basename, dirname, join, resolve } from "#path";
import { MANIFEST_FILE, YAML_NAME } from "../files/files.ts";
import { isInside } from "../problems/spot.ts";
import { asking } from "../problems/suggest.ts";
import type { FileMap } from "./file-map.ts";
import type { Workspace } from "./workspace.ts";

/** Where a pack is. A path may lead into a zip, as if that were a folder. */
export interface PackLocation {
  /** The absolute path of its file or folder. */
  readonly root: string;
  /** The same through any links, by which a pack that is named twice is applied once. */
  readonly identity: string;
  /** The folder that its sprites and `extends` paths are relative to. */
  readonly folder: string;
  /** What finds it again from anywhere: a bundled pack's id, or else its path or its zip's. */
  readonly reference: string;
  readonly zip?: FileMap | undefined;
  /** Its id unless it states one, where that is not the name of `root`. */
  readonly id?: string | undefined;
}

/** A path wins over a bundled pack of the same name. A pack in a zip reaches only what is in there too, or is bundled. */
export function locatePack(
  workspace: Workspace,
  reference: string,
  { folder, zip }: Pick<PackLocation, "folder" | "zip"> = { folder: workspace.currentFolder },
): PackLocation | undefined {
  const root = resolve(folder, reference);
  if (zip && !isInside(zip.root, root)) return undefined;
  const files = zip ?? workspace.files;
  if (!files.has(root)) return locateBundled(workspace, toId(reference));
  const identity = files.identityOf(root);
  return { root, identity, folder: files.isFolder(root) ? root : dirname(root), reference: root, zip };
}

/** The same from the current folder, for a pack that must be there. */
export function requirePack(workspace: Workspace, reference: string): PackLocation {
  const location = locatePack(workspace, reference);
  if (location === undefined) throw noSuchPack(workspace, reference);
  return location;
}

/** Where the pack in this zip is. */
export function locateZipped(zip: FileMap): PackLocation {
  const root = zip.topFolder;
  const id = root === zip.root ? basename(root).replace(/\.\w+$/, "") : undefined;
  return { root, identity: root, folder: root, reference: zip.root, zip, id };
}

export function locateBundled(workspace: Workspace, id: string): PackLocation | undefined {
  if (!bundledIdsIn(workspace).includes(id)) return undefined;
  const root = join(workspace.bundledFolder, id);
  return { root, identity: workspace.files.identityOf(root), folder: root, reference: id };
}

/** A bundled pack is a folder with a manifest. */
export function bundledIdsIn({ files, bundledFolder }: Workspace): string[] {
  return files.namesIn(bundledFolder).filter((id) => files.has(join(bundledFolder, id, MANIFEST_FILE)));
}

export function noSuchPack(
  workspace: Workspace,
  reference: string,
  from = workspace.currentFolder,
): TurnlogError {
  const neighbours = workspace.files.namesIn(dirname(resolve(from, reference)));
  const bundledIds = bundledIdsIn(workspace);
  const name = basename(reference);
  const neighbour =
    neighbours.find((each) => each.replace(YAML_NAME, "") === name) ?? closest(name, neighbours);
  const guess = neighbour ? join(dirname(reference), neighbour) : closest(reference, bundledIds);
  return new TurnlogError(`There is no pack "${reference}".${asking(guess)}`, {
    nextStep: `Give the path of a YAML file, a folder or a zip, or a bundled pack: ${listWords(bundledIds, "or")}.`,
  });
}
