import { Icon } from "@turnlog/stage";
import type { JSX } from "preact";
import { useStudio } from "../context/studio.ts";
import { schemaUnder } from "../yaml/values.ts";
import { AddButton, keyOptions, starterAt } from "./adding.tsx";
import { type ControlProps, itemsIn } from "./form.ts";
import { Notes } from "./notes.tsx";
import { Picker } from "./picker.tsx";
import { RemoveButton } from "./remove-button.tsx";
import { isNeeded } from "./starters.ts";

/** A list of anything but words. */
export function Cards({ form, path, schema, value, label }: ControlProps): JSX.Element {
  const studio = useStudio();
  const { sheet, Control } = form;
  const items = itemsIn(value);
  const item = schemaUnder(schema, 0);
  const keys = Object.keys(item.properties ?? {});
  const next = [...path, items.length];
  const add = (added: unknown): void => sheet.set(path, [...items, added]);
  const isInner = path.some((step) => typeof step === "number");
  const [face, title] =
    isInner && items.length > 0 ? ["Or", `Or another for ${label}`] : ["Add", `Add one to ${label}`];
  const adding =
    item.properties && !keys.some((key) => isNeeded(item, key)) ? (
      <Picker
        title={title}
        label={title}
        options={() => keyOptions(form, next, item, keys)}
        onPick={(key) => add({ [key]: starterAt(studio, form, [...next, key]) })}
      >
        {face}
      </Picker>
    ) : (
      <AddButton label={title} onClick={() => add(starterAt(studio, form, next))} />
    );
  return (
    <div class={item.properties ? "cards" : "cards chips"}>
      {items.map((each, index) => {
        const [inner, name] = [[...path, index], `${label} ${index + 1}`];
        const isAlone = items.length === 1;
        return (
          <fieldset key={index} class="item" aria-label={name} tabIndex={-1}>
            <Control form={form} path={inner} schema={item} value={each} label={name} />
            {index > 0 && item.properties && !isInner && (
              <button
                type="button"
                class="small-round"
                aria-label={`Move ${name} up`}
                title="Move up"
                onClick={() => sheet.moveUp(path, index)}
              >
                <Icon name="up" />
              </button>
            )}
            {!(isInner && isAlone) && (
              <RemoveButton
                what={name}
                onClick={() => sheet.set(isAlone && schema.default === undefined ? path : inner, undefined)}
              />
            )}
            <Notes problems={sheet.problemsAt(inner, !item.properties)} />
          </fieldset>
        );
      })}
      {items.length < (schema.maxItems ?? Number.POSITIVE_INFINITY) && adding}
    </div>
  );
}
