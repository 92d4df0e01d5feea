/** The questions of a campaign, between its battles. */

import {
  commandChoice,
  countOf,
  EXIT_CHOICE,
  entry,
  type Line,
  line,
  minor,
  nameOf,
  paragraph,
  type Question,
  sameJson,
} from "@turnlog/core";
import { TEAM_SIZE } from "../../battle/events.ts";
import { rulebookOf } from "../../battle/rulebook.ts";
import type { Command } from "../../commands.ts";
import type { Content, Place } from "../../content/content.ts";
import { stacksOf, waresAt } from "../../world/bag.ts";
import { boxOf, type Campaign, countIn, hasSeen, partyOf, toldTo } from "../../world/campaign.ts";
import { healingTown, type NextStep, nextStep } from "../../world/next-step.ts";
import { isOpen, nextTrainerAt, startersOf, waysFrom } from "../../world/region.ts";
import { levelOf, teamOf, titleOf } from "../../world/trainers.ts";
import { placeOf } from "../../world/travel.ts";
import { BACK, labelIn, type Menu, menu, type Option, opens } from "../menus.ts";
import { labelsOf } from "../tags.ts";
import { bagMenu, shopMenu } from "./bag-menu.ts";
import { inAWord, speciesLooks } from "./companions.ts";
import { dexMenu } from "./dex-menu.ts";
import { factsOf, mapMenu, placeTags } from "./map.ts";
import { boxMenu, learningPrompt, partyMenu } from "./party-menu.ts";

/** The story starts here and not in the game's welcome, which exhibitions get too. */
export function namePrompt({ campaign: { story } }: Content): Question<Command> {
  return {
    kind: "text",
    status: paragraph(story.welcome),
    question: "What is your name?",
    commandFor: (name) => ({ type: "name-trainer", name }),
  };
}

export function starterPrompt(campaign: Campaign, content: Content): Menu {
  const starters = startersOf(content);
  const choices = starters.map((species, index) =>
    commandChoice(labelIn(starters, index), { type: "choose-starter", species: species.id } as const, {
      ...speciesLooks(species, content),
      detail: species.description,
    }),
  );
  const status = paragraph(toldTo(campaign, content.campaign.story.starter_offer));
  return { kind: "choice", status, question: "Who comes with you?", choices, noun: "starter" };
}

export function exploringPrompt(campaign: Campaign, content: Content): Question<Command> {
  const {
    creatures,
    naming,
    offers: [offer],
  } = campaign;
  const named = naming === null ? undefined : creatures[naming];
  if (named) {
    const question = `What should ${named.build.name} be called? An empty answer keeps that name.`;
    return { kind: "text", status: [], question, commandFor: (name) => ({ type: "name-creature", name }) };
  }
  const learner = offer && creatures[offer.creature];
  if (offer && learner) return learningPrompt(learner, offer.move, content);
  const choices = [...roadChoices(campaign, content), ...screens(campaign, content).map(minor), EXIT_CHOICE];
  return {
    ...menu(statusOf(campaign, content), "What next?", choices),
    ...(campaign.isWon && { isWon: true }),
  };
}

function statusOf(campaign: Campaign, content: Content): Line[] {
  const facts = factsOf(campaign, content).map(({ label, value }) => `${label}: ${value}`);
  return [
    line(`${campaign.trainer} at ${nameOf(content.places, campaign.place)}. ${facts.join(". ")}.`, "strong"),
    line(
      partyOf(campaign)
        .map((each) => inAWord(each, content))
        .join(", "),
      "quiet",
    ),
  ];
}

function screens(campaign: Campaign, content: Content): Option[] {
  const screen = (label: string, key: string, make: typeof mapMenu): Option =>
    opens(label, () => make(campaign, content), { key });
  return [
    ...(waresAt(campaign, content).length > 0 ? [screen("Shop", "s", shopMenu)] : []),
    screen("Party", "p", partyMenu),
    ...(boxOf(campaign).length > 0 ? [screen("Box", "x", boxMenu)] : []),
    screen("Bag", "b", bagMenu),
    screen("Map", "m", mapMenu),
    screen("Dex", "d", dexMenu),
  ];
}

