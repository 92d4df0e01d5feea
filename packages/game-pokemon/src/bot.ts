import { entry, type Random } from "@turnlog/core";
import type { Command } from "./model/commands.ts";
import type { Content } from "./model/content.ts";
import type { Campaign, In, State } from "./model/state.ts";
import { sendOut } from "./rules/creature.ts";
import { strongestMove } from "./rules/damage.ts";
import { leaderOpponent, nextLeader } from "./rules/opponents.ts";
import { outlookOf } from "./rules/outlook.ts";
import { startersFor } from "./rules/starters.ts";

const TRAINER_NAMES = ["Robin", "Juniper", "Kit", "Marlow", "Sage", "Wren"];

export function bot(state: State, content: Content, random: Random): Command {
  switch (state.phase) {
    case "naming-trainer":
      return { type: "name-trainer", name: random.pick(TRAINER_NAMES) };
    case "choosing-starter":
      return { type: "choose-starter", species: random.pick(startersFor(content)).id };
    case "naming-creature":
      return { type: "name-creature", name: "" };
    case "between-battles": {
      const [offered] = state.campaign.offered;
      if (offered !== undefined) return makeRoom(state.campaign, offered, content);
      return { type: readyForLeader(state.campaign, content, random) ? "challenge-leader" : "train" };
    }
    case "challenged":
      return { type: worthFighting(state, content, random) ? "fight" : "leave" };
    case "battling": {
      const { player, opponent } = state.battle.lineup;
      return { type: "use-move", move: strongestMove(player, opponent, content) };
    }
    case "duelling": {
      const { player, opponent } = state.battle.lineup;
      return {
        type: "duel-turn",
        player: strongestMove(player, opponent, content),
        opponent: strongestMove(opponent, player, content),
      };
    }
    case "duel-arranged":
      throw new Error("A duel is arranged and started in one commit, so nobody is asked in between.");
  }
}

function readyForLeader({ trainer, creature, beaten }: Campaign, content: Content, random: Random): boolean {
  const leader = nextLeader(beaten, content);
  if (beaten.includes(leader.id)) return random.chance(1, 20);
  const opponent = leaderOpponent(leader, content, random);
  return outlookOf(sendOut(trainer, creature, content), opponent, content) !== "hard";
}

/** Now and then it tries a hard fight, in case a pack offers no other. */
function worthFighting({ campaign, challenge }: In<"challenged">, content: Content, random: Random): boolean {
  if (challenge.leader !== null) return true;
  const player = sendOut(campaign.trainer, campaign.creature, content);
  return outlookOf(player, challenge.opponent, content) !== "hard" || random.chance(1, 8);
}

/** Drops the weakest of the five moves, counting one for half when a stronger one covers its type. */
function makeRoom({ creature }: Campaign, offered: string, content: Content): Command {
  const moves = [offered, ...creature.moves].map((id) => {
    const { type, power, accuracy } = entry(content.moves, id);
    return { id, type, strength: power * accuracy };
  });
  const worth = ({ id, type, strength }: (typeof moves)[number]): number =>
    moves.some((other) => other.id !== id && other.type === type && other.strength >= strength)
      ? strength / 2
      : strength;
  const weakest = moves.reduce((least, move) => (worth(move) < worth(least) ? move : least));
  return weakest.id === offered ? { type: "decline-move" } : { type: "forget-move", move: weakest.id };
}
