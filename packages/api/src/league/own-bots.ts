/** Bots that their authors give as modules. Only a command line ever names one: never a pack, a log or a request. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isObject, listWords, messageOf, type Plugin, SIDES, type Side, TurnlogError } from "@turnlog/core";
import { BOTS } from "@turnlog/game-league";
import type { BotMaker, League, SeatView } from "./types.ts";

export { leagueOf } from "./league.ts";

export interface NamedBot {
  readonly name: string;
  readonly make: BotMaker;
}

/** A bot has thrown, or chosen what it may not. */
export class BotFault extends TurnlogError {}

export interface BotBout {
  readonly winner: Side | null;
  readonly turns: number;
  /** What the loser did wrong, if that ended it. */
  readonly fault?: string;
}

/** By its name, or by the path of its module. */
export async function loadBot(name: string, load: (url: string) => Promise<unknown>): Promise<NamedBot> {
  const bundled = BOTS.find((each) => each === name);
  if (bundled) return { name, make: (league, options) => league.bot(bundled, options) };
  if (!existsSync(name)) {
    throw new TurnlogError(`There is no bot or file called "${name}".`, {
      nextStep: `Give ${listWords(BOTS, "or")}, or the path of your own, such as ./mine.mjs.`,
    });
  }
  const loaded = await load(pathToFileURL(resolve(name)).href).catch((cause: unknown) => {
    throw new TurnlogError(`${name} could not be loaded: ${messageOf(cause)}`, { cause });
  });
  const make = isObject(loaded) ? loaded.default : undefined;
  if (typeof make === "function") return { name, make: (league, options) => make(league, options) };
  throw new TurnlogError(`${name} has no function as its default export.`, {
    nextStep: "Write: export default (league, { seed }) => ({ choose: (view) => view.choices[0] });",
  });
}

/** For one battle. It gives a legal choice, or throws a `BotFault`. */
export function chooserOf(
  { name, make }: NamedBot,
  league: League,
  seed: string,
): (view: SeatView) => string {
  let bot: ReturnType<BotMaker> | undefined;
  return (view) => {
    const legal = [...view.choices];
    let choice: unknown;
    try {
      bot ??= make(league, { seed });
      choice = bot.choose(view);
    } catch (cause) {
      throw new BotFault(`${name} threw: ${messageOf(cause)}`, { cause });
    }
    const found = legal.find((each) => each === choice);
    if (found !== undefined) return found;
    if (!(choice instanceof Promise))
      throw new BotFault(`${name} chose "${String(choice)}", which is not among its choices.`);
    choice.catch(() => undefined);
    throw new BotFault(`${name} gave a promise, and must give its choice at once.`);
  };
}

/** In a save of League whose battle has started. */
export function opponentsView(state: unknown, content: unknown, { battles }: Plugin): SeatView {
  const view = battles?.rulesOf(content).view(battles.positionIn(state), "opponent");
  const isLeagues = (given: unknown): given is SeatView => isObject(given) && "sides" in given;
  if (isLeagues(view)) return view;
  throw new TypeError("This is no battle of League.");
}

/** With random teams. The same `deal` gives the same teams and dice, whoever has which seat. */
export function playBots(
  league: League,
  bots: Readonly<Record<Side, NamedBot>>,
  format: string,
  deal: string,
): BotBout {
  const [player, opponent] = SIDES.map((side) => league.randomTeam({ seed: `${deal} ${side}`, format }));
  const choosers = SIDES.map((side) => chooserOf(bots[side], league, `${deal} bot ${side}`));
  let battle = league.battle({ teams: { player, opponent }, format, seed: deal });
  for (;;) {
    const { winner } = battle;
    if (winner !== undefined) return { winner, turns: battle.view().turn };
    const chosen: Partial<Record<Side, string>> = {};
    for (const [index, side] of SIDES.entries()) {
      try {
        if (battle.choices(side).length > 0) chosen[side] = choosers[index]?.(battle.view(side));
      } catch (error) {
        if (!(error instanceof BotFault)) throw error;
        return { winner: SIDES[1 - index] ?? null, turns: battle.view().turn, fault: error.message };
      }
    }
    battle = battle.play(chosen);
  }
}
