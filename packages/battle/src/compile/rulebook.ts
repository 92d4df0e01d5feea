/** A content's entries, each compiled when a battle first meets it. */

import {
  type BattleContent,
  basesOf,
  categoryOf,
  conditionsInflictedBy,
  LAST_ORDER,
  parseRange,
  parseRatio,
  reachOf,
  type Species,
  targetOf,
} from "@turnlog/battle-content";
import { entry } from "@turnlog/core";
import type { Stats } from "@turnlog/formulas";
import { statsOfBuild } from "../engine/build-stats.ts";
import { everyChoiceOf, moveChoice } from "../engine/choices.ts";
import type {
  ConditionRule,
  Holder,
  ItemRule,
  MoveRule,
  Rulebook,
  SpeciesRule,
  TypeRule,
} from "../engine/rules.ts";
import { IGNORE, maskOf } from "../engine/traits.ts";
import type { Build } from "../state/events.ts";
import { interned, internedText } from "../state/interned.ts";
import { overlap } from "../state/lists.ts";
import { compileAmount } from "./amounts.ts";
import { compileEffect, compileHolder } from "./holders.ts";

// Content never changes once pinned, so its rulebook can live as long as it does.
const rulebooks = new WeakMap<BattleContent, Rulebook>();

export function rulebookOf<Content extends BattleContent>(content: Content): Rulebook<Content> {
  const isFor = (rules?: Rulebook): rules is Rulebook<Content> => rules?.content === content;
  const known = rulebooks.get(content);
  if (isFor(known)) return known;
  const rules = new CompiledRules(content);
  rulebooks.set(content, rules);
  return rules;
}

function compiledOnce<Rule>(compile: (id: string) => Rule): (id: string) => Rule {
  // An object is quicker to look in than a Map, since the ids are interned.
  const compiled: Record<string, Rule | undefined> = Object.create(null);
  return (id) => {
    const known = compiled[id];
    if (known !== undefined) return known;
    const rule = compile(internedText(id));
    compiled[id] = rule;
    return rule;
  };
}

