/** What a seat is told, as lines. */
import type { BattleView, Cause, SeatEvent, SeatEventData } from "@turnlog/battle";
import type { BattleContent } from "@turnlog/battle-content";
import { nameOf, SIDES } from "@turnlog/core";
import { conditionLine } from "./conditions.ts";
import { detailsOf, healthOf, identOf, lineOf, PLAYERS, STATS, STATUSES, type Trainers } from "./names.ts";

/** The moves that Showdown names as the callers of others. */
const CALLERS = ["sleep-talk", "metronome", "copycat", "nature-power"];
/** Those that it announces before they are used. It has no line for any other move that is found out. */
const ANNOUNCED = ["focus-punch", "shell-trap", "beak-blast"];

export function openingLines(
  view: BattleView,
  sizes: readonly number[],
  title: string,
  content: BattleContent,
): string[] {
  const { format, sides } = view;
  const previews = SIDES.flatMap((side) =>
    sides[side].preview.map((each) => lineOf("poke", PLAYERS[side], detailsOf(each, content), "")),
  );
  return [
    lineOf("gametype", format.actives === 1 ? "singles" : "doubles"),
    ...SIDES.map((side) => lineOf("player", PLAYERS[side], sides[side].trainer, 1, "")),
    ...SIDES.map((side, index) => lineOf("teamsize", PLAYERS[side], sizes[index])),
    lineOf("gen", 9),
    lineOf("tier", title),
    ...(previews.length > 0
      ? [lineOf("clearpoke"), ...previews, lineOf("teampreview", format.picks ?? undefined)]
      : []),
  ];
}

export function eventLines(
  events: readonly SeatEvent[],
  trainers: Trainers,
  content: BattleContent,
): string[] {
  const lines: string[] = [];
  let caller: SeatEventData["MoveUsed"] | undefined;
  for (const event of events) {
    const told =
      event.type === "MoveUsed" ? moveLine(event.data, caller, content) : linesFor(event, trainers, content);
    if (event.type === "MoveUsed") caller = event.data;
    if (typeof told === "string") lines.push(told);
    else if (told) lines.push(...told);
  }
  return lines;
}

function moveLine(
  used: SeatEventData["MoveUsed"],
  previous: SeatEventData["MoveUsed"] | undefined,
  { moves }: BattleContent,
): string {
  const { who, move, target, called, goesOn } = used;
  const caller =
    previous && !previous.called && identOf(previous.who) === identOf(who) && CALLERS.includes(previous.move)
      ? previous.move
      : undefined;
  // Either tag tells a client that the move need not be the user's own.
  const from = called && caller ? `[from] move: ${nameOf(moves, caller)}` : "[from] lockedmove";
  return lineOf(
    "move",
    identOf(who),
    nameOf(moves, move),
    target ? identOf(target) : "",
    called || goesOn ? from : undefined,
  );
}

function linesFor(
  { type, data }: SeatEvent,
  trainers: Trainers,
  content: BattleContent,
): string | string[] | undefined {
  if (type === "TurnStarted") return lineOf("turn", data.turn);
  if (type === "BattleEnded")
    return data.winner === null ? lineOf("tie") : lineOf("win", trainers[data.winner]);
  if (type === "ConditionStarted" || type === "ConditionEnded")
    return conditionLine(type === "ConditionStarted", data, trainers, content);
  const who = identOf(data.who);
  switch (type) {
    case "SwitchedIn":
      return lineOf(
        data.forced ? "drag" : "switch",
        who,
        detailsOf(data.creature, content),
        healthOf(data.creature),
      );
    case "Unmasked":
      return lineOf("replace", who, detailsOf(data.creature, content));
    case "PositionsSwapped":
      return lineOf("swap", who, 1 - (data.who.position ?? 0));
    case "MovePrevented":
      return lineOf("cant", who, data.cause ? nameOfCause(data.cause, content) : "nopp");
    case "MoveFailed": {
      const { reason, target } = data;
      if (reason === "missed") return lineOf("-miss", who, identOf(target));
      if (reason === "guarded") return lineOf("-activate", identOf(target), "move: Protect");
      return reason === "failed" ? lineOf("-fail", who) : lineOf("-immune", identOf(target));
    }
    case "Hit":
      return [
        ...(data.effectiveness === 1
          ? []
          : [lineOf(data.effectiveness > 1 ? "-supereffective" : "-resisted", who)]),
        ...(data.critical ? [lineOf("-crit", who)] : []),
      ];
    case "HpChanged":
      return lineOf(data.by < 0 ? "-damage" : "-heal", who, healthOf(data.vitals), tagOf(data, content));
    case "Fainted":
      return lineOf("faint", who);
    case "StageChanged":
      return lineOf(data.by > 0 ? "-boost" : "-unboost", who, STATS[data.stat], Math.abs(data.by));
    case "ItemShown":
    case "ItemLost":
      return lineOf(type === "ItemShown" ? "-item" : "-enditem", who, nameOf(content.items, data.item));
    case "AbilityShown":
      return lineOf("-ability", who, nameOf(content.abilities, data.ability));
    case "TypesChanged":
      return lineOf(
        "-start",
        who,
        "typechange",
        data.types.map((id) => nameOf(content.types, id)).join("/") || "???",
      );
    case "Terastallized":
      return lineOf("-terastallize", who, nameOf(content.types, data.type));
    case "FormChanged": {
      const { creature, lasting, mega } = data;
      const name = nameOf(content.species, creature.species);
      if (!lasting) return lineOf("-formechange", who, name);
      const stone = creature.item === null ? "" : nameOf(content.items, creature.item);
      return [
        lineOf("detailschange", who, detailsOf(creature, content)),
        ...(mega ? [lineOf("-mega", who, name, stone)] : []),
      ];
    }
    case "Transformed":
      return lineOf("-transform", who, identOf(data.into));
    default:
      return ANNOUNCED.includes(data.move)
        ? lineOf("-singleturn", who, `move: ${nameOf(content.moves, data.move)}`)
        : undefined;
  }
}

/** An item or ability has a line of its own, which leaves no doubt whose it is. */
function tagOf({ who, by, cause }: SeatEventData["HpChanged"], content: BattleContent): string | undefined {
  if (who.position === null && by > 0) return "[from] move: Revival Blessing";
  if (cause === null || !["condition", "recoil", "drain"].includes(cause.kind)) return undefined;
  return `[from] ${cause.id === "toxic" ? "psn" : nameOfCause(cause, content)}`;
}

function nameOfCause({ kind, id }: Cause, content: BattleContent): string {
  if (kind === "ability") return `ability: ${nameOf(content.abilities, id)}`;
  if (kind === "item") return `item: ${nameOf(content.items, id)}`;
  if (kind === "move") return nameOf(content.moves, id);
  if (kind !== "condition") return kind;
  return STATUSES.get(id) ?? (id === "recharging" ? "recharge" : nameOf(content.conditions, id));
}
