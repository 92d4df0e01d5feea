import { type DexMatches, LISTINGS_AT_ONCE } from "@turnlog/core";
import type { KeyHelp } from "@turnlog/stage";
import { useLatest, useLoaded } from "@turnlog/stage";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { DexEntry } from "../../../wire/dex.ts";
import { type DexRoute, fragmentOf } from "../../../wire/route.ts";
import type { Address } from "../../shell/address.ts";
import { Pending } from "../../shell/notice.tsx";
import { Entry } from "./entry.tsx";
import { Finder } from "./finder.tsx";

export const DEX_KEYS: KeyHelp = [
  [["/"], "Search"],
  [["↑", "↓"], "Move through the list"],
  [["Enter"], "Open an entry; while searching, the first"],
];

interface DexSource<Found> {
  search(query: { table?: string; search: string; limit: number }): Promise<Found>;
  entry(table: string, id: string): Promise<DexEntry>;
  /** Differs whenever the pack has changed. */
  readonly version?: number;
  actionsFor?(entry: DexEntry): ComponentChildren;
}

/** A search beside an entry, for a page to put in its own shell. */
export function useDex<Found extends DexMatches>(
  route: DexRoute,
  address: Address,
  source: DexSource<Found>,
): { found: Found | undefined; view: JSX.Element } {
  const { pack, table, id } = route;
  const [search, setSearch] = useState(route.search ?? "");
  const [limit, setLimit] = useState(LISTINGS_AT_ONCE);
  useLayoutEffect(() => setSearch(route.search ?? ""), [address]);
  useLayoutEffect(() => setLimit(LISTINGS_AT_ONCE), [table, search]);
  const list = useLatest(
    async () => ({ ...(await source.search({ table, search, limit })), search }),
    [source.version, table, search, limit],
  );
  const found = list.value;

  // With none chosen, a wide screen shows the first.
  const shown = table !== undefined && id !== undefined ? { table, id } : found?.listings[0];
  const entry = useLoaded(
    async () => shown && source.entry(shown.table, shown.id),
    [shown?.table, shown?.id],
  );
  useEffect(entry.refresh, [source.version]);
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
  const view = found ? (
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
            {source.actionsFor?.(entry.value)}
          </Entry>
        ) : (
          shown && <Pending of={entry} />
        )}
      </div>
    </div>
  ) : (
    <Pending of={list} />
  );
  return { found, view };
}
