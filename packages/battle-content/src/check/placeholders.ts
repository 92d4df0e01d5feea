/** Whatever is written in braces and will not be filled in. Each is a warning, since the text can still be shown. */
import { type ContentProblem, closest, contentWarning, listWords } from "@turnlog/core";
import type { BattleContent } from "../content.ts";
import { BATTLE_PLACEHOLDERS } from "../effects.ts";
import { inEach, under } from "./paths.ts";

const PLACEHOLDER = /\{( ?[\p{L}\d_][\p{L}\d_ .-]{0,40})\}/gu;
const DESCRIBED = ["flags", "moves", "conditions", "abilities", "items", "species"] as const;

export function placeholderProblems(text: string | undefined, known: readonly string[]): ContentProblem[] {
  if (!text?.includes("{")) return [];
  const unknown = [...text.matchAll(PLACEHOLDER)].filter(([, name = ""]) => !known.includes(name));
  return unknown.map(([written, name = ""]) => {
    const meant = closest(name, known);
    const all = known.map((each) => `{${each}}`);
    const choices = all.length > 0 ? `Use ${listWords(all, "or")}.` : "This text can hold none.";
    const advice = meant ? `Did you mean {${meant}}?` : choices;
    return contentWarning(
      [],
      `${written} is no placeholder here, so players would see it as written. ${advice}`,
    );
  });
}

/** In every text but an effect's `say`, which is checked with its effect. */
export function textProblems(content: BattleContent): ContentProblem[] {
  return [
    ...inEach("conditions", content.conditions, (each) => [
      ...inTexts(each, ["start_text", "end_text"], BATTLE_PLACEHOLDERS),
      ...inTexts(each, ["verb"], ["target"]),
    ]),
    ...DESCRIBED.flatMap((table) =>
      inEach<{ description?: string }>(table, content[table], (each) => inTexts(each, ["description"], [])),
    ),
  ];
}

export function inTexts<Key extends string>(
  owner: Partial<Record<NoInfer<Key>, string>>,
  keys: readonly Key[],
  known: readonly string[],
): ContentProblem[] {
  return keys.flatMap((key) => under([key], placeholderProblems(owner[key], known)));
}