class CompiledRules<Content extends BattleContent> implements Rulebook<Content> {
  readonly content: Content;
  readonly fallback: MoveRule;
  readonly type: (id: string) => TypeRule = compiledOnce((id) => this.#compileType(id));
  readonly move: (id: string) => MoveRule = compiledOnce((id) => this.#compileMove(id));
  readonly condition: (id: string) => ConditionRule = compiledOnce((id) => this.#compileCondition(id));
  readonly ability: (id: string) => Holder = compiledOnce((id) =>
    compileHolder({ kind: "ability", id }, interned(entry(this.content.abilities, id))),
  );
  readonly item: (id: string) => ItemRule = compiledOnce((id) => {
    const data = entry(this.content.items, id);
    return { id, data, holder: compileHolder({ kind: "item", id }, interned(data)) };
  });
  readonly species: (id: string) => SpeciesRule = compiledOnce((id) => this.#compileSpecies(id));
  #forms: readonly Species[] | undefined;
  readonly #selfLimiting: readonly string[];

  constructor(content: Content) {
    this.content = content;
    this.fallback = this.move(content.fallback_move);
    this.#selfLimiting = content.moves
      .filter(({ hooks }) => hooks?.some(({ when }) => when === "choosing"))
      .map(({ id }) => internedText(id));
  }

  statsOf(build: Build): Stats {
    return statsOfBuild(build, this.species(build.species));
  }

  hasMoveThatLimitsItself(moves: readonly string[]): boolean {
    return overlap(this.#selfLimiting, moves);
  }

  #compileSpecies(id: string): SpeciesRule {
    const { content } = this;
    const data = entry(content.species, id);
    const family = basesOf(data, content).map((each) => each.id);
    this.#forms ??= content.species.filter(({ form_of }) => form_of !== undefined);
    const forms = this.#forms;
    const kin = [
      data,
      ...family.flatMap((base) => forms.filter(({ form_of }) => form_of === base)),
      ...basesOf(data, content).slice(1),
    ];
    return {
      id,
      data,
      types: data.types.map(this.type),
      family,
      kin,
      megas: kin.filter(({ mega, form_of }) => mega !== undefined && form_of === id),
      isFormOfItem: data.battle_only === true && data.needs_item !== undefined,
      teraForm: kin.find(({ on_terastallizing }) => on_terastallizing?.from === id),
      hasTeraKin: kin.some(({ on_terastallizing }) => on_terastallizing !== undefined),
      boundItems: kin.flatMap(({ mega, needs_item = [] }) => (mega?.item ? [mega.item] : needs_item)),
    };
  }

  #compileType(id: string): TypeRule {
    const { types } = this.content;
    const data = entry(types, id);
    const isHeld =
      data.hooks !== undefined ||
      (data.traits ?? data.immune_to ?? data.overlooks ?? data.counts_as ?? data.pierces) !== undefined;
    return {
      id,
      data,
      holder: isHeld ? compileHolder({ kind: "type", id }, interned(data)) : undefined,
      index: types.indexOf(data),
      against: types.map((other) =>
        Object.hasOwn(data.against, other.id) ? (data.against[other.id] ?? 1) : 1,
      ),
      boostsOnce: data.boosts_once === true,
      needsGround: data.needs_ground === true,
      isAirborne: data.traits?.includes("airborne") === true,
    };
  }

  #compileCondition(id: string): ConditionRule {
    const data = entry(this.content.conditions, id);
    const holder = compileHolder({ kind: "condition", id }, interned(data));
    return {
      id,
      data,
      kind: data.kind,
      holder,
      traits: holder.traits,
      turns: data.turns === undefined ? undefined : parseRange(data.turns),
      count: parseRange(data.count ?? "1"),
      countFrom: data.count_from && compileAmount(data.count_from),
      maxCount: data.max_count,
      endOrder: data.end_order ?? LAST_ORDER,
      changesTypes: (data.removes_type ?? data.adds_type) !== undefined,
      isAtPosition: data.kind === "side" && data.at_position === true,
      isQuiet: data.quiet === true,
    };
  }

  #compileMove(id: string): MoveRule {
    const { content } = this;
    const data = entry(content.moves, id);
    const category = categoryOf(data, content);
    const own = interned(data);
    const effects = own.effects ?? [];
    const [target, reach] = [targetOf(own, content), reachOf(own, content)];
    // What is meant for an ally cannot miss it.
    const isSure = data.never_misses || (target === "user" && reach !== undefined);
    return {
      id,
      data,
      choice: internedText(moveChoice(id)),
      choices: everyChoiceOf(id).map(internedText),
      holder: compileHolder({ kind: "move", id }, own),
      hasHooks: data.hooks !== undefined,
      isUnreliable: data.hooks?.some(({ block, faint }) => block || faint) ?? false,
      attack: { kind: "attack", id },
      type: this.type(data.type),
      category,
      target,
      reach,
      aimedBy: own.aimed_by,
      power: data.power ?? 0,
      accuracy: data.accuracy,
      priority: data.priority,
      critical: data.critical ?? 0,
      flags: own.flags ?? [],
      offense: own.offense,
      defense: own.defense,
      ignores: maskOf(IGNORE, data.ignore) | (isSure ? IGNORE.accuracy : 0),
      hits: data.hits === undefined ? undefined : parseRange(data.hits),
      eachHitCanMiss: data.each_hit_can_miss === true,
      drain: parseRatio(data.drain ?? "0"),
      recoil: parseRatio(data.recoil ?? "0"),
      charge: data.charge,
      delay: data.delay,
      alsoType: data.also_type === undefined ? undefined : this.type(data.also_type),
      against: data.against && new Map(Object.entries(data.against)),
      effects: effects.map((effect) => compileEffect(effect)),
      hasSideEffects: category !== "status" && effects.some(({ chance }) => chance !== undefined),
      inflicts: effects.flatMap(conditionsInflictedBy),
    };
  }
}
