/** From a client's orders to the game's choices. */
import { parseMoveChoice, pickChoice, picksDue, switchChoice } from "@turnlog/battle";
import { isRefusal, type Refusal, refuse } from "@turnlog/core";
import { type Asking, isMove } from "./asking.ts";
import type { Order } from "./commands.ts";
import { showdownIdOf, toShowdownId } from "./names.ts";
import { movesAt } from "./request.ts";

export interface Meant {
  readonly choice: string;
  readonly position: number;
}

const DEFAULT: Order = { kind: "default" };

/** All of a seat's choices for one request, in the order in which the game takes them. */
export function choicesFor(asking: Asking | undefined, orders: readonly Order[]): Meant[] | Refusal {
  if (!asking?.view.choices.length) return refuse("There is nothing to choose.");
  const [first = DEFAULT] = orders;
  if (asking.view.phase === "preview") return picksFor(first, asking);
  const due = [...asking.choices.keys()].filter((position) => asking.choices[position]?.length);
  const isByPosition = asking.view.phase === "actions" && orders.length === asking.choices.length;
  const given = orders.filter(({ kind }) => kind !== "pass");
  const meant: Meant[] = [];
  for (const [place, position] of due.entries()) {
    const open = (asking.choices[position] ?? []).filter(
      (choice) => !meant.some((each) => clash(each.choice, choice)),
    );
    // Two may have fainted with one left to come in.
    if (open.length === 0) break;
    const order = isByPosition
      ? orders[position]
      : (given[place] ?? (first.kind === "default" ? first : undefined));
    const choice = choiceFor(order, open, position, asking);
    if (isRefusal(choice)) return choice;
    meant.push({ choice, position });
  }
  return meant;
}

/** Two positions cannot bring the same one in, or both use a gimmick. */
function clash(one: string, other: string): boolean {
  if (!isMove(one) || !isMove(other)) return one === other;
  const { gimmick } = parseMoveChoice(one);
  return gimmick !== undefined && gimmick === parseMoveChoice(other).gimmick;
}

function picksFor(order: Order, { view: { format, sides, seat } }: Asking): Meant[] | Refusal {
  const places = [...sides[seat].team.keys()];
  const wanted = order.kind === "team" ? order.order.map((number) => number - 1) : [];
  if (order.kind !== "default" && (wanted.length === 0 || wanted.some((place) => !places.includes(place))))
    return refuse(`In team preview, give numbers from 1 to ${places.length}, as in /team 1.`);
  return [...new Set([...wanted, ...places])]
    .slice(0, picksDue(format, places.length))
    .map((place) => ({ choice: pickChoice(place), position: 0 }));
}

function choiceFor(
  order: Order | undefined,
  open: readonly string[],
  position: number,
  asking: Asking,
): string | Refusal {
  const name = asking.roster[position]?.creature.name;
  if (order?.kind === "default") return open[0] ?? refuse(`${name} has no choice.`);
  if (order?.kind === "switch") {
    const wanted = toShowdownId(order.to);
    const found = asking.roster
      .filter(
        ({ creature: { name, species } }, place) =>
          [String(place + 1), showdownIdOf(species)].includes(wanted) || toShowdownId(name) === wanted,
      )
      .map(({ index }) => switchChoice(index));
    return found.find((choice) => open.includes(choice)) ?? refuse("That one cannot come in.");
  }
  if (order?.kind !== "move") return refuse(`${name} needs a move or a switch.`);
  const listed = movesAt(asking, position);
  const id = listed[Number(order.move) - 1]?.id ?? toShowdownId(order.move);
  const isRecharging = listed[0]?.id === "recharge";
  const ways = open.filter(isMove).filter((choice) => {
    const { move, gimmick } = parseMoveChoice(choice);
    return isRecharging || (showdownIdOf(move) === id && gimmick === order.gimmick);
  });
  // Showdown lets a move be aimed at an empty place. It then goes to a foe that stands.
  const way = ways.find((choice) => (parseMoveChoice(choice).target ?? 0) === order.target) ?? ways[0];
  return way ?? refuse(`${name} cannot use that move${order.gimmick ? " that way" : ""}.`);
}
