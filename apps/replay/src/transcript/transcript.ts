/** A log as the screens of live play, drawn by the same functions. */
import { type Head, promptAt } from "@turnlog/core";
import {
  printable,
  renderLines,
  renderQuestion,
  renderStatus,
  renderSteps,
  renderSubmenuStatus,
  type Style,
} from "@turnlog/terminal";
import { catchBadLog } from "../source/bad-log.ts";
import { exchangesFor } from "./answers.ts";
import type { Passage } from "./passages.ts";

/** Where things stood, what was asked and answered, and what came of it. */
export function renderPassage(passage: Passage, style: Style): string[] {
  const answered = renderAnswers(passage, style);
  const status = answered.length > 0 ? renderStanding(passage.before, style) : [];
  return [...status, ...answered, ...renderNarration(passage, style)];
}

export function renderAnswers({ before, steps }: Passage, style: Style): string[] {
  const command = steps[0]?.event.metadata.command;
  if (command === undefined) return [];
  return catchBadLog(before.revision, () =>
    exchangesFor(promptAt(before), command).flatMap(({ question, answer }, depth) => [
      ...(depth > 0 ? renderSubmenuStatus(question, before, style) : []),
      ...renderQuestion(question, style),
      style.colors.cyan("> ") + printable(answer),
      "",
    ]),
  );
}

export function renderNarration({ steps }: Passage, style: Style): string[] {
  return steps.flatMap((step) => catchBadLog(step.event.revision, () => renderSteps([step], style)));
}

export function renderStanding(head: Head, style: Style): string[] {
  return catchBadLog(head.revision, () => renderStatus(head, style));
}

/** The last screen: the question that is still open, or the end of the game. */
export function renderEnding(head: Head, style: Style): string[] {
  return catchBadLog(head.revision, () => {
    const prompt = promptAt(head);
    const closing =
      prompt.kind === "over"
        ? renderLines(head.game.goodbye(head.pinned.content, head.state), style)
        : renderQuestion(prompt, style);
    return [...renderStatus(head, style), ...closing];
  });
}
