import { useEffect, useState } from "preact/hooks";
import { fragmentOf, queryOf, type Route } from "../../route.ts";

/** A new object on each navigation, even to a fragment that the page itself has since moved on from. */
export interface Address {
  readonly fragment: string;
}

export function useAddress(): Address {
  const [address, setAddress] = useState<Address>({ fragment: location.hash });
  useEffect(() => {
    // The server has put the token in a cookie, and an address that is copied must not give it away.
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

/** Puts the position in the address, with no new entry in the history. */
export function recordPosition(at: number): void {
  history.replaceState(null, "", `${location.hash.replace(/\?.*/, "") || "#"}${queryOf({ at })}`);
}
