import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * On a phone a long list of answers can push the stage out of sight, just as there is something to see.
 * The result is for an element that holds the stage.
 */
export function useStageInSight(isActing: boolean): RefObject<HTMLDivElement | null> {
  const column = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const stage = column.current?.querySelector(".theatre");
    const { top = 0, height = 0 } = stage?.getBoundingClientRect() ?? {};
    if (isActing && top < -height / 3) stage?.scrollIntoView({ block: "nearest" });
  }, [isActing]);
  return column;
}
