import { type GameCommand, readAnswer, type TextPrompt } from "@turnlog/core";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Answering } from "./use-answering.ts";

interface Props {
  readonly prompt: TextPrompt<GameCommand>;
  readonly answering: Answering;
}

export function TextAnswer({
  prompt,
  answering: { act, isFresh, reservedKeys, waiting },
}: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus({ preventScroll: true }), []);
  // The key that led here may still be down, and must not start typing the answer.
  const typed = useRef(false);
  const ignoreLeftovers = (event: KeyboardEvent): void => {
    typed.current ||= isFresh();
    if (!typed.current) event.preventDefault();
  };
  return (
    <form
      class="text-answer"
      onSubmit={(event) => {
        event.preventDefault();
        act(readAnswer(prompt, input.current?.value ?? "", reservedKeys));
      }}
    >
      <label>
        <span class="asked">{prompt.question || "Your answer"}</span>
        <input ref={input} autocomplete="off" onKeyDown={ignoreLeftovers} />
      </label>
      <button type="submit" class="button primary" aria-disabled={waiting}>
        OK
      </button>
    </form>
  );
}
