/** A scene as an outline: its steps, the answers to a question, and the steps that follow each. */
import type { Path } from "@turnlog/core";
import { Icon } from "@turnlog/stage";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useStudio } from "../context/studio.ts";
import { goesBeside } from "../yaml/step-keys.ts";
import { schemaAt, schemaUnder } from "../yaml/values.ts";
import { keyOptions } from "./adding.tsx";
import { type ControlProps, type Form, itemsIn, labelOf } from "./form.ts";
import { Notes } from "./notes.tsx";
import { Picker } from "./picker.tsx";
import { RemoveButton } from "./remove-button.tsx";
import { starterOf } from "./starters.ts";
import { type Kind, keysIn, kindOf, kindsIn, newItem } from "./step-kinds.ts";

export function Steps({ form, path, schema, value, label }: ControlProps): JSX.Element {
  const tables = useStudio().checked?.tables ?? [];
  const { sheet } = form;
  const items = itemsIn(value);
  const kinds = kindsIn(schema);
  const noun = schema["x-pairs"]?.key ?? "step";
  const list = useRef<HTMLOListElement>(null);
  // The keyboard goes with a step that is added or moved.
  const [wanted, setWanted] = useState<{ readonly index: number; readonly selector: string }>();
  useEffect(() => {
    const item = wanted && list.current?.children[wanted.index];
    const control =
      item?.querySelector<HTMLElement>(wanted?.selector ?? "") ?? item?.querySelector("fieldset");
    control?.focus();
    if (control instanceof HTMLTextAreaElement || control instanceof HTMLInputElement) control.select();
  }, [wanted]);
  const add = (kind: Kind | undefined, index: number): void => {
    if (kind) sheet.set(path, items.toSpliced(index, 0, newItem(kind, schema, items, tables)));
    setWanted({ index, selector: ".fields :is(textarea, input, .chosen, .word)" });
  };
  const adding = (
    index: number,
    title: string,
    face: string,
    children: JSX.Element | string,
  ): JSX.Element | false =>
    items.length < (schema.maxItems ?? Number.POSITIVE_INFINITY) && (
      <Picker
        class={face}
        title={title}
        label={title}
        options={() =>
          kinds.map(({ name, paths: [main = []] }) => ({
            value: name,
            label: name,
            note: schemaAt(schema, [0, ...main]).description?.replaceAll("`", '"'),
          }))
        }
        onPick={(picked) =>
          add(
            kinds.find(({ name }) => name === picked),
            index,
          )
        }
      >
        {children}
      </Picker>
    );
  const moving = (index: number, name: string, way: "up" | "down"): JSX.Element | false => {
    const to = way === "up" ? index - 1 : index + 1;
    const move = (): void => {
      sheet.moveUp(path, Math.max(index, to));
      setWanted({ index: to, selector: `:scope > * > header > .${way}` });
    };
    return (
      to in items && (
        <button
          type="button"
          class={`small-round ${way}`}
          aria-label={`Move ${name} ${way}`}
          title={`Move ${way}`}
          onClick={move}
        >
          <Icon name={way} />
        </button>
      )
    );
  };
  return (
    <div class="scene-steps">
      <ol ref={list}>
        {items.map((item, index) => {
          const [inner, name, kind] = [
            [...path, index],
            `${noun} ${index + 1} of ${label}`,
            kindOf(item, schema),
          ];
          return (
            <li key={index}>
              <fieldset aria-label={labelOf(name)} tabIndex={-1}>
                <header>
                  <b>{kind?.name ?? labelOf(noun)}</b>
                  <MoreKeys form={form} path={inner} kind={kind} name={name} />
                  {kinds.length > 1 &&
                    adding(index, `Add a ${noun} before ${name}`, "small-round", <Icon name="plus" />)}
                  {moving(index, name, "up")}
                  {moving(index, name, "down")}
                  {items.length > (schema.minItems ?? 0) && (
                    <RemoveButton what={name} onClick={() => sheet.set(inner, undefined)} />
                  )}
                </header>
                <StepFields form={form} path={inner} kind={kind} />
                <Notes problems={sheet.problemsAt(inner, false)} />
              </fieldset>
            </li>
          );
        })}
      </ol>
      {kinds.length > 1
        ? adding(items.length, `Add a ${noun} to ${label}`, "add", labelOf(noun))
        : items.length < (schema.maxItems ?? Number.POSITIVE_INFINITY) && (
            <button
              type="button"
              class="add"
              aria-label={`Add to ${label}`}
              onClick={() => add(kinds[0], items.length)}
            >
              <Icon name="plus" />
              {labelOf(noun)}
            </button>
          )}
    </div>
  );
}

interface StepProps {
  readonly form: Form;
  readonly path: Path;
  readonly kind: Kind | undefined;
}

function fixedKeysOf(kind: Kind | undefined): string[] {
  return kind?.paths.flatMap((path) => path.slice(0, 1)) ?? [];
}

/** What the step is about comes first, and the steps that it holds come last. */
function StepFields({ form, path, kind }: StepProps): JSX.Element {
  const { sheet, Field } = form;
  const fixed = fixedKeysOf(kind);
  const present = [...fixed, ...keysIn(sheet.valueAt(path))];
  const known = Object.keys(sheet.schemaAt(path).properties ?? {}).filter((key) => present.includes(key));
  const [main] = fixed;
  // "Heal" needs no box to say so.
  const keys = [...new Set([...fixed.slice(0, 1), ...known])].filter(
    (key) => key !== main || sheet.valueAt([...path, key]) !== true,
  );
  return (
    <div class="compact fields">
      {keys.map((key) => (
        <Field
          key={key}
          form={form}
          path={[...path, key]}
          isCompact
          isBare={key === main}
          isFixed={fixed.includes(key)}
          onRemove={fixed.includes(key) ? undefined : () => sheet.set([...path, key], undefined)}
        />
      ))}
    </div>
  );
}

function MoreKeys({ form, path, kind, name }: StepProps & { readonly name: string }): JSX.Element | null {
  const tables = useStudio().checked?.tables ?? [];
  const { sheet } = form;
  const schema = sheet.schemaAt(path);
  const present = [...fixedKeysOf(kind), ...keysIn(sheet.valueAt(path))];
  const others = Object.keys(schema.properties ?? {}).filter(
    (key) => !present.includes(key) && goesBeside(schema, present, key),
  );
  if (others.length === 0) return null;
  return (
    <Picker
      class="small-round"
      title={`Add to ${name}`}
      label={`More for ${name}`}
      options={() => keyOptions(form, path, schema, others)}
      onPick={(key) => sheet.set([...path, key], starterOf(schemaUnder(schema, key), [], tables))}
    >
      …
    </Picker>
  );
}
