/** The controls for a map: by entry or word, as a type's chart is, or by a figure, as a learnset is. */
import { isObject } from "@turnlog/core";
import { Icon } from "@turnlog/web/browser";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useStudio } from "../studio.ts";
import { isList, schemaUnder } from "../yaml/values.ts";
import { Invented, Word } from "./chips.tsx";
import { type ControlProps, itemsIn } from "./form.ts";
import { Picker } from "./picker.tsx";
import { RemoveButton } from "./remove-button.tsx";
import { starterOf } from "./starters.ts";
import { isWord, useWords } from "./words.ts";

/** How far after the last level a new one is. */
const LEVEL_STEP = 4;

function rowsOf(value: unknown): [string, unknown][] {
  return Object.entries(isObject(value) ? value : {}).filter(([, each]) => each !== null);
}

export function WordMap({ form, path, schema, value, label }: ControlProps): JSX.Element {
  const { sheet, Control } = form;
  const words = useWords(form, schema.propertyNames ?? {});
  const inner = schemaUnder(schema, "");
  const starter = starterOf(inner, [], useStudio().checked?.tables ?? []);
  const title = `Add to ${label}`;
  return (
    <div class="chips">
      {rowsOf(value).map(([key, each]) => (
        <span key={key} class="chip">
          <Word words={words} word={key} />
          <Control
            form={form}
            path={[...path, key]}
            schema={inner}
            value={each}
            label={`${label}: ${words.find(key).label}`}
          />
          <RemoveButton
            what={`${words.find(key).label} from ${label}`}
            onClick={() => sheet.set([...path, key], undefined)}
          />
        </span>
      ))}
      <Picker
        {...words.choosing(title, (key) => [[...path, key], sheet.valueAt([...path, key]) ?? starter])}
        label={title}
      >
        Add
      </Picker>
    </div>
  );
}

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
    input.value = key;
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
          <label>
            {caption}
            <input
              key={key}
              class="figure"
              inputMode="decimal"
              defaultValue={key}
              onChange={({ currentTarget }) => move(currentTarget, key, each)}
            />
          </label>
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
