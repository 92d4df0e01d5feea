import { COLOURS, type ContentSchema, isObject } from "@turnlog/core";
import { typeBadge } from "@turnlog/formulas";
import { Badges, looksOf, tintStyle } from "@turnlog/stage";
import type { JSX } from "preact";
import { useStudio } from "../context/studio.ts";
import { useAnswer } from "../editor/use-answer.ts";
import { entryNamed, referenceTo } from "../yaml/spelling.ts";
import { schemaAt } from "../yaml/values.ts";
import { entriesOf } from "./entries.ts";
import { type ControlProps, itemsIn } from "./form.ts";

/** The table that this refers to, if its entries have a chart against one another. */
export function chartTableOf(root: ContentSchema, schema: ContentSchema): string | undefined {
  const table = (schema.items ?? schema)["x-refers-to"];
  const keys = Object.values(schemaAt(root, [table ?? "", ""]).properties ?? {});
  return keys.some(({ propertyNames }) => propertyNames?.["x-refers-to"] === table) ? table : undefined;
}

export function TypePicker({ form: { sheet, page }, path, schema, value }: ControlProps): JSX.Element {
  const table = chartTableOf(sheet.root, schema) ?? "";
  const types = entriesOf(useStudio(), table);
  const details = itemsIn(useAnswer((workshop) => workshop.valueAt([table]), table)).filter(isObject);
  const written = (schema.items ? itemsIn(value) : [value]).filter((each) => each !== undefined).map(String);
  const idOf = (word: string): string | undefined => entryNamed(types, sheet.root, word)?.id;
  const toggle = (id: string, word: string): void => {
    const others = written.filter((each) => idOf(each) !== id && idOf(each) !== undefined);
    const isOn = written.some((each) => idOf(each) === id);
    if (!schema.items) sheet.set(path, word);
    else if (!isOn) sheet.set(path, [...others, word].slice(-(schema.maxItems ?? 0)));
    else if (others.length > 0) sheet.set(path, others);
  };
  const [chart] =
    page?.sections.flatMap((section) =>
      section.kind === "badges" && section.items.length > 0 ? section : [],
    ) ?? [];
  return (
    <div class="type-picker">
      <div class="chips">
        {types.map((type) => {
          const colour = COLOURS.find((each) => each === details.find(({ id }) => id === type.id)?.colour);
          return (
            <button
              key={type.id}
              type="button"
              aria-pressed={written.some((word) => idOf(word) === type.id)}
              style={tintStyle(looksOf(typeBadge({ ...type, colour })))}
              onClick={() => toggle(type.id, referenceTo(type, sheet.root, written[0]))}
            >
              <bdi>{type.name}</bdi>
            </button>
          );
        })}
      </div>
      {chart && (
        <div class="matchups">
          <small>{chart.title}</small>
          {chart.items.map(({ label, badges }) => (
            <span key={label}>
              <b>{label}</b> <Badges badges={badges} />
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
