/** What players read about an entry: its author's `description`, or else plain English made from its effects. */

import { entry } from "@turnlog/core";
import type { Ability, BattleContent, Condition, Item, Move } from "../content.ts";
import type { Effect, HolderData, Hook } from "../effects.ts";
import { MISSING_NOTE } from "../idle.ts";
import { categoryOf, onsetsIn, targetOf } from "../move-defaults.ts";
import { type ConditionKind, isOnCreature, STAGED_STATS, TRAITS, type Trait } from "../words.ts";
import { conditionStartedBy } from "./actions.ts";
import { allStatementsOf, effectText, hookText, statementsText } from "./effects.ts";
import { counted, phrase, sentence, series, shareOf, signed, span, uncapitalised } from "./english.ts";
import { useText } from "./item-use.ts";
import { IGNORING, ofOneMove } from "./modifiers.ts";
import {
  about,
  ailmentOf,
  anyOf,
  conditionName,
  holderVoice,
  moveVoice,
  namesOf,
  type Voice,
} from "./voice.ts";

const NOTHING = "It does nothing in battle.";

export const describeMove = withMissingNote(moveText);
export const describeAbility = withMissingNote(abilityText);
export const describeItem = withMissingNote(itemText);

/** An imported game's own words must not promise what will not happen. */
function withMissingNote<Described extends Pick<Ability, "description" | "effect_missing">>(
  textOf: (described: Described, content: BattleContent) => string,
): (described: Described, content: BattleContent) => string {
  return (described, content) => {
    const text = textOf(described, content);
    if (!described.effect_missing) return text;
    return `${text} ${described.description === undefined ? "Its effect was not imported." : MISSING_NOTE}`;
  };
}

function moveText(move: Move, content: BattleContent): string {
  if (move.description !== undefined) return move.description;
  const voice = moveVoice(content);
  const target = targetOf(move, content);
  const aimed = target === "foe" || target === "foe-side" ? about("foe", voice) : voice;
  const text = paragraph([
    ...openingOf(move, voice).map(sentence),
    ...(move.effects ?? []).map((effect) => explained(effectText(effect, aimed), effect, aimed)),
    ...(move.hooks ?? []).map((hook) => explained(hookText(hook, voice), hook, voice)),
    ...closingOf(move, voice).map(sentence),
  ]);
  const redundant = `Starts ${move.name}: `;
  if (text.startsWith(redundant)) return sentence(text.slice(redundant.length, -1));
  return text || (categoryOf(move, content) === "status" ? "Nothing happens." : "A plain attack.");
}

function abilityText(ability: Ability, content: BattleContent): string {
  return ability.description ?? (paragraph(holderSentences(ability, holderVoice(content))) || NOTHING);
}

function itemText(item: Item, content: BattleContent): string {
  if (item.description !== undefined) return item.description;
  const hooks = item.berry ? berryHooks(item.hooks ?? [], holderVoice(content)) : item.hooks;
  const use = item.use ? useText(item.use, content) : "";
  const inBag = use && hooks ? `From the bag, it ${uncapitalised(use)}` : use;
  const text = paragraph([inBag, ...holderSentences({ ...item, hooks }, holderVoice(content))]);
  const used = item.berry ? "this is eaten" : "this is used up";
  return (
    text.replace(/it uses up its item(,? and (?=regains|loses))?/g, (_, goesOn) =>
      goesOn ? `${used}, and it ` : used,
    ) || NOTHING
  );
}

export function describeCondition(condition: Condition, content: BattleContent): string {
  const { description, kind, turns, immune, removes_type: removed, adds_type: added, hooks = [] } = condition;
  if (description !== undefined) return description;
  const voice = holderVoice(content);
  const sentences = [
    ...passiveClauses(condition, voice),
    ...hooks.map((hook) => hookText(hook, voice)),
    removed ? `it is not of the ${anyOf("types", [removed], voice)} type` : "",
    added ? `it is of the ${anyOf("types", [added], voice)} type too` : "",
  ].map((clause) => sentence(placed(clause, kind)));
  const closing = [
    immune?.length ? `${series(namesOf("types", immune, voice), "and")} types are immune` : "",
    turns === undefined ? "" : turns === "1" ? "lasts this turn" : `lasts ${counted(span(turns), "turn")}`,
  ];
  return paragraph([...sentences, ...closing.map(sentence)]) || "It does nothing by itself.";
}

function paragraph(sentences: readonly string[]): string {
  return [...new Set(sentences)].filter(Boolean).join(" ");
}

/** What is on a side or the field has no one holder to call "it". */
function placed(clause: string, kind: ConditionKind): string {
  if (isOnCreature(kind)) return clause;
  if (kind !== "side")
    return withBearer(clause.replace(/^its (?=.*(moves|attacks|hits) )/, ""), "a creature");
  if (/^it\b|^its | against it /.test(clause)) return withBearer(clause, "that side");
  return withBearer(clause, "a creature on that side");
}

/** Says who "it" is, the first time. */
function withBearer(text: string, bearer: string): string {
  return text.replace(/\b([Ii])t(s?)\b/, (_, initial: string, s: string) => {
    const name = initial === "I" ? sentence(bearer).slice(0, -1) : bearer;
    return s ? `${name}'s` : name;
  });
}

