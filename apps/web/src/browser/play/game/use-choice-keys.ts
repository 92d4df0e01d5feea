import { type ChoicePrompt, type Reading, type ReservedKeys, readAnswer } from "@turnlog/core";
import { useAnyKey } from "@turnlog/stage";
import { useLayoutEffect, useState } from "preact/hooks";

interface Options<Command> {
  readonly prompt: ChoicePrompt<Command>;
  readonly waiting: boolean;
  readonly reservedKeys?: ReservedKeys | undefined;
  readonly hasConsole?: boolean | undefined;
  readonly act: (reading: Reading<Command>) => void;
}

/**
 * Answers by key. A number that could be the start of another choice's, as 1 is of 12, waits for the next digit
 * or for Enter, however long that takes. Gives the digits that are waiting.
 */
export function useChoiceKeys<Command>(options: Options<Command>): string {
  const { prompt, waiting, reservedKeys, hasConsole, act } = options;
  const { choices } = prompt;
  const [digits, setDigits] = useState("");
  useLayoutEffect(() => setDigits(""), [prompt, waiting]);
  const answer = (text: string): void => {
    setDigits("");
    act(readAnswer(prompt, text, reservedKeys));
  };
  const type = (number: string): void => {
    if (!waiting && Number(number) > 0 && Number(`${number}0`) <= choices.length) setDigits(number);
    else answer(number);
  };
  useAnyKey((key, { repeat }) => {
    const walk = choices.find(({ direction }) => direction && `arrow${direction}` === key.toLowerCase());
    if (walk) return () => act(walk.action);
    if (/^\d$/.test(key)) return repeat ? undefined : () => type(digits + key);
    if (digits && (key === "Backspace" || key === "Escape")) return () => setDigits("");
    if (key === "Escape") return () => act({ kind: "back" });
    if (key === "Enter" && (digits || choices.some(({ isDefault }) => isDefault)))
      return () => answer(digits);
    // `v` is the console's at every question, even where a choice starts with it.
    if (key === "v" && hasConsole) return undefined;
    return /^\p{L}$/u.test(key) ? () => answer(key) : undefined;
  });
  return digits;
}
