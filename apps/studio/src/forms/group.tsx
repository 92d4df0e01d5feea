import { isObject, variantAllows } from "@turnlog/core";
import type { JSX } from "preact";
import { useStudio } from "../context/studio.ts";
import { schemaUnder } from "../yaml/values.ts";
import { AddButton, keyOptions, starterAt } from "./adding.tsx";
import { type ControlProps, rowsOf } from "./form.ts";
import { Picker } from "./picker.tsx";
import { isNeeded } from "./starters.ts";

/** A set of more keys than this shows only those that are in use. */
const FEW_KEYS = 8;

/** A set of keys. */
export function Group({ form, path, schema, value, label }: ControlProps): JSX.Element {
  const studio = useStudio();
  const { sheet, Field, Control } = form;
  const keys = Object.keys(schema.properties ?? {});
  const isInList = path.some((step) => typeof step === "number");
  const short = schema["x-short"];
  if (value === undefined && keys.some((key) => isNeeded(schema, key) || key === short))
    return (
      <AddButton label={`Add ${label}`} onClick={() => sheet.set(path, starterAt(studio, form, path))} />
    );
  const isBrief = short !== undefined && typeof path.at(-1) === "string";
  const isShortBare =
    isBrief && (schema.required?.includes(short) || rowsOf(value).every(([key]) => key === short));
  const isInner = isBrief || (isInList && typeof path.at(-1) === "string");
  const showsAll = !isInList && !short && keys.length <= FEW_KEYS;
  const isShown = (key: string): boolean =>
    showsAll ||
    isNeeded(schema, key) ||
    sheet.valueAt([...path, key]) !== undefined ||
    (!isInList && schemaUnder(schema, key).default !== undefined);
  const tag = isObject(value) ? value[schema["x-variants"]?.tag ?? ""] : undefined;
  const others = keys.filter((key) => !isShown(key) && variantAllows(schema, tag, key));
  const isCompact =
    isInList || short !== undefined || keys.every((key) => !schemaUnder(schema, key).description);
  return (
    <div class={isBrief ? "brief compact fields" : isCompact ? "compact fields" : "fields"}>
      {keys.filter(isShown).map((key) => {
        const inner = [...path, key];
        if (isShortBare && key === short)
          return (
            <Control
              key={key}
              form={form}
              path={inner}
              schema={sheet.schemaAt(inner)}
              value={sheet.valueAt(inner)}
              label={label}
            />
          );
        const mayGo = !showsAll && isCompact && !isNeeded(schema, key);
        return (
          <Field
            key={key}
            form={form}
            path={inner}
            isCompact={isCompact}
            onRemove={mayGo ? () => sheet.set(inner, undefined) : undefined}
          />
        );
      })}
      {others.length > 0 && (
        <Picker
          class={isInner ? "small-round" : "add"}
          title={`Add to ${label}`}
          label={`More for ${label}`}
          options={() => keyOptions(form, path, schema, others)}
          onPick={(key) => sheet.set([...path, key], starterAt(studio, form, [...path, key]))}
        >
          {isInner ? "…" : "More"}
        </Picker>
      )}
    </div>
  );
}
