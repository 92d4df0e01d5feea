/** Seeded runs of Knight and Swingy, in memory, for tuning their packs. */
import {
  advance,
  botCommandAt,
  decideAt,
  type GameCommand,
  type GameEvent,
  type Head,
  isObject,
  isRefusal,
  promptAt,
  startingHead,
} from "../../packages/core/src/index.ts";
import type { LoadedPacks } from "../../packages/packs/src/index.ts";

type Policy = (head: Head) => GameCommand;

export interface Run {
  readonly won: boolean;
  readonly fights: number;
  /** Those in which the hero lost HP. */
  readonly fightsHit: number;
  readonly level: number;
  readonly reachedCastle: boolean;
}

/** Far more answers than any run of the classic packs takes. A pack that nobody can finish must not hang. */
const MOST_ANSWERS = 20_000;

/** Fights whatever it meets with the first action, never shops, and enters the castle as soon as it opens. */
export const lightAttacksOnly: Policy = (head) => {
  const castle = { type: "enter-castle" };
  if (!isRefusal(decideAt(head, castle))) return castle;
  const prompt = promptAt(head);
  const first = prompt.kind === "choice" ? prompt.choices[0]?.action : undefined;
  if (first?.kind !== "command") throw new Error("Fight and the first action should head their menus.");
  return first.command;
};

/** Picks its fights and shops as well as the bot, but then always takes the costliest of three attacks that it can. */
export const strongestFirst: Policy = (head) => {
  const prompt = promptAt(head);
  const choices = prompt.kind === "choice" ? prompt.choices.filter(({ unavailable }) => !unavailable) : [];
  const [attack] = ["Special", "Heavy Attack", "Light Attack"].flatMap((start) =>
    choices.filter(({ label }) => label.startsWith(start)),
  );
  return attack?.action.kind === "command" ? attack.action.command : botCommandAt(head);
};

export function classesOf({ pinned: { content } }: LoadedPacks): string[] {
  const classes: unknown[] = isObject(content) && Array.isArray(content.classes) ? content.classes : [];
  return classes.filter(isObject).map(({ id }) => String(id));
}

/** Whole games of Knight, with the seeds 1 to `count`. */
export function knightRuns(
  packs: LoadedPacks,
  heroClass: string,
  count: number,
  policy: Policy = botCommandAt,
): Run[] {
  const opening = [
    { type: "name-hero", name: "Hero" },
    { type: "choose-class", class: heroClass },
  ];
  return Array.from({ length: count }, (_, index) => run(packs, index + 1, opening, policy, "GameWon"));
}

/** A new Swingy hero's first map, played by the bot, with the seeds 1 to `count`. */
export function firstMaps(packs: LoadedPacks, heroClass: string, count: number): Run[] {
  const opening = [
    { type: "create-hero" },
    { type: "name-hero", name: "Hero" },
    { type: "choose-class", class: heroClass },
  ];
  return Array.from({ length: count }, (_, index) => run(packs, index + 1, opening, botCommandAt, "MapWon"));
}

export function shareOf(runs: readonly Run[], test: (run: Run) => boolean = ({ won }) => won): number {
  return runs.filter(test).length / runs.length;
}

/** The share of all fights in which the hero lost HP. */
export function shareHit(runs: readonly Run[]): number {
  return totalOf(runs, "fightsHit") / totalOf(runs, "fights");
}

export function totalOf(runs: readonly Run[], figure: "fights" | "fightsHit" | "level"): number {
  return runs.reduce((sum, run) => sum + run[figure], 0);
}

function hurtsHero({ type, data }: GameEvent): boolean {
  return type === "DamageDealt" && isObject(data) && data.side === "opponent" && data.damage !== 0;
}

function run(
  { game, pinned }: LoadedPacks,
  seed: number,
  opening: readonly GameCommand[],
  policy: Policy,
  goal: string,
): Run {
  let head = startingHead(game, String(seed), pinned);
  const seen = new Map<string, number>();
  const fightsHit = new Set<number | undefined>();
  for (let answers = 0; !seen.has(goal) && !seen.has("HeroDied"); answers++) {
    if (answers === MOST_ANSWERS) throw new Error(`The run with the seed ${seed} does not end.`);
    const decided = decideAt(head, opening[answers] ?? policy(head));
    if (isRefusal(decided)) throw new Error(`The run with the seed ${seed} was refused: ${decided.refused}`);
    for (const event of decided) {
      head = advance(head, event, () => pinned);
      seen.set(event.type, (seen.get(event.type) ?? 0) + 1);
      if (hurtsHero(event)) fightsHit.add(seen.get("BattleStarted"));
    }
  }
  return {
    won: seen.has(goal),
    fights: seen.get("BattleStarted") ?? 0,
    fightsHit: fightsHit.size,
    level: 1 + (seen.get("LevelGained") ?? 0),
    reachedCastle: seen.has("CastleEntered"),
  };
}
