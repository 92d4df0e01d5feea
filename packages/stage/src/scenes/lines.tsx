import { gaugeLabel, type Line } from "@turnlog/core";
import type { JSX } from "preact";
import { Bar } from "./bar.tsx";

export function Lines({ lines }: { readonly lines: readonly Line[] }): JSX.Element {
  return (
    <>
      {lines
        .map((each) => (each.tone === "banner" ? { ...each, text: wordsOf(each.text) } : each))
        .filter(({ text }) => text.trim() !== "")
        .map(({ text, tone, gauge }, index) => (
          <div key={index} class={`line ${tone}`}>
            {gauge ? <Bar gauge={gauge} label={gaugeLabel(text, gauge)} /> : text}
          </div>
        ))}
    </>
  );
}

/** A banner's frame is drawn in characters, for a terminal's width. */
function wordsOf(banner: string): string {
  return /[\p{L}\d].*[\p{L}\d][.!?]?/u.exec(banner)?.[0] ?? "";
}
