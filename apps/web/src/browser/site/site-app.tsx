import { matchIdIn } from "@turnlog/online-client";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { parseRoute, queryIn } from "../../wire/route.ts";
import { useAddress } from "../shell/address.ts";
import { Pending } from "../shell/notice.tsx";
import { DexPage } from "./dex-page.tsx";
import { LadderPage } from "./ladder-page.tsx";
import { LobbyPage } from "./lobby-page.tsx";
import { MatchPage } from "./match/match-page.tsx";
import { ProfilePage } from "./profile-page.tsx";
import { client, LADDER_FRAGMENT, type Site } from "./shell/site.ts";
import { useMe } from "./shell/use-me.ts";
import { usePolled } from "./shell/use-polled.ts";
import { TeamPage } from "./teams/team-page.tsx";

const INFO_MILLISECONDS = 60_000;

export function SiteApp(): JSX.Element {
  const address = useAddress();
  const info = usePolled(() => client.info(), INFO_MILLISECONDS);
  const me = useMe();
  const route = parseRoute(address.fragment);
  // The dex keeps its own place.
  useEffect(() => scrollTo(0, 0), [route.page === "dex" || address]);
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
  if (route.page === "dex") return <DexPage site={site} route={route} address={address} />;
  const query = queryIn(address.fragment);
  switch (address.fragment.replace(/\?.*/, "")) {
    case LADDER_FRAGMENT:
      return <LadderPage key={address.fragment} site={site} format={query.get("format") ?? undefined} />;
    case "#/player":
      return <ProfilePage key={address.fragment} site={site} name={query.get("name") ?? ""} />;
    case "#/team":
      return <TeamPage key={address.fragment} site={site} query={query} />;
    default:
      return <LobbyPage site={site} />;
  }
}
