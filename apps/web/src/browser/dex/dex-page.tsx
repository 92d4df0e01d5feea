import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { LISTINGS_AT_ONCE } from "../../dex-protocol.ts";
import { type DexRoute, fragmentOf } from "../../route.ts";
import { useBackend } from "../backend/backend.ts";
import { useCurrent } from "../backend/use-current.ts";
import type { Address } from "../ui/address.ts";
import { Pending } from "../ui/notice.tsx";
import { Shell } from "../ui/shell.tsx";
import type { KeyHelp } from "../ui/use-keys.ts";
import { useLoaded } from "../ui/use-loaded.ts";
import { Entry } from "./entry.tsx";
import { Finder } from "./finder.tsx";
import { Problems } from "./problems.tsx";
import { TrialForm } from "./trial-form.tsx";

const KEYS: KeyHelp = [
  [["/"], "Search"],
  [["↑", "↓"], "Move through the list"],
  [["Enter"], "Open an entry; while searching, the first"],
  [["T"], "Try it"],
];

interface Props {
  readonly route: DexRoute;
  readonly address: Address;
}

export function DexPage({ route, address }: Props): JSX.Element {
  const { pack, table, id } = route;
  const backend = useBackend();
  const [search, setSearch] = useState(route.search ?? "");
  const [limit, setLimit] = useState(LISTINGS_AT_ONCE);
  useLayoutEffect(() => setSearch(route.search ?? ""), [address]);
  useLayoutEffect(() => setLimit(LISTINGS_AT_ONCE), [table, search]);
  const list = useCurrent(
    "packs",
    async () => ({ ...(await backend.searchDex({ pack, table, search, limit })), search }),
    [table, search, limit],
  );
  const found = list.value;

  // With none chosen, a wide screen shows the first.
  const shown = table !== undefined && id !== undefined ? { table, id } : found?.listings[0];
  const entry = useLoaded(
    async () => shown && backend.dexEntry({ pack, table: shown.table, id: shown.id }),
    [shown?.table, shown?.id],
  );
  useEffect(entry.refresh, [list.live.changes]);
  // The server answers for an entry that was renamed with what it has become.
  const answered = entry.value?.id;
  useEffect(() => {
    if (id !== undefined && answered !== undefined && answered !== id)
      location.replace(fragmentOf({ ...route, id: answered, search }));
  }, [answered]);

  const onSearch = (text: string): void => {
    setSearch(text);
    history.replaceState(history.state, "", fragmentOf({ ...route, search: text }));
  };
  return (
    <Shell title={found?.name ?? "Dex"} subtitle={found && "Dex"} keys={KEYS} live={list.live}>
      {found ? <Problems found={found} /> : <Pending of={list} />}
      {found && (
        <div class={id === undefined ? "dex" : "dex opened"}>
          <Finder
            route={{ ...route, search }}
            found={found}
            isCurrent={found.search === search}
            shown={shown}
            onSearch={onSearch}
            onMore={() => setLimit(limit + 4 * LISTINGS_AT_ONCE)}
          />
          <div class="dex-reading">
            <a class="button dex-back" href={fragmentOf({ page: "dex", pack, table, search })}>
              Back to the list
            </a>
            {entry.value ? (
              <Entry route={{ page: "dex", pack }} entry={entry.value} isChosen={id !== undefined}>
                {entry.value.trial && <TrialForm pack={pack} entry={entry.value} {...entry.value.trial} />}
              </Entry>
            ) : (
              shown && <Pending of={entry} />
            )}
          </div>
        </div>
      )}
    </Shell>
  );
}
