import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Sets `--tallest` on an element to the greatest height that it has had at its present width. The stage grows to
 * fit its text, and if it shrank again the buttons below would jump about.
 */
export function useSteadyHeight(): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);
  const most = useRef({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = (): void => {
      if (element.offsetWidth !== most.current.width) {
        element.style.removeProperty("--tallest");
        most.current = { width: element.offsetWidth, height: 0 };
      }
      if (element.offsetHeight <= most.current.height) return;
      most.current.height = element.offsetHeight;
      element.style.setProperty("--tallest", `${most.current.height}px`);
    };
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  });
  return ref;
}
