import type { Line } from "@turnlog/core";
import type { JSX } from "preact";
import { Bar } from "../stage/bar.tsx";

export function Lines({ lines }: { readonly lines: readonly Line[] }): JSX.Element {
  return (
    <>
      {lines
        .filter(({ text }) => text.trim() !== "")
        .map(({ text, tone, gauge }, index) => (
          <div key={index} class={`line ${tone}`}>
            {gauge ? <Bar gauge={gauge} label={text} /> : text}
          </div>
        ))}
    </>
  );
}
