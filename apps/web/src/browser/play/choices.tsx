import {
  type Choice,
  type ChoicePrompt,
  countOf,
  type Reading,
  type ReservedKeys,
  readAnswer,
  toId,
} from "@turnlog/core";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cursor } from "../../protocol.ts";
import { looksOf, tintStyle } from "../art/looks.ts";
import { Portrait } from "../art/portrait.tsx";
import { Bar } from "../stage/bar.tsx";
import { Badges } from "../stage/nameplate.tsx";
import { Icon } from "../ui/icon.tsx";
import { useAnyKey } from "../ui/use-keys.ts";

const MOST_WITHOUT_SEARCH = 12;
const MOST_SHOWN = 48;
const LONGEST_SHORT_DETAIL = 44;

interface Props<Command> {
  readonly prompt: ChoicePrompt<Command>;
  readonly cursor: Cursor;
  /** The last answer is still being sent or acted out. */
  readonly waiting: boolean;
  readonly reservedKeys?: ReservedKeys | undefined;
  readonly act: (reading: Reading<Command>) => void;
}

export function Choices<Command>({
  prompt,
  cursor,
  waiting,
  reservedKeys,
  act,
}: Props<Command>): JSX.Element {
  const { choices, question, secret } = prompt;
  const [search, setSearch] = useState("");
  const heading = useRef<HTMLHeadingElement>(null);

  const usual = choices.find(({ isDefault }) => isDefault);
  useLayoutEffect(() => {
    setSearch("");
    // The button that was pressed may be gone, and the keyboard must not be sent back to the page's top.
    // Or it may stay with a new meaning, as a move does that can be forgotten, and must not take the default's Enter.
    const { activeElement, body } = document;
    if (activeElement === body || (usual && activeElement?.matches(".choice")))
      heading.current?.focus({ preventScroll: true });
  }, [prompt]);
  useAnyKey((key) => {
    const walk = choices.find(({ direction }) => direction && `arrow${direction}` === key.toLowerCase());
    if (walk) return () => act(walk.action);
    if (key === "Enter" && usual) return () => act(usual.action);
    // `v` is the console's at every question, even where a choice starts with it.
    if (key === "v" || !/^[\p{L}\d]$/u.test(key)) return undefined;
    return () => act(readAnswer(prompt, key, reservedKeys));
  });

  const found = choices.filter(
    ({ label, action }) => action.kind !== "back" && toId(label).includes(toId(search)),
  );
  const listed = new Set(found.slice(0, MOST_SHOWN));
  const wordy = choices.some(({ detail = "" }) => detail.length > LONGEST_SHORT_DETAIL);
  const buttons = (walks: boolean): JSX.Element[] =>
    [...choices.entries()]
      // A phone has no Esc, so the way back is never left out.
      .filter(([, choice]) => listed.has(choice) || choice.action.kind === "back")
      .filter(([, { direction }]) => (direction !== undefined) === walks)
      .map(([index, choice]) => (
        <ChoiceButton
          key={`${index} ${choice.label}`}
          choice={choice}
          number={index + 1}
          waiting={waiting}
          onChoose={() => act(choice.action)}
        />
      ));
  return (
    <>
      <h2 ref={heading} class="asked" tabIndex={-1}>
        {question || "What will you do?"} {secret && <small>Use the number keys to keep it secret.</small>}
      </h2>
      {choices.length > MOST_WITHOUT_SEARCH && (
        <input
          type="search"
          aria-label="Search the choices"
          placeholder={`Search ${countOf(choices.length, "choice")}`}
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      )}
      {/* A focus ring that stayed on a secret choice would give it away. */}
      <div key={secret ? `${cursor.revision} ${cursor.menu}` : "open"} class="answers">
        {choices.some(({ direction }) => direction) && <div class="compass">{buttons(true)}</div>}
        <div class={`choices${wordy ? " wordy" : ""}${prompt.detailed ? " detailed" : ""}`}>
          {buttons(false)}
        </div>
      </div>
      {found.length > MOST_SHOWN && <p class="empty">Search to see the other {found.length - MOST_SHOWN}.</p>}
    </>
  );
}

interface ButtonProps {
  readonly choice: Choice<unknown>;
  readonly number: number;
  readonly waiting: boolean;
  readonly onChoose: () => void;
}

function ChoiceButton({ choice, number, waiting, onChoose }: ButtonProps): JSX.Element {
  const {
    label,
    badges = [],
    detail,
    sprite,
    direction,
    key,
    unavailable,
    confirm,
    gauge,
    isDefault,
  } = choice;
  return (
    <button
      type="button"
      class={`choice ${direction ?? ""} ${unavailable ? "unavailable" : ""} ${confirm ? "drastic" : ""} ${isDefault ? "usual" : ""}`}
      style={badges[0] ? tintStyle(looksOf(badges[0])) : undefined}
      aria-disabled={waiting}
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
      <span class="label">
        <b>{label}</b> <Badges badges={badges} /> {gauge && <Bar gauge={gauge} />}
        {detail?.split("\n").map((text) => (
          <small key={text}>{text} </small>
        ))}
      </span>
    </button>
  );
}
