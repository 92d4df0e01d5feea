/** Plays the search bot against a rival, with teams that favour neither. It is run from a bundle, for speed. */

import {
  type Battle,
  choicesOf,
  creatureAt,
  decideChoices,
  formatOf,
  isChoosing,
  lineupOf,
  parseChoice,
  type Rulebook,
  randomTeamIn,
  rulebookOf,
  seatView,
  startBattle,
  startOf,
  type Team,
} from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { diceFor, finish, otherSide, type Random, type Side } from "@turnlog/core";
import { think, winnerOf } from "@turnlog/game-league";
import { learnset, mixed, trained } from "./team-kinds.ts";

const LEVEL = 50;
const KINDS = { trained, learnset, mixed };

export interface Pairing {
  /** A kind of team, which both sides get, or a format that deals two. */
  readonly teams: keyof typeof KINDS | { readonly format: string };
  readonly rival: "greedy" | "random" | "naive";
  readonly battles: number;
}

export interface Series {
  /** A draw is half. */
  readonly scores: readonly number[];
  /** The mean CPU time that search took where it had more than one choice. */
  readonly seconds: number;
}

/** The move with the highest power × accuracy × effectiveness, and after a faint the next in the team. */
function naiveChoice(battle: Battle, seat: Side, rules: Rulebook): string | undefined {
  const { types } = rules.species(creatureAt(battle[otherSide(seat)]).member.build.species);
  const forceOf = (choice: string): number => {
    const chosen = parseChoice(choice);
    if (typeof chosen !== "string") return -1;
    const move = rules.move(chosen);
    return types.reduce(
      (force, { index }) => force * (move.type.against[index] ?? 1),
      move.power * move.accuracy,
    );
  };
  return choicesOf(battle, seat, rules).toSorted((a, b) => forceOf(b) - forceOf(a))[0];
}

/** Two teams that differ are used for two battles, so each bot plays each. */
function openingOf(
  teams: Pairing["teams"],
  seed: string,
  number: number,
  rules: Rulebook,
): Parameters<typeof startBattle>[0] {
  if (typeof teams === "string") {
    const team = KINDS[teams](rules, LEVEL, diceFor(`${seed} ${number}`).bot(0));
    return { player: lineupOf("A", team, rules), opponent: lineupOf("B", team, rules) };
  }
  const format = formatOf(rules.content, teams.format);
  const random = diceFor(`${seed} ${number - (number % 2)}`).bot(0);
  const dealt = (trainer: string): { trainer: string; team: Team } => ({
    trainer,
    team: randomTeamIn(format, rules, random),
  });
  return startOf({ player: dealt("A"), opponent: dealt("B") }, format, rules);
}

/** The bots change seats after each battle. Tune with another `seed` than the one that is reported. */
export function playSeries(content: Content, { teams, rival, battles }: Pairing, seed = "series"): Series {
  const rules = rulebookOf(content);
  const thought = { seconds: 0, choices: 0 };
  const searched = (battle: Battle, seat: Side, random: Random): string => {
    const [view, started] = [seatView(battle, seat, rules), process.cpuUsage()];
    const choice = finish(think("search", view, rules, random));
    thought.seconds += process.cpuUsage(started).user / 1e6;
    if (view.choices.length > 1) thought.choices++;
    return choice;
  };
  const scores = Array.from({ length: battles }, (_, number) => {
    const dice = diceFor(`${seed} ${number}`);
    const own: Side = number % 2 === 0 ? "player" : "opponent";
    let { battle } = startBattle(openingOf(teams, seed, number, rules), rules, dice.rules(0));
    for (let round = 1; battle.result === null; round++) {
      const choiceOf = (seat: Side): string | undefined => {
        const random = dice.bot(2 * round + Number(seat === own));
        if (!isChoosing(battle[seat])) return undefined;
        if (seat === own) return searched(battle, seat, random);
        if (rival === "naive") return naiveChoice(battle, seat, rules);
        return finish(think(rival, seatView(battle, seat, rules), rules, random));
      };
      const chosen = { player: choiceOf("player"), opponent: choiceOf("opponent") };
      battle = decideChoices(battle, chosen, rules, dice.rules(round)).battle;
    }
    const winner = winnerOf(battle);
    return winner === null ? 0.5 : Number(winner === own);
  });
  return { scores, seconds: thought.seconds / thought.choices };
}
