import { ASSET_KINDS, countOf, sizeInWords, TurnlogError } from "@turnlog/core";
import type { Files } from "@turnlog/packs";
import { Dialog } from "@turnlog/stage";
import { navigate, useRequest } from "@turnlog/web/browser";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Change, Draft } from "../draft/draft.ts";
import { freePathBeside } from "../folders/merge-file.ts";
import { checkLimits, isPicture, isSound } from "../folders/pack-files.ts";
import { ImportReport } from "../importing/import-report.tsx";
import type { Desk } from "./desk.ts";
import { type GivenFiles, useDrop } from "./dropped-files.ts";
import { takeAsPicture } from "./dropped-picture.ts";
import { checkNewPath, isTaken } from "./file-names.ts";
import { type GivenPack, packOrGameIn, readFiles } from "./given-pack.ts";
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
  const [report, setReport] = useState<JSX.Element>();
  const open = async (pack: GivenPack): Promise<void> => {
    setReport(undefined);
    if (keptIn === "disk") setOffered(pack);
    else navigate({ page: "studio", pack: await desk.create(pack.name, pack.name, pack.files) });
  };
  const add = (giving: GivenFiles | Promise<GivenFiles>, { isDropped = false } = {}): void =>
    send(async () => {
      const given = await giving;
      if (isDropped && (await takeAsPicture(session.studio, given))) return;
      if (![...given.keys()].some((path) => /\/|\.zip$/i.test(path))) return addLoose(session, given);
      if (setup.file) throw new TurnlogError("This pack is one file, so it cannot take a zip or a folder.");
      const pack = await packOrGameIn(given, desk);
      if (pack.imported)
        setReport(<ImportReport imported={pack.imported} onClose={() => send(() => open(pack))} />);
      else await open(pack);
    });
  const isHovering = useDrop((giving) => add(giving, { isDropped: true }));
  const replace = (files: Files): void => {
    draft.apply(replacing(draft, files));
    setOffered(undefined);
    select({ settings: true });
  };
  const shown = (
    <>
      {(busy || isHovering) && (
        <div class="drop-veil">{busy ? "Opening…" : "Drop a picture, a file or a whole pack"}</div>
      )}
      {report}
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
    if (isPicture(name) && file.size > ASSET_KINDS.backdrop.limit) {
      throw new TurnlogError(
        `${name} is too large. A picture can have at most ${sizeInWords(ASSET_KINDS.sprite.limit)} as a sprite, and ${sizeInWords(ASSET_KINDS.backdrop.limit)} as a backdrop.`,
        {
          nextStep: "Choose it in an entry's form, which makes it smaller.",
        },
      );
    }
    const wanted = isPicture(name) ? `sprites/${name}` : isSound(name) ? `sounds/${name}` : name;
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
