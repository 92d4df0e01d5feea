import type { BattleContent } from "../content/content.ts";
import type { FormatEntry } from "../content/formats.ts";

export const USUAL_FORMAT = "singles";

const known = new WeakMap<BattleContent, readonly FormatEntry[]>();

/** The two that all content has, and then its own. */
export function formatsOf(content: BattleContent): readonly FormatEntry[] {
  const formats = known.get(content) ?? listFormats(content);
  known.set(content, formats);
  return formats;
}

function listFormats({ formats = [], species }: BattleContent): FormatEntry[] {
  // An author who writes a Mega Evolution should not have to write a format to see it.
  const shared: Pick<FormatEntry, "gimmicks"> = species.some(({ mega }) => mega)
    ? { gimmicks: ["mega"] }
    : {};
  const usual: FormatEntry[] = [
    { id: USUAL_FORMAT, name: "Singles", description: "One a side, with any team.", ...shared },
    { id: "doubles", name: "Doubles", description: "Two a side, with any team.", actives: 2, ...shared },
  ];
  const byId = new Map(usual.map((format) => [format.id, format]));
  for (const format of formats) byId.set(format.id, { ...byId.get(format.id), ...format });
  return [...byId.values()];
}
