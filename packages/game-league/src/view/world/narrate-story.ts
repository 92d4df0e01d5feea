/** What scenes and challenges bring about, in words. */

import type { Campaign, Content, WorldData, WorldEvent } from "@turnlog/campaign";
import { CHALLENGES, evolveCampaign, questsOf } from "@turnlog/campaign";
import { BLANK, held, type Line, line, nameOf, paragraph, withArticle } from "@turnlog/core";

export function speech({ speaker, text }: WorldData<"Said">): Line[] {
  const words = text.trim();
  return words ? paragraph(speaker ? `${speaker.name}: "${words}"` : words) : [];
}

export function stackInWords({ item, count }: { item: string; count: number }, content: Content): string {
  const name = nameOf(content.items, item);
  return count === 1 ? withArticle(name) : `${count} × ${name}`;
}

export function storyLines(campaign: Campaign, event: WorldEvent, content: Content): Line[] {
  const { type, data } = event;
  switch (type) {
    case "Said":
      return speech(data);
    case "Answered":
      return [line(`${campaign.trainer}: "${data.text}"`, "quiet")];
    case "ChapterStarted":
      return held(line(data.name, "banner"));
    case "ItemTaken":
      return [line(`You handed over ${stackInWords(data, content)}.`)];
    case "MoneyPaid":
      return [line(`You paid $${data.amount}.`)];
    case "Lacked":
      return held(line(lackInWords(data, campaign, content), "warning"));
    case "CreatureLeft": {
      const name = campaign.creatures[data.creature]?.build.name ?? "A creature";
      return data.how === "lost"
        ? held(line(`${name} is lost for the rest of the run.`, "bad"))
        : [line(`You said goodbye to ${name}.`)];
    }
    case "RunLost":
      return [...held(line("Your whole party is lost, and the Nuzlocke is over.", "banner")), BLANK];
    case "SceneEnded":
      return [BLANK];
    default:
      return [];
  }
}

export function challengesTaken({ challenges }: WorldData<"ChallengesTaken">): Line[] {
  const taken = CHALLENGES.filter(({ id }) => challenges.includes(id));
  return taken.length > 0
    ? taken.map(({ name, rule }) => line(`${name}: ${rule}`, "warning"))
    : [line("No challenge.", "quiet")];
}

/** What a trial starts with is no news. */
export function newQuests(campaign: Campaign, event: WorldEvent, content: Content): Line[] {
  if (!content.quests?.length || (campaign.trial && !campaign.scene)) return [];
  const before = questsOf(campaign, content);
  return questsOf(evolveCampaign(campaign, event), content)
    .filter((quest) => !before.includes(quest))
    .map(({ name }) => line(`New in your journal: ${name}.`, "good"));
}

function lackInWords(
  { item, money, species, move }: WorldData<"Lacked">,
  campaign: Campaign,
  content: Content,
): string {
  if (item) return `That takes ${stackInWords(item, content)}.`;
  if (money !== undefined) return `That takes $${money}, and you have $${campaign.money}.`;
  if (move !== undefined) return `Nobody in your party can learn ${nameOf(content.moves, move)} now.`;
  return `That takes ${withArticle(nameOf(content.species, species ?? ""))} that your party can spare.`;
}
