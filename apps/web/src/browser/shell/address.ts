import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { fragmentOf, type Moment, momentQuery, type Route } from "../../wire/route.ts";

/** Safari throws if a page changes its address more than 100 times in 30 seconds. */
const RECORD_EVERY_MILLISECONDS = 350;

/** A new object on each navigation, even to a fragment that the page itself has since moved on from. */
export interface Address {
  readonly fragment: string;
}

export function useAddress(): Address {
  const [address, setAddress] = useState<Address>({ fragment: location.hash });
  useLayoutEffect(() => {
    // The page has stored the token, and an address that is copied must not give it away.
    if (location.search !== "") history.replaceState(null, "", location.pathname + location.hash);
    const follow = (): void => setAddress({ fragment: location.hash });
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return address;
}

export function navigate(route: Route): void {
  location.hash = fragmentOf(route);
}

/** Keeps the position in the address, or none if `at` is undefined, with no new entry in the history. */
export function usePositionInAddress(address: Address, { at, side }: Moment): void {
  const last = useMemo(() => ({ fragment: address.fragment, time: -RECORD_EVERY_MILLISECONDS }), [address]);
  useLayoutEffect(() => {
    const record = (): void => {
      // A link has just been opened, and the page has yet to hear of it.
      if (location.hash !== last.fragment) return;
      history.replaceState(
        null,
        "",
        `${location.hash.replace(/\?.*/, "") || "#"}${momentQuery({ at, side })}`,
      );
      last.fragment = location.hash;
      last.time = performance.now();
    };
    const timer = setTimeout(record, last.time + RECORD_EVERY_MILLISECONDS - performance.now());
    return () => clearTimeout(timer);
  }, [last, at, side]);
}
