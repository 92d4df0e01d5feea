import { type ChoicePrompt, type Line, line, otherSide, type Reading } from "@turnlog/core";
import { isPractice, UNDO } from "@turnlog/online/protocol";
import { CHOICE_BARRED, CHOICE_DELAYED, type FollowedMatch, isBarred, nameAt } from "@turnlog/online-client";
import { Lines } from "@turnlog/stage";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { choicesLeadingTo, menuAfter, questionAt } from "../../../wire/submenus.ts";
import { Choices } from "../../play/game/choices.tsx";
import { Deck, type DeckSetting } from "../../play/game/deck.tsx";
import { useGuard } from "../../play/game/presses.ts";
import { Reply } from "../../play/game/reply.tsx";
import { useSubmenuHistory } from "../../play/game/use-submenu-history.ts";
import { Forfeit } from "./forfeit.tsx";
import { useChoice } from "./use-choice.ts";

interface Props {
  readonly match: FollowedMatch;
  readonly isActing: boolean;
  readonly deck: DeckSetting;
}

interface Asking {
  /** Differs for each question. */
  readonly question: string;
  readonly menu: readonly number[];
  readonly reply?: readonly Line[];
  /** The site has taken a choice, though its stream may not have said so yet. */
  readonly sent?: string;
}

/** The question of whoever has a seat, or what they are waiting for. */
export function Turn({ match: latest, isActing, deck }: Props): JSX.Element {
  // The next question would give away how a turn ends, so it waits until that has been shown.
  const shown = useRef(latest);
  if (!isActing) shown.current = latest;
  const match = shown.current;
  const { id, step, part } = match;
  const question = `${step} ${part} ${match.chosen}`;
  const [kept, setAsking] = useState<Asking>({ question, menu: [] });
  const { menu, reply = [], sent }: Asking = kept.question === question ? kept : { question, menu: [] };
  const { busy, error, isDelayed, choose, forget } = useChoice(id, step);
  const onShow = useRef(question);
  useLayoutEffect(() => {
    // A choice that is taken back brings the same question again.
    onShow.current = question;
    setAsking({ question, menu: [] });
    forget();
  }, [question]);

  const top = match.display?.prompt;
  const asked = top && match.choices.length > 0 && sent === undefined ? questionAt(top, menu) : undefined;
  const prompt = asked?.kind === "choice" ? asked : undefined;
  const waiting = isActing || busy;
  const guard = useGuard([prompt, waiting]);

  const answer = (asking: ChoicePrompt<string>, reading: Reading<string>): void => {
    const say = (...lines: readonly Line[]): void => setAsking({ question, menu, reply: lines });
    if (reading.kind === "submenu" || reading.kind === "back") {
      setAsking({ question, menu: menuAfter(asking, menu, reading) });
    } else if (reading.kind === "unclear") {
      say(line(reading.reason, "warning"));
    } else if (reading.kind === "query") {
      say(...reading.lines);
    } else if (reading.kind === "command") {
      const { unavailable, detail = "Not now." } = choicesLeadingTo(asking, reading.command).at(-1) ?? {};
      if (unavailable) say(line(detail, "warning"));
      else send(reading.command);
    }
  };
  const send = (choice: string): void =>
    choose({ step, part, choice }, (answer) => {
      const outcome = isBarred(answer, match)
        ? { reply: [line(CHOICE_BARRED, "warning")] }
        : { sent: choice };
      if (onShow.current === question) setAsking({ question, menu: [], ...outcome });
    });
  const act = (reading: Reading<string>): void => {
    const allowed = guard.take();
    if (allowed === "nothing" || busy || !prompt) return;
    forget();
    if (allowed === "skip" || isActing) deck.onGoOn();
    else answer(prompt, reading);
  };
  useSubmenuHistory(menu.length, (depth) => setAsking({ question, menu: menu.slice(0, depth), sent }));

  const chosen = sent ?? match.chosen;
  const taken = top && chosen !== null ? choicesLeadingTo(top, chosen) : [];
  const label = taken.map((choice) => choice.label).join(": ");
  const canUndo =
    !isActing && menu.length === 0 && (part > 0 || (match.chosen !== null && !isPractice(match)));
  const other = nameAt(match, otherSide(match.seat ?? "player"));
  return (
    <Deck
      {...deck}
      label="Your turn"
      isBusy={waiting}
      menu={menu}
      reply={<Reply lines={isDelayed ? [line(CHOICE_DELAYED, "warning")] : reply} error={error} />}
    >
      {menu.length === 0 && <Forfeit match={latest} />}
      {canUndo && (
        <button
          type="button"
          class="button undo"
          onClick={() => choose({ step, choice: UNDO }, () => undefined)}
        >
          Undo
        </button>
      )}
      {prompt ? (
        <>
          <div class={menu.length > 0 ? "status" : "status on-request"}>
            <Lines lines={prompt.status} />
          </div>
          <Choices prompt={prompt} cursor={{ revision: step, menu }} waiting={waiting} act={act} />
        </>
      ) : (
        <h2 class="asked">
          {label && chosen === match.chosen && `You chose ${label}. `}
          {!isActing && <small>Waiting for {other}…</small>}
        </h2>
      )}
    </Deck>
  );
}
