/** The controls for a set of keys, and for a list of anything but words. */
import { type ContentSchema, isObject, type Path, variantAllows } from "@turnlog/core";
import { Icon } from "@turnlog/web/browser";
import type { JSX } from "preact";
import { type Studio, useStudio } from "../studio.ts";
import { schemaUnder } from "../yaml/values.ts";
import { type ControlProps, type Form, itemsIn, labelOf } from "./form.ts";
import { Notes } from "./notes.tsx";
import { type Option, Picker } from "./picker.tsx";
import { RemoveButton } from "./remove-button.tsx";
import { isNeeded, samplesAt, starterOf } from "./starters.ts";

/** A set of more keys than this shows only those that are in use. */
const FEW_KEYS = 8;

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
        if (isBrief && key === short)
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
          class={isBrief ? "small-round" : "add"}
          title={`Add to ${label}`}
          label={`Add to ${label}`}
          options={() => keyOptions(form, path, schema, others)}
          onPick={(key) => sheet.set([...path, key], starterAt(studio, form, [...path, key]))}
        >
          {isBrief ? "…" : typeof path.at(-1) === "number" && "More"}
        </Picker>
      )}
    </div>
  );
}

export function Cards({ form, path, schema, value, label }: ControlProps): JSX.Element {
  const studio = useStudio();
  const { sheet, Control } = form;
  const items = itemsIn(value);
  const item = schemaUnder(schema, 0);
  const keys = Object.keys(item.properties ?? {});
  const next = [...path, items.length];
  const add = (added: unknown): void => sheet.set(path, [...items, added]);
  const isInner = path.some((step) => typeof step === "number");
  const [face, title] = [isInner && items.length > 0 ? "Or" : "Add", `Add one to ${label}`];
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

function AddButton({
  label,
  onClick,
}: {
  readonly label: string;
  readonly onClick: () => void;
}): JSX.Element {
  return (
    <button type="button" class="add" aria-label={label} onClick={onClick}>
      <Icon name="plus" />
      Add
    </button>
  );
}

function starterAt({ checked }: Studio, form: Form, path: Path): unknown {
  return starterOf(form.sheet.schemaAt(path), samplesIn(form, path), checked?.tables ?? []);
}

function samplesIn({ sheet, peers }: Form, path: Path): unknown[] {
  return samplesAt(peers, path.slice(sheet.base.length));
}

/** Those that the game uses most come first. */
function keyOptions(form: Form, path: Path, schema: ContentSchema, keys: readonly string[]): Option[] {
  const holders = samplesIn(form, path);
  return keys
    .map((key) => ({
      value: key,
      label: labelOf(key),
      note: schemaUnder(schema, key).description,
      uses: samplesAt(holders, [key]).length,
    }))
    .sort((a, b) => b.uses - a.uses);
}
