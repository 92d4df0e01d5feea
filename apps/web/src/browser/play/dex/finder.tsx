import type { DexMatches } from "@turnlog/core";
import { stepThrough, useKeys, useWhenReady } from "@turnlog/stage";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type DexRoute, fragmentOf } from "../../../wire/route.ts";
import { navigate } from "../../shell/address.ts";
import { Row } from "./row.tsx";

interface Props {
  readonly route: DexRoute;
  readonly found: DexMatches;
  /** It was found for the search as that now stands. */
  readonly isCurrent: boolean;
  /** The entry beside the list. */
  readonly shown: { readonly table: string; readonly id: string } | undefined;
  readonly onSearch: (search: string) => void;
  readonly onMore: () => void;
}

/** The search, the tables, and the list of one. */
export function Finder({ route, found, isCurrent, shown, onSearch, onMore }: Props): JSX.Element {
  const { tables, table, listings } = found;
  const input = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const left = (tables.find(({ id }) => id === table)?.matches ?? 0) - listings.length;
  useKeys({ "/": () => input.current?.select() });
  useEffect(() => list.current?.scrollTo(0, 0), [table, route.search]);

  // On a narrow screen the list comes back in the entry's place, and should be where it was left.
  const lastOpened = useRef<HTMLElement | null | undefined>(null);
  useEffect(() => {
    if (route.id !== undefined)
      lastOpened.current = list.current?.querySelector<HTMLElement>("[aria-current]");
    else if (!document.activeElement?.closest(".dex-finder")) lastOpened.current?.focus();
  }, [route.id]);

  const openFirst = useWhenReady(isCurrent, () => {
    if (listings[0] === undefined) return;
    input.current?.blur();
    navigate({ ...route, table, id: listings[0].id });
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && event.target === input.current) openFirst();
    stepThrough(event, input.current, list.current);
  };
  const isShown = (id: string): boolean => shown?.table === table && shown.id === id;
  // One stop for Tab, so that the entry is not sixty presses away.
  const tabStop = listings.find(({ id }) => isShown(id)) ?? listings[0];
  return (
    <search class="panel dex-finder">
      <input
        ref={input}
        type="search"
        aria-label="Search the dex"
        placeholder="Search names, types and effects"
        autocomplete="off"
        value={route.search}
        onInput={(event) => onSearch(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <nav class="segments" aria-label="Tables">
        {tables.map(({ id, title, matches }) => (
          <a
            key={id}
            href={fragmentOf({ ...route, table: id, id: undefined })}
            aria-current={id === table ? "page" : undefined}
          >
            {title} <small>{matches}</small>
          </a>
        ))}
      </nav>
      <ul ref={list} onKeyDown={onKeyDown}>
        {listings.map((listing) => (
          <Row
            key={`${table} ${listing.id}`}
            link={listing}
            route={route}
            isCurrent={isShown(listing.id)}
            tabIndex={listing === tabStop ? 0 : -1}
          />
        ))}
        {left > 0 && (
          <li key="more">
            <button type="button" class="more" onClick={onMore}>
              Show more ({left} left)
            </button>
          </li>
        )}
      </ul>
      <p class={listings.length === 0 ? "empty" : "unseen"} role="status">
        {listings.length === 0 ? "Nothing matches." : `${listings.length + left} found`}
      </p>
    </search>
  );
}
