import {
  type Battle as BattleState,
  choicesOf,
  type Decision,
  decideChoices,
  eventsFor,
  newBattle,
  randomTeamIn,
  seatView,
  startBattle,
  startWith,
  viewOf,
} from "@turnlog/battle";
import {
  type Chosen,
  type Dice,
  diceFor,
  isObject,
  listWords,
  type Side,
  TurnlogError,
  teamDice,
  toLooseId,
} from "@turnlog/core";
import { battleRulesOf, exhibition, USUAL_BOT, winnerOf } from "@turnlog/game-league";
import { optionsFrom, textFrom, wrongType } from "../arguments.ts";
import { type AdmittedTeam, admittedTeamOf } from "./admitted-teams.ts";
import { type History, type LoadedLeague, logOf, type Opening, seedFrom } from "./history.ts";
import { admittedTeamFrom, formatFrom } from "./teams.ts";
import type { Battle, BattleEvent, BattleView, Judgement, SeatEvent, SeatView, Seed } from "./types.ts";

export function startPosition(given: unknown, loaded: LoadedLeague): Battle {
  const options = optionsFrom(
    given,
    "battle",
    ["teams", "seed", "format"],
    "{ teams: { player, opponent } }",
  );
  const { game, games, pinned, rules } = loaded;
  const format = formatFrom(options.format, loaded);
  const seed = seedFrom(options.seed);
  const dice = diceFor(seed);
  const { teams = format.random_teams ? {} : undefined } = options;
  if (!isObject(teams)) throw wrongType(`"teams"`, "an object, as in { player, opponent }", teams);
  const entryFor = (side: Side): AdmittedTeam =>
    teams[side] === undefined && format.random_teams
      ? admittedTeamOf(randomTeamIn(format, rules, teamDice(dice, side)), format, rules)
      : admittedTeamFrom(teams[side], `The ${side}'s team`, format, loaded);
  const [player, opponent] = [entryFor("player"), entryFor("opponent")];
  const command = exhibition({ player: player.team, opponent: opponent.team }, USUAL_BOT, format.id);
  const start = startWith(
    { trainer: command.player.trainer, team: player.members },
    { trainer: command.opponent.trainer, team: opponent.members },
    format,
  );
  const decision = startBattle(start, rules, dice.rules(1));
  // Its log starts with `GameStarted` and `ExhibitionArranged`.
  return new Position(
    { game, games, pinned, rules, seed, command },
    decision,
    dice,
    1 + decision.events.length,
    undefined,
    undefined,
  );
}

export function imaginedPosition(battle: BattleState, seed: string, loaded: LoadedLeague): Battle {
  return new Position(
    { ...loaded, seed, command: undefined },
    { battle, events: [] },
    diceFor(seed),
    0,
    undefined,
    battle,
  );
}

class Position implements Battle {
  readonly #opening: Opening;
  readonly #decision: Decision;
  readonly #dice: Dice;
  /** Of the last event, as in the battle's log. It selects the dice. */
  readonly #revision: number;
  readonly #history: History | undefined;
  /** The battle before the decision's events, unless they start it. */
  readonly #before: BattleState | undefined;
  #playerChoices: readonly string[] | undefined = undefined;
  #opponentChoices: readonly string[] | undefined = undefined;

  constructor(
    opening: Opening,
    decision: Decision,
    dice: Dice,
    revision: number,
    history: History | undefined,
    before: BattleState | undefined,
  ) {
    this.#opening = opening;
    this.#decision = decision;
    this.#dice = dice;
    this.#revision = revision;
    this.#history = history;
    this.#before = before;
  }

