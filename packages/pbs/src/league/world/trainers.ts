/**
 * Every trainer whom an event fights is taken out of it, to wait at its place. What leads up to the battle and what
 * follows it become the trainer's own scenes. So no part of an event that was left out can keep a trainer from the player.
 */
import { TEAM_SIZE } from "@turnlog/battle";
import { branchesOf, branchOf, type Step, type TeamMember } from "@turnlog/campaign";
import type { EventBattle } from "../events/context.ts";
import { allOf, type Logic, logicOf, negated, settled } from "../events/logic.ts";
import { changesAnything, rewritten } from "../events/steps.ts";
import { groupBy } from "../library/group-by.ts";
import type { RankedTrainer } from "../trainers/trainers.ts";
import { endsItself, holdsTrainer, type Scene, type Translated } from "./scenes.ts";
import type { Starters } from "./starters.ts";

export interface Opponent {
  readonly trainer: RankedTrainer;
  /** What the game asks before it brings this trainer out. */
  readonly condition: Logic;
  readonly before: readonly Step[];
  readonly after: readonly Step[];
  readonly source: Translated;
}

interface Lifted {
  readonly bout: EventBattle;
  readonly path: Logic;
  readonly before: readonly Step[];
  readonly after: readonly Step[];
}

/** The event's trainers, and the scenes that are left of it. */
export function withoutTrainers(
  source: Translated,
  starters: Starters | undefined,
): { opponents: Opponent[]; rest: Translated } {
  const [fights, others] = [true, false].map((has) =>
    source.scenes.filter(({ steps }) => steps.some(holdsTrainer) === has),
  );
  const told = new Set<Scene>();
  const opponents = (fights ?? []).flatMap((scene) =>
    [...groupBy(lifted(scene.steps, source.bouts), ({ bout }) => bout.trainers[0]?.person).values()].flatMap(
      (versions) =>
        rivalsAmong(versions, starters).map(({ bout, before, after }): Opponent => {
          // What a beaten trainer says when talked to is said at once, so that a place's menu has only those with news.
          const parting = others?.find((other) => isPartingAfter(after, other));
          if (parting) told.add(parting);
          const trainer = trainerOf(bout);
          return {
            trainer,
            condition: scene.condition,
            before,
            after: [...after, ...(parting?.steps ?? [])],
            source,
          };
        }),
    ),
  );
  const scenes = source.scenes.map((scene) =>
    told.has(scene) || fights?.includes(scene) ? { ...scene, steps: [] } : scene,
  );
  return { opponents, rest: { ...source, scenes } };
}

function isPartingAfter(after: readonly Step[], { page, condition, steps }: Scene): boolean {
  return (
    page.trigger === "talk" &&
    condition !== true &&
    !changesAnything(steps) &&
    endsItself(after, negated(condition))
  );
}

function lifted(steps: readonly Step[], bouts: readonly EventBattle[]): Lifted[] {
  return steps.flatMap((step, index) => {
    if (!holdsTrainer(step)) return [];
    const [earlier, later] = [steps.slice(0, index), steps.slice(index + 1)];
    const next = later.findIndex(holdsTrainer);
    // Between two battles, what is said belongs after the first, unless the two are one choice of several.
    const isChained = earlier.some(({ battle }) => battle?.trainer !== undefined);
    const before = isChained ? [] : earlier.filter((each) => !holdsTrainer(each));
    const after =
      step.battle && next >= 0 ? later.slice(0, next) : later.filter((each) => !holdsTrainer(each));
    return inside(step, bouts).map((each) => ({
      ...each,
      before: [...before, ...each.before],
      after: [...each.after, ...after],
    }));
  });
}

function inside(step: Step, bouts: readonly EventBattle[]): Lifted[] {
  const bout = bouts[Number(step.battle?.trainer)];
  if (bout) {
    const { won = [] } = step;
    const next = won.findIndex(holdsTrainer);
    const after = next < 0 ? won : won.slice(0, next);
    return [{ bout, path: true, before: [], after }, ...lifted(won.slice(after.length), bouts)];
  }
  const asked: Step[] = step.ask === undefined ? [] : [{ say: step.ask, ...(step.by && { by: step.by }) }];
  return branchesOf(step).flatMap((branch) => {
    const test = branch === "then" ? logicOf(step.if) : branch !== "else" || negated(logicOf(step.if));
    return lifted(branchOf(step, branch), bouts).map((each) => ({
      ...each,
      path: allOf(test, each.path),
      before: [...asked, ...each.before],
    }));
  });
}

/** Several versions of one person in one scene are a rival's teams, by the starter. If they are not, the first stands for all. */
function rivalsAmong(versions: readonly Lifted[], starters: Starters | undefined): Lifted[] {
  const [first] = versions;
  const [lead, ...partner] = first?.bout.trainers ?? [];
  if (!first || !lead || versions.length === 1) return [...versions];
  const names = new Set([...(starters?.flags.values() ?? [])].flatMap((values) => [...values.keys()]));
  const teams = [...(starters?.flags ?? [])].map(([starter, values]) => {
    const met = versions.find(
      ({ path }) =>
        settled(path, (name) => (names.has(name) ? (values.get(name) ?? 0) : undefined)) !== false,
    );
    return { starter, team: (met ?? first).bout.trainers[0]?.team ?? [] };
  });
  if (new Set(teams.map(({ team }) => team)).size < 2)
    return versions.every(({ path }) => path === true) ? [...versions] : [first];
  const team = teams
    .slice(0, MOST_TEAMS)
    .flatMap(({ starter, team: members }) =>
      members.map((member): TeamMember => ({ ...member, if_starter: starter })),
    );
  return [{ ...first, bout: { ...first.bout, trainers: [{ ...lead, team }, ...partner] } }];
}

/** A trainer lists at most 64 creatures. */
const MOST_TEAMS = 10;

function trainerOf({ trainers: [lead, other], isDoubles, after }: EventBattle): RankedTrainer {
  if (lead === undefined) throw new RangeError("A bout has a trainer.");
  const alone = { ...lead, ...(after && { after }) };
  if (other === undefined) return isDoubles ? { ...alone, doubles: true } : alone;
  const share = Math.max(TEAM_SIZE / 2, TEAM_SIZE - other.team.length);
  const team = lead.team.some(({ if_starter }) => if_starter)
    ? lead.team.filter(({ if_starter }) => if_starter === lead.team[0]?.if_starter)
    : lead.team;
  const kept = team.slice(-share).map(({ if_starter, ...member }) => member);
  const { name, title, prize, after: words } = other;
  return {
    ...alone,
    team: kept,
    partner: { name, title, prize, after: words, team: other.team.slice(kept.length - TEAM_SIZE) },
  };
}

/** Nothing that comes before a battle may call it off, so a refusal goes with all that it says. */
export function leadingUp(steps: readonly Step[]): Step[] {
  const kept = steps.flatMap((step) => (step.then?.at(-1)?.stop ? (step.else ?? []) : step));
  return rewritten(kept, (step) => ((step.stop ?? step.battle ?? step.take ?? step.teach) ? [] : step));
}
