import type { Cell } from "@turnlog/core";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A pointer that moves less than this still clicks. */
const DRAG_PIXELS = 6;

/**
 * For an element that scrolls: keeps `focus`, given in shares of its content, in the middle, and lets a mouse drag
 * it as a finger does. A change of `zoom` moves it there at once.
 */
export function usePanning(focus: Cell, zoom: unknown): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);
  const centre = (behavior: ScrollBehavior): void => {
    const box = ref.current;
    box?.scrollTo({
      left: focus.x * box.scrollWidth - box.clientWidth / 2,
      top: focus.y * box.scrollHeight - box.clientHeight / 2,
      behavior,
    });
  };
  const latest = useRef(centre);
  latest.current = centre;
  useLayoutEffect(() => centre("instant"), [zoom]);
  useLayoutEffect(() => centre("auto"), [focus.x, focus.y]);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return undefined;
    const sizes = new ResizeObserver(() => latest.current("instant"));
    const listening = new AbortController();
    sizes.observe(box);
    letMouseDrag(box, listening.signal);
    return () => {
      sizes.disconnect();
      listening.abort();
    };
  }, []);
  return ref;
}

function letMouseDrag(box: HTMLElement, signal: AbortSignal): void {
  let grip: (Cell & { readonly left: number; readonly top: number }) | undefined;
  const take = ({ pointerType, clientX: x, clientY: y }: PointerEvent): void => {
    grip = pointerType === "mouse" ? { x, y, left: box.scrollLeft, top: box.scrollTop } : undefined;
  };
  const drag = ({ buttons, clientX, clientY, pointerId }: PointerEvent): void => {
    if (buttons !== 1) grip = undefined;
    if (!grip) return;
    const [across, down] = [clientX - grip.x, clientY - grip.y];
    // Once the box has the pointer, letting go is no click on whatever lies under it.
    if (Math.hypot(across, down) > DRAG_PIXELS) box.setPointerCapture(pointerId);
    if (box.hasPointerCapture(pointerId)) {
      box.scrollTo({ left: grip.left - across, top: grip.top - down, behavior: "instant" });
    }
  };
  box.addEventListener("pointerdown", take, { signal });
  box.addEventListener("pointermove", drag, { signal });
}
