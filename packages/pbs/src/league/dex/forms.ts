/** pokemon_forms.txt. Each form becomes a whole species record, such as SHELLOS_1, and is read as any other is. */
import { NAME_LIMIT } from "@turnlog/core";
import { cut, quote } from "../../read/notes.ts";
import type { Section } from "../../read/section.ts";
import { STANDARD_FORMS } from "./standard-forms.ts";

export interface Form {
  /** The source's ids of its species, and of the form that it is made from, which is mostly the same. */
  readonly species: string;
  readonly base: string;
  readonly number: number;
  readonly isBattleOnly: boolean;
}

/** A form that gives a key under one of these spellings has none of the others from its species. */
const SPELLINGS = [
  ["BaseExp", "BaseEXP"],
  ["EVs", "EffortPoints"],
  ["Evolution", "Evolutions"],
  ["HiddenAbilities", "HiddenAbility"],
  ["CatchRate", "Rareness"],
  ["GenderRatio", "GenderRate"],
];
const TYPE_KEYS = ["Types", "Type1", "Type2"];
const NEVER_INHERITED = ["Name", "InternalName", "FormName"];
/** Older games write `[SHELLOS-1]`. */
const HEADER = /^(.+?)\s*[-,_ ]\s*(\d{1,4})$/;

export function formId(species: string, number: number): string {
  return number === 0 ? species : `${species}_${number}`;
}

/** Call it before anything has read the records of the species. */
export function wholeForms(forms: readonly Section[], species: readonly Section[]): Map<Section, Form> {
  const byId = new Map(species.toReversed().map((section) => [section.id, section]));
  const read = forms.flatMap((own) => {
    const [, id = "", digits = "0"] = HEADER.exec(own.header) ?? [];
    const [base, number] = [byId.get(id), Number(digits)];
    if (base && number > 0) return { own, base, id, number };
    const fault =
      number > 0 ? `is a form of the unknown species ${quote(id)}` : "is no species and form number";
    own.problem(own.origin, `${fault}. Skipped it.`);
    return [];
  });
  const lasting = new Set(
    read.flatMap(({ own, id, number }) => (isBattleOnly(own, formId(id, number)) ? [] : formId(id, number))),
  );
  return new Map(
    read.map(({ own, base, id, number }) => {
      const header = formId(id, number);
      const from = formId(id, Number(own.value("UnmegaForm")?.text ?? STANDARD_FORMS.get(header)?.from ?? 0));
      const only = isBattleOnly(own, header);
      const name = nameOf(base.peek("Name") || id, own.prose("FormName")?.text ?? String(number));
      const replaced = SPELLINGS.filter((keys) => keys.some((key) => own.has(key))).flat();
      if (own.has("Types") || own.has("Type1")) replaced.push(...TYPE_KEYS);
      const section = own.over(base, header, [...NEVER_INHERITED, ...replaced]);
      if (!section.has("Name")) section.add("Name", { ...own.origin, text: name });
      return [
        section,
        { species: id, base: only && lasting.has(from) ? from : id, number, isBattleOnly: only },
      ];
    }),
  );
}

function isBattleOnly(own: Section, id: string): boolean {
  return Boolean(own.peek("MegaStone") || own.peek("MegaMove") || STANDARD_FORMS.get(id)?.isBattleOnly);
}

/** `Mega Venusaur`, or `Rattata-Alolan`. In a pasted team, brackets would make a nickname of it. */
function nameOf(species: string, form: string): string {
  const words = form.replace(/[()]| Forme?$/g, "").trim();
  return cut(words.includes(species) && words !== species ? words : `${species}-${words}`, NAME_LIMIT).trim();
}
