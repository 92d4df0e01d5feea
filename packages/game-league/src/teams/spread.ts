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

/** A stat that is left out has `usual`. */
export function parseSpread(text: string, usual: number, most: number): Stats | Refusal {
  const spread = perStat(usual);
  const given = new Set<Stat>();
  for (const part of text.split(/[/,;]/).flatMap((each) => each.trim() || [])) {
    const [, figure, name = ""] = /^(\d+)[+-]? ?(\p{L}.*)$/u.exec(part) ?? [];
    const stat = statNamed(name);
    if (stat === undefined) {
      const stats = listWords(Object.values(SHORT), "or");
      return refuse(`"${part}" should be a whole number and then ${stats}.`);
    }
    if (Number(figure) > most) return refuse(`"${part}" is too much: the most is ${most}.`);
    if (given.has(stat)) return refuse(`${SHORT[stat]} is given twice.`);
    given.add(stat);
    spread[stat] = Number(figure);
  }
  return spread;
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
