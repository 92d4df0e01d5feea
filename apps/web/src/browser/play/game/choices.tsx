import {
  type Choice,
  type ChoicePrompt,
  countOf,
  type Reading,
  type ReservedKeys,
  toId,
} from "@turnlog/core";
import { Badges, CardView, Icon, looksOf, Portrait, tintStyle } from "@turnlog/stage";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cursor } from "../../../wire/protocol.ts";
import { useChoiceKeys } from "./use-choice-keys.ts";

const MOST_WITHOUT_SEARCH = 12;
const MOST_IN_A_COLUMN = 5;
const MOST_SHOWN = 48;
const LONGEST_SHORT_DETAIL = 44;

interface Props<Command> {
  readonly prompt: ChoicePrompt<Command>;
  readonly cursor: Cursor;
  /** The last answer is still being sent or acted out. */
  readonly waiting: boolean;
  /** It asks nothing, so it needs no heading. */
  readonly onlyWaits?: boolean;
  readonly reservedKeys?: ReservedKeys | undefined;
  readonly hasConsole?: boolean;
  readonly act: (reading: Reading<Command>) => void;
}

export function Choices<Command>({
  prompt,
  cursor,
  waiting,
  onlyWaits,
  reservedKeys,
  hasConsole,
  act,
}: Props<Command>): JSX.Element {
  const { choices, question, secret } = prompt;
  const [search, setSearch] = useState("");
  const heading = useRef<HTMLHeadingElement>(null);

  const digits = useChoiceKeys({ prompt, waiting, reservedKeys, hasConsole, act });

  useLayoutEffect(() => {
    setSearch("");
    // The button that was pressed may be gone, and the keyboard must not be sent back to the page's top.
    // Or it may stay with a new meaning, as a move does that can be forgotten, and must not take the default's Enter.
    const { activeElement, body } = document;
    const hasDefault = choices.some(({ isDefault }) => isDefault);
    if (activeElement === body || (hasDefault && activeElement?.matches(".choice")))
      heading.current?.focus({ preventScroll: true });
  }, [prompt]);
  // Enter now belongs to the number, and not to whichever button has the focus.
  useLayoutEffect(() => {
    if (digits) heading.current?.focus({ preventScroll: true });
  }, [digits]);

  const main = choices.filter((choice) => groupOf(choice) === "main");
  const found = main.filter(({ label }) => toId(label).includes(toId(search)));
  const listed = new Set(found.slice(0, MOST_SHOWN));
  const wordyOnes = main.filter(
    ({ detail = "", summary }) => !summary && detail.length > LONGEST_SHORT_DETAIL,
  );
  // One column would make a long menu twice as long for the sake of a few.
  const wordy = wordyOnes.length > (main.length > MOST_IN_A_COLUMN ? main.length / 2 : 0);
  const buttons = (group: Group): JSX.Element[] =>
    [...choices.entries()]
      .filter(([, choice]) => groupOf(choice) === group && (group !== "main" || listed.has(choice)))
      .map(([index, choice]) => (
        <ChoiceButton
          key={`${index} ${choice.label}`}
          choice={choice}
          number={index + 1}
          isUsual={digits ? Number(digits) === index + 1 : choice.isDefault === true}
          waiting={waiting}
          onChoose={() => act(choice.action)}
        />
      ));
  const [walks, minors] = [buttons("compass"), buttons("minor")];
  return (
    <>
      <h2
        ref={heading}
        class={question || (choices.length > 1 && !onlyWaits) ? "asked" : "asked unseen"}
        tabIndex={-1}
      >
        {question || "What will you do?"} {secret && <small>Use the number keys to keep it secret.</small>}
        <small role="status">
          {digits && `${digits}… Type the next digit, or Enter for choice ${digits}.`}
        </small>
      </h2>
      {main.length > MOST_WITHOUT_SEARCH && (
        <input
          type="search"
          aria-label="Search the choices"
          placeholder={`Search ${countOf(main.length, "choice")}`}
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      )}
      {/* A focus ring that stayed on a secret choice would give it away. */}
      <div key={secret ? `${cursor.revision} ${cursor.menu}` : "open"} class="answers">
        {walks.length > 0 && <div class="compass">{walks}</div>}
        <div class={`choices${wordy ? " wordy" : ""}${prompt.detailed ? " detailed" : ""}`}>
          {buttons("main")}
        </div>
      </div>
      {found.length > MOST_SHOWN && <p class="empty">Search to see the other {found.length - MOST_SHOWN}.</p>}
      {minors.length > 0 && <div class="minor-choices">{minors}</div>}
    </>
  );
}

type Group = "compass" | "main" | "minor";

function groupOf({ direction, isMinor }: Choice<unknown>): Group {
  return direction ? "compass" : isMinor ? "minor" : "main";
}

interface ButtonProps {
  readonly choice: Choice<unknown>;
  readonly number: number;
  /** Enter chooses it. */
  readonly isUsual: boolean;
  readonly waiting: boolean;
  readonly onChoose: () => void;
}

function ChoiceButton({ choice, number, isUsual, waiting, onChoose }: ButtonProps): JSX.Element {
  const { label, badges = [], detail, sprite, direction, key, unavailable, confirm, card } = choice;
  // The detail of a choice that is barred says why.
  const summary = unavailable ? undefined : choice.summary;
  return (
    <button
      type="button"
      class={`choice ${direction ?? ""} ${unavailable ? "unavailable" : ""} ${confirm && !card ? "drastic" : ""} ${isUsual ? "usual" : ""} ${summary ? "summarised" : ""}`}
      style={badges[0] ? tintStyle(looksOf(badges[0])) : undefined}
      aria-disabled={waiting}
      aria-pressed={choice.isOn}
      onClick={onChoose}
    >
      {direction ? (
        <Icon name={direction} />
      ) : (
        <span class="key" aria-hidden="true">
          {key?.length === 1 ? key : number}
        </span>
      )}
      {sprite && <Portrait id={label} badges={badges} sprite={sprite} />}
      {card ? (
        <CardView name={label} card={card} />
      ) : (
        <span class="label">
          <b>{label}</b> <Badges badges={badges} />
          {summary?.map((text) => (
            <span key={text} class="gist">
              {text}{" "}
            </span>
          ))}
          {detail?.split("\n").map((text) => (
            <small key={text}>{text} </small>
          ))}
        </span>
      )}
    </button>
  );
}
