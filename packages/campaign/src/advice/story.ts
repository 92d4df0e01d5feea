/** What a story needs next, and how its scenes are best answered. */
import { entry, findEntry, sameJson } from "@turnlog/core";
import { MOVE_SLOTS } from "@turnlog/formulas";
import type { Content, Trainer } from "../content/content.ts";
import { branchOf, findScript, stepAt, stepsAround, stepsIn } from "../content/scripts.ts";
import { MAX_STACK } from "../content/tests.ts";
import { checkPick } from "../story/exchanges.ts";
import { ABANDONED, answersTo } from "../story/scene-player.ts";
import { actionsOf } from "../walk/actions.ts";
import { factsOf, withFacts } from "../walk/facts.ts";
import type { Facts, Op } from "../walk/model.ts";
import type { Transition } from "../walk/moves.ts";
import { type Outcome, Rehearsal } from "../walk/outcomes.ts";
import { planFrom } from "../walk/plan.ts";
import { only, plotOf } from "../walk/plot.ts";
import { gain, routinesOf } from "../walk/routines.ts";
import { checkPurchase, waresAt } from "../world/bag.ts";
import { type Campaign, partyOf } from "../world/campaign.ts";
import type { WorldCommand } from "../world/commands.ts";
import type { Cursor } from "../world/events.ts";
import { levelOf } from "../world/trainers.ts";

const WORK_ON_A_SCENE = 50_000;

/** The first move of the shortest way to winning. */
export function nextMove(campaign: Campaign, content: Content): Transition | undefined {
  return planFrom(factsOf(campaign, content), content).first;
}

/** Whether winning ever needs a talk, or the use of an item. */
export function hasErrands(content: Content): boolean {
  return plotOf(content).actions.some(
    ({ command }) => command.type === "talk" || command.type === "use-item",
  );
}

/** Of the strongest creature that talking to this person may bring out. */
export function levelOfTalk(id: string, content: Content): number {
  const written = findScript({ kind: "person", id }, content);
  const levels = (written ? stepsIn(written) : []).map(({ step: { battle } }) =>
    battle?.trainer ? levelOf(entry(content.trainers, battle.trainer)) : (battle?.level ?? 0),
  );
  return Math.max(0, ...levels);
}

function outcomesOf(command: WorldCommand, facts: Facts, content: Content): Outcome[] {
  const action = actionsOf(content).find((each) => sameJson(each.command, command));
  return action ? new Rehearsal(facts, { left: WORK_ON_A_SCENE }).outcomesOf(action) : [];
}

/** A scene may call the battle off for now, or send away whoever comes for it. */
export function isReadyToFight(trainer: Trainer, campaign: Campaign, content: Content): boolean {
  const outcomes = outcomesOf(
    { type: "challenge", trainer: trainer.id },
    factsOf(campaign, content),
    content,
  );
  return outcomes.some(({ changes }) => changes.has(`beaten ${trainer.id}`));
}

/** How things stand if the command goes as well as it can. */
export function imagined(command: WorldCommand, campaign: Campaign, content: Content): Campaign {
  const facts = factsOf(campaign, content);
  const outcomes = outcomesOf(command, facts, content).sort((a, b) => b.changes.size - a.changes.size);
  const [best] = nearest(outcomes, (outcome) => distanceAfter(outcome, facts, content));
  return best ? withFacts(campaign, best.changes, content) : campaign;
}

function distanceAfter({ changes }: Outcome, facts: Facts, content: Content): number {
  return planFrom(new Map([...facts, ...changes]), content).distance;
}

function nearest<Each>(all: readonly Each[], distanceOf: (each: Each) => number): Each[] {
  const distances = all.map(distanceOf);
  const least = Math.min(...distances);
  return all.filter((_, index) => distances[index] === least);
}

interface Reply {
  readonly command: WorldCommand;
  readonly ops: readonly Op[];
}

/** The replies to the scene that waits, of those that leave the least to do. Only answers come several at a time. */
export function bestReplies(campaign: Campaign, content: Content): WorldCommand[] {
  const { stack = [], awaits } = campaign.scene ?? {};
  if (awaits === "reading") return [{ type: "continue" }];
  const facts = factsOf(campaign, content);
  const { caps } = plotOf(content);
  const rest = restOf(stack, content);
  const best = nearest(repliesIn(campaign, content), ({ ops }) => {
    const bearing = only((fact) => caps.has(fact), [...ops, ...rest]);
    const outcomes = new Rehearsal(facts, { left: WORK_ON_A_SCENE }).run(bearing, 1);
    const sure = outcomes.filter(({ doubt }) => !doubt);
    return Math.min(
      ...(sure.length > 0 ? sure : outcomes).map((each) => distanceAfter(each, facts, content)),
    );
  });
  return best.slice(0, awaits === "answer" ? undefined : 1).map(({ command }) => command);
}

/** The one that gives nothing away comes first. */
function repliesIn(campaign: Campaign, content: Content): Reply[] {
  const routines = routinesOf(content);
  const step = stepAt(campaign.scene?.stack.at(-1), content) ?? {};
  switch (campaign.scene?.awaits) {
    case "answer":
      return answersTo(step, campaign, content).map(([answer]) => ({
        command: { type: "answer", answer },
        ops: routines.opsOf(branchOf(step, answer), []),
      }));
    case "creature": {
      const able = partyOf(campaign).findLast((each) => !checkPick(step, each, campaign, content));
      const forget = step.teach && able?.build.moves[MOVE_SLOTS - 1];
      const command = {
        type: "pick-creature",
        creature: able?.number ?? null,
        ...(forget && { forget }),
      } as const;
      return [
        { command: { type: "pick-creature", creature: null }, ops: routines.failing(step, []) },
        { command, ops: routines.exchanging(step) },
      ];
    }
    default: {
      const wares = waresAt(campaign, content).filter((item) => !checkPurchase(item, 1, campaign, content));
      const buying = ({ id: item }: { id: string }): Reply => ({
        command: { type: "buy", item, count: 1 },
        ops: gain({ item, count: MAX_STACK }),
      });
      return [{ command: { type: "continue" }, ops: [] }, ...wares.map(buying)];
    }
  }
}

/** What follows the step that waits. */
function restOf(stack: readonly Cursor[], content: Content): Op[] {
  const routines = routinesOf(content);
  return stack.toReversed().flatMap((cursor, index) => {
    const { kind, id, turns, step } = cursor;
    const ops = routines.opsOf(stepsAround(cursor, content).slice(index === 0 ? step + 1 : step), []);
    const leadsToBattle = kind === "challenge" && turns.length === 0 && step !== ABANDONED;
    return leadsToBattle ? [...ops, routines.fight(findEntry(content.trainers, id), [])] : ops;
  });
}
