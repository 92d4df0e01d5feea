/** A line of EVs or IVs, such as `252 Atk / 4 SpD / 252 Spe`. */
import { listWords, type Refusal, refuse, toLooseId } from "@turnlog/core";
import { eachStat, perStat, STATS, type Stat, type Stats } from "@turnlog/formulas";

/** The first is the one that is written. */
const SPELLINGS: Readonly<Record<Stat, readonly string[]>> = {
  hp: ["HP"],
  attack: ["Atk", "Attack"],
  defense: ["Def", "Defense", "Defence"],
  special_attack: ["SpA", "SpAtk", "SAtk", "Special Attack"],
  special_defense: ["SpD", "SpDef", "SDef", "Special Defense"],
  speed: ["Spe", "Speed"],
};
const SHORT = eachStat((stat) => SPELLINGS[stat][0] ?? stat);

export interface Spread {
  readonly values: Stats;
  /** The stats that are marked `+` and `-`, as in `252+ Atk / - SpA`, which is how Showdown shows a nature. */
  readonly raised: readonly Stat[];
  readonly lowered: readonly Stat[];
}

/** A stat that is left out has `usual`. */
export function parseSpread(text: string, usual: number, most: number): Spread | Refusal {
  const values = perStat(usual);
  const signs = new Map<Stat, string>();
  for (const part of text.split(/[/,;]/).flatMap((each) => each.trim() || [])) {
    const [, figure, sign = "", name = ""] = /^(\d+)? ?([-+−–])? ?(\p{L}.*)$/u.exec(part) ?? [];
    const stat = statNamed(name);
    if (stat === undefined || (figure === undefined && sign === "")) {
      const stats = listWords(Object.values(SHORT), "or");
      return refuse(`"${part}" should be a whole number and then ${stats}.`);
    }
    if (Number(figure) > most) return refuse(`"${part}" is too much: the most is ${most}.`);
    if (signs.has(stat)) return refuse(`${SHORT[stat]} is given twice.`);
    signs.set(stat, sign);
    values[stat] = Number(figure ?? usual);
  }
  const signed = STATS.filter((stat) => signs.get(stat));
  return {
    values,
    raised: signed.filter((stat) => signs.get(stat) === "+"),
    lowered: signed.filter((stat) => signs.get(stat) !== "+"),
  };
}

/** The packed `,252,,,4,252` as such a line. */
export function unpackSpread(packed: string): string {
  const figures = packed.split(",");
  return STATS.flatMap((stat, index) => (figures[index] ? `${figures[index]} ${SHORT[stat]}` : [])).join(
    " / ",
  );
}

/** Empty if every stat has `usual`. */
export function formatSpread(spread: Stats, usual: number): string {
  return STATS.flatMap((stat) => (spread[stat] === usual ? [] : `${spread[stat]} ${SHORT[stat]}`)).join(
    " / ",
  );
}

function statNamed(name: string): Stat | undefined {
  // In old pastes this exact spelling is Speed, and Showdown still reads it so.
  if (name === "Spd") return "speed";
  return STATS.find((stat) => SPELLINGS[stat].some((spelling) => toLooseId(spelling) === toLooseId(name)));
}
