/** What the player has set out to do: quests, and challenges. */

import type { Campaign, Content } from "@turnlog/campaign";
import { CHALLENGES, levelCapOf, questsOf, toldTo } from "@turnlog/campaign";
import { held, type Line, line, nameOf, paragraph } from "@turnlog/core";
import { BACK, does, type Menu, menu, page } from "../parts/menus.ts";

export const CHALLENGES_LABEL = "Challenges";
/** More would push the question off a small screen. */
const HINTS_IN_STATUS = 2;

export function hasJournal({ challenges }: Campaign, { quests = [] }: Content): boolean {
  return quests.length > 0 || challenges.length > 0;
}

export function hints(campaign: Campaign, content: Content): Line[] {
  return questsOf(campaign, content)
    .slice(-HINTS_IN_STATUS)
    .flatMap(({ name, hint }) =>
      held(line(`${name}: ${toldTo(campaign, hint).trim().replaceAll("\n", " ")}`, "effect")),
    );
}

export function journalMenu(campaign: Campaign, content: Content): Menu {
  const quests = questsOf(campaign, content).flatMap(({ name, hint }) => [
    line(name, "strong"),
    ...paragraph(toldTo(campaign, hint), "plain"),
  ]);
  const rules = CHALLENGES.filter(({ id }) => campaign.challenges.includes(id)).flatMap(({ name, rule }) => [
    line(name, "strong"),
    line(rule),
  ]);
  const lines = [...quests, ...rules, ...losses(campaign, content)];
  return page(lines.length > 0 ? lines : [line("Your journal has nothing to do in it.", "quiet")]);
}

export function losses({ creatures }: Campaign, { places }: Content): Line[] {
  return creatures.flatMap(({ build: { name, level }, departure }) =>
    departure?.how === "lost"
      ? line(`Lost: ${name}, Lv ${level}, to ${departure.foe} at ${nameOf(places, departure.place)}.`, "bad")
      : [],
  );
}

export function levelCapFact(campaign: Campaign, content: Content): { label: string; value: string }[] {
  const cap = levelCapOf(campaign, content);
  return cap === undefined ? [] : [{ label: "Level cap", value: String(cap) }];
}

export function challengesMenu(campaign: Campaign, content: Content): Menu {
  const choices = CHALLENGES.filter(({ id }) => !content.campaign.challenges?.includes(id)).map(
    ({ id, name, rule }) => {
      const isTaken = campaign.challenges.includes(id);
      const challenges = isTaken
        ? campaign.challenges.filter((each) => each !== id)
        : [...campaign.challenges, id];
      const label = `${name}: ${isTaken ? "on" : "off"}`;
      return does(label, { type: "take-challenges", challenges }, [CHALLENGES_LABEL], {
        aliases: [id],
        detail: rule,
      });
    },
  );
  return menu([], "Which will you take on? They hold from the choice of a starter to the end.", [
    ...choices,
    BACK,
  ]);
}
