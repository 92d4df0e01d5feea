/** The party and the box. */

import { TEAM_SIZE } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { boxOf, type Campaign, type Companion, checkParty, movesToRecall, partyOf } from "@turnlog/campaign";
import { BACK_CHOICE, commandChoice, minor, nameOf, refuse } from "@turnlog/core";
import { BACK, barredBy, does, type Extras, type Menu, menu, type Option, opens } from "../parts/menus.ts";
import { companionLines, companionSheet } from "./companion-sheet.ts";
import { listed } from "./companions.ts";
import { moveLooks } from "./move-menu.ts";

export function partyMenu(campaign: Campaign, content: Content): Menu {
  const reorder = opens("Reorder", () => orderMenu(campaign, content), { key: "r" });
  return menu([], "Your party. The first leads.", [
    ...roster(partyOf(campaign), campaign, content),
    ...(campaign.party.length > 1 ? [minor(reorder)] : []),
    BACK,
  ]);
}

export function boxMenu(campaign: Campaign, content: Content): Menu {
  const choices = roster(boxOf(campaign), campaign, content);
  return menu([], "Your box. Those in it gain no experience.", [...choices, BACK]);
}

function roster(companions: readonly Companion[], campaign: Campaign, content: Content): Option[] {
  return listed(companions, content).map(({ companion, label, extras }) =>
    opens(label, () => companionMenu(companion, campaign, content), extras),
  );
}

/** Two answers swap two places. Both menus list everybody, so that nobody moves under the finger between them. */
function orderMenu(campaign: Campaign, content: Content): Menu {
  const members = listed(partyOf(campaign), content);
  const choices = members.map(({ companion: mover, label, extras }, from) => {
    const swaps = (): Option[] =>
      members.map((other, to) => {
        if (to === from)
          return {
            ...BACK_CHOICE,
            label,
            isMinor: false,
            ...barredBy(refuse("It is the one that moves."), extras),
          };
        const party = campaign.party.with(to, mover.number).with(from, other.companion.number);
        return does(other.label, { type: "arrange-party", party }, ["Party", "Reorder"], other.extras);
      });
    return opens(label, () => menu([], `Swap ${mover.build.name} with whom?`, [...swaps(), BACK]), extras);
  });
  return menu([], "Who changes places?", [...choices, BACK]);
}

function companionMenu(companion: Companion, campaign: Campaign, content: Content): Menu {
  const { number: creature, build } = companion;
  const screen = campaign.party.includes(creature) ? "Party" : "Box";
  const recalled = movesToRecall(build, content).map((move) =>
    does(nameOf(content.moves, move), { type: "recall-move", move, creature }, [], moveLooks(move, content)),
  );
  const choices: Option[] = [
    ...arrangements(companion, campaign, content),
    ...(build.item === null
      ? []
      : [does("Take its item", { type: "hold-item", item: null, creature }, [screen])]),
    ...(recalled.length === 0
      ? []
      : [opens("Recall a move", () => menu([], "Which move?", [...recalled, BACK]))]),
    commandChoice("Nickname", { type: "start-naming", creature }),
    BACK,
  ];
  return {
    ...menu(companionLines(companion, content), "", choices.map(minor)),
    sheet: companionSheet(companion, content),
  };
}

function arrangements({ number, build }: Companion, campaign: Campaign, content: Content): Option[] {
  const { party } = campaign;
  const others = party.filter((each) => each !== number);
  const arranged = (label: string, next: number[], reopens: string[], extras: Extras = {}): Option =>
    does(
      label,
      { type: "arrange-party", party: next },
      reopens,
      barredBy(checkParty(next, campaign), extras),
    );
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
