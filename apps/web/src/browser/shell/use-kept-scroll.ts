import { useLayoutEffect } from "preact/hooks";

/**
 * Brings Back to where the page was left. The browser tries that by itself, but too early: before the page has
 * `loaded`, it is not yet tall enough.
 */
export function useKeptScroll(loaded: boolean): void {
  useLayoutEffect(() => {
    if (!loaded) return undefined;
    const kept: unknown = history.state?.scrollY;
    if (typeof kept === "number") scrollTo(0, kept);
    // Every way to another page starts with a click, even by the keyboard.
    const keep = (): void => history.replaceState({ scrollY }, "");
    addEventListener("click", keep, { capture: true });
    return () => removeEventListener("click", keep, { capture: true });
  }, [loaded]);
}
