import { type Analysis, isRefusal, type MoveChance, refuse } from "@turnlog/core";
import type { Content } from "./model/content.ts";
import type { Event } from "./model/events.ts";
import { battleOf, type State } from "./model/state.ts";
import { solveBattle } from "./solver/solver.ts";
import { moveName } from "./view/move-name.ts";

export const analysis: Analysis<Content, State, Event> = {
  kind: "exact",
  solve(start, content) {
    const lineup = battleOf(start)?.lineup;
    if (lineup === undefined) return refuse("No battle can start at this point of the log.");
    const solution = solveBattle(lineup, content);
    if (isRefusal(solution)) return solution;
    return {
      chancesIn(state): MoveChance[] {
        const hp = battleOf(state)?.hp;
        const chances = hp && solution(hp);
        if (chances === undefined) return [];
        return lineup.player.moves.map((move, index) => ({
          move,
          name: moveName(move, content),
          chance: chances[index] ?? 0,
        }));
      },
    };
  },
  choiceIn: (event, seat) =>
    event.type === "MoveChosen" && event.data.side === seat ? event.data.move : undefined,
};
