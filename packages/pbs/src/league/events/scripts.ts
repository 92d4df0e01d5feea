/** An event's Ruby as steps, a statement at a time. */
import { MAX_MONEY } from "@turnlog/battle-content";
import { MAX_COUNTER, MAX_STACK, type Step } from "@turnlog/campaign";
import { excerpt } from "../../read/notes.ts";
import { MOST_IN_A_SHOP } from "../library/limits.ts";
import { creatureIn, TRAINER_BATTLE, trainerBattle, wildBattle } from "./battles.ts";
import { BADGE, badgeFlag, POKEDEX } from "./conditions.ts";
import type { PageContext } from "./context.ts";
import { type Call, callOf, isTrue, numberIn, statementsOf, textIn, variableIn } from "./ruby.ts";
import { plainName, speechOf } from "./speech.ts";

/** What only shows, sounds or moves something, or keeps a count for the game's own screens. */
const FOR_SHOW = new RegExp(
  `^(${[
    "pb(Trainer(Intro|End|Check|Name)|NoticePlayer|Exclaim|ToneChangeAll|Wait|(SE|ME|BGM|BGS)\\w+|PlayCry\\w*|FadeOutIn|MoveRoute)",
    "pb(Transfer\\w*|ChangePlayer|SetPokemonCenter|Cave(Entrance|Exit)|Bridge(On|Off)|(Set|Erase)EscapePoint|(Add|Remove)Dependen\\w+|EraseThisEvent)",
    "setTempSwitch\\w+|Followers|follower_\\w+|Game\\.auto_save|Graphics|Audio|sleep|get_(character|self)|Rf|(Pokemon|GameData::Species)\\.play_cry\\w*",
    "\\$(stats|game_(player|map|screen|temp)|PokemonGlobal\\.runningShoes|(player|Trainer)\\.(has_running_shoes|pokedex\\.\\w+))",
  ].join("|")})\\b`,
);
const OPENS_BLOCK = /^(if|unless|case|while|until|for|begin)\b|\bdo\b/;

type Translation = (call: Call, context: PageContext) => Step[] | undefined;

const CALLS: readonly (readonly [RegExp, Translation])[] = [
  [
    /^(pbItemBall|pbReceiveItem|\$bag\.add|\$PokemonBag\.pbStoreItem|pbPickBerry)$/,
    (call, context) => withStack("give", call, context),
  ],
  [/^(\$bag\.remove|\$PokemonBag\.pbDeleteItem)$/, (call, context) => withStack("take", call, context)],
  [/^pbAdd(Pokemon|ToParty)(Silent)?$/, gift],
  [/^(pbWildBattle|WildBattle\.start)$/, wildBattle],
  [TRAINER_BATTLE, (call, context) => trainerBattle(call, [], context)],
  [/^pbPokemonMart$/, mart],
  [/^pbMoveTutorChoose$/, lesson],
  [/^(pbHealAll|\$(player|Trainer)\.heal_party)$/, () => [{ heal: true }]],
  [/^pbSetSelfSwitch$/, selfSwitch],
  [/^pbSet$/, ({ args: [id, value] }, context) => toVariable(numberIn(id), numberIn(value), context)],
  [
    /^pbMessage$/,
    ({ args: [text] }, { memory }) =>
      textIn(text) ? speechOf(textIn(text) ?? "", memory.speaker) : undefined,
  ],
  [/^setBattleRule$/, battleRule],
  [/\.(set|clear)_speaker$/, speaker],
];

export function stepsOfScript(code: string, context: PageContext): Step[] {
  let depth = 0;
  return statementsOf(code).flatMap((statement) => {
    const bare = statement.replace(/"[^"]*"/g, "");
    depth = Math.max(0, depth + Number(OPENS_BLOCK.test(bare)) - Number(/\bend$/.test(bare)));
    const isCertain = depth === 0 && !/\bend$| (if|unless) /.test(bare);
    // Whether it would run is not known. A trainer is better fought than lost.
    const [kept] = isCertain
      ? [statement]
      : (/(pb\w{0,6}TrainerBattle|TrainerBattle\.start)\(.*\)/s.exec(statement) ?? []);
    const steps = kept === undefined ? undefined : stepsOfStatement(kept, context);
    if (steps === undefined && !FOR_SHOW.test(statement))
      context.gaps.add(isCertain ? gapIn(statement) : "Ruby with branches or loops");
    return steps ?? [];
  });
}

export function gapIn(code: string): string {
  return `the Ruby "${excerpt(/[$\w][$\w.:?]*/.exec(code.replace(/Kernel\.|^\w+ ?=(?!=)/g, ""))?.[0] ?? code)}"`;
}

