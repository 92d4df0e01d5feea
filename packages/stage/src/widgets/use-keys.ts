import { useLayoutEffect, useRef } from "preact/hooks";

/** A key as `event.key` has it, in lower case if it is a letter, or `Shift+` and an arrow. */
type KeyBindings = Readonly<Record<string, () => void>>;

/** For the help: the keys, and what they do. */
export type KeyHelp = readonly (readonly [keys: readonly string[], meaning: string])[];

const SELECT_KEYS = ["ArrowUp", "ArrowDown", "Enter"];

/** `:focus-visible` cannot tell: any key press turns it on, before the page hears of the key. */
let focusedByPointer = false;

/** Call once, before the first click. */
export function trackFocus(): void {
  const onKey = ({ key }: KeyboardEvent): void => {
    if (key === "Tab") focusedByPointer = false;
  };
  const onPointer = (): void => {
    focusedByPointer = true;
  };
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("pointerdown", onPointer, { capture: true });
}

export function useKeys(bindings: KeyBindings): void {
  useAnyKey((key) => bindings[key]);
}

/** `actionFor` says what a key does, if anything. Keys that the focused control uses are left to it. */
export function useAnyKey(actionFor: (key: string, event: KeyboardEvent) => (() => void) | undefined): void {
  const latest = useRef(actionFor);
  latest.current = actionFor;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
      const action = latest.current(nameOf(event), event);
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

function nameOf({ key, shiftKey }: KeyboardEvent): string {
  if (key.length === 1) return key.toLowerCase();
  return shiftKey && key.startsWith("Arrow") ? `Shift+${key}` : key;
}

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("textarea, [contenteditable], input:not([type=range], [type=file])")) return true;
  if (target.matches("select")) return SELECT_KEYS.includes(key);
  if (!target.matches("button, a, summary, [type=file]")) return false;
  // A click leaves the focus on its button, which is no wish to press that again with Space.
  return key === "Enter" || (key === " " && !focusedByPointer);
}
