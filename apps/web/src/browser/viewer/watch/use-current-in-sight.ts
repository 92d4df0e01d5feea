import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** For a list that scrolls: keeps its current row in the middle, whenever `current` changes. */
export function useCurrentInSight(current: unknown): RefObject<HTMLOListElement | null> {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // `scrollIntoView` would move the whole page too.
    const row = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    list.current?.scrollTo(0, row ? row.offsetTop - (list.current.clientHeight - row.offsetHeight) / 2 : 0);
  }, [current]);
  return list;
}
