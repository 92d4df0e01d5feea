import { type CreatureView, type MoveRule, parseMoveChoice } from "@turnlog/battle";
import { type JsonObject, nameOf } from "@turnlog/core";
import { type Asking, isMove } from "./asking.ts";
import { detailsOf, healthOf, identOf, PLAYERS, showdownIdOf, toText } from "./names.ts";

const TARGETS: Readonly<Record<NonNullable<MoveRule["reach"]>, string>> = {
  one: "normal",
  "one-foe": "adjacentFoe",
  "random-foe": "randomNormal",
  attacker: "scripted",
  split: "normal",
  "all-foes": "allAdjacentFoes",
  "all-others": "allAdjacent",
  ally: "adjacentAlly",
  "user-or-ally": "adjacentAllyOrSelf",
  "user-and-ally": "allies",
};

export interface RequestedMove extends JsonObject {
  readonly move: string;
  readonly id: string;
}

/** The line that tells a seat how its team stands and what it may choose. */
export function requestLine(asking: Asking, number: number): string {
  const { seat } = asking.view;
  const side = {
    name: toText(asking.view.sides[seat].trainer),
    id: PLAYERS[seat],
    pokemon: rosterOf(asking),
  };
  // A client splits the line at every bar, also inside the JSON.
  return `|request|${toText(JSON.stringify({ ...questionOf(asking), side, rqid: number }))}`;
}

function questionOf(asking: Asking): JsonObject {
  const { view, choices } = asking;
  const { format, phase, sides, seat } = view;
  if (view.choices.length === 0) return { wait: true };
  if (phase === "preview") {
    const { length } = sides[seat].team;
    return {
      teamPreview: true,
      ...(format.picks !== null && format.picks < length && { maxChosenTeamSize: format.picks }),
    };
  }
  if (phase === "actions") return { active: choices.map((_, position) => activeOf(asking, position)) };
  return {
    forceSwitch: Array.from({ length: format.actives }, (_, position) => Boolean(choices[position]?.length)),
  };
}

function activeOf(asking: Asking, position: number): JsonObject {
  const { view, roster, rules } = asking;
  const choices = asking.choices[position] ?? [];
  const teraType = roster[position]?.creature.teraType;
  const hasBench = roster
    .slice(view.sides[view.seat].positions.length)
    .some(({ creature }) => creature.hp > 0);
  const offers = (gimmick: string): boolean =>
    choices.some((choice) => isMove(choice) && parseMoveChoice(choice).gimmick === gimmick);
  return {
    moves: movesAt(asking, position),
    ...(hasBench && !choices.some((choice) => choice.startsWith("switch ")) && { trapped: true }),
    ...(offers("terastallize") && teraType && { canTerastallize: nameOf(rules.content.types, teraType) }),
    ...(offers("mega") && { canMegaEvo: true }),
  };
}

export function movesAt({ roster, choices, rules }: Asking, position: number): RequestedMove[] {
  const { moves = [], conditions = [], types = [] } = roster[position]?.creature ?? {};
  if (conditions.some(({ id }) => id === "recharging")) return [{ move: "Recharge", id: "recharge" }];
  const usable = (choices[position] ?? []).filter(isMove).map((choice) => parseMoveChoice(choice).move);
  const stray = usable.find((id) => !moves.some((each) => each.id === id));
  if (stray !== undefined) {
    const move = nameOf(rules.content.moves, stray);
    return [{ move, id: showdownIdOf(stray), target: "randomNormal", disabled: false }];
  }
  return moves.map(({ id, pp, maxPp }) => {
    const { reach, aimedBy, data } = rules.move(id);
    return {
      move: data.name,
      id: showdownIdOf(id),
      pp,
      maxpp: maxPp,
      target: reach && (aimedBy === undefined || types.includes(aimedBy)) ? TARGETS[reach] : "self",
      disabled: !usable.includes(id),
    };
  });
}

function rosterOf({
  view: { seat, sides, phase, format },
  roster,
  rules: { content },
}: Asking): JsonObject[] {
  const { positions } = sides[seat];
  const out = phase === "preview" ? format.actives : positions.length;
  return roster.map(({ creature, restingSpecies }, place) => {
    const { name, moves, ability, item, teraType, terastallized, conditions } = creature;
    const tera = teraType === null ? undefined : nameOf(content.types, teraType);
    return {
      ident: identOf({ side: seat, name, position: null }),
      details: detailsOf(creature, content, restingSpecies),
      condition: healthOf(creature),
      active: place < out,
      stats: statsOf(creature),
      moves: moves.map(({ id }) => showdownIdOf(id)),
      baseAbility: showdownIdOf(ability ?? ""),
      item: showdownIdOf(item ?? ""),
      pokeball: "pokeball",
      ability: showdownIdOf(ability ?? ""),
      commanding: conditions.some(({ id }) => id === "commanding"),
      reviving: positions[place]?.isReviving ?? false,
      teraType: tera,
      terastallized: tera && (terastallized ? tera : ""),
    };
  });
}

function statsOf({ stats }: CreatureView): JsonObject {
  return {
    atk: stats?.attack,
    def: stats?.defense,
    spa: stats?.special_attack,
    spd: stats?.special_defense,
    spe: stats?.speed,
  };
}
