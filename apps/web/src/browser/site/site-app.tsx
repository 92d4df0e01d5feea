import { matchIdIn } from "@turnlog/online-client";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useAddress } from "../ui/address.ts";
import { Pending } from "../ui/notice.tsx";
import { LadderPage } from "./ladder-page.tsx";
import { LobbyPage } from "./lobby-page.tsx";
import { MatchPage } from "./match/match-page.tsx";
import { client, LADDER_FRAGMENT, type Site } from "./site.ts";
import { usePolled } from "./use-polled.ts";

const INFO_MILLISECONDS = 60_000;
const ACCOUNT_MILLISECONDS = 10_000;

export function SiteApp(): JSX.Element {
  const address = useAddress();
  const info = usePolled(() => client.info(), INFO_MILLISECONDS);
  const me = usePolled(() => client.me(), ACCOUNT_MILLISECONDS);
  useEffect(() => {
    scrollTo(0, 0);
    if (me.value) me.refresh();
  }, [address]);
  if (!info.value || !me.value) {
    return (
      <main>
        <Pending of={info.value ? me : info}>
          <button type="button" class="button" onClick={() => location.reload()}>
            Try again
          </button>
        </Pending>
      </main>
    );
  }
  const site: Site = { ...info.value, me: me.value, refresh: me.refresh };
  const id = matchIdIn(address.fragment);
  // A match looks different from each seat, so it is followed anew by whoever signs in.
  if (id !== undefined) return <MatchPage key={`${id} ${site.me.account?.name}`} site={site} id={id} />;
  return address.fragment === LADDER_FRAGMENT ? <LadderPage site={site} /> : <LobbyPage site={site} />;
}
