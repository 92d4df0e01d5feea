/** Showdown's half of the benchmark. */
import { Battle, type Side as PeerSide, type Pokemon, toID } from "@pkmn/sim";
import type { Random, Side } from "@turnlog/core";
import { type Member, toSet } from "./dex.ts";

/** Plays two teams with random choices, and gives the turns that it took. */
export function playInShowdown(
  format: string,
  teams: Readonly<Record<Side, readonly Member[]>>,
  seed: number,
  random: Random,
): number {
  const battle = new Battle({ formatid: toID(format), seed: `1,2,3,${seed}` });
  battle.setPlayer("p1", { name: "player", team: teams.player.map(toSet) });
  battle.setPlayer("p2", { name: "opponent", team: teams.opponent.map(toSet) });
  while (!battle.ended) {
    for (const side of [battle.p1, battle.p2].filter(({ requestState }) => requestState !== "")) {
      // Two positions may have drawn the same switch, or both Terastallization.
      if (side.requestState === "teampreview" || !side.choose(commandOf(side, random)))
        side.choose("default");
    }
    battle.commitChoices();
  }
  return battle.turn;
}

function commandOf(side: PeerSide, random: Random): string {
  const choices = side.active.map((active) => choicesOf(active, side));
  return choices.map((each) => (each.length > 0 ? random.pick(each) : "pass")).join(", ");
}

/** The same as League offers. */
function choicesOf(active: Pokemon, side: PeerSide): string[] {
  const switches = side.pokemon.flatMap(({ fainted, isActive }, index) =>
    fainted || isActive ? [] : `switch ${index + 1}`,
  );
  if (side.requestState === "switch") return active.switchFlag ? switches : [];
  const request =
    side.activeRequest && "active" in side.activeRequest && side.activeRequest.active[active.position];
  if (active.fainted || !request) return [];
  const moves = request.moves.flatMap(({ disabled, target = "" }, index) => {
    if (disabled) return [];
    if (side.active.length === 1 || !side.battle.actions.targetTypeChoices(target))
      return `move ${index + 1}`;
    const aims = [1, 2, -1, -2].filter((aim) => side.battle.validTargetLoc(aim, active, target));
    return aims.map((aim) => `move ${index + 1} ${aim}`);
  });
  const terastallizing = request.canTerastallize ? moves.map((move) => `${move} terastallize`) : [];
  return [...moves, ...terastallizing, ...(active.trapped ? [] : switches)];
}
