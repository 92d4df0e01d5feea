/** The controls for one number, text, word or switch. */
import { readScalar } from "@turnlog/packs";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type ControlProps, labelOf } from "./form.ts";
import { isNeeded } from "./starters.ts";

/** A text that may be longer than this is prose, and gets room to grow. */
const LINE_LENGTH = 100;

export function TextInput({ form: { sheet }, path, schema, value, label, id }: ControlProps): JSX.Element {
  const written = value === undefined || typeof value === "object" ? "" : String(value);
  // "1." and "1" are one number, and a space at the end is not written. So the text as typed is kept while it means that.
  const [typed, setTyped] = useState<{ readonly text: string; readonly means: string }>();
  const isTyping = typed?.means === written;
  const onInput = ({ currentTarget: { value: text } }: { currentTarget: { value: string } }): void => {
    // Several lines may be a drawing, whose first is indented.
    const meant = text.includes("\n") ? text.trimEnd() : text.trim();
    setTyped({ text, means: meant === "" ? written : String(readScalar(meant, schema)) });
    if (meant !== "") sheet.set(path, meant, { joins: true });
  };
  const onBlur = (): void => {
    const step = path.at(-1);
    const mayGo = typeof step === "string" && !isNeeded(sheet.schemaAt(path.slice(0, -1)), step);
    if (isTyping && typed.text.trim() === "" && mayGo) sheet.set(path, undefined);
    setTyped(undefined);
  };
  const shared = {
    id,
    value: isTyping ? typed.text : written,
    placeholder: String(schema.default ?? (schema.examples ? `e.g. ${schema.examples[0]}` : "")),
    "aria-label": id ? undefined : label,
    "aria-describedby": id && `${id}-help`,
    "aria-invalid": sheet.problemsAt(path, false).some(({ severity }) => severity === "error"),
    onInput,
    onBlur,
  };
  if (schema.type === "integer")
    return <input type="number" min={schema.minimum} max={schema.maximum} {...shared} />;
  if (isProse(schema))
    return <textarea rows={2} class={written.includes("   ") ? "drawing" : undefined} {...shared} />;
  return (
    <input
      type="text"
      autocomplete="off"
      class={schema.pattern || schema.type === "number" ? "figure" : undefined}
      {...shared}
    />
  );
}

export function isProse({ type, pattern, maxLength = 0 }: ControlProps["schema"]): boolean {
  return type === "string" && pattern === undefined && maxLength > LINE_LENGTH;
}

export function Select({ form: { sheet }, path, schema, value, label, id }: ControlProps): JSX.Element {
  const words = (schema.enum ?? []).map(String);
  const chosen = String(value ?? schema.default ?? "");
  const mayBeNone =
    schema.default === undefined && !isNeeded(sheet.schemaAt(path.slice(0, -1)), String(path.at(-1)));
  return (
    <select
      id={id}
      aria-label={id ? undefined : label}
      aria-describedby={id && `${id}-help`}
      value={chosen}
      onChange={({ currentTarget }) => sheet.set(path, currentTarget.value || undefined)}
    >
      {(mayBeNone || chosen === "") && <option value="">Not set</option>}
      {[...new Set([...words, chosen])].filter(Boolean).map((word) => (
        <option key={word} value={word}>
          {labelOf(word)}
        </option>
      ))}
    </select>
  );
}

export function Checkbox({ form: { sheet }, path, schema, value, id }: ControlProps): JSX.Element {
  const isInList = path.some((step) => typeof step === "number");
  const set = (isOn: boolean): void =>
    // In a test, "false" asks for the opposite. Elsewhere it only says what leaving the key out says.
    sheet.set(path, isOn === (schema.default ?? false) && !isInList && !sheet.inherits ? undefined : isOn);
  return (
    <input
      type="checkbox"
      id={id}
      aria-describedby={`${id}-help`}
      checked={(value ?? schema.default) === true}
      onChange={({ currentTarget }) => set(currentTarget.checked)}
    />
  );
}
