import { useEffect, useRef, useState } from "preact/hooks";

export interface Latest<Value> {
  readonly value?: Value | undefined;
  readonly error?: unknown;
}

/**
 * What `load` gives, again whenever its inputs change. The last value stays until the next is there, and loads take
 * turns, so what changes faster than it can be read is still shown.
 */
export function useLatest<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Latest<Value> {
  const [result, setResult] = useState<Latest<Value>>({});
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    let wanted = true;
    queue.current = queue.current.then(async () => {
      if (!wanted) return;
      await load().then(
        (value) => setResult({ value }),
        (error: unknown) => setResult(({ value }) => ({ value, error })),
      );
    });
    return () => {
      wanted = false;
    };
  }, inputs);
  return result;
}
