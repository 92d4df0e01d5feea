import { decideAt, type GameCommand, type Head, isRefusal } from "@turnlog/core";
import type { Commits } from "./events.ts";
import { headAfter } from "./state.ts";

export function commitsOf(start: Head, commands: readonly GameCommand[]): Commits {
  let head = start;
  return commands.map((command, index) => {
    const events = decideAt(head, command);
    if (isRefusal(events)) throw new Error(`The site's ${command.type} was refused: ${events.refused}`);
    if (index < commands.length - 1) head = events.reduce(headAfter, head);
    return { command, events: [...events] };
  });
}
