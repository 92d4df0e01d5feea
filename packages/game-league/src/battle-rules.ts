/** League's battles as core's capability, which is all that search and the tools built on it know of them. */
import type { BattleRules, Battles, Side } from "@turnlog/core";
import { actionChoice, choicesOf, moveChoice, switchChoice } from "./battle/choices.ts";
import { decideChoices } from "./battle/decide.ts";
import { TEAM_SIZE } from "./battle/events.ts";
import { type Rulebook, rulebookOf } from "./battle/rulebook.ts";
import type { SeatView } from "./battle/seat-view.ts";
import type { Battle, SideState } from "./battle/state.ts";
import { seatView } from "./battle/view.ts";
import { hunch, lead, outlook } from "./bots/glance.ts";
import type { Content } from "./content/content.ts";
import type { Event } from "./events.ts";
import { sampleBattle } from "./sample.ts";
import { battleIn, type State } from "./state.ts";
import { choiceLabel } from "./view/choice-label.ts";

export function winnerOf({ result }: Battle): Side | null | undefined {
  return result === null ? undefined : result === "draw" ? null : result;
}

export function battleRulesOf(rules: Rulebook): BattleRules<Battle, SeatView> {
  return {
    choices: (battle, seat) => choicesOf(battle, seat, rules),
    resolve: (battle, chosen, random) => decideChoices(battle, chosen, rules, random),
    winner: winnerOf,
    view: (battle, seat) => seatView(battle, seat, rules),
    sample: (view, random) => sampleBattle(view, rules, random),
    hunch: (battle, seat, random) => hunch(battle, seat, rules, random),
    outlook: (battle) => outlook(battle, rules),
    lead: (battle) => lead(battle, rules),
    situation: ({ player, opponent }) => situationOf(player) * 2 * TEAM_SIZE + situationOf(opponent),
    label: (battle, seat, choice) => choiceLabel(choice, battle[seat], rules),
  };
}

function situationOf({ active, request }: SideState): number {
  return 2 * active + Number(request === "replacement");
}

function choiceIn({ type, data }: Event, seat: Side): string | undefined {
  if (!("side" in data) || data.side !== seat) return undefined;
  if (type === "MoveChosen") return moveChoice(data.move);
  if (type === "SwitchChosen") return switchChoice(data.index);
  if (type === "MedicineChosen")
    return actionChoice({ kind: "medicine", item: data.item, index: data.index });
  if (type === "BallChosen") return actionChoice({ kind: "ball", item: data.item });
  return type === "FleeChosen" ? actionChoice({ kind: "flee" }) : undefined;
}

export const battles: Battles<Content, State, Battle, Event> = {
  rulesOf: (content) => battleRulesOf(rulebookOf(content)),
  positionIn: battleIn,
  choiceIn,
};
