/** Chooses each control by the shape of its schema, so that a new key needs no new form. */
import type { ContentSchema, Path } from "@turnlog/core";
import type { ComponentType, JSX } from "preact";
import { useId } from "preact/hooks";
import { isList, isOutline, passesList, schemaUnder } from "../yaml/values.ts";
import { Cards } from "./cards.tsx";
import { Chips, Reference } from "./chips.tsx";
import { FigureMap } from "./figure-map.tsx";
import { type ControlProps, type FieldProps, labelOf } from "./form.ts";
import { Group } from "./group.tsx";
import { Checkbox, isProse, Select, TextInput } from "./inputs.tsx";
import { isWhole } from "./merged.ts";
import { Notes } from "./notes.tsx";
import { PictureInput } from "./picture-input.tsx";
import { RemoveButton } from "./remove-button.tsx";
import type { Sheet } from "./sheet.ts";
import { SoundInput } from "./sound-input.tsx";
import { isNeeded } from "./starters.ts";
import { isStats, StatBars } from "./stat-bars.tsx";
import { Steps } from "./steps.tsx";
import { chartTableOf, TypePicker } from "./type-picker.tsx";
import { WordMap } from "./word-map.tsx";
import { isWord } from "./words.ts";

const SINGLE: readonly ComponentType<ControlProps>[] = [TextInput, Select, Checkbox, Reference];

function controlFor(sheet: Sheet, path: Path, schema: ContentSchema): ComponentType<ControlProps> {
  const isOwnType = path.length === 3 && isNeeded(sheet.schemaAt(sheet.base), String(path[2]));
  if (schema["x-image"]) return PictureInput;
  if (schema["x-sound"]) return SoundInput;
  if (isOwnType && chartTableOf(sheet.root, schema)) return TypePicker;
  if (isOutline(schema)) return Steps;
  if (isList(schema)) return isWord(schemaUnder(schema, 0)) ? Chips : Cards;
  if (schema.properties) return isStats(schema) ? StatBars : Group;
  if (schema.propertyNames) return isWord(schema.propertyNames) ? WordMap : FigureMap;
  if (schema["x-refers-to"] || schema["x-coined"]) return Reference;
  if (schema.enum) return Select;
  return schema.type === "boolean" ? Checkbox : TextInput;
}

export function Control(props: ControlProps): JSX.Element {
  const Chosen = controlFor(props.form.sheet, props.path, props.schema);
  return <Chosen {...props} />;
}

/** A control with its label, its help and its problems. */
export function Field({ form, path, isCompact, isFixed, isBare, onRemove }: FieldProps): JSX.Element {
  const { sheet } = form;
  const id = useId();
  const [schema, value] = [sheet.schemaAt(path), sheet.valueAt(path)];
  const control = controlFor(sheet, path, schema);
  const label = path.at(-1) === "sprite" ? "Picture" : labelOf(path.at(-1));
  const isSingle = SINGLE.includes(control);
  const holder = sheet.schemaAt(path.slice(0, -1));
  const isChanged =
    sheet.inherits && sheet.isWritten(path) && control !== Group && !passesList(path) && !isWhole(holder);
  const mayBeNone =
    value !== undefined && schema.default === undefined && !isNeeded(holder, String(path.at(-1)));
  const remove =
    onRemove ??
    (mayBeNone && !isFixed && (control === Reference || control === Group)
      ? () => sheet.set(path, undefined)
      : undefined);
  const short = control === Group && schema["x-short"];
  const problems = [
    ...sheet.problemsAt(path, control !== Group && control !== Cards && control !== Steps),
    ...(short ? sheet.problemsAt([...path, short], true) : []),
  ];
  const help = (
    <small id={`${id}-help`} class={isCompact || control === PictureInput ? "unseen" : undefined}>
      {control !== PictureInput && schema.description?.replaceAll("`", '"')}
    </small>
  );
  const inner = (
    <>
      <header class={isBare ? "unseen" : undefined} title={isCompact ? schema.description : undefined}>
        {isSingle ? <label for={id}>{label}</label> : <b>{label}</b>}
        {isChanged && (
          <button
            type="button"
            class="link changed"
            aria-label={`Reset ${label}`}
            title="Go back to the standard value"
            onClick={() => sheet.reset(path)}
          >
            Reset
          </button>
        )}
        {remove && <RemoveButton what={label} onClick={remove} />}
      </header>
      {!isSingle && help}
      <Control
        form={form}
        path={path}
        schema={schema}
        value={value}
        label={label}
        id={isSingle ? id : undefined}
      />
      {isSingle && help}
      <Notes problems={problems} />
    </>
  );
  const isWide = !isSingle || isProse(schema);
  const name = [
    "field",
    isWide && "wide",
    control === Checkbox && "switch",
    (control === Cards || control === Steps || isBare || isProse(schema)) && "listing",
    isChanged && "is-changed",
  ]
    .filter(Boolean)
    .join(" ");
  return isSingle ? (
    <div class={name}>{inner}</div>
  ) : (
    <fieldset class={name} aria-label={label} tabIndex={-1}>
      {inner}
    </fieldset>
  );
}
