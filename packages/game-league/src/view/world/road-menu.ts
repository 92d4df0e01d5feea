/** What can be done where the player stands. No answer is spent on walking to where something can be done. */

import { rulebookOf, TEAM_SIZE } from "@turnlog/battle";
import type { CampaignRules, Content, Person, Place } from "@turnlog/campaign";
import {
  type Campaign,
  canTrackAt,
  countIn,
  fightsDoubles,
  hasBall,
  hasSeen,
  healingTown,
  isOpen,
  levelOf,
  type NextStep,
  nextStep,
  nextTrainerAt,
  partyOf,
  peopleAt,
  placeOf,
  preparation,
  rest,
  teamOf,
  titleOf,
  toldTo,
  waysFrom,
  wildAt,
} from "@turnlog/campaign";
import { commandChoice, countOf, entry, findEntry, minor, nameOf, sameJson } from "@turnlog/core";
import { BACK, labelIn, menu, type Option, opens } from "../parts/menus.ts";
import { labelsOf } from "../parts/tags.ts";
import { purchaseQuestion } from "./bag-menu.ts";
import { speciesLooks } from "./companions.ts";
import { placeTags } from "./map.ts";

/** More would crowd out the road. */
const PEOPLE_LISTED = 5;

/** Led by the next sensible thing. */
export function roadChoices(campaign: Campaign, content: Content): Option[] {
  const rules = rulebookOf(content);
  const here = placeOf(campaign, content);
  const trainer = nextTrainerAt(here, campaign, content);
  const onwards = waysFrom(here.id, content).filter(
    ({ to, gate }) => !campaign.visited.includes(to) && isOpen(gate, campaign, content),
  );
  const people = peopleAt(here, campaign, content);
  const inSight = people.filter((person) => person.in === undefined);
  // Healing is part of the answer that starts a battle, so the way is found as for a party that is fit.
  const healed = { ...campaign, creatures: campaign.creatures.map((each) => ({ ...each, health: null })) };
  const offered: (NextStep | false | undefined)[] = [
    preparation(campaign, rules),
    isWorthALook(here, campaign, content) && { type: "find-wild" },
    nextStep(healed, rules),
    trainer && { type: "challenge", trainer: trainer.id },
    wildAt(here, campaign, content).length > 0 && { type: "find-wild" },
    ...onwards.map(({ to }): NextStep => ({ type: "go", place: to })),
    ...(inSight.length > PEOPLE_LISTED ? [] : inSight.map(talkTo)),
  ];
  const steps = offered.flatMap((step) => step || []);
  const [first, ...others] = [...steps.slice(0, 1).map((step) => rested(step, campaign, rules)), ...steps]
    .filter((step, index, all) => all.findIndex((each) => sameJson(each, step)) === index)
    .map((step) => stepChoice(step, campaign, content));
  const rooms = roomChoices(
    inSight.length > PEOPLE_LISTED ? people : people.filter((each) => each.in),
    campaign,
    content,
  );
  return labelledApart([
    ...(first ? [{ ...first, isDefault: true } as const] : []),
    ...others,
    ...rooms,
    ...healing(campaign, content),
    ...tracking(here, campaign, content).map(minor),
  ]);
}

function labelledApart(choices: readonly Option[]): Option[] {
  const named = choices.map(({ label }) => ({ name: label }));
  return choices.map((choice, index) => ({ ...choice, label: labelIn(named, index) }));
}

function talkTo({ id }: Person): NextStep {
  return { type: "talk", person: id };
}

/** A submenu for each house that somebody is in, and one for a crowd outside. */
function roomChoices(people: readonly Person[], campaign: Campaign, content: Content): Option[] {
  const roomOf = (person: Person): string => person.in ?? "People";
  return [...new Set(people.map(roomOf))].map((room) => {
    const inside = people.filter((person) => roomOf(person) === room);
    const strangers = inside.filter(({ id }) => !campaign.met.includes(id)).length;
    const choices = (): Option[] =>
      labelledApart(inside.map((person) => stepChoice(talkTo(person), campaign, content)));
    return opens(room, () => menu([], room, [...choices(), BACK]), {
      detail: strangers > 0 ? `${strangers} new` : undefined,
    });
  });
}

