import { type Entry, listWords, type Refusal, refuse, toId } from "@turnlog/core";
import type { Content, Enemy } from "../model/content.ts";
import type { Hero } from "../model/state.ts";

/** Every key to the castle. Enemies that name the same key share it. */
export function keysOf({ enemies }: Content): Entry[] {
  const names = enemies.flatMap(({ key }) => (key === undefined ? [] : [key]));
  return [...new Map(names.map((name) => [toId(name), { id: toId(name), name }])).values()];
}

export function missingKeys(hero: Hero, content: Content): Entry[] {
  return keysOf(content).filter(({ id }) => !hero.keys.includes(id));
}

/** The id of this enemy's key, unless the hero has it already. */
export function keyToWin({ keys }: Hero, { key }: Enemy): string | undefined {
  return key === undefined || keys.includes(toId(key)) ? undefined : toId(key);
}

export function checkKeys(hero: Hero, content: Content): Refusal | undefined {
  const missing = missingKeys(hero, content).map(({ name }) => `the ${name}`);
  return missing.length > 0
    ? refuse(`The castle is locked. You still need ${listWords(missing, "and")}.`)
    : undefined;
}
