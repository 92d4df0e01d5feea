import type { Content } from "../content/content.ts";
import { battleIn, isMatch, type State } from "../state.ts";
import { sightOf, standingOn } from "./sight.ts";

export function summary(state: State, content: Content): string {
  const battle = battleIn(state);
  if (battle === undefined) return "No battle yet";
  const { sides, turn } = sightOf(battle, content).view;
  const score = `${standingOn(sides.player)}-${standingOn(sides.opponent)}`;
  const kind = isMatch(state) ? "Match" : "Exhibition";
  if (battle.result === null) return `${kind}, turn ${Math.max(1, turn)}, ${score}`;
  const result = { player: "won", opponent: "lost", draw: "drawn" }[battle.result];
  return `${kind}, ${result} ${score} in turn ${turn}`;
}
