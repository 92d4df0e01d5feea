import { type Contestant, nameOf, type Ratings } from "@turnlog/core";
import type { Content } from "./model/content.ts";
import type { Event } from "./model/events.ts";
import type { State } from "./model/state.ts";

export const ratings: Ratings<Content, State, Event> = {
  resultOf(state, event, content) {
    if (event.type !== "BattleEnded") return undefined;
    const { winner } = event.data;
    if (state.phase === "duelling" && state.rated) {
      const { player, opponent } = state.battle.lineup;
      return {
        player: { kind: "trainer", name: player.trainer, seat: "player" },
        opponent: { kind: "trainer", name: opponent.trainer, seat: "opponent" },
        winner,
      };
    }
    if (state.phase !== "battling" || state.campaign.trial) return undefined;
    const { trainer, species } = state.battle.lineup.opponent;
    const opponent: Contestant =
      state.leader === null
        ? { kind: "wild", id: species, name: nameOf(content.species, species) }
        : { kind: "leader", id: state.leader, name: trainer };
    return { player: { kind: "trainer", name: state.campaign.trainer, seat: null }, opponent, winner };
  },
};
