import { type GameCommand, readAnswer, type TextPrompt } from "@turnlog/core";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Answering } from "./use-answering.ts";

interface Props {
  readonly prompt: TextPrompt<GameCommand>;
  readonly answering: Answering;
}

export function TextAnswer({ prompt, answering: { act, reservedKeys, waiting } }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus({ preventScroll: true }), []);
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
        <input ref={input} autocomplete="off" />
      </label>
      <button type="submit" class="button primary" aria-disabled={waiting}>
        OK
      </button>
    </form>
  );
}
