import type { DexLink, DexListing } from "@turnlog/core";
import { Badges, Portrait } from "@turnlog/stage";
import type { JSX } from "preact";
import { type DexRoute, fragmentOf, type StudioRoute } from "../../../wire/route.ts";

interface Props {
  readonly link: DexLink;
  /** The pack, and any search to keep. */
  readonly route: DexRoute | StudioRoute;
  readonly isCurrent?: boolean;
  readonly tabIndex?: number;
}

export function Row({ link, route, isCurrent, tabIndex }: Props): JSX.Element {
  const { table, id, label } = link;
  return (
    <li>
      <a
        class="dex-row"
        href={fragmentOf({ ...route, table, id })}
        aria-current={isCurrent || undefined}
        tabIndex={tabIndex}
      >
        {label && <small class="dex-label">{label}</small>}
        <Listing listing={link} />
      </a>
    </li>
  );
}

export function Listing({ listing }: { readonly listing: DexListing }): JSX.Element {
  const { id, name, badges, summary, portrait } = listing;
  return (
    <>
      {portrait && <Portrait id={id} badges={badges} sprite={portrait.sprite} />}
      <span class="who">
        <b>
          <bdi>{name}</bdi>
        </b>{" "}
        <Badges badges={badges} /> <small>{summary}</small>
      </span>
    </>
  );
}
