/** What scenes and challenges bring about, in words. */

import type { Campaign, Content, WorldData, WorldEvent } from "@turnlog/campaign";
import { CHALLENGES, evolveCampaign, questsOf } from "@turnlog/campaign";
import { BLANK, held, type Line, line, nameOf, paragraph, withArticle } from "@turnlog/core";
import { match } from "ts-pattern";

export function speech({ speaker, text }: WorldData<"Said">): Line[] {
  const words = text.trim();
  return words ? paragraph(speaker ? `${speaker.name}: "${words}"` : words) : [];
}

export function stackInWords({ item, count }: { item: string; count: number }, content: Content): string {
  const name = nameOf(content.items, item);
  return count === 1 ? withArticle(name) : `${count} × ${name}`;
}

export function storyLines(campaign: Campaign, event: WorldEvent, content: Content): Line[] {
  return match(event)
    .with({ type: "Said" }, ({ data }) => speech(data))
    .with({ type: "Answered" }, ({ data }) => [line(`${campaign.trainer}: "${data.text}"`, "quiet")])
    .with({ type: "ChapterStarted" }, ({ data }) => held(line(data.name, "banner")))
    .with({ type: "ItemTaken" }, ({ data }) => [line(`You handed over ${stackInWords(data, content)}.`)])
    .with({ type: "MoneyPaid" }, ({ data }) => [line(`You paid $${data.amount}.`)])
    .with({ type: "Lacked" }, ({ data }) => held(line(lackInWords(data, campaign, content), "warning")))
    .with({ type: "CreatureLeft" }, ({ data }) => {
      const name = campaign.creatures[data.creature]?.build.name ?? "A creature";
      return data.how === "lost"
        ? held(line(`${name} is lost for the rest of the run.`, "bad"))
        : [line(`You said goodbye to ${name}.`)];
    })
    .with({ type: "RunLost" }, () => [
      ...held(line("Your whole party is lost, and the Nuzlocke is over.", "banner")),
      BLANK,
    ])
    .with({ type: "SceneEnded" }, () => [BLANK])
    .otherwise(() => []);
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
