/** The campaign's events in words. */

import type { DataOf, Health } from "@turnlog/battle";
import { creatureAt, positionOf, rulebookOf } from "@turnlog/battle";
import type { Content, WorldData, WorldEvent } from "@turnlog/campaign";
import {
  asMember,
  battlersOf,
  type Campaign,
  canFight,
  fillStory,
  finalOf,
  partyOf,
  titleOf,
  toldTo,
} from "@turnlog/campaign";
import {
  aside,
  BLANK,
  countOf,
  findEntry,
  held,
  type Line,
  line,
  listWords,
  nameOf,
  paragraph,
} from "@turnlog/core";
import { campaignIn, type State } from "../../model/state.ts";
import { remedyOf } from "../battle/narrate-bag.ts";
import { speech, stackInWords, storyLines } from "./narrate-story.ts";

/** The news that a player must not miss. Whatever else is told straight after it is read along with it. */
const RESULTS: readonly WorldEvent["type"][] = [
  "CreatureCaught",
  "CreatureReceived",
  "LeaderBeaten",
  "MoneyLost",
  "GameWon",
  "Evolved",
  "MoveLearned",
  "ItemReceived",
];

export function narrateWorld(campaign: Campaign, event: WorldEvent, content: Content): Line[] {
  const isResult = RESULTS.includes(event.type);
  return linesOf(campaign, event, content).flatMap((each) =>
    isResult || each.tone === "story" ? held(each) : each,
  );
}

function linesOf(campaign: Campaign, event: WorldEvent, content: Content): Line[] {
  const { story } = content.campaign;
  const who = (creature: number): string => campaign.creatures[creature]?.build.name ?? "A creature";
  const move = (id: string): string => nameOf(content.moves, id);
  const item = (id: string): string => nameOf(content.items, id);
  const items = (stack: { item: string; count: number }): string => stackInWords(stack, content);
  const says = (id: string, when: "before" | "after"): Line[] => {
    const trainer = findEntry(content.trainers, id);
    return (trainer ? battlersOf(trainer) : []).flatMap((person) => {
      const words = toldTo(campaign, person[when]?.trim() ?? "");
      return words ? paragraph(trainer?.wild ? words : `${person.name}: "${words}"`) : [];
    });
  };
  const { type, data } = event;
  switch (type) {
    case "StarterChosen":
      return campaign.trial ? [] : paragraph(fillStory(story.send_off, campaign.trainer, data.build.name));
    case "RoadSkipped":
      return [
        line(
          `It skips ${countOf(data.visited.length, "place")} and ${countOf(data.beaten.length, "trainer")}, and has what they give.`,
          "quiet",
        ),
      ];
    case "PlaceEntered":
      return placeEntered(data.place, campaign, content);
    case "PartyHealed":
      return partyHealed(campaign);
    case "ItemReceived":
      return [line(`You ${data.how === "found" ? "found" : "got"} ${items(data)}.`, "good")];
    case "ItemBought":
      return [line(`You bought ${items(data)} for $${data.cost}.`)];
    case "ItemSold":
      return [line(`You sold ${items(data)} for $${data.proceeds}.`)];
    case "ItemUsed":
      return [
        line(`You used ${items({ ...data, count: 1 })} on ${who(data.creature)}.`),
        ...treated(data.creature, data.health, campaign, content),
      ];
    case "HeldItemChanged": {
      const old = campaign.creatures[data.creature]?.build.item;
      return [
        ...(old ? [line(`${who(data.creature)}'s ${item(old)} goes in the bag.`)] : []),
        ...(data.item ? [line(`${who(data.creature)} now holds the ${item(data.item)}.`)] : []),
      ];
    }
    case "PartyArranged":
      return [line(`Your party is now ${listWords(data.party.map(who), "and")}.`)];
    case "CreatureNamed":
      return data.name === who(data.creature)
        ? []
        : [line(`${who(data.creature)} is now called ${data.name}.`)];
    case "TrainerChallenged": {
      const trainer = findEntry(content.trainers, data.trainer);
      const challenge = trainer?.wild ? "bars the way" : `${trainer?.partner ? "want" : "wants"} to battle`;
      return [
        line(`${trainer ? titleOf(trainer) : data.trainer} ${challenge}!`, "strong"),
        ...says(data.trainer, "before"),
      ];
    }
    case "WildEncountered": {
      const owned = campaign.owned.includes(data.species) ? "You have had one" : "You have never had one";
      return [
        line(`A wild ${nameOf(content.species, data.species)} appears! ${owned}.`, "strong"),
        ...catchingHint(data.catchable, campaign),
      ];
    }
    case "CreatureCaught":
    case "CreatureReceived":
      return [
        line(
          data.to === "party"
            ? `${data.build.name} joins your party.`
            : `Your party is full, so ${data.build.name} goes to the box.`,
          "good",
        ),
      ];
    case "TrainerBeaten":
      return says(data.trainer, "after");
    case "LeaderBeaten":
      return [...says(data.leader, "after"), line(`You earned the ${data.badge}!`, "banner")];
    case "MoneyGained":
      return [line(`You got $${data.amount}.`)];
    case "MoneyLost":
      return [line(`You dropped $${data.amount} on the way.`, "bad")];
    case "GameWon": {
      const { ending } = data;
      return [
        ...(campaign.beaten.includes(finalOf(content) ?? "")
          ? paragraph(toldTo(campaign, story.victory))
          : []),
        ...(ending === undefined ? [] : [line(`The end: ${ending}`, "banner")]),
        line("You have won the game! The region stays open, if you would like to play on.", "banner"),
        BLANK,
      ];
    }
    case "ExperienceGained":
      return experienceGained(data, who);
    case "LevelGained":
      return [line(`${who(data.creature)} grew to level ${data.level}!`, "good")];
    case "Evolved":
      return [line(`${who(data.creature)} evolved into ${nameOf(content.species, data.into)}!`, "banner")];
    case "MoveLearned":
      return [line(`${who(data.creature)} learned ${move(data.move)}!`, "good")];
    case "MoveForgotten":
      return [line(`${who(data.creature)} forgot ${move(data.move)}.`)];
    case "MoveDeclined":
      return [line(`${who(data.creature)} did not learn ${move(data.move)}.`, "quiet")];
    case "BattleClosed":
      return [BLANK];
    default:
      return storyLines(campaign, event, content);
  }
}

