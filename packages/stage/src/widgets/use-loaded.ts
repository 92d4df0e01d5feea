import { useEffect, useMemo, useState } from "preact/hooks";

export interface Loaded<Value> {
  readonly value?: Value | undefined;
  readonly error?: unknown;
  /** Loads again if the last try failed. */
  retry(): void;
  /** Loads again, and keeps the old value until the new one is there. */
  refresh(): void;
}

interface Result<Value> {
  readonly request: object;
  readonly value?: Value;
  readonly error?: unknown;
}

/** What `load` gives for these inputs. A result for other inputs is never returned, even for one render. */
export function useLoaded<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[],
): Loaded<Value> {
  const request = useMemo(() => ({}), inputs);
  const [tries, setTries] = useState(0);
  const [result, setResult] = useState<Result<Value>>();
  useEffect(() => {
    const stale = new AbortController();
    load(stale.signal).then(
      (value) => stale.signal.aborted || setResult({ request, value }),
      (error: unknown) => stale.signal.aborted || setResult({ request, error }),
    );
    return () => stale.abort();
  }, [request, tries]);
  const { value, error } = result?.request === request ? result : { value: undefined, error: undefined };
  const refresh = (): void => setTries((count) => count + 1);
  return { value, error, refresh, retry: () => error !== undefined && refresh() };
}
