import { creatureAt } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { isLeader } from "@turnlog/campaign";
import { type Contestant, entry, nameOf, type Ratings } from "@turnlog/core";
import type { Event } from "./model/events.ts";
import type { State } from "./model/state.ts";

/** Only a campaign's battles count. An exhibition's teams may be invented. */
export const ratings: Ratings<Content, State, Event> = {
  ignoresCopies: true,
  resultOf(state, event, content) {
    if (event.type !== "BattleEnded" || state.phase !== "battling") return undefined;
    const { campaign, trainer, battle } = state;
    const { winner, how } = event.data;
    if (campaign.trial || how === "fled") return undefined;
    const { species } = creatureAt(battle.opponent).brought.build;
    const opponent: Contestant =
      trainer === null
        ? { kind: "wild", id: species, name: nameOf(content.species, species) }
        : {
            kind: isLeader(entry(content.trainers, trainer), content) ? "leader" : "opponent",
            id: trainer,
            name: nameOf(content.trainers, trainer),
          };
    return { player: { kind: "trainer", name: campaign.trainer, seat: null }, opponent, winner };
  },
};
