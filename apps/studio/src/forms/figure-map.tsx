import { Icon } from "@turnlog/stage";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isList, schemaUnder } from "../yaml/values.ts";
import { Invented } from "./chips.tsx";
import { type ControlProps, itemsIn, rowsOf } from "./form.ts";
import { Picker } from "./picker.tsx";
import { RemoveButton } from "./remove-button.tsx";
import { starterOf } from "./starters.ts";
import { isWord, useWords } from "./words.ts";

/** How far after the last level a new one is. */
const LEVEL_STEP = 4;

/** A map by a figure, as a learnset is. */
export function FigureMap({ form, path, schema, value, label }: ControlProps): JSX.Element {
  const { sheet, Control } = form;
  const inner = schemaUnder(schema, "");
  const item = schemaUnder(inner, 0);
  const [invented, setInvented] = useState<string>();
  const words = useWords(form, item, setInvented);
  const rows = rowsOf(value);
  const isLearnset = isList(inner) && isWord(item);
  const caption = isLearnset ? "Level" : "From";
  const last = Math.max(1, ...rows.map(([key]) => Number(key) || 0));
  const fits = (key: string): boolean => new RegExp(schema.propertyNames?.pattern ?? "").test(key);
  const next = [...path, [last + LEVEL_STEP, last].map(String).find(fits) ?? "1"];
  const move = (input: HTMLInputElement, key: string, moved: unknown): void => {
    const to = input.value.trim();
    const there = sheet.valueAt([...path, to]);
    const isFree = there === undefined || isLearnset;
    input.setCustomValidity(
      fits(to) && isFree ? "" : `There cannot be a row "${to}". ${schema.description ?? ""}`,
    );
    if (!input.reportValidity() || to === key) return;
    const joined = isLearnset ? [...itemsIn(there), ...itemsIn(moved)] : moved;
    sheet.setAll([
      [[...path, to], joined],
      [[...path, key], undefined],
    ]);
  };
  return (
    <div class="rows">
      {rows.map(([key, each], index) => (
        <div key={index}>
          <RowKey caption={caption} value={key} onChange={(input) => move(input, key, each)} />
          <Control
            form={form}
            path={[...path, key]}
            schema={inner}
            value={each}
            label={`${caption} ${key}`}
          />
          {!isLearnset && (
            <RemoveButton what={`${caption} ${key}`} onClick={() => sheet.set([...path, key], undefined)} />
          )}
        </div>
      ))}
      {isLearnset ? (
        <Picker
          {...words.choosing(
            `Learn at level ${next.at(-1)}`,
            (word) => [next, [...itemsIn(sheet.valueAt(next)), word]],
            itemsIn(rows.at(-1)?.[1])[0],
          )}
        >
          Add or invent a {words.noun}
        </Picker>
      ) : (
        <button
          type="button"
          class="add"
          aria-label={`Add to ${label}`}
          onClick={() => sheet.set(next, rows.at(-1)?.[1] ?? starterOf(inner, [], []))}
        >
          <Icon name="plus" />
        </button>
      )}
      <Invented words={words} id={invented} />
    </div>
  );
}

/** Rows are sorted by it, so it takes effect only when it has been typed in full. */
function RowKey({
  caption,
  value,
  onChange,
}: {
  readonly caption: string;
  readonly value: string;
  readonly onChange: (input: HTMLInputElement) => void;
}): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <label>
      {caption}
      <input
        class="figure"
        inputMode="decimal"
        value={typed ?? value}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => {
          onChange(currentTarget);
          if (currentTarget.validity.valid) setTyped(undefined);
        }}
      />
    </label>
  );
}
