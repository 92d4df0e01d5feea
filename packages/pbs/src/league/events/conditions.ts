/** An event's tests. Each gives nothing if it cannot be translated. */
import { MAX_MONEY } from "@turnlog/battle-content";
import { MAX_STACK } from "@turnlog/campaign";
import type { EventPage } from "../maps/rxdata.ts";
import { type Block, numberAt, rubyOf } from "./blocks.ts";
import type { PageContext } from "./context.ts";
import { allOf, anyOf, COMPARISONS, compared, counterIs, type Logic, negated } from "./logic.ts";
import { callOf, numberIn, split, textIn, variableIn } from "./ruby.ts";

/** What is always so in League, where the bag and the box have no end, and it is always day. */
const ALWAYS =
  /^(true|\$bag\.can_add\?|\$PokemonBag\.pbCanStore\?|pbCanDoubleBattle\?|PBDayNight\.isDay\?|\$(player|Trainer)\.(male\?|isMale\?))(\(.*)?$/s;
/** And what never is. The first three ask whether a map has just been loaded. */
const NEVER =
  /^(false|tsOff\?|tsOn\?|get_(self|character\(0\))\.onEvent\?|pbPokerus\?|pbBoxesFull\?|PBDayNight\.is\w+\?|\$(player|Trainer)\.(party_full\?|female\?|isFemale\?))(\(.*)?$/s;
const PLAYER = String.raw`^\$(?:player|Trainer)\.`;
const MONEY = new RegExp(`${PLAYER}money$`);
const BADGE_COUNT = new RegExp(`${PLAYER}(badge_count|numbadges)$`);
export const BADGE: RegExp = new RegExp(String.raw`${PLAYER}badges\[(\d{1,2})\]$`);
export const POKEDEX: RegExp = new RegExp(`${PLAYER}(has_)?pokedex$`);
const MOST_BADGES = 99;
const LONGEST_TEST = 500;

export function badgeFlag(index: string, { switches }: PageContext): string {
  return switches.builtIn(`Badge ${Number(index) + 1}`);
}

/** What must hold for the page to be live, if no later one is. A part that is not understood fails. */
export function conditionOfPage({ switches, selfSwitch, variable }: EventPage, context: PageContext): Logic {
  const parts = [
    ...switches.map((id) => ofSwitch(id, context)),
    selfSwitch === undefined || ofSelfSwitch(selfSwitch, context),
    variable === undefined || ofVariable(variable.id, ">=", variable.least, context),
  ];
  if (parts.includes(undefined)) context.gaps.add("a page that waits for something which League lacks");
  return allOf(...parts.map((part) => part ?? false));
}

export function conditionOf(block: Block, context: PageContext): Logic | undefined {
  const [kind, subject, first, second, third] = [0, 1, 2, 3, 4].map((index) => numberAt(block, index));
  const unlessOff = (logic: Logic | undefined): Logic | undefined =>
    first === 0 || logic === undefined ? logic : negated(logic);
  switch (kind) {
    case 0:
      return unlessOff(ofSwitch(subject ?? 0, context));
    case 1:
      return first === 0
        ? ofVariable(subject ?? 0, COMPARISONS[third ?? 0] ?? "", second ?? 0, context)
        : undefined;
    case 2:
      return unlessOff(ofSelfSwitch(String(block.parameters[1]), context));
    case 7:
      return ofMoney(first === 0 ? ">=" : "<=", subject ?? 0);
    default:
      return ofRuby(rubyOf(block) ?? "", context);
  }
}

function ofSwitch(id: number, context: PageContext): Logic | undefined {
  const script = context.switches.scriptOf(id);
  // One that reads a switch might read itself.
  if (script?.includes("$game_switches")) return undefined;
  return script === undefined ? { flag: [context.switches.switch(id)] } : ofRuby(script, context);
}

function ofSelfSwitch(letter: string, { switches, map, event }: PageContext): Logic {
  return { flag: [switches.ofEvent(map, event, letter)] };
}

function ofVariable(
  id: number,
  sign: string,
  value: number,
  { switches, memory }: PageContext,
): Logic | undefined {
  return switches.isFollowed(id) || memory.results.has(id)
    ? counterIs(switches.variable(id), sign, value)
    : undefined;
}

function ofMoney(sign: string, value: number): Logic {
  return compared(sign, value, (money) => money <= MAX_MONEY && { money });
}

function ofRuby(written: string, context: PageContext): Logic | undefined {
  const code = written.trim().replace(/^Kernel\./, "");
  if (code.length > LONGEST_TEST) return undefined;
  for (const [signs, join] of [
    [["||", "or"], anyOf],
    [["&&", "and"], allOf],
  ] as const) {
    const parts = split(code, (token) => signs.some((sign) => sign === token));
    if (parts.length < 2) continue;
    const logics = parts.map((part) => ofRuby(part, context));
    return logics.every((logic) => logic !== undefined) ? join(...logics) : undefined;
  }
  const [, opposite] = /^(?:!|not )(.*)$/s.exec(code) ?? /^(.*)== ?false$/s.exec(code) ?? [];
  const [, same] = /^\((.*)\)$/s.exec(code) ?? /^(.*)== ?true$/s.exec(code) ?? [];
  const inner = (opposite ?? same) === undefined ? undefined : ofRuby(opposite ?? same ?? "", context);
  if (inner !== undefined) return opposite === undefined ? inner : negated(inner);
  return (
    ALWAYS.test(code) ||
    (NEVER.test(code) ? false : (ofComparison(code, context) ?? ofQuestion(code, context)))
  );
}

function ofComparison(code: string, context: PageContext): Logic | undefined {
  const [, left = "", sign = "", right] = /^(\S.*?) ?([<>=!]=|[<>]) ?(\d{1,7})$/s.exec(code) ?? [];
  const [variable, value, call] = [variableIn(left), Number(right), callOf(left)];
  if (variable !== undefined) return ofVariable(variable, sign, value, context);
  if (MONEY.test(left)) return ofMoney(sign, value);
  if (BADGE_COUNT.test(left)) return compared(sign, value, (badges) => badges <= MOST_BADGES && { badges });
  const item =
    /\.(pbQuantity|quantity)$/.test(call?.name ?? "") && context.lexicon.item(textIn(call?.args[0]) ?? "");
  return item
    ? compared(sign, value, (count) => count <= MAX_STACK && { has: [{ item, count }] })
    : undefined;
}

function ofQuestion(code: string, context: PageContext): Logic | undefined {
  const { switches, lexicon } = context;
  const [, badge] = BADGE.exec(code) ?? [];
  const [, switchId] = /^\$game_switches\[(\d{1,4})\]$/.exec(code) ?? [];
  if (badge !== undefined) return { flag: [badgeFlag(badge, context)] };
  if (switchId !== undefined) return ofSwitch(Number(switchId), context);
  if (POKEDEX.test(code)) return { flag: [switches.builtIn("Has the Pokédex")] };
  const { name = "", args = [] } = callOf(code) ?? {};
  const named = textIn(args[0]) ?? "";
  const item = /\.(pbHasItem|has)\?$/.test(name) && lexicon.item(named);
  if (item) return { has: [{ item, count: Math.max(1, Math.min(MAX_STACK, numberIn(args[1]) ?? 1)) }] };
  const species = /(has_species|pbHasSpecies)\?$/.test(name) && lexicon.species(named);
  return species ? { party: [{ species }] } : undefined;
}
