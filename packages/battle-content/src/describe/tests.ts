/** Tests as clauses that can follow "if". */
import { withArticle } from "@turnlog/core";
import { type Handlers, handleEach } from "../each-key.ts";
import { parseRatio } from "../figures.ts";
import { wordsOf } from "../schema-parts.ts";
import { type PlainTest, plainTest } from "../short-forms.ts";
import type { CreatureTest, Test } from "../tests.ts";
import {
  type Category,
  MEASURES,
  PAST,
  type Past,
  RELATIONS,
  type SourceKind,
  STAGED_STATS,
  STATES,
  type State,
  TRAITS,
} from "../words.ts";
import { amountText, measureText } from "./amounts.ts";
import { clauses, figure, phrase, possessive, series, shareOf } from "./english.ts";
import { about, aboutThird, ailmentOf, anyOf, statNames, type Voice } from "./voice.ts";

export const GRADES = { none: "ineffective", weak: "resisted", normal: "neutral", super: "super effective" };

const NOT_PAST: Readonly<Record<Past, string>> = {
  entered: "did not come in",
  hurt: "lost no HP",
  failed: "did not have its move fail",
  used_item: "did not use up its item",
  hit_by_other: "was not hit by the other",
  raised: "had no stat raised",
  lowered: "had no stat lowered",
  teammate_fainted: "had no teammate faint",
};

export const SOURCES: Readonly<Record<SourceKind, string>> = {
  attack: "an attack",
  move: "a move's effect",
  recoil: "recoil",
  drain: "draining",
  cost: "a cost",
  "self-hit": "hitting itself",
  condition: "a condition",
  ability: "an ability",
  item: "an item",
  type: "a type",
};

export function testsText(alternatives: readonly Test[], voice: Voice): string {
  const texts = alternatives.map((test) =>
    joined([...creatureClauses(test, voice), ...otherClauses(test, voice)]),
  );
  return texts.includes("") ? "" : clauses(texts, "or");
}

function joined(all: readonly string[]): string {
  return clauses(all, "and");
}

function attackOf(categories: readonly Category[]): string {
  if (categories.includes("status")) return `a ${series(categories, "or")} move`;
  return new Set(categories).size === 2 ? "an attack" : `a ${series(categories, "or")} attack`;
}

function either(yes: string, no: string): (wanted: boolean) => string {
  return (wanted) => (wanted ? yes : no);
}

function creatureClauses(test: CreatureTest, voice: Voice): string[] {
  const { subject: it, other } = voice;
  const its = possessive(it);
  const is = (state: string): ((wanted: boolean) => string) =>
    either(`${it} is ${state}`, `${it} is not ${state}`);
  const has = (done: string): ((wanted: boolean) => string) =>
    either(`${it} has ${done}`, `${it} has not ${done}`);
  const bounded = (word: string) => (bounds: Readonly<Record<string, string>>) =>
    joined(
      wordsOf(MEASURES).map((measure) => {
        const bound = bounds[measure];
        const isSome = word === "at least" && bound === "1";
        if (isSome && measure === "damage-taken") return `an attack has hurt ${it} this turn`;
        if (isSome && measure === "last-move-pp") return `${its} last move has PP left`;
        return bound ? `${measureText(measure, test.count_of, voice)} is ${word} ${figure(bound)}` : "";
      }),
    );
  const past = (when: string) => (wanted: NonNullable<CreatureTest["this_turn"]>) =>
    joined(
      wordsOf(PAST).map((word) => {
        const did = `${it} ${PAST[word].replace("the other", other)} ${when}`;
        return wanted[word] === undefined
          ? ""
          : wanted[word]
            ? did
            : `${it} ${NOT_PAST[word].replace("the other", other)} ${when}`;
      }),
    );
  const states = (words: readonly State[]): string[] => words.map((word) => STATES[word]);
  const texts: Handlers<PlainTest, string> = {
    hp_at_most: (share) => `${it} has ${shareOf(share, "its HP")} or less`,
    hp_at_least: (share) =>
      parseRatio(share) === 1 ? `${it} has full HP` : `${it} has ${shareOf(share, "its HP")} or more`,
    at_most: bounded("at most"),
    at_least: bounded("at least"),
    count_of: () => "",
    above: (amounts) => amounts.map((amount) => amountText(amount, voice)).join(" is more than "),
    fell_to: (share) => `that leaves ${it} at ${shareOf(share, "its HP")} or less`,
    this_turn: past("this turn"),
    last_turn: past("last turn"),
    is: (words) => `${it} is ${series(states(words), "and")}`,
    is_not: (words) => `${it} is not ${series(states(words), "or")}`,
    species: (ids) => `${it} is ${anyOf("species", ids, voice)}`,
    family: (ids) => `${it} is ${anyOf("species", ids, voice)}`,
    flagged: (ids) => `${it} is of the kind ${anyOf("flags", ids, voice)}`,
    shape_flagged: (ids) => `${it} has the shape of the kind ${anyOf("flags", ids, voice)}`,
    nature_lowers: (stats) => `${its} nature lowers ${series(statNames(stats), "or")}`,
    team_has: (ids) => `a foe has given one of ${its} team ${anyOf("conditions", ids, voice)}`,
    will_use_move: (ids) => `${it} is about to use ${anyOf("moves", ids, voice)}`,
    type: (ids) => `${it} is ${withArticle(anyOf("types", ids, voice))} type`,
    has: (ids) => {
      const states = ids.flatMap((id) => ailmentOf(id, voice)?.adjective ?? []);
      if (states.length < ids.length) return `${it} has ${anyOf("conditions", ids, voice)}`;
      const unimplied = states.filter((state) => !states.some((wider) => state.endsWith(` ${wider}`)));
      return `${it} is ${series(unimplied, "or")}`;
    },
    during: (ids) => `there is ${anyOf("conditions", ids, voice)}`,
    has_status: either(`${it} has a status`, `${it} has no status`),
    ability: (ids) => `${it} has ${anyOf("abilities", ids, voice)}`,
    item: (ids) => `${it} holds ${anyOf("items", ids, voice)}`,
    holds: (what) =>
      `${it} holds ${{ nothing: "no item", anything: "an item", berry: "a berry", takeable: "an item" }[what]}`,
    trait: (traits) =>
      `${it} ${series(
        traits.map((trait) => TRAITS[trait].replace(/(,| that ).*/, "")),
        "or",
      )}`,
    on_ground: is("on the ground"),
    gender: (which) => `${other} is of the ${which} gender`,
    shares_type: either("the two share a type", "the two share no type"),
    can_evolve: either(`${it} can evolve`, `${it} cannot evolve`),
    wild: either(`${it} is wild`, `${it} has a trainer`),
    can_be_replaced: either(`${it} can be replaced`, `${it} is the last of its team`),
    fainted: either(`${it} faints`, `${it} has HP left`),
    raised: (stats) => `${its} ${series(statNames(stats), "or")} is raised`,
    maxed: (stats) => `${its} ${series(statNames(stats), "or")} can go no higher`,
    bottomed: (stats) => `${its} ${series(statNames(stats), "or")} can go no lower`,
    first_move: either(`this is ${its} first turn out`, `${it} has had a turn since it came in`),
    will_use: (categories) => `${it} is about to use ${attackOf(categories)}`,
    will_move: either(`${it} has yet to move`, `${it} has already moved`),
    was_hit_by: (categories) => `${attackOf(categories)} has hit ${it} this turn`,
    last_move: (ids) => `${its} last move was ${anyOf("moves", ids, voice)}`,
    last_move_flag: (ids) => `${its} last move was ${withArticle(anyOf("flags", ids, voice))} move`,
    ate_berry: has("eaten a berry"),
    used_other_moves: has("used all its other moves"),
    threatens: either(`${it} has a super effective attack`, `${it} has no super effective attack`),
  };
  return handleEach(texts, plainTest(test));
}

