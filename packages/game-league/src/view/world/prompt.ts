/** The questions of a campaign, between its battles. */

import type { Content } from "@turnlog/campaign";
import { boxOf, type Campaign, partyOf, startersOf, toldTo, waresAt } from "@turnlog/campaign";
import {
  commandChoice,
  EXIT_CHOICE,
  type Line,
  line,
  minor,
  nameOf,
  type Prompt,
  paragraph,
  type Question,
} from "@turnlog/core";
import type { Command } from "../../model/commands.ts";
import { labelIn, type Menu, menu, type Option, opens } from "../parts/menus.ts";
import { rematchAdvice } from "./advice.ts";
import { bagMenu, shopMenu } from "./bag-menu.ts";
import { inAWord, speciesLooks } from "./companions.ts";
import { dexMenu } from "./dex-menu.ts";
import { CHALLENGES_LABEL, challengesMenu, hasJournal, hints, journalMenu, losses } from "./journal.ts";
import { factsOf, mapMenu } from "./map.ts";
import { movesQuestion, offerChoices } from "./move-menu.ts";
import { boxMenu, partyMenu } from "./party-menu.ts";
import { roadChoices } from "./road-menu.ts";
import { scenePrompt } from "./scene-prompt.ts";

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
      ...speciesLooks(species, content, { text: species.description }),
      detail: species.description,
      confirm: `Set out with ${species.name}?`,
    }),
  );
  const status = paragraph(toldTo(campaign, content.campaign.story.starter_offer));
  const challenges = minor(opens(CHALLENGES_LABEL, () => challengesMenu(campaign, content)));
  return {
    kind: "choice",
    status,
    question: "Who comes with you?",
    choices: [...choices, challenges],
    noun: "starter",
  };
}

export function exploringPrompt(campaign: Campaign, content: Content): Prompt<Command> {
  const { creatures, naming, scene, isLost } = campaign;
  if (isLost) return { kind: "over", status: losses(campaign, content) };
  if (scene) return scenePrompt(scene, campaign, content);
  const named = naming === null ? undefined : creatures[naming];
  if (named) {
    const question = `What should ${named.build.name} be called? An empty answer keeps that name.`;
    return { kind: "text", status: [], question, commandFor: (name) => ({ type: "name-creature", name }) };
  }
  const learning = movesQuestion(campaign, content);
  if (learning) return learning;
  const choices = [
    ...roadChoices(campaign, content),
    ...offerChoices(campaign, content),
    ...screens(campaign, content).map(minor),
    EXIT_CHOICE,
  ];
  return {
    ...menu(statusOf(campaign, content), "What next?", choices),
    ...(campaign.isWon && { isWon: true }),
  };
}

function statusOf(campaign: Campaign, content: Content): Line[] {
  const facts = factsOf(campaign, content).map(({ label, value }) => `${label}: ${value}`);
  return [
    line(`${campaign.trainer} at ${nameOf(content.places, campaign.place)}. ${facts.join(". ")}.`, "strong"),
    ...hints(campaign, content),
    line(
      partyOf(campaign)
        .map((each) => inAWord(each, content))
        .join(", "),
      "quiet",
    ),
    ...rematchAdvice(campaign, content),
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
    ...(hasJournal(campaign, content) ? [screen("Journal", "j", journalMenu)] : []),
  ];
}
