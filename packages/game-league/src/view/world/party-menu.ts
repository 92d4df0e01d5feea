/** The party and the box. */
import { commandChoice, nameOf } from "@turnlog/core";
import { TEAM_SIZE } from "../../battle/events.ts";
import type { Content } from "../../content/content.ts";
import { boxOf, type Campaign, type Companion, partyOf } from "../../world/campaign.ts";
import { checkParty, movesToRecall } from "../../world/party.ts";
import { BACK, barredBy, does, type Extras, type Menu, menu, type Option, opens } from "../menus.ts";
import { companionSheet, listed } from "./companions.ts";
import { moveLooks } from "./move-menu.ts";

export function partyMenu(campaign: Campaign, content: Content): Menu {
  return roster("Your party. The first leads.", partyOf(campaign), campaign, content);
}

export function boxMenu(campaign: Campaign, content: Content): Menu {
  return roster("Your box. Those in it gain no experience.", boxOf(campaign), campaign, content);
}

function roster(
  question: string,
  companions: readonly Companion[],
  campaign: Campaign,
  content: Content,
): Menu {
  const choices = listed(companions, content).map(({ companion, label, extras }) =>
    opens(label, () => companionMenu(companion, campaign, content), extras),
  );
  return menu([], question, [...choices, BACK]);
}

function companionMenu(companion: Companion, campaign: Campaign, content: Content): Menu {
  const { number: creature, build } = companion;
  const screen = campaign.party.includes(creature) ? "Party" : "Box";
  const recalled = movesToRecall(build, content).map((move) =>
    does(nameOf(content.moves, move), { type: "recall-move", move, creature }, [], moveLooks(move, content)),
  );
  return menu(companionSheet(companion, content), "", [
    ...arrangements(companion, campaign, content),
    ...(build.item === null
      ? []
      : [does("Take its item", { type: "hold-item", item: null, creature }, [screen])]),
    ...(recalled.length === 0
      ? []
      : [opens("Recall a move", () => menu([], "Which move?", [...recalled, BACK]))]),
    commandChoice("Nickname", { type: "start-naming", creature }),
    BACK,
  ]);
}

function arrangements({ number, build }: Companion, campaign: Campaign, content: Content): Option[] {
  const { party } = campaign;
  const others = party.filter((each) => each !== number);
  const arranged = (label: string, next: number[], reopens: string[], extras: Extras = {}): Option =>
    does(label, { type: "arrange-party", party: next }, reopens, {
      ...extras,
      ...barredBy(checkParty(next, campaign)),
    });
  if (party.includes(number)) {
    return [
      ...(party[0] === number ? [] : [arranged("Lead the party", [number, ...others], [])]),
      ...(others.length === 0 ? [] : [arranged("Put in the box", others, ["Party"])]),
    ];
  }
  if (party.length < TEAM_SIZE) return [arranged("Join the party", [...party, number], ["Box"])];
  const swaps = (): Option[] =>
    listed(partyOf(campaign), content).map(({ label, extras }, index) =>
      arranged(label, party.with(index, number), ["Box"], extras),
    );
  return [opens("Join the party", () => menu([], `Who makes room for ${build.name}?`, [...swaps(), BACK]))];
}
