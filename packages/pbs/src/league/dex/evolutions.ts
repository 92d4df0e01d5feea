/** League evolves by level, item, friendship, a known move and gender. Every other method gets a stand-in. */

import { NAME_LIMIT } from "@turnlog/core";
import { stepsThatCloseCircles } from "../../pokemon/circles.ts";
import { describe, type EvolutionStep, isByLevel, stepsOf, withLevel } from "../../pokemon/evolutions.ts";
import type { Enrolled, Roster } from "../../pokemon/roster.ts";
import { cut, type Loss, type Notes } from "../../read/notes.ts";
import type { Evolution, Item } from "../library/library.ts";
import { MOST_BRANCHES } from "../library/limits.ts";
import type { References } from "./references.ts";

/** Essentials asks for less only in a game that turns on affection, which its scripts would have to say. */
const FRIENDLY = 220;
const DEVOTED = 255;
const STAND_IN_PRICE = 3000;
const EXACT_METHODS =
  /^(Level|Item|ItemHappiness|Happiness|MaxHappiness|HasMove|HappinessMove)(Male|Female)?$/;

type Needs = Omit<Evolution, "into">;

interface Branch extends EvolutionStep {
  /** Nothing, if League can test for no part of it. */
  readonly needs: Needs | undefined;
}

export interface Families {
  readonly evolutions: ReadonlyMap<Enrolled, Evolution[]>;
  /** The items that were made up to stand in for a method. */
  readonly standIns: readonly Item[];
}

export function readFamilies(roster: Roster, references: References, notes: Notes): Families {
  const standIns = new Map<string, Item>();
  const standIn = (name: string, description: string): string => {
    const own = references.itemCalled(name);
    if (own) return own;
    const item = standIns.get(name) ?? {
      id: references.newItemId(name),
      name,
      description,
      price: STAND_IN_PRICE,
      use: { kind: "evolution" },
    };
    standIns.set(name, item);
    return item.id;
  };
  const cord = (): string => standIn("Linking Cord", "It evolves a creature that would evolve by trade.");
  const charm = ({ name }: Enrolled): string =>
    standIn(`${cut(name, NAME_LIMIT - " Charm".length).trim()} Charm`, `It evolves a creature into ${name}.`);

  const branches = new Map(
    roster.members.map((member) => [
      member,
      stepsOf(member.section, roster).flatMap((step) => {
        const form = references.formOf(member);
        if (form?.isBattleOnly) return [];
        // A creature keeps the number of its form.
        const target = references.inForm(step.target, form?.number ?? 0) ?? step.target;
        return branchOf(member, { ...step, target }, cord, references, notes) ?? [];
      }),
    ]),
  );
  const closing = new Set(stepsThatCloseCircles(branches).map(([, branch]) => branch));
  const evolutions = new Map<Enrolled, Evolution[]>();
  for (const [member, all] of branches) {
    const open = all.filter((branch) => !closing.has(branch));
    for (const { field } of open.slice(MOST_BRANCHES, MOST_BRANCHES + 1)) {
      member.section.problem(field, `has more than ${MOST_BRANCHES} evolutions. Left the rest out.`);
    }
    evolutions.set(member, settle(member, open.slice(0, MOST_BRANCHES), charm, notes));
  }
  return { evolutions, standIns: [...standIns.values()] };
}

function branchOf(
  { section }: Enrolled,
  step: EvolutionStep,
  cord: () => string,
  references: References,
  notes: Notes,
): Branch | undefined {
  const { method, parameter, field } = step;
  const cell = { ...field, text: parameter };
  const gender = /Female$/.test(method) ? "female" : /Male$/.test(method) ? "male" : undefined;
  const needing = (needs: Needs | undefined): Branch => ({
    ...step,
    needs: needs && { ...needs, ...(gender && { gender }) },
  });
  if (method === "None") return void notes.loss("evolutionNever", field, describe(section, step));
  if (isByLevel(step) || !/^[a-z]/i.test(method)) {
    const level = withLevel(section, step, notes)?.level;
    return level === undefined ? undefined : needing({ level });
  }
  const friendship = method.includes("Happiness")
    ? { friendship: method === "MaxHappiness" ? DEVOTED : FRIENDLY }
    : undefined;
  if (method.includes("Item")) {
    const item = references.item(cell, section, "Used a charm.");
    return needing(item === undefined ? undefined : { item, ...friendship });
  }
  if (method.startsWith("Trade")) return needing({ item: cord() });
  if (!/^(Has|Happiness)Move$/.test(method)) return needing(friendship);
  const move = references.move(cell, section, "Used a charm.");
  return needing(move && { ...friendship, knows: move.id });
}

/** The first evolution whose needs are met wins. So the choosier go first, and one that could never win gets a charm. */
function settle(
  { section }: Enrolled,
  branches: readonly Branch[],
  charm: (target: Enrolled) => string,
  notes: Notes,
): Evolution[] {
  const choosiness = ({ needs = {} }: Branch): number => Object.keys(needs).length;
  const kept: Evolution[] = [];
  for (const branch of branches.toSorted((a, b) => choosiness(b) - choosiness(a))) {
    const { target, needs, method, field } = branch;
    const note = (loss: Loss): void => notes.loss(loss, field, describe(section, branch));
    if (needs && !kept.some((earlier) => isMetWith(earlier, needs))) {
      if (!EXACT_METHODS.test(method))
        note(/^Trade|Hold/.test(method) ? "evolutionByTrade" : "evolutionLoosened");
      if (needs.friendship !== undefined) note("evolutionByFriendship");
      kept.push({ into: target.id, ...needs });
    } else if (kept.some(({ into }) => into === target.id)) {
      note("evolutionRepeated");
    } else {
      note("evolutionByCharm");
      kept.push({ into: target.id, item: charm(target) });
    }
  }
  return kept;
}

/** Whether all that meets `later` meets `earlier` too. */
function isMetWith(earlier: Needs, later: Needs): boolean {
  return (
    earlier.item === later.item &&
    (earlier.level ?? 0) <= (later.level ?? 0) &&
    (earlier.friendship ?? 0) <= (later.friendship ?? 0) &&
    (["knows", "gender"] as const).every((key) => earlier[key] === undefined || earlier[key] === later[key])
  );
}