/** Adds what the conditions that an effect starts do, unless every player knows. */
function explained(clause: string, effect: Effect, voice: Voice): string {
  const { content } = voice;
  const started = [effect, effect.user ?? {}, effect.foe ?? {}]
    .flatMap(onsetsIn)
    .filter(({ condition }) => !ailmentOf(condition, voice))
    .map((onset) => conditionStartedBy(onset, voice))
    .filter(({ kind }) => voice.isMove || isOnCreature(kind));
  const [only] = started;
  if (only && started.length === 1 && voice.isMove) {
    const meaning = describeCondition(only, content);
    const name = conditionName(only.id, content);
    if (only.kind === "passing" && clause === `gives ${voice.user} ${name}`) {
      return withBearer(meaning, voice.user);
    }
    const side = clause.startsWith(`puts ${name} on `) && /the \w+'s side$/.exec(clause)?.[0];
    if (side && meaning.includes("hat side")) return meaning.replace(/([Tt])hat side/, `$1${side.slice(1)}`);
    if (allStatementsOf(effect, voice).length === 1)
      return sentence(clause).replace(/\.$/, ": ") + uncapitalised(meaning);
  }
  const meanings = started.map(
    (each) => `${each.quiet ? "That effect" : each.name}: ${uncapitalised(describeCondition(each, content))}`,
  );
  return paragraph([sentence(clause), ...meanings]);
}

function openingOf({ charge, delay, hits, each_hit_can_miss, drain, recoil }: Move, voice: Voice): string[] {
  const hides = charge && entry(voice.content.conditions, charge).traits?.includes("hiding");
  const wait = delay && entry(voice.content.conditions, delay).turns;
  return [
    charge ? `${hides ? "hides" : "charges"} for a turn first` : "",
    delay ? `hits ${/^\d+$/.test(wait ?? "") ? counted(Number(wait) - 1, "turn") : "some turns"} later` : "",
    hits
      ? phrase(
          "hits",
          hits === "2" ? "twice" : counted(span(hits), "time"),
          each_hit_can_miss && "or until it misses",
        )
      : "",
    drain ? `the user regains ${shareOf(drain, "the damage")}` : "",
    recoil ? `the user takes ${shareOf(recoil, "the damage")} as recoil` : "",
  ];
}

function closingOf(move: Move, voice: Voice): string[] {
  const { critical = 0, priority, offense, defense, also_type, against = {}, ignore = [] } = move;
  // That a status move is sure to land, or gets past a decoy, would only bury what it does.
  const isAttack = categoryOf(move, voice.content) !== "status";
  const ignored = isAttack ? [...(move.never_misses ? (["accuracy"] as const) : []), ...ignore] : [];
  return [
    offense
      ? `attacks with ${offense === "foe_attack" ? "the target's Attack" : `the user's ${STAGED_STATS[offense]}`}`
      : "",
    defense ? `hits the target's ${STAGED_STATS[defense]}` : "",
    also_type ? `it hits as the ${anyOf("types", [also_type], voice)} type too` : "",
    ...Object.entries(against).map(
      ([type, by]) => `${by}× damage against ${anyOf("types", [type], voice)} types`,
    ),
    ignored.length > 0 ? ofOneMove(ignored.map((each) => IGNORING[each])) : "",
    critical === 0 ? "" : critical === 3 ? "always a critical hit" : "high chance of a critical hit",
    priority === 0 ? "" : `priority ${signed(priority)}`,
  ];
}

function holderSentences(holder: HolderData, voice: Voice): string[] {
  const { immune_to: immune = [], hooks = [] } = holder;
  // Shaking off what it is immune to goes without saying.
  const told = hooks.filter(
    ({ when, end }) => !(when === "any-time" && end?.every((id) => immune.includes(id))),
  );
  return [
    ...passiveClauses(holder, voice).map(sentence),
    ...told.map((hook) => explained(hookText(hook, voice), hook, voice)),
  ];
}

/** What is true of a holder with no hook. */
function passiveClauses(
  { traits, immune_to, overlooks, counts_as, pierces }: HolderData,
  voice: Voice,
): string[] {
  const naming = (ids: readonly string[] | undefined, clause: (names: string) => string): string[] =>
    ids?.length ? [clause(series(namesOf("conditions", ids, voice), "and"))] : [];
  return [
    ...traitClauses(traits),
    ...naming(immune_to, (names) => `it is immune to ${names}`),
    ...naming(overlooks, (names) => `it ignores ${names}`),
    ...naming(counts_as, (names) => `it counts as having ${names}`),
    ...naming(pierces, (names) => `it can inflict ${names} on any type`),
  ];
}

const FINE_PRINT: readonly Trait[] = [
  "interrupts",
  "barrier",
  "breakable",
  "tied",
  "not-passed",
  "secret",
  "fixed",
  "inimitable",
  "own-shape",
  "always-held",
];

function traitClauses(traits: readonly Trait[] = []): string[] {
  return traits.filter((trait) => !FINE_PRINT.includes(trait)).map((trait) => `it ${TRAITS[trait]}`);
}

/** When a berry is eaten and what that does are two hooks, which read best as one. */
function berryHooks(hooks: Hook[], voice: Voice): Hook[] {
  const [eating, eaten] = hooks;
  if (hooks.length !== 2 || !eating?.consume || eaten?.when !== "eaten") return hooks;
  const isPlain =
    hookText(eaten, voice) === `when it eats a berry, ${statementsText(allStatementsOf(eaten, voice))}`;
  return isPlain ? [{ ...eaten, ...eating }] : hooks;
}
