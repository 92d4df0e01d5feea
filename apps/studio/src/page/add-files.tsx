import { ASSET_LIMIT_BYTES, countOf, TurnlogError } from "@turnlog/core";
import type { Files } from "@turnlog/packs";
import { Dialog, navigate, useRequest } from "@turnlog/web/browser";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Change, Draft } from "../draft/draft.ts";
import { freePathBeside } from "../folders/merge-file.ts";
import { checkLimits, isPicture } from "../folders/pack-files.ts";
import type { Desk } from "./desk.ts";
import { type GivenFiles, useDrop } from "./dropped-files.ts";
import { checkNewPath, isTaken } from "./file-names.ts";
import { type GivenPack, packIn, readFiles } from "./given-pack.ts";
import type { Session } from "./session.ts";

export interface Adding {
  readonly error: unknown;
  readonly shown: JSX.Element | null;
  add(files: GivenFiles): void;
  forget(): void;
}

/** Loose files join the open pack. A zip or a folder is a pack of its own. */
export function useAddingFiles(desk: Desk, session: Session): Adding {
  const { draft, select } = session.studio;
  const { keptIn, setup } = session.pack;
  const { busy, error, send, forget } = useRequest();
  const [offered, setOffered] = useState<GivenPack>();
  const add = (giving: GivenFiles | Promise<GivenFiles>): void =>
    send(async () => {
      const given = await giving;
      if (![...given.keys()].some((path) => /\/|\.zip$/i.test(path))) return addLoose(session, given);
      if (setup.file) throw new TurnlogError("This pack is one file, so it cannot take a zip or a folder.");
      const pack = await packIn(given);
      if (keptIn === "disk") setOffered(pack);
      else navigate({ page: "studio", pack: await desk.create(pack.name, pack.name, pack.files) });
    });
  const isHovering = useDrop(add);
  const replace = (files: Files): void => {
    draft.apply(replacing(draft, files));
    setOffered(undefined);
    select({ settings: true });
  };
  const shown = (
    <>
      {(busy || isHovering) && (
        <div class="drop-veil">
          {busy ? "Opening…" : "Drop files to add them, or a zip or a folder to open it"}
        </div>
      )}
      {offered && (
        <Dialog title={`Put ${offered.name} in this pack's place?`} onClose={() => setOffered(undefined)}>
          <div class="naming">
            <p>
              The {countOf(draft.paths().length, "file")} in {session.pack.key} will make way for its{" "}
              {offered.files.size}. Undo brings them back while this page is open.
            </p>
            <button type="button" class="button primary" onClick={() => replace(offered.files)}>
              Replace the files
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
  return { error, shown, add, forget };
}

function replacing(draft: Draft, files: Files): Change[] {
  // Where case makes no difference, removing the old name would remove the new file.
  const spellings = new Map(draft.paths().map((path) => [path.toLowerCase(), path]));
  const puts = new Map(
    [...files].map(([path, content]) => [spellings.get(path.toLowerCase()) ?? path, content]),
  );
  return [
    ...draft.paths().flatMap((path): Change[] => (puts.has(path) ? [] : [{ kind: "remove", path }])),
    ...[...puts].map(([path, content]): Change => ({ kind: "put", path, content })),
  ];
}

async function addLoose(session: Session, given: GivenFiles): Promise<void> {
  const { draft, select } = session.studio;
  const placed = new Map<string, File>();
  for (const [name, file] of given) {
    if (isPicture(name) && file.size > ASSET_LIMIT_BYTES) {
      throw new TurnlogError(
        `${name} is too large. A picture can have at most ${ASSET_LIMIT_BYTES / 1024} KiB.`,
        {
          nextStep: "Drop it on an entry's picture, which makes it smaller.",
        },
      );
    }
    const wanted = isPicture(name) ? `sprites/${name}` : name;
    const path = isTaken(draft, wanted)
      ? freePathBeside(wanted, (other) => isTaken(draft, other) || placed.has(other))
      : wanted;
    checkNewPath(session, path);
    placed.set(path, file);
  }
  checkLimits([
    ...draft.paths().map((path) => ({ path, size: draft.bytes(path)?.length ?? 0 })),
    ...[...placed].map(([path, { size }]) => ({ path, size })),
  ]);
  const files = [...(await readFiles(placed))];
  draft.apply(files.map(([path, content]) => ({ kind: "put", path, content })));
  if (files[0]) select({ file: files[0][0] });
}
