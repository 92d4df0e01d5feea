import { entry } from "@turnlog/core";
import type { Actions, Onset } from "../actions.ts";
import type { Amount } from "../amount.ts";
import type { Condition } from "../content.ts";
import { type Handlers, handleEach } from "../each-key.ts";
import { wordsOf } from "../schema-parts.ts";
import { COPIED, isOnCreature, isOnField, STAGED_STATS, STAGES, TYPE_SOURCES } from "../words.ts";
import { amountText } from "./amounts.ts";
import { counted, phrase, possessive, series, signed, span } from "./english.ts";
import { ailmentOf, anyOf, conditionName, namesOf, statNames, type Voice } from "./voice.ts";

/** What the entry does, as an order such as "burn the foe", or what a creature does, as in "it" and "faints". */
export type Statement = Order | { readonly who: string; readonly does: string };

interface Order {
  readonly order: string;
  /** What is enough after "10% chance to". */
  readonly short?: string | undefined;
}

const MOST_NAMES = 4;
const WHOLE_RANGE = 12;
const FIVE_STATS = STAGES.filter((stat) => stat !== "accuracy" && stat !== "evasion");

export function statementsOf(actions: Actions, voice: Voice): Statement[] {
  const { subject: it, other } = voice;
  const its = possessive(it);
  const does = (what: string): Statement[] => [{ who: it, does: what }];
  const order = (what: string): Statement[] => [{ order: what }];
  const flagged = (statements: Statement[]) => (wanted: boolean) => (wanted ? statements : []);
  const hp = (amount: Amount): string => amountText(amount, { ...voice, subject: "it" }, "HP");
  const statements: Handlers<Actions, Statement[]> = {
    consume: flagged(does("uses up its item")),
    inflict: (started) => [onset(started, voice)],
    start: (started) => [onset(started, voice)],
    inflict_one_of: (options) => {
      const verbs = options.flatMap(({ condition, chance }) =>
        chance ? [] : (onset({ condition }, voice).short ?? []),
      );
      if (verbs.length === options.length) return order(series(verbs, "or"));
      const named = options.map(({ condition, chance }) =>
        phrase(anyOf("conditions", [condition], voice), chance !== undefined && `(${chance}%)`),
      );
      return order(`give ${it} ${series(named, "or")}`);
    },
    pay: (amount) => does(`pays ${hp(amount)}`),
    damage: (amount) => does(`loses ${hp(amount)}`),
    sap: (amount) => does(`loses ${hp(amount)} to ${other}`),
    hit_self: (power) => does(`hits itself with ${power} power`),
    heal: (amount) => does(`regains ${hp(amount)}`),
    share_hp: flagged(does(`shares HP evenly with ${other}`)),
    stages: (stages) => stageOrders(stages, its).flatMap(order),
    reset_stages: (which) =>
      order(
        which === "reversed"
          ? `reverse ${its} stat changes`
          : `reset ${its} ${which === "all" ? "stat changes" : `${which} stats`}`,
      ),
    copy_stages: flagged(does(`copies ${possessive(other)} stat changes`)),
    swap_stages: (stats) => {
      const which = stats.length === STAGES.length ? "stat" : series(statNames(stats), "and");
      return order(`swap ${which} changes with ${voice.foe}`);
    },
    cure: (whom) => order(whom === "self" ? `cure ${its} status` : `cure the statuses of ${its} whole team`),
    end: (ids) => {
      const names = namesOf("conditions", ids, voice);
      const shown = names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES - 1), "more"] : names;
      const kinds = ids.map((id) => entry(voice.content.conditions, id).kind);
      if (kinds.every((kind) => kind === "status"))
        return order(`cure ${its} ${series(shown, "or").toLowerCase()}`);
      return order(
        phrase("end", series(shown, "and"), voice.isMove && !kinds.every(isOnField) && `for ${it}`),
      );
    },
    end_kind: (kinds) => {
      const named = kinds.map((kind) =>
        kind === "weather" || kind === "terrain"
          ? `the ${kind}`
          : `${kind === "field" ? "all" : its} ${kind} conditions`,
      );
      return order(`end ${series(named, "and")}`);
    },
    add_count: ({ by, condition }) =>
      order(
        phrase(
          "change the count",
          condition && `of ${anyOf("conditions", [condition], voice)}`,
          `by ${signed(by)}`,
        ),
      ),
    set_count: (count) => order(`set the count to ${count}`),
    add_turns: (more) => order(`last ${counted(Math.abs(more), "turn")} ${more < 0 ? "less" : "more"}`),
    set_turns: (turns) => order(`last ${counted(turns, "turn")} from then`),
    lose_pp: (lost) => order(`take ${lost} PP from ${its} last move`),
    lose_item: (how) =>
      ({
        spent: does("uses up its item"),
        fed: does(`feeds its berry to ${other}`),
        dropped: does("loses its item"),
        stolen: [{ who: other, does: `steals ${its} item` }],
        eaten: [{ who: other, does: `eats ${its} berry` }],
        swapped: order(`swap items with ${voice.foe}`),
      })[how],
    regain_item: (whose) =>
      does(
        `gets the ${whose === "berry" ? whose : "item"} that ${whose === "foe" ? other : "it"} last used up`,
      ),
    set_types: (ids) => order(`change ${its} type to ${series(namesOf("types", ids, voice), "and")}`),
    set_ability: (id) => order(`change ${its} ability to ${anyOf("abilities", [id], voice)}`),
    copy_ability: flagged(does(`takes on ${possessive(other)} ability`)),
    swap_abilities: flagged(order(`swap abilities with ${voice.foe}`)),
    reveal: (what) => order(`reveal ${its} ${what.replace("-", " ")}`),
    use_move: (id) => does(`uses ${entry(voice.content.moves, id).name}`),
    pick_move: ({ from }) => {
      const moves = {
        own: "another of its moves at random",
        foe: `${possessive(other)} last move`,
        last: "the last move that anybody used",
        any: "any move at random",
        "at-hand": "that same move",
        "own-last": "its last move again",
        "foe-chosen": `the move that ${other} has chosen`,
        team: "a teammate's move at random",
      };
      return does(`uses ${moves[from]}`);
    },
    land_move: flagged(does("is hit by the delayed move")),
    cancel_move: flagged(does("loses its move this turn")),
    flee: (how) => does(how === "forced" ? "is driven from a wild battle" : "flees from a wild battle"),
    switch_out: (how) =>
      does(
        {
          chosen: "switches out",
          passing: "switches out, passing on its stat changes and conditions",
          random: "is forced out",
          cancelled: "does not switch out",
          alone: "switches out",
        }[how],
      ),
    copy: (parts) => parts.flatMap((part) => does(`takes ${COPIED[part].replace("the other", other)}`)),
    take_type: (from) => does(`takes ${TYPE_SOURCES[from].replace("the other", other)}`),
    change_form: ({ into, flag }) => {
      if (into !== undefined) return does(`becomes ${anyOf("species", [into], voice)}`);
      return does(flag ? `takes its ${anyOf("flags", [flag], voice)} form` : "returns to its usual form");
    },
    unmask: flagged(does("loses its disguise")),
    swap_stats: (stats) => does(`swaps ${series(statNames(stats), "and")} with ${other}`),
    share_stats: (stats) => does(`shares ${series(statNames(stats), "and")} evenly with ${other}`),
    flip_stats: (stats) => does(`swaps its ${series(statNames(stats), "and")}`),
    swap_positions: flagged(does("changes places with its ally")),
    swap_sides: () => order("swap what is on the two sides"),
    gain_pp: ({ by, all_moves }) => does(`regains ${by} PP for ${all_moves ? "every move" : "a move"}`),
    eat_again: flagged(does("eats its last berry again")),
    hurry: (when) => does(`moves ${when === "now" ? "at once" : when}`),
    revive: flagged(order("revive a fainted teammate")),
    faint: flagged(does("faints")),
  };
  return handleEach(statements, actions).flat();
}