  get winner(): Side | null | undefined {
    return winnerOf(this.#decision.battle);
  }

  /** The first events hold the very teams that the battle goes on using, so the caller gets a copy. */
  get events(): readonly BattleEvent[] {
    const { events } = this.#decision;
    return events[0]?.type === "BattleStarted" ? structuredClone(events) : events;
  }

  eventsFor(seat: Side): readonly SeatEvent[] {
    const { events } = this.#decision;
    const [first, ...later] = events;
    const { rules } = this.#opening;
    if (first?.type === "BattleStarted")
      return eventsFor(seatFrom(seat), newBattle(first.data), later, rules);
    return eventsFor(seatFrom(seat), this.#before ?? this.#decision.battle, events, rules);
  }

  judge(given: Side): Judgement {
    const [seat, { battle }, { winner }] = [seatFrom(given), this.#decision, this];
    const rules = battleRulesOf(this.#opening.rules);
    const forPlayer =
      winner === undefined ? rules.winChance(battle) : winner === null ? 0.5 : Number(winner === "player");
    const choices = this.#choices(seat);
    const shares = choices.length > 0 ? rules.policy(battle, seat) : [];
    return {
      chance: seat === "player" ? forPlayer : 1 - forPlayer,
      choices: Object.fromEntries(choices.map((choice, index) => [choice, shares[index] ?? 0])),
    };
  }

  choices(seat: Side): readonly string[] {
    return this.#choices(seatFrom(seat)).slice();
  }

  view(): BattleView;
  view(seat: Side): SeatView;
  view(seat?: Side): BattleView {
    const [{ battle }, { rules }] = [this.#decision, this.#opening];
    return seat === undefined ? viewOf(battle, "everything", rules) : seatView(battle, seatFrom(seat), rules);
  }

  play(given: Chosen): Battle {
    if (!isObject(given))
      throw wrongType("What play() is given", 'an object, as in { player: "switch 2" }', given);
    if (this.#decision.battle.result !== null)
      throw new TurnlogError("The battle is over, so there is nothing to play.");
    const player = this.#legal("player", given.player);
    const opponent = this.#legal("opponent", given.opponent);
    const chosen = { player, opponent };
    // In a log each choice is a command of its own, and the last one rolls the dice.
    const rolledAt = this.#revision + Number(player !== undefined) + Number(opponent !== undefined);
    const decision = decideChoices(
      this.#decision.battle,
      chosen,
      this.#opening.rules,
      this.#dice.rules(rolledAt),
    );
    const history = { before: this.#history, step: chosen };
    return new Position(
      this.#opening,
      decision,
      this.#dice,
      this.#revision + decision.events.length,
      history,
      this.#decision.battle,
    );
  }

  reseed(given: Seed): Battle {
    const seed = seedFrom(given);
    return new Position(
      this.#opening,
      this.#decision,
      diceFor(seed),
      this.#revision + 1,
      {
        before: this.#history,
        step: seed,
      },
      this.#before,
    );
  }

  log(): string {
    return logOf(this.#opening, this.#history);
  }

  #choices(seat: Side): readonly string[] {
    const { battle } = this.#decision;
    if (seat === "player") this.#playerChoices ??= choicesOf(battle, seat, this.#opening.rules);
    else this.#opponentChoices ??= choicesOf(battle, seat, this.#opening.rules);
    return (seat === "player" ? this.#playerChoices : this.#opponentChoices) ?? [];
  }

  #legal(seat: Side, given: string | undefined): string | undefined {
    const choices = this.#choices(seat);
    if (given === undefined ? choices.length === 0 : choices.some((choice) => choice === given)) return given;
    if (choices.length === 0)
      throw new TurnlogError(`The ${seat} has nothing to choose now, so leave that seat out.`);
    const text = given === undefined ? undefined : textFrom(given, `The ${seat}'s choice`);
    const meant =
      text === undefined ? undefined : choices.find((choice) => looseChoice(choice) === looseChoice(text));
    if (meant !== undefined) return meant;
    const problem = text === undefined ? "has to choose too" : `cannot choose "${text}" now`;
    const legal = listWords(
      choices.map((choice) => `"${choice}"`),
      "and",
    );
    throw new TurnlogError(`The ${seat} ${problem}. The legal choices are ${legal}.`);
  }
}

/** A loose id has no dashes, but the minus of a target is what tells one's own position from a foe's. */
function looseChoice(choice: string): string {
  return toLooseId(choice.replace(/(?<=[\s_-])-(?=\d)/, "own"));
}

function seatFrom(seat: unknown): Side {
  if (seat === "player" || seat === "opponent") return seat;
  throw new TurnlogError(`A seat is "player" or "opponent", not ${JSON.stringify(seat)}.`);
}
