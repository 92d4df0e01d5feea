import { countOf } from "@turnlog/core";
import { Icon } from "@turnlog/stage";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useStudio } from "../context/studio.ts";
import { schemaUnder } from "../yaml/values.ts";
import { type ControlProps, itemsIn } from "./form.ts";
import { Picker } from "./picker.tsx";
import { RemoveButton } from "./remove-button.tsx";
import { useWords, type Words } from "./words.ts";

const SHOWN = 24;

/** A list of entries, or of words. */
export function Chips({ form, path, schema, value, label }: ControlProps): JSX.Element {
  const [invented, setInvented] = useState<string>();
  const [isWhole, setWhole] = useState(false);
  const words = useWords(form, schemaUnder(schema, 0), setInvented);
  const items = itemsIn(value);
  const shown = isWhole ? items : items.slice(0, SHOWN);
  const remove = (index: number): void =>
    items.length === 1 && schema.default === undefined
      ? form.sheet.set(path, undefined)
      : form.sheet.set([...path, index], undefined);
  const adding = words.choosing(`Add to ${label}`, (word) => [path, [...items, word]], items.at(-1));
  return (
    <div class="chips">
      {shown.map((item, index) => (
        <span key={`${index} ${item}`} class="chip">
          {schema.items?.["x-coined"] ? (
            <Picker
              {...words.choosing(label, (word) => [[...path, index], word])}
              class="word"
              label={`${label}: ${item}`}
            >
              <bdi>{String(item)}</bdi>
            </Picker>
          ) : (
            <Word words={words} word={item} />
          )}
          <RemoveButton what={`${words.find(item).label} from ${label}`} onClick={() => remove(index)} />
        </span>
      ))}
      {shown.length < items.length && (
        <button type="button" class="add" onClick={() => setWhole(true)}>
          {countOf(items.length - shown.length, "more", "more")}
        </button>
      )}
      {items.length < (schema.maxItems ?? Number.POSITIVE_INFINITY) && (
        <Picker {...adding} label={`Add to ${label}`}>
          {items.length === 0 && "Add"}
        </Picker>
      )}
      <Invented words={words} id={invented} />
    </div>
  );
}

/** One entry of a table, or one coined name. */
export function Reference({ form, path, schema, value, label, id }: ControlProps): JSX.Element {
  const [invented, setInvented] = useState<string>();
  const { select } = useStudio();
  const words = useWords(form, schema, setInvented);
  const found = value === undefined ? undefined : words.find(value);
  const entry = found?.entry;
  return (
    <div class="chips">
      <Picker
        {...words.choosing(label, (word) => [path, word], value)}
        class="chosen"
        id={id}
        label={`${label}: ${found?.label ?? "none"}`}
      >
        {found ? <bdi>{found.label}</bdi> : <small>Choose…</small>}
        <Icon name="next" />
      </Picker>
      {entry && (
        <button
          type="button"
          class="small-round"
          aria-label={`Open ${found.label}`}
          title="Open it"
          onClick={() => select({ entry })}
        >
          <Icon name="right" />
        </button>
      )}
      <Invented words={words} id={invented} />
    </div>
  );
}

/** An entry's name opens it. */
export function Word({ words, word }: { readonly words: Words; readonly word: unknown }): JSX.Element {
  const { select } = useStudio();
  const { label, entry } = words.find(word);
  if (entry === undefined) return <bdi class={words.noun && "unknown"}>{label}</bdi>;
  return (
    <button type="button" class="word" title="Open it" onClick={() => select({ entry })}>
      <bdi>{label}</bdi>
    </button>
  );
}

export function Invented({
  words,
  id,
}: {
  readonly words: Words;
  readonly id: string | undefined;
}): JSX.Element | null {
  const { select } = useStudio();
  const { label, entry } = words.find(id);
  if (id === undefined || entry === undefined) return null;
  return (
    <p class="invented" role="status">
      <bdi>{label}</bdi> is your new {words.noun}.{" "}
      <button type="button" class="link" onClick={() => select({ entry })}>
        Open it to make it your own
      </button>
    </p>
  );
}