function placeEntered(id: string, campaign: Campaign, content: Content): Line[] {
  const name = nameOf(content.places, id);
  const description = campaign.visited.includes(id) ? "" : (findEntry(content.places, id)?.description ?? "");
  return [
    ...(partyOf(campaign).some(canFight) ? [] : held(line(`You carry your party back to ${name}.`, "bad"))),
    line(` ${name} `, "heading"),
    ...paragraph(toldTo(campaign, description)),
  ];
}

/** This is the last word on a defeat, which must not read as good news. */
function partyHealed(campaign: Campaign): Line[] {
  const party = partyOf(campaign);
  if (!party.some(canFight)) return [line("Beaten, your party rests until it can fight again.", "warning")];
  return party.some(({ health }) => health !== null)
    ? [line("Your party is back to full health.", "healing")]
    : [];
}

/** Only a Nuzlocke says whether it is `catchable`. */
function catchingHint(catchable: boolean | undefined, { creatures }: Campaign): Line[] {
  if (catchable !== undefined)
    return [
      line(
        catchable ? "It is your one chance of a catch here." : "By the Nuzlocke's rules it cannot be caught.",
        "warning",
      ),
    ];
  return creatures.length > 1
    ? []
    : [aside("The less HP it has left, the easier it is to catch. A status helps too.")];
}

function treated(creature: number, after: Health | null, { creatures }: Campaign, content: Content): Line[] {
  const companion = creatures[creature];
  if (companion === undefined || after === null) return [];
  const { health } = asMember(companion, rulebookOf(content));
  return [line(`${companion.build.name} ${remedyOf(health, after, content)}.`, "healing")];
}

function experienceGained(
  { members }: WorldData<"ExperienceGained">,
  who: (creature: number) => string,
): Line[] {
  const amounts = members.map(({ amount }) => amount);
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
  const [first, second] = members;
  if (first === undefined) return [];
  const gainer = second ? `${members.length} of your party each` : who(first.creature);
  return [line(`${gainer} gained ${least === most ? most : `${least} to ${most}`} experience.`)];
}

/** What a trainer says as the last of a team comes out. */
export function lastWords(state: State, { index, position }: DataOf<"SwitchedIn">, content: Content): Line[] {
  if (state.phase !== "battling") return [];
  const { name, last_creature: words } = findEntry(content.trainers, state.trainer ?? "") ?? {};
  const { opponent } = state.battle;
  // With two a side, the one before the last may still be out.
  const isWaiting = ({ hp }: { hp: number }, at: number): boolean => hp > 0 && positionOf(opponent, at) < 0;
  const isLast =
    creatureAt(opponent, position).hp === 0 &&
    !opponent.team.some((each, at) => at !== index && isWaiting(each, at));
  return isLast && name && words
    ? held(...speech({ speaker: { name }, text: toldTo(state.campaign, words), asks: false }))
    : [];
}

export function goodbye(content: Content, state: State): Line[] {
  const campaign = campaignIn(state);
  return campaign ? paragraph(toldTo(campaign, content.campaign.story.goodbye)) : [];
}
