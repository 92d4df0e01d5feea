import type { DexEntry } from "@turnlog/web/browser";
import type { JSX } from "preact";
import { useStudio } from "../context/studio.ts";
import type { EntryRef } from "../workshop/workshop.ts";
import { useAnswer } from "./use-answer.ts";

export function useDexPage(ref: EntryRef | undefined): DexEntry | undefined {
  return useAnswer(async (workshop) => ref && workshop.dexEntry(ref), `${ref?.table} ${ref?.id}`);
}

/** What the game makes of an entry's effects, in the words that players read. */
export function EffectText({
  page,
  isNamed,
}: {
  readonly page: DexEntry | undefined;
  readonly isNamed?: boolean;
}): JSX.Element | null {
  const isCurrent = useStudio().checked?.ok;
  const [text] = page?.sections.flatMap((section) => (section.kind === "text" && section.text) || []) ?? [];
  if (page === undefined || text === undefined) return null;
  return (
    <output class={isCurrent ? "effect-text" : "effect-text stale"} aria-label="What it does">
      <small>
        What {isNamed ? <bdi>{page.name}</bdi> : "it"} {isCurrent ? "does" : "did before the error"}
      </small>
      {text}
    </output>
  );
}
