import { KIND_FIELD, type MemberSheet, type SheetNumber } from "@turnlog/core";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Listing } from "../dex/row.tsx";
import type { Edit } from "./builder-source.ts";

interface Props {
  readonly member: MemberSheet;
  readonly onPick: (field: string, label: string) => void;
  readonly onEdit: (edit: Edit) => void;
  readonly onLead: (() => void) | undefined;
}

export function MemberForm({ member, onPick, onEdit, onLead }: Props): JSX.Element {
  const { listing, picks, numbers, stats, effortLeft, problems } = member;
  return (
    <section class="panel member-form" aria-label={listing.name}>
      <button
        type="button"
        class="dex-row"
        title="Change the species"
        onClick={() => onPick(KIND_FIELD, "Species")}
      >
        <Listing listing={listing} />
      </button>
      {problems.length > 0 && (
        <p class="notice" role="alert">
          {problems.join("\n")}
        </p>
      )}
      <div class="row">
        <button type="button" class="button" onClick={() => onEdit({ action: "suggest" })}>
          Suggest a set
        </button>
        {onLead && (
          <button type="button" class="button" onClick={onLead}>
            Put first
          </button>
        )}
        <button type="button" class="button" onClick={() => onEdit({ action: "remove" })}>
          Remove
        </button>
      </div>
      <div class="picks">
        {picks.map(({ field, label, chosen }) => (
          <button key={field} type="button" class="dex-row" onClick={() => onPick(field, label)}>
            <small class="dex-label">{label}</small>{" "}
            {chosen ? <Listing listing={chosen} /> : <span class="who">None</span>}
          </button>
        ))}
      </div>
      <div class="training">
        {numbers.map((number) => (
          <div key={number.field}>
            <span>{number.label}</span>
            <NumberInput number={number} type="number" onEdit={onEdit} />
          </div>
        ))}
        <h3>Stats and EVs, with {effortLeft} left</h3>
        {stats.map(({ label, total, effort }) => (
          <div key={label}>
            <span>
              {label} <b>{total}</b>
            </span>
            <NumberInput number={effort} type="range" onEdit={onEdit} />
            <NumberInput number={effort} type="number" onEdit={onEdit} />
          </div>
        ))}
      </div>
    </section>
  );
}

interface NumberProps extends Pick<Props, "onEdit"> {
  readonly number: SheetNumber;
  readonly type: "number" | "range";
}

function NumberInput({ number, type, onEdit }: NumberProps): JSX.Element {
  const { field, label, value, least, most } = number;
  const input = useRef<HTMLInputElement>(null);
  const isTyping = useRef(false);
  // The game may allow less than was asked for, and so answer with the value that it had.
  useLayoutEffect(() => {
    if (input.current && !isTyping.current) input.current.value = String(value);
  }, [number]);
  const shared = {
    ref: input,
    min: least,
    max: most,
    onInput: () => {
      isTyping.current = true;
    },
    onChange: () => {
      isTyping.current = false;
      onEdit({ action: "set", field, value: input.current?.value ?? "" });
    },
  };
  // The number beside a slider serves the keyboard.
  return type === "range" ? (
    <input {...shared} type="range" step={4} tabIndex={-1} aria-hidden="true" />
  ) : (
    <input {...shared} type="number" aria-label={label} />
  );
}