/** The condition, lasting as long as this onset makes it. */
export function conditionStartedBy({ condition, turns }: Onset, { content }: Voice): Condition {
  const usual = entry(content.conditions, condition);
  return turns === undefined ? usual : { ...usual, turns: String(turns) };
}

function onset(started: Onset, voice: Voice): Order {
  const ailment = ailmentOf(started.condition, voice);
  if (ailment === undefined) return { order: onsetOrder(conditionStartedBy(started, voice), voice) };
  return { order: ailment.order(voice.subject), short: isTarget(voice) ? ailment.verb : undefined };
}

function isTarget({ isMove, subject, foe }: Voice): boolean {
  return isMove && subject === foe;
}

function onsetOrder({ id, kind, turns, helpful }: Condition, voice: Voice): string {
  const name = conditionName(id, voice.content);
  const { subject } = voice;
  if (isOnCreature(kind)) {
    return isTarget(voice) && !helpful ? `inflict ${name}` : `give ${subject} ${name}`;
  }
  if (kind === "side") return `put ${name} on ${possessive(subject)} side`;
  return phrase(`start ${name}`, !voice.isMove && turns && `for ${counted(span(turns), "turn")}`);
}

/** Stats that change alike are named together. */
function stageOrders(stages: NonNullable<Actions["stages"]>, its: string): string[] {
  const names = {
    ...STAGED_STATS,
    best: "best stat",
    random: "stat at random",
    another: "next stat at random",
    any: "stat at random",
  };
  const changed = wordsOf(names).filter((stat) => stages[stat]);
  return [...new Set(changed.map((stat) => stages[stat] ?? 0))].map((by) => {
    const alike = changed.filter((stat) => stages[stat] === by).map((stat) => names[stat]);
    const isFive = alike.length === FIVE_STATS.length && FIVE_STATS.every((stat) => stages[stat] === by);
    const extent = Math.abs(by) === WHOLE_RANGE ? "all the way" : `by ${Math.abs(by)}`;
    return `${by > 0 ? "raise" : "lower"} ${its} ${isFive ? "five stats" : series(alike, "and")} ${extent}`;
  });
}
