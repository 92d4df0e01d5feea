import type { ContentSchema } from "@turnlog/core";
import type { JSX } from "preact";
import { useStudio } from "../context/studio.ts";
import type { CheckedEntry } from "../workshop/workshop.ts";
import { PackText } from "../yaml/pack-text.ts";

/** The key by which an entry is offered in a new game, in any game that has it. */
const KEY = "starter";
/** An author with more of their own has thought about where they are met. */
const MOST = 6;

/** A friend who is sent the game should meet what its author made, which no place may have yet. */
export function Starters(): JSX.Element | null {
  const { game, checked } = useStudio();
  const content: ContentSchema = game?.schemas.content ?? {};
  const table = checked?.tables.find(
    ({ id }) => content.properties?.[id]?.items?.properties?.[KEY]?.type === "boolean",
  );
  const own = table?.entries.filter(({ inherited }) => !inherited) ?? [];
  if (table === undefined || own.length === 0 || own.length > MOST) return null;
  return (
    <fieldset class="starters">
      <legend>Let players start with</legend>
      {own.map((entry) => (
        <Starter key={entry.id} content={content} table={table.id} entry={entry} />
      ))}
    </fieldset>
  );
}

interface Props {
  readonly content: ContentSchema;
  readonly table: string;
  readonly entry: CheckedEntry;
}

function Starter({ content, table, entry }: Props): JSX.Element {
  const { draft } = useStudio();
  const path = [table, entry.id, KEY];
  const pack = new PackText(draft, content);
  const offer = (isOffered: boolean): void => {
    if (isOffered) pack.set(path, true);
    else pack.remove(path);
    draft.apply(pack.changes);
  };
  return (
    <label>
      <input
        type="checkbox"
        checked={pack.get(path) === true}
        onChange={({ currentTarget }) => offer(currentTarget.checked)}
      />
      <bdi>{entry.name}</bdi>
    </label>
  );
}
