import { type Campaign, CHALLENGES, type Companion, type Content } from "@turnlog/campaign";
import { type Challenges, countOf, nameOf, type RunMember, type RunRecord } from "@turnlog/core";
import type { Command } from "./model/commands.ts";
import { campaignIn, type State } from "./model/state.ts";

const among = (ids: readonly string[]): (typeof CHALLENGES)[number][] =>
  CHALLENGES.filter(({ id }) => ids.includes(id));

export const challenges: Challenges<Content, State, Command> = {
  offered: CHALLENGES,
  opening: (ids) => ({ type: "take-challenges", challenges: among(ids).map(({ id }) => id) }),
  recordOf(state, content) {
    const campaign = campaignIn(state);
    const taken = among((state.phase === "title" ? state.challenges : campaign?.challenges) ?? []);
    if (taken.length === 0) return undefined;
    const creatures = campaign?.creatures ?? [];
    const memberOf = ({ build: { name, species, level } }: Companion, place: string): RunMember => ({
      name,
      species: nameOf(content.species, species),
      level,
      place: nameOf(content.places, place),
    });
    return {
      challenges: taken,
      catches: creatures.map((each) => ({
        ...memberOf(each, each.origin),
        fate: each.departure?.how ?? "kept",
      })),
      losses: creatures.flatMap((each) =>
        each.departure?.how === "lost"
          ? { ...memberOf(each, each.departure.place), foe: each.departure.foe }
          : [],
      ),
      ...endOf(campaign, content),
    };
  },
};

/** A game that is won stays won, whatever befalls the party afterwards. */
function endOf(campaign: Campaign | undefined, content: Content): Pick<RunRecord, "result" | "ending"> {
  if (!campaign?.starter) return { result: "unfinished", ending: "It has yet to begin." };
  const { trainer, isWon, isLost, ending } = campaign;
  if (isWon)
    return {
      result: "won",
      ending: `${trainer} won the game${ending ? `, with the ending "${ending}"` : ""}.`,
    };
  const where = `at ${nameOf(content.places, campaign.place)}, with ${countOf(campaign.badges.length, "badge")}`;
  return isLost
    ? { result: "lost", ending: `${trainer} lost the whole party ${where}.` }
    : { result: "unfinished", ending: `${trainer} is ${where}.` };
}