/** A party with room looks once on each route, so that whoever only presses Enter is offered a team. */
function isWorthALook(place: Place, campaign: Campaign, content: Content): boolean {
  return (
    campaign.party.length < TEAM_SIZE &&
    countIn(campaign.encounters, place.id) === 0 &&
    wildAt(place, campaign, content).some(({ species }) => !campaign.owned.includes(species)) &&
    hasBall(campaign, content)
  );
}

/** The same step, with healing first if it is a battle that the party is too worn for. */
function rested(step: NextStep, campaign: Campaign, rules: CampaignRules): NextStep {
  if (step.type !== "challenge" && step.type !== "find-wild") return step;
  const trainer = step.type === "challenge" ? findEntry(rules.content.trainers, step.trainer) : undefined;
  return rest(campaign, rules, trainer) ? { ...step, heal: true } : step;
}

function stepChoice(step: NextStep, campaign: Campaign, content: Content): Option {
  switch (step.type) {
    case "challenge": {
      const trainer = entry(content.trainers, step.trainer);
      const team = countOf(teamOf(trainer, campaign.starter).length, "creature");
      const detail = [
        trainer.wild ? `A wild boss, Lv ${levelOf(trainer)}` : `${team}, up to Lv ${levelOf(trainer)}`,
        ...(fightsDoubles(trainer) ? ["two a side"] : []),
        ...(trainer.badge ? [`for the ${trainer.badge}`] : []),
      ].join(", ");
      return commandChoice(`${step.heal ? "Rest, then fight" : "Fight"} ${titleOf(trainer)}`, step, {
        detail,
      });
    }
    case "find-wild": {
      const place = entry(content.places, step.place ?? campaign.place);
      const species = new Set(wildAt(place, campaign, content).map((each) => each.species));
      const owned = campaign.owned.filter((id) => species.has(id)).length;
      const sought = step.species === undefined ? "wild creatures" : nameOf(content.species, step.species);
      const where = step.place === undefined ? "" : ` at ${place.name}`;
      return commandChoice(`${step.heal ? "Rest, then look" : "Look"} for ${sought}${where}`, step, {
        detail: step.species === undefined ? `${species.size} species, ${owned} owned` : "Not owned",
      });
    }
    case "go": {
      const place = entry(content.places, step.place);
      const verb = campaign.visited.includes(place.id) ? "Go back to" : "Go on to";
      const detail = labelsOf(placeTags(place, campaign, content));
      return commandChoice(`${verb} ${place.name}`, step, { node: place.id, detail });
    }
    case "talk": {
      const {
        id,
        name,
        action = `Talk to ${name}`,
        description = "",
      } = entry(content.people ?? [], step.person);
      const detail = toldTo(campaign, description).trim() || (campaign.met.includes(id) ? undefined : "New");
      return commandChoice(action, step, { detail, aliases: [name] });
    }
    case "use-item":
      return commandChoice(`Use the ${nameOf(content.items, step.item)}`, step);
    case "claim-victory":
      return commandChoice("Claim your victory", step, { detail: "You have beaten the final trainer." });
    case "buy": {
      const item = entry(content.items, step.item);
      return commandChoice(`Buy the ${item.name}`, step, {
        detail: `$${item.price}. It opens a way.`,
        confirm: purchaseQuestion(item, campaign),
      });
    }
  }
}

function healing(campaign: Campaign, content: Content): Option[] {
  const town = partyOf(campaign).some(({ health }) => health !== null) && healingTown(campaign, content);
  return town
    ? [commandChoice(`Heal at ${town.name}`, { type: "heal" }, { detail: "And come straight back" })]
    : [];
}

/** A species that has been seen need not be waited for. */
function tracking(place: Place, campaign: Campaign, content: Content): Option[] {
  const wild = canTrackAt(place.id, campaign) ? wildAt(place, campaign, content) : [];
  const ids = new Set(wild.map(({ species }) => species).filter((id) => hasSeen(campaign, id)));
  const known = [...ids].map((id) => entry(content.species, id));
  const choices = known.map((species, index) => {
    const detail = campaign.owned.includes(species.id) ? "Owned" : "Not owned";
    return commandChoice(labelIn(known, index), { type: "find-wild", species: species.id } as const, {
      ...speciesLooks(species, content, { value: detail }),
      detail,
    });
  });
  return known.length > 0
    ? [opens("Track", () => menu([], "Track which species?", [...choices, BACK]), { key: "t" })]
    : [];
}
