import type { ContentSchema } from "@turnlog/core";
import type { JSX } from "preact";
import { type ControlProps, labelOf } from "./form.ts";
import { TextInput } from "./inputs.tsx";
import { isNeeded, samplesAt } from "./starters.ts";

/** Where a bar ends, unless a stat is higher. */
const HIGH_STAT = 200;

/** Several whole numbers, all needed. */
export function isStats(schema: ContentSchema): boolean {
  const keys = Object.entries(schema.properties ?? {});
  return keys.length > 2 && keys.every(([key, { type }]) => type === "integer" && isNeeded(schema, key));
}

export function StatBars({ form, path, schema }: ControlProps): JSX.Element {
  const { sheet, peers } = form;
  const stats = Object.entries(schema.properties ?? {}).map(([key, inner]) => ({
    key,
    inner,
    value: sheet.valueAt([...path, key]),
  }));
  const sumOf = (values: readonly unknown[]): number =>
    values.reduce<number>((sum, value) => sum + (Number(value) || 0), 0);
  const totals = samplesAt(peers, path.slice(sheet.base.length))
    .map((each) => sumOf(Object.values(each ?? {})))
    .sort((a, b) => a - b);
  return (
    <div class="stat-bars">
      {stats.map(({ key, inner, value }) => (
        <div key={key}>
          <span>{labelOf(key)}</span>
          <input
            type="range"
            // The number beside it takes the same keys.
            tabIndex={-1}
            aria-label={`${labelOf(key)} bar`}
            min={inner.minimum}
            max={Math.max(HIGH_STAT, Number(value) || 0)}
            value={Number(value) || 0}
            onInput={({ currentTarget }) => sheet.set([...path, key], currentTarget.value, { joins: true })}
          />
          <TextInput form={form} path={[...path, key]} schema={inner} value={value} label={labelOf(key)} />
        </div>
      ))}
      <div>
        <b>Total</b>
        <small>{totals.length > 2 && `The game's totals run from ${totals[0]} to ${totals.at(-1)}.`}</small>
        <output aria-label="Total">{sumOf(stats.map(({ value }) => value))}</output>
      </div>
    </div>
  );
}
