import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Selection, useStudio } from "../context/studio.ts";

/** A large pack has thousands of entries, and drawing them all would slow every key press. */
const AT_FIRST = 12;
const AT_ONCE = 100;

export interface Row {
  readonly name: string;
  readonly note?: string | undefined;
  readonly selection: Selection;
}

export function Rows({
  rows,
  atFirst = AT_FIRST,
}: {
  readonly rows: readonly Row[];
  readonly atFirst?: number;
}): JSX.Element {
  const { selected, select } = useStudio();
  const [limit, setLimit] = useState(atFirst);
  const current = keyOf(selected);
  const shown = rows.filter(({ selection }, index) => index < limit || keyOf(selection) === current);
  return (
    <ul>
      {shown.map(({ name, note, selection }) => (
        <li key={keyOf(selection)}>
          <button
            type="button"
            aria-current={keyOf(selection) === current || undefined}
            onClick={() => select(selection)}
          >
            <bdi>{name}</bdi> {note && <small>{note}</small>}
          </button>
        </li>
      ))}
      {rows.length > shown.length && (
        <li>
          <button type="button" class="more" onClick={() => setLimit(limit + AT_ONCE)}>
            {rows.length - shown.length} more
          </button>
        </li>
      )}
    </ul>
  );
}

/** Folded, but for the row that is selected. */
export function Group({
  title,
  rows,
  isOpen,
}: {
  readonly title: string;
  readonly rows: readonly Row[];
  readonly isOpen: boolean;
}): JSX.Element | null {
  const current = keyOf(useStudio().selected);
  const [isUnfolded, setUnfolded] = useState(false);
  if (rows.length === 0) return null;
  if (isOpen) return <Rows rows={rows} />;
  return (
    <>
      <button type="button" class="fold" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
        {title}
      </button>
      <Rows
        rows={isUnfolded ? rows : rows.filter(({ selection }) => keyOf(selection) === current)}
        atFirst={AT_ONCE}
      />
    </>
  );
}

function keyOf(selection: Selection): string {
  if ("entry" in selection) return `${selection.entry.table} ${selection.entry.id}`;
  return "file" in selection ? `/${selection.file}` : "";
}
