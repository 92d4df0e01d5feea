/** Who leads a gym, whose defeat wins the game, and when the others come out. */
import { levelOf, type Step, sameBadge } from "@turnlog/campaign";
import { NAME_LIMIT } from "@turnlog/core";
import { cut } from "../../read/notes.ts";
import { anyOf, testsOf } from "../events/logic.ts";
import { everyStep } from "../events/steps.ts";
import { looseIds, type Trainer } from "../library/library.ts";
import type { Opponent } from "./trainers.ts";

export interface Hierarchy {
  readonly final: Trainer;
  /** The trainers of each place, in the order in which they are fought. */
  readonly queues: readonly (readonly Trainer[])[];
}

const BADGE_FLAG = /^Badge \d+$/;

/** `places` has the opponents of each, from the weakest. Nothing if there is none at all. */
export function hierarchyOf(places: readonly (readonly Opponent[])[]): Hierarchy | undefined {
  const trainerIds = looseIds();
  const ids = new Map(places.flat().map((each) => [each, trainerIds.take(each.trainer.id)]));
  const byLevel = places.flat().sort((a, b) => levelOf(a.trainer) - levelOf(b.trainer));
  const last = byLevel.find(({ trainer }) => trainer.rank === "champion") ?? byLevel.at(-1);
  const badges = badgesOf(byLevel);
  const queues = places.map((queue) =>
    queue.map((opponent): Trainer => {
      const {
        trainer: { rank, person, version, typeId, typeNumber, ...trainer },
        condition,
        before,
        after,
      } = opponent;
      const earlier = byLevel[byLevel.indexOf(opponent) - 1];
      // One whom the story never brings out comes once the player is ready. Nothing may stand before the last.
      const isFree = earlier === undefined || (last !== undefined && queue.includes(last));
      const [words, another] = before;
      const isOneLine = words?.say !== undefined && !another && (words.by ?? trainer.name) === trainer.name;
      return {
        ...trainer,
        id: ids.get(opponent) ?? trainer.id,
        badge: badges.get(opponent),
        if: isFree ? undefined : testsOf(anyOf(condition, { beaten: [ids.get(earlier) ?? ""] })),
        ...(isOneLine ? { before: words.say } : { on_challenge: [...before] }),
        on_beaten: [...after],
      };
    }),
  );
  const final = last && queues.flat().find(({ id }) => id === ids.get(last));
  return final && { final, queues };
}

/** A trainer gives a badge if the event does, or is the first version of a leader. */
function badgesOf(byLevel: readonly Opponent[]): Map<Opponent, string> {
  const badges = new Map<Opponent, string>();
  const awarded = new Set<string>();
  for (const opponent of byLevel) {
    const { trainer, after } = opponent;
    const steps = everyStep(after);
    const flag = steps.find(({ set }) => BADGE_FLAG.test(set?.name ?? ""))?.set?.name;
    if ((flag === undefined && trainer.rank !== "leader") || awarded.has(trainer.person)) continue;
    awarded.add(trainer.person);
    const names = [
      badgeNamedIn(steps),
      `${cut(trainer.name, NAME_LIMIT - 10).trim()} Badge`,
      `Badge ${badges.size + 1}`,
    ];
    const name = names.find((each) => each && ![...badges.values()].some((other) => sameBadge(other, each)));
    if (name) badges.set(opponent, name);
  }
  return badges;
}

function badgeNamedIn(steps: readonly Step[]): string | undefined {
  const words = steps.map(({ say, tell }) => say ?? tell).join(" ");
  return /\b(?!Gym|The|This|That)\p{Lu}\p{L}{1,20} ?(Badge|BADGE)\b/u.exec(words)?.[0];
}
