import {
  type Choice,
  type GameCommand,
  type Line,
  line,
  type Prompt,
  promptAt,
  type Reading,
  type ReservedKeys,
} from "@turnlog/core";
import type { Playback } from "@turnlog/stage";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Cursor, HandoverStatus } from "../../../wire/protocol.ts";
import { menuAfter, menuNamed, placesMenuOf, questionAt, withConfirmations } from "../../../wire/submenus.ts";
import { navigate } from "../../shell/address.ts";
import { useBackend } from "../../shell/backend/backend.tsx";
import { useRequest } from "../../shell/backend/use-request.ts";
import type { Timeline } from "../../viewer/log/timeline.ts";
import { noteSkip, useGuard } from "./presses.ts";
import { useSubmenuHistory } from "./use-submenu-history.ts";

interface Options {
  readonly timeline: Timeline;
  readonly saveId: string;
  readonly playback: Playback;
  readonly handover: HandoverStatus | undefined;
  readonly resume: string | null | undefined;
}

interface Asking extends Cursor {
  /** What a query or a slip was answered with. */
  readonly reply?: readonly Line[];
  /** The labels of the submenus to go back into, once the last command has been played. */
  readonly reopens?: readonly string[] | undefined;
}

/** Everything that a player can do at a question. */
type Intent = Reading<GameCommand> | { readonly kind: "skip" };

export interface Answering {
  readonly prompt: Prompt<GameCommand>;
  /** The choices that a click on the map can stand for. */
  readonly travel: readonly Choice<GameCommand>[];
  /** What was said that the question is about, in its submenus too. */
  readonly recap: readonly Line[];
  /** The question only waits for its reader, so whatever turns a page answers it. */
  readonly onlyWaits: boolean;
  readonly cursor: Cursor;
  readonly reply: readonly Line[];
  readonly error: unknown;
  /** The last answer is on its way to the store. */
  readonly saving: boolean;
  /** The last answer is still being saved or acted out, and its question is still on show. */
  readonly waiting: boolean;
  readonly reservedKeys: ReservedKeys | undefined;
  /** False while the key or click under way is a leftover from the question before. */
  isFresh(): boolean;
  /** Call it from the handler of a key or a click. It does nothing unless that press was meant. */
  act(intent: Intent): void;
}

/** The question on show, and what each kind of answer does to it. */
export function useAnswering({ timeline, saveId, playback, handover, resume }: Options): Answering {
  const { play, terminal } = useBackend();
  const { end, seek, goOn, isActing: acting, isHeld, read } = playback;
  const [asking, setAsking] = useState<Asking>({ revision: end, menu: [] });
  const { busy: saving, error, send, forget } = useRequest();
  const waiting = acting || saving;

  // The next question would give away how a turn ends, so it waits until that has been shown.
  const revision = acting ? asking.revision : end;
  const top = useMemo(() => {
    const asked = promptAt(timeline.headAt(revision));
    return asked.kind === "over" ? asked : withConfirmations(asked);
  }, [timeline, revision]);
  const { menu, reply = [] }: Asking =
    asking.revision === revision
      ? asking
      : { revision, menu: top.kind === "over" ? [] : menuNamed(top, asking.reopens ?? []) };
  useLayoutEffect(() => {
    setAsking((now) => (now.revision === revision ? now : { revision, menu }));
    if (handover && menu.length > 0) terminal?.reportCursor(saveId, { revision, menu });
  }, [revision]);
  // A new question does not clear an error, since it may be the very reason why an answer was refused.
  useLayoutEffect(forget, [handover?.holder]);
  useLayoutEffect(() => {
    if (handover?.holder !== "browser" || handover.revision !== end) return;
    seek(end);
    setAsking({ revision: end, menu: handover.menu });
  }, [handover?.holder, handover?.revision === end]);

  const prompt = top.kind === "over" ? top : questionAt(top, menu);
  const travel = useMemo(() => (top.kind === "choice" ? (placesMenuOf(top)?.choices ?? []) : []), [top]);
  const recap = recapOf(top);
  const onward = menu.length === 0 ? onwardChoice(top) : undefined;
  const cursor = { revision, menu };
  const guard = useGuard([prompt, waiting, handover?.holder, isHeld && read]);

  const show = (to: Cursor["menu"], ...lines: readonly Line[]): void => {
    setAsking({ revision, menu: to, reply: lines });
    if (handover && to !== menu) terminal?.reportCursor(saveId, { revision, menu: to });
  };

  const isHere = handover === undefined || handover.holder === "browser";
  useSubmenuHistory(isHere ? menu.length : 0, (depth) => show(menu.slice(0, depth)));

  const answer = (reading: Reading<GameCommand>): unknown => {
    switch (reading.kind) {
      case "command":
        setAsking({ revision, menu, reopens: reading.reopens });
        return send(async () =>
          timeline.append(
            await play(saveId, { revision, seen: timeline.timeOf(revision), command: reading.command }),
          ),
        );
      case "query":
        return show([], ...reading.lines);
      case "submenu":
      case "back":
        return show(prompt.kind === "over" ? [] : menuAfter(prompt, menu, reading));
      case "exit":
        return handover
          ? send(async () => terminal?.handOver(saveId, "nobody", cursor))
          : navigate({ page: "home" });
      case "view":
        if (!terminal) return undefined;
        if (handover) return send(async () => terminal?.handOver(saveId, "console", cursor));
        return show(
          menu,
          line("No terminal is waiting for this game. To play it in one, run:"),
          line(resume ?? "", "strong"),
        );
      case "help":
        return show(menu, line("Click an answer or press its number. Press ? for the other keys.", "quiet"));
      case "unclear":
        return show(menu, line(reading.reason, "warning"));
    }
  };

  const act = (intent: Intent): void => {
    const allowed = guard.take();
    if (allowed === "nothing" || saving || !isHere) return;
    if (acting && (allowed === "skip" || intent.kind !== "view")) {
      noteSkip();
      goOn();
      return;
    }
    const turnsPage = intent.kind === "skip" || intent === onward?.action;
    const reading = intent.kind === "skip" ? onward?.action : intent;
    if (reading === undefined || (allowed === "skip" && !turnsPage)) return;
    if (turnsPage) noteSkip();
    forget();
    answer(reading);
  };
  const { reservedKeys } = timeline.game;
  return {
    prompt,
    travel,
    recap,
    onlyWaits: onward !== undefined,
    cursor,
    reply,
    error,
    saving,
    waiting,
    reservedKeys,
    isFresh: guard.isFresh,
    act,
  };
}

export function recapOf(prompt: Prompt<unknown>): readonly Line[] {
  return (prompt.kind !== "over" && prompt.recap) || [];
}

/** After a speech, the one way on from a question that asks nothing. */
function onwardChoice<Command>(prompt: Prompt<Command>): Choice<Command> | undefined {
  if (prompt.kind !== "choice" || prompt.question !== "" || recapOf(prompt).length === 0) return undefined;
  const [only, ...others] = prompt.choices.filter(({ isMinor }) => !isMinor);
  return only?.isDefault && others.length === 0 ? only : undefined;
}
