import type { JSX } from "preact";
import type { DexRoute } from "../../wire/route.ts";
import { DEX_KEYS, useDex } from "../play/dex/use-dex.tsx";
import type { Address } from "../shell/address.ts";
import { client, type Site } from "./shell/site.ts";
import { SiteShell } from "./shell/site-shell.tsx";

interface Props {
  readonly site: Site;
  readonly route: DexRoute;
  readonly address: Address;
}

export function DexPage({ site, route, address }: Props): JSX.Element {
  const { view } = useDex(route, address, {
    search: (query) => client.searchDex(query),
    entry: (table, id) => client.dexEntry(table, id),
  });
  return (
    <SiteShell site={site} title="Dex" keys={DEX_KEYS}>
      {view}
    </SiteShell>
  );
}
