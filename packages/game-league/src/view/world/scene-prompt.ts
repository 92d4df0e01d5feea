/** The question at which a scene waits. */

import type { Campaign, Content, SceneState, Step } from "@turnlog/campaign";
import { answersTo, checkPick, partyOf, stepAt, toldTo } from "@turnlog/campaign";
import { commandChoice, EXIT_CHOICE, line, minor, nameOf, withArticle } from "@turnlog/core";
import { MOVE_SLOTS } from "@turnlog/formulas";
import { BACK, barredBy, labelIn, type Menu, menu, type Option, opens } from "../parts/menus.ts";
import { shopMenu } from "./bag-menu.ts";
import { type Listed, listed } from "./companions.ts";
import { moveLooks } from "./move-menu.ts";
import { speech } from "./narrate-story.ts";

export function scenePrompt(scene: SceneState, campaign: Campaign, content: Content): Menu {
  const asked = questionOf(scene, stepAt(scene.stack.at(-1), content) ?? {}, campaign, content);
  const recap = scene.lastSaid ? speech(scene.lastSaid) : [];
  return { ...asked, recap, choices: [...asked.choices, EXIT_CHOICE] };
}

function questionOf({ awaits }: SceneState, step: Step, campaign: Campaign, content: Content): Menu {
  switch (awaits) {
    case "answer": {
      const answers = answersTo(step, campaign, content);
      const named = answers.map(([, { answer }]) => ({ name: toldTo(campaign, answer) }));
      const choices = answers.map(([answer], index) =>
        commandChoice(labelIn(named, index), { type: "answer", answer } as const),
      );
      return { kind: "choice", status: [], question: "What is your answer?", choices };
    }
    case "creature":
      return pickMenu(step, campaign, content);
    case "shopping":
      return shopMenu(
        campaign,
        content,
        minor(commandChoice("Leave", { type: "continue" }, { isDefault: true })),
      );
    default: {
      const choices: Option[] = [
        commandChoice("Continue", { type: "continue" }, { isDefault: true }),
        minor(commandChoice("Skip", { type: "continue", skip: true }, { key: "s" })),
      ];
      return { kind: "choice", status: [], question: "", choices };
    }
  }
}

function pickMenu(step: Step, campaign: Campaign, content: Content): Menu {
  const { take, trade, teach } = step;
  const species = (id = ""): string => nameOf(content.species, id);
  const choices = listed(partyOf(campaign), content).map((member): Option => {
    const { companion, label, extras } = member;
    const refusal = checkPick(step, companion, campaign, content);
    if (teach && !refusal && companion.build.moves.length === MOVE_SLOTS)
      return opens(label, () => forgetMenu(member, teach.move, content), extras);
    const confirm = teach ? undefined : `Part with ${companion.build.name} for good?`;
    return commandChoice(
      label,
      { type: "pick-creature", creature: companion.number },
      barredBy(refusal, { ...extras, confirm }),
    );
  });
  const question = teach
    ? `Who should learn ${nameOf(content.moves, teach.move)}?`
    : take
      ? `Which ${species(take.species)} will you hand over?`
      : `Which ${species(trade?.give)} will you trade for ${withArticle(species(trade?.get.species))}?`;
  const status = teach
    ? [line(`${nameOf(content.moves, teach.move)}: ${moveLooks(teach.move, content).detail}`)]
    : [];
  const decline = commandChoice("Nobody", { type: "pick-creature", creature: null } as const, {
    isDefault: true,
  });
  return menu(status, question, [...choices, minor(decline)]);
}

function forgetMenu(
  { companion: { number: creature, build } }: Listed,
  move: string,
  content: Content,
): Menu {
  const choices = build.moves.map((forget) =>
    commandChoice(
      nameOf(content.moves, forget),
      { type: "pick-creature", creature, forget } as const,
      moveLooks(forget, content),
    ),
  );
  return menu([], `Which move should ${build.name} forget for ${nameOf(content.moves, move)}?`, [
    ...choices,
    BACK,
  ]);
}