/** What can be done here, led by the next sensible thing. */
function roadChoices(campaign: Campaign, content: Content): Option[] {
  const rules = rulebookOf(content);
  const here = placeOf(campaign, content);
  const trainer = nextTrainerAt(here, campaign, content);
  const town = partyOf(campaign).some(({ health }) => health !== null) && healingTown(campaign, rules);
  const onwards = waysFrom(here.id, content).filter(
    ({ to, gate }) => !campaign.visited.includes(to) && isOpen(gate, campaign, content),
  );
  const offered: (NextStep | false | undefined)[] = [
    isWorthALook(here, campaign, content) && { type: "find-wild" },
    nextStep(campaign, rules),
    trainer && { type: "challenge", trainer: trainer.id },
    (here.wild ?? []).length > 0 && { type: "find-wild" },
    ...onwards.map(({ to }): NextStep => ({ type: "go", place: to })),
    town && { type: "go", place: town.id },
  ];
  const steps = offered.flatMap((step) => step || []);
  const choices = steps
    .filter((step, index) => steps.findIndex((each) => sameJson(each, step)) === index)
    .map((step) => stepChoice(step, campaign, content));
  const [first, ...others] = choices;
  return [
    ...(first ? [{ ...first, isDefault: true } as const] : []),
    ...others,
    ...tracking(here, campaign, content).map(minor),
  ];
}

/** A party with room looks once on each route, so that whoever only presses Enter is offered a team. */
function isWorthALook({ id, wild = [] }: Place, campaign: Campaign, content: Content): boolean {
  return (
    campaign.party.length < TEAM_SIZE &&
    countIn(campaign.encounters, id) === 0 &&
    wild.some(({ species }) => !campaign.owned.includes(species)) &&
    stacksOf(campaign, content).some(({ item }) => item.use?.kind === "ball")
  );
}

function stepChoice(step: NextStep, campaign: Campaign, content: Content): Option {
  switch (step.type) {
    case "challenge": {
      const trainer = entry(content.trainers, step.trainer);
      const team = countOf(teamOf(trainer, campaign.starter).length, "creature");
      const detail = `${team}, up to Lv ${levelOf(trainer)}${trainer.badge ? `, for the ${trainer.badge}` : ""}`;
      return commandChoice(`Fight ${titleOf(trainer)}`, step, { detail });
    }
    case "find-wild": {
      const species = new Set(placeOf(campaign, content).wild?.map((each) => each.species));
      const owned = campaign.owned.filter((id) => species.has(id)).length;
      return commandChoice("Look for wild creatures", step, {
        detail: `${species.size} species, ${owned} owned`,
      });
    }
    case "go": {
      const place = entry(content.places, step.place);
      const isVisited = campaign.visited.includes(place.id);
      const heals = place.kind === "town" && partyOf(campaign).some(({ health }) => health !== null);
      const verb = isVisited ? (heals ? "Heal at" : "Go back to") : "Go on to";
      const detail = labelsOf(placeTags(place, campaign, content));
      return commandChoice(`${verb} ${place.name}`, step, { node: place.id, detail });
    }
    case "claim-victory":
      return commandChoice("Claim your victory", step, { detail: "You have beaten the final trainer." });
    case "buy": {
      const { name, price } = entry(content.items, step.item);
      return commandChoice(`Buy the ${name}`, step, { detail: `$${price}. It opens a way.` });
    }
  }
}

/** A species that has been seen need not be waited for. */
function tracking({ wild = [] }: Place, campaign: Campaign, content: Content): Option[] {
  const ids = new Set(wild.map(({ species }) => species).filter((id) => hasSeen(campaign, id)));
  const known = [...ids].map((id) => entry(content.species, id));
  const choices = known.map((species, index) =>
    commandChoice(labelIn(known, index), { type: "find-wild", species: species.id } as const, {
      ...speciesLooks(species, content),
      detail: campaign.owned.includes(species.id) ? "Owned" : "Not owned",
    }),
  );
  return known.length > 0
    ? [opens("Track", () => menu([], "Track which species?", [...choices, BACK]), { key: "t" })]
    : [];
}
