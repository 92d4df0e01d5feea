import { countOf } from "@turnlog/core";
import { Icon, IconButton } from "@turnlog/stage";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useStudio } from "../context/studio.ts";
import { isTextFile } from "../draft/draft-file.ts";
import { isSound } from "../folders/pack-files.ts";
import { mapShapeFor } from "../map/region-map.tsx";
import { regionShapeOf } from "../map/region-shape.ts";
import type { CheckedEntry, CheckedTable } from "../workshop/workshop.ts";
import { type GivenFiles, pickedFiles } from "./dropped-files.ts";
import { NewEntryButton } from "./entry-actions.tsx";
import { checkNewPath } from "./file-names.ts";
import { NameDialog } from "./name-dialog.tsx";
import { Group, type Row, Rows } from "./rows.tsx";
import { tableOf, tablesInOrder } from "./selection.ts";
import type { Session } from "./session.ts";

interface Props {
  readonly session: Session;
  readonly onFiles: (files: GivenFiles) => void;
}

/** The pack's entries by table, each table's inherited ones folded away, and its files. */
export function Outline({ session, onFiles, onMap }: Props & { readonly onMap: () => void }): JSX.Element {
  const { checked, game, selected, select } = useStudio();
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [selected]);
  const places = tableOf(checked, (game && regionShapeOf(game.schemas.content))?.table ?? "");
  const showMap = (table: string, id: string): void => {
    if (mapShapeFor({ game, selected }) === undefined) select({ entry: { table, id } });
    onMap();
  };
  const [place] = places?.entries ?? [];
  return (
    <nav class="panel outline" aria-label="Entries and files">
      <input
        type="search"
        aria-label="Search"
        placeholder="Search"
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      <div ref={list}>
        <h2 class="unseen">Entries and files</h2>
        {wanted === "" && <Rows rows={[{ name: "Settings", selection: { settings: true } }]} />}
        {wanted === "" && places && place && (
          <button type="button" class="way-in" onClick={() => showMap(places.id, place.id)}>
            Region map
          </button>
        )}
        {checked &&
          tablesInOrder(checked, game).map((table) => (
            <TableSection key={table.id} table={table} wanted={wanted} />
          ))}
        <FilesSection session={session} onFiles={onFiles} wanted={wanted} />
      </div>
      {session.pack.keptIn !== "disk" && (
        <a class="all-packs" href="#/studio">
          <Icon name="left" />
          All your games
        </a>
      )}
    </nav>
  );
}

function TableSection({
  table,
  wanted,
}: {
  readonly table: CheckedTable;
  readonly wanted: string;
}): JSX.Element | null {
  const [own, standard] = useMemo(() => {
    const found = table.entries.filter(
      ({ id, name }) => name.toLowerCase().includes(wanted) || id.includes(wanted),
    );
    const rowOf = ({ id, name, written, inherited }: CheckedEntry): Row => ({
      name,
      note: written && inherited ? "changed" : undefined,
      selection: { entry: { table: table.id, id } },
    });
    return [
      found.filter(({ written }) => written).map(rowOf),
      found.filter(({ written }) => !written).map(rowOf),
    ];
  }, [table, wanted]);
  if (wanted !== "" && own.length + standard.length === 0) return null;
  return (
    <section aria-label={table.title}>
      <header>
        <h3>{table.title}</h3>
        <NewEntryButton table={table} />
      </header>
      <Rows rows={own} />
      <Group title={`${standard.length} standard`} rows={standard} isOpen={wanted !== ""} />
    </section>
  );
}

function FilesSection({ session, onFiles, wanted }: Props & { readonly wanted: string }): JSX.Element {
  const { draft, select } = useStudio();
  const [isNaming, setNaming] = useState(false);
  const paths = draft.paths().filter((path) => path.toLowerCase().includes(wanted));
  const rowsOf = (some: readonly string[]): Row[] =>
    some.map((file) => ({ name: file, selection: { file } }));
  const pictures = rowsOf(paths.filter((path) => !isTextFile(path) && !isSound(path)));
  const sounds = rowsOf(paths.filter(isSound));
  const create = (name: string): void => {
    const path = /\.\w+$/.test(name) ? name : `${name}.yaml`;
    checkNewPath(session, path);
    draft.apply([{ kind: "put", path, content: "" }]);
    select({ file: path });
  };
  return (
    <section aria-label="Files">
      <header>
        <h3>Files</h3>
        <label class="round" title="Add files">
          <Icon name="file" />
          <input
            type="file"
            multiple
            class="unseen"
            aria-label="Add files"
            onChange={({ currentTarget }) => onFiles(pickedFiles(currentTarget))}
          />
        </label>
        {!session.pack.setup.file && (
          <IconButton icon="plus" label="New file" onClick={() => setNaming(true)} />
        )}
      </header>
      <Rows rows={rowsOf(paths.filter(isTextFile))} />
      <Group title={countOf(pictures.length, "picture")} rows={pictures} isOpen={wanted !== ""} />
      <Group title={countOf(sounds.length, "sound")} rows={sounds} isOpen={wanted !== ""} />
      {isNaming && (
        <NameDialog
          title="New file"
          label="Its name"
          hint="Any file can hold any table."
          action="Create"
          onName={create}
          onClose={() => setNaming(false)}
        />
      )}
    </section>
  );
}
