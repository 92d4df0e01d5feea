import { findEntry, toId } from "@turnlog/core";
import type { Content } from "../content/content.ts";
import type { Script } from "../content/scripts.ts";
import type { WorldData } from "../world/events.ts";

type Speaker = WorldData<"Said">["speaker"];

/** Whoever `by` names, or else the one whose scene it is. A shared scene belongs to the one that plays it. */
export function speakerOf(by: string | undefined, stack: readonly Script[], content: Content): Speaker {
  const { people = [], trainers } = content;
  if (by !== undefined) {
    const isNamed = ({ id, name }: { id: string; name: string }): boolean => id === toId(by) || name === by;
    const [person, trainer] = [people.find(isNamed), trainers.find(isNamed)];
    if (person) return { name: person.name, person: person.id };
    return trainer ? { name: trainer.name, trainer: trainer.id } : { name: by };
  }
  const { kind, id = "" } = stack.findLast((script) => script.kind !== "scene") ?? {};
  const person = kind === "person" ? findEntry(people, id) : undefined;
  const trainer = kind === "challenge" || kind === "beaten" ? findEntry(trainers, id) : undefined;
  if (person && person.action === undefined) return { name: person.name, person: id };
  return trainer && !trainer.wild ? { name: trainer.name, trainer: id } : null;
}
