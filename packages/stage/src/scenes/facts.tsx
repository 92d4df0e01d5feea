import type { Fact } from "@turnlog/core";
import type { JSX } from "preact";

interface Props {
  readonly facts: readonly Fact[];
  readonly class?: string;
}

export function Facts({ facts, class: look = "facts" }: Props): JSX.Element | null {
  if (facts.length === 0) return null;
  return (
    <dl class={look}>
      {facts.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
