import { type Loaded, useLoaded } from "@turnlog/stage";
import { useEffect, useRef } from "preact/hooks";

/** Loads again at an interval while the page is in sight. A failure keeps the last value beside the error. */
export function usePolled<Value>(load: () => Promise<Value>, milliseconds: number): Loaded<Value> {
  const loaded = useLoaded(load, []);
  const last = useRef(loaded.value);
  last.current = loaded.value ?? last.current;
  useEffect(() => {
    const refresh = (): unknown => document.hidden || loaded.refresh();
    // Counted from each answer, so that a slow one is not overtaken for ever.
    const timer = setTimeout(refresh, milliseconds);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [loaded.value, loaded.error]);
  return { ...loaded, value: last.current };
}
