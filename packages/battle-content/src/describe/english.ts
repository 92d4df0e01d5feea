/** The small grammar that descriptions need. */
import { listWords } from "@turnlog/core";
import { parseRange, parseRatio } from "../figures.ts";

export function series(items: readonly string[], word: "and" | "or"): string {
  return listWords([...new Set(items)], word) || "nothing";
}

/** Leaves out the words with which an item starts like the one before: "get past screens and decoys". */
export function elided(items: readonly string[]): string[] {
  return items.map((item, index) => {
    const [words, before] = [item.split(" "), items[index - 1]?.split(" ") ?? []];
    const shared = words.findIndex((word, place) => word !== before[place]);
    return words.slice(Math.max(0, words[shared - 1] === "the" ? shared - 1 : shared)).join(" ");
  });
}

/** Names a subject that the clauses share only once. */
export function clauses(items: readonly string[], word: "and" | "or"): string {
  const distinct = [...new Set(items)].filter(Boolean);
  const subjects = distinct.map((item) => /^(it|the (user|target|foe|move)) /.exec(item)?.[0] ?? "");
  const isCompound = word === "or" && distinct.some((item) => item.includes(" and "));
  if (isCompound) return distinct.join(", or ");
  return distinct
    .map((item, index) =>
      subjects[index] === subjects[index - 1] ? item.slice(subjects[index]?.length) : item,
    )
    .join(` ${word} `);
}

/** The user or the target is named once and is then "it", unless that could mean the other. */
function withPronouns(text: string): string {
  if (text.includes("the user") && text.includes("the target")) return text;
  const first = text.search(/the (user|target)/);
  return text.replace(/the (?:user|target)('s)?/g, (name, owns: string | undefined, place: number) =>
    place === first ? name : owns ? "its" : "it",
  );
}

export function phrase(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

export function sentence(clause: string): string {
  return clause === "" ? "" : `${clause.charAt(0).toUpperCase()}${withPronouns(clause).slice(1)}.`;
}

/** So that a sentence can follow a colon. */
export function uncapitalised(text: string): string {
  return text.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());
}

export function possessive(who: string): string {
  return who === "it" ? "its" : `${who}'s`;
}

/** "burn the foe" becomes "burns the foe". */
export function thirdPerson(order: string): string {
  return order.replace(/^(?:badly )?\w+/, "$&s");
}

export function counted(count: number | string, noun: string): string {
  return `${count} ${noun}${String(count) === "1" ? "" : "s"}`;
}

export function signed(count: number): string {
  return count > 0 ? `+${count}` : String(count);
}

export function span(range: string): string {
  const { least, most } = parseRange(range);
  return least === most ? String(least) : `${least} ${most === least + 1 ? "or" : "to"} ${most}`;
}

/** Packs match the games' rounding with figures such as 5324/4096, which players know as 1.3. */
export function figure(ratio: string): string {
  return String(Number(parseRatio(ratio).toFixed(2)));
}

function fraction(ratio: string): string {
  const value = parseRatio(ratio);
  for (let parts = 2; parts <= 32 && !ratio.endsWith("%") && value < 1; parts++) {
    const count = Math.round(value * parts);
    if (count > 0 && Math.abs(value * parts - count) <= 0.011) return `${count}/${parts}`;
  }
  return `${Number((value * 100).toFixed(1))}%`;
}

export function shareOf(ratio: string, whole: string): string {
  const value = parseRatio(ratio);
  if (value > 1) return `${figure(ratio)}× ${whole}`;
  return value === 1 ? `all ${whole}` : value === 0.5 ? `half ${whole}` : `${fraction(ratio)} of ${whole}`;
}

export function times(ratio: string, noun: string): string {
  const word = { 0: "no", 0.5: "half", 2: "double" }[parseRatio(ratio)];
  return `${word ?? `${figure(ratio)}×`} ${noun}`;
}