function otherClauses(test: Test, voice: Voice): string[] {
  const its = possessive(voice.subject);
  const relations = {
    ...RELATIONS,
    remembered: "the same one",
    "last-used": `${its} last`,
    known: `one of ${its} own`,
  };
  const texts: Handlers<Omit<Test, keyof CreatureTest>, string> = {
    user: (inner) => joined(creatureClauses(inner, about("user", voice))),
    foe: (inner) => joined(creatureClauses(inner, about("foe", voice))),
    ally: (inner) =>
      joined(creatureClauses(inner, aboutThird(`${its} ally`, voice))) || `${voice.subject} has an ally`,
    watched: (inner) => joined(creatureClauses(inner, aboutThird("that creature", voice))),
    any_foe: (inner) => joined(creatureClauses(inner, aboutThird("a foe", voice))),
    any_other: (inner) => joined(creatureClauses(inner, aboutThird("another creature", voice))),
    reach: (reaches) =>
      `the move is for ${series(
        reaches.map((each) => each.replaceAll("-", " ")),
        "or",
      )}`,
    called_by: (kinds) =>
      `the move is used through ${series(
        kinds.map((kind) => SOURCES[kind]),
        "or",
      )}`,
    by_berry: either("the cause is a berry", "the cause is no berry"),
    doubles: either("there are two a side", "there is one a side"),
    move: (ids) => `the move is ${anyOf("moves", ids, voice)}`,
    move_type: (ids) => `the move is of the ${anyOf("types", ids, voice)} type`,
    category: (categories) => `the move is ${series(categories, "or")}`,
    flag: (ids) => `the move is ${withArticle(anyOf("flags", ids, voice))} move`,
    target: (targets) => `the move is aimed at the ${series(targets, "or").replace("-", "'s ")}`,
    hits_stat: (stat) => `the move hits ${STAGED_STATS[stat]}`,
    move_is: (which) =>
      `the move is ${series(
        which.map((each) => relations[each]),
        "or",
      )}`,
    move_inflicts: (ids) => `the move can inflict ${anyOf("conditions", ids, voice)}`,
    has_side_effects: either("the move has side effects", "the move has no side effects"),
    has_recoil: either("the move has recoil", "the move has no recoil"),
    critical: either("the hit is critical", "the hit is not critical"),
    effective: (grades) =>
      `the move is ${series(
        grades.map((grade) => GRADES[grade]),
        "or",
      )}`,
    by: (kinds) =>
      `the cause is ${series(
        kinds.map((kind) => SOURCES[kind]),
        "or",
      )}`,
    by_foe: either(`${voice.foe} is the cause`, `${voice.foe} is not the cause`),
    by_move: (ids) => `the cause is ${anyOf("moves", ids, voice)}`,
    by_condition: (ids) => `the cause is ${anyOf("conditions", ids, voice)}`,
    by_ability: (ids) => `the cause is ${anyOf("abilities", ids, voice)}`,
    condition: (ids) => `the condition is ${anyOf("conditions", ids, voice)}`,
    condition_kind: (kinds) => `the condition is a ${series(kinds, "or")} one`,
    stat: (stats) => `the stat is ${series(statNames(stats), "or")}`,
    lowered: either("the stat falls", "the stat rises"),
    one_in: (odds) => phrase("a roll of 1 in", amountText(odds, voice), "succeeds"),
  };
  return handleEach(texts, test);
}
