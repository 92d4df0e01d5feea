import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Keeps one entry in the browser's history for each open submenu, so that Back leaves that and not the game. One
 * entry made anew after each Back would not do: browsers skip those that are added without a click or a key.
 */
export function useSubmenuHistory(depth: number, leaveTo: (depth: number) => void): void {
  const latest = useRef({ depth, leaveTo });
  latest.current = { depth, leaveTo };
  const address = useRef(location.hash);
  /** A submenu was left in the page, and the history has yet to follow. */
  const isRewinding = useRef(false);

  const match = (): void => {
    if (isRewinding.current || location.hash !== address.current) return;
    const [wanted, recorded] = [latest.current.depth, depthInHistory()];
    for (let submenus = recorded + 1; submenus <= wanted; submenus++) history.pushState({ submenus }, "");
    isRewinding.current = wanted < recorded;
    if (isRewinding.current) history.go(wanted - recorded);
  };
  useLayoutEffect(match, [depth]);
  useLayoutEffect(() => {
    const follow = (): void => {
      const wentBack = !isRewinding.current && depthInHistory() < latest.current.depth;
      isRewinding.current = false;
      if (wentBack) latest.current.leaveTo(depthInHistory());
      else match();
    };
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
}

function depthInHistory(): number {
  const submenus: unknown = history.state?.submenus;
  return typeof submenus === "number" ? submenus : 0;
}
