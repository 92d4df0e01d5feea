import { useEffect, useRef, useState } from "preact/hooks";
import type { Topic } from "../../protocol.ts";
import { type Live, useLive } from "./use-live.ts";

interface Result<Value> {
  readonly value?: Value | undefined;
  readonly error?: unknown;
}

/**
 * What `load` gives, again whenever its topic or its inputs change. The last value stays until the next is
 * there, and loads take turns, so a store that changes faster than it can be read is still shown.
 */
export function useCurrent<Value>(
  topic: Topic,
  load: () => Promise<Value>,
  inputs: readonly unknown[] = [],
): Result<Value> & { readonly live: Live } {
  const live = useLive({ topic });
  const [result, setResult] = useState<Result<Value>>({});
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
  }, [live.changes, ...inputs]);
  return { ...result, live };
}