/** Nothing if it cannot be translated. */
export function stepsOfStatement(statement: string, context: PageContext): Step[] | undefined {
  return (
    stepsOfCall(callOf(statement), context) ??
    (FOR_SHOW.test(statement) ? [] : assignment(statement, context))
  );
}

function assignment(statement: string, context: PageContext): Step[] | undefined {
  const { switches, memory } = context;
  const [, target = "", sign = "", value = ""] =
    /^([$\w.[\]]+) ?([-+]?)=(?!=)\s*(.*)$/s.exec(statement) ?? [];
  const [, badge] = BADGE.exec(target) ?? [];
  const [, switchId] = /^\$game_switches\[(\d{1,4})\]$/.exec(target) ?? [];
  const flag =
    (badge && badgeFlag(badge, context)) ??
    (switchId && switches.switch(Number(switchId))) ??
    (POKEDEX.test(target) ? switches.builtIn("Has the Pokédex") : undefined);
  if (flag && /^(true|false)$/.test(value))
    return [value === "true" ? { set: { name: flag } } : { clear: flag }];
  const [, change, amount] = /^([-+]) ?(\d{1,7})$/.exec(sign + value.replace(target, "").trim()) ?? [];
  if (target.endsWith(".money") && amount) return withMoney(change === "+", Number(amount));
  if (sign === "" && /^\d{1,4}$/.test(value)) return toVariable(variableIn(target), Number(value), context);
  const made = callOf(value);
  const creature =
    made &&
    /^((PokeBattle_)?Pokemon\.new|pbGenPkmn|pbNewPkmn)$/.test(made.name) &&
    creatureIn(made.args, context);
  if (creature) memory.creatures.set(target, creature);
  return creature ? [] : stepsOfCall(made, context);
}

function stepsOfCall(call: Call | undefined, context: PageContext): Step[] | undefined {
  const [, translate] = (call && CALLS.find(([pattern]) => pattern.test(call.name))) ?? [];
  return call && translate?.(call, context);
}

export function withMoney(isGain: boolean, amount: number): Step[] {
  const money = Math.min(MAX_MONEY, amount);
  return money > 0 ? [isGain ? { give: { money } } : { take: { money } }] : [];
}

function toVariable(
  id: number | undefined,
  to: number | undefined,
  { switches }: PageContext,
): Step[] | undefined {
  if (id === undefined || to === undefined) return undefined;
  return switches.isFollowed(id)
    ? [{ set: { name: switches.variable(id), to: Math.max(0, Math.min(MAX_COUNTER, to)) } }]
    : [];
}

function withStack(
  deed: "give" | "take",
  { args: [name, number] }: Call,
  { lexicon }: PageContext,
): Step[] | undefined {
  const item = lexicon.item(textIn(name) ?? "");
  const count = Math.max(1, Math.min(MAX_STACK, numberIn(number) ?? 1));
  return item === undefined ? undefined : [{ [deed]: { item, ...(count > 1 && { count }) } }];
}

function gift({ args }: Call, context: PageContext): Step[] | undefined {
  const give = creatureIn(args, context);
  return give && [{ give }];
}

function lesson({ args: [name] }: Call, { lexicon }: PageContext): Step[] | undefined {
  const move = lexicon.move(textIn(name) ?? "");
  return move === undefined ? undefined : [{ teach: { move } }];
}

function mart({ args: [stock] }: Call, { lexicon }: PageContext): Step[] | undefined {
  if (stock?.kind !== "list") return undefined;
  const items = stock.items
    .flatMap((each) => lexicon.item(textIn(each) ?? "") ?? [])
    .filter(lexicon.isPriced);
  return items.length > 0 ? [{ shop: [...new Set(items)].slice(0, MOST_IN_A_SHOP) }] : undefined;
}

function selfSwitch(
  { args: [event, letter, value, elsewhere] }: Call,
  { switches, map }: PageContext,
): Step[] | undefined {
  const [id, text] = [numberIn(event), textIn(letter)];
  if (id === undefined || text === undefined || (elsewhere && numberIn(elsewhere) !== map.id))
    return undefined;
  const name = switches.ofEvent(map, id, text);
  return [isTrue(value) ? { set: { name } } : { clear: name }];
}

function battleRule({ args }: Call, { memory }: PageContext): Step[] {
  memory.isDoubles ||= args.some((rule) => /^(double|2v2)$/i.test(textIn(rule) ?? ""));
  return [];
}

function speaker({ args: [name] }: Call, { memory }: PageContext): Step[] {
  memory.speaker = plainName(textIn(name) ?? "") || undefined;
  return [];
}
