/** A trial of one scene, from any state of the flags and the bag. */
import { findNamed } from "@turnlog/battle";
import { type Entry, type Refusal, refuse, toId } from "@turnlog/core";
import type { Content, Place } from "../content/content.ts";
import { type Script, scriptsOf, titleOfScript } from "../content/scripts.ts";
import { MAX_COUNTER } from "../content/tests.ts";
import { countIn } from "../world/campaign.ts";
import type { Draft } from "../world/draft.ts";
import type { Trial } from "../world/events.ts";
import { placeOfScript } from "../world/region.ts";
import { give, setFlag } from "./exchanges.ts";

export interface NamedScene extends Entry {
  readonly script: Script;
  readonly place: Place | undefined;
}

/** A person's or a shared scene goes by its id, and any by `KIND:ID`, as in `arrival:tide-pool`. */
export function scenesByName(content: Content): NamedScene[] {
  return scriptsOf(content).flatMap(({ script }) => {
    const { kind, id } = script;
    const ids = [...(kind === "person" || kind === "scene" ? [id] : []), id ? `${kind}:${id}` : kind];
    const scene = { name: titleOfScript(script, content), script, place: placeOfScript(script, content) };
    return ids.map((each) => ({ ...scene, id: each }));
  });
}

export function sceneNamed(name: string | undefined, content: Content): NamedScene | undefined {
  return name === undefined ? undefined : findNamed(scenesByName(content), name);
}

/** `a, b=3` as names and counts. A count that is no whole number is NaN. */
function countsIn(list = ""): [name: string, count: number][] {
  return list
    .split(",")
    .filter((each) => each.trim() !== "")
    .map((each) => {
      const [name = "", count = "1"] = each.split("=");
      return [toId(name), /^\s*\d+\s*$/.test(count) ? Number(count) : Number.NaN];
    });
}

export function checkSetUp({ flags, items }: Trial, content: Content): Refusal | undefined {
  const [odd] = [...countsIn(flags), ...countsIn(items)].find(([, count]) => !(count <= MAX_COUNTER)) ?? [];
  if (odd !== undefined) return refuse(`After "${odd}=" comes a whole number from 0 to ${MAX_COUNTER}.`);
  const [unknown] = countsIn(items).find(([name]) => !findNamed(content.items, name)) ?? [];
  return unknown === undefined ? undefined : refuse(`These packs have no item "${unknown}".`);
}

export function setUp(draft: Draft, { flags, items }: Trial): void {
  for (const [name, value] of countsIn(flags)) setFlag(draft, name, value);
  for (const [name, count] of countsIn(items)) {
    const item = findNamed(draft.content.items, name)?.id ?? name;
    const more = count - countIn(draft.campaign.bag, item);
    if (more < 0) draft.emit({ type: "ItemTaken", data: { item, count: -more } });
    else give(draft, { item, count: more });
  }
}
