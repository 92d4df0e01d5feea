import { useLoaded } from "@turnlog/stage";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { FoundSaves } from "../../../wire/protocol.ts";
import { fragmentOf, type Route } from "../../../wire/route.ts";
import type { Address } from "../../shell/address.ts";
import { useBackend } from "../../shell/backend/backend.tsx";
import { useCurrent } from "../../shell/backend/use-current.ts";
import { Notice, Pending } from "../../shell/notice.tsx";
import { ImportSave } from "./save-files.tsx";
import { type Browsing, SAVES_AT_ONCE, SaveList } from "./save-list.tsx";

interface BrowsedSaves extends ReturnType<typeof useCurrent<FoundSaves>> {
  readonly browsing: Browsing;
  browse(to: Browsing): void;
}

/** The search and the page stand in the address, so that Back and a reload return to them. */
export function useSaves(route: Route & { readonly page: "home" }, address: Address): BrowsedSaves {
  const backend = useBackend();
  const addressed = { search: route.search ?? "", part: route.part ?? 1 };
  const [browsing, setBrowsing] = useState<Browsing>(addressed);
  useLayoutEffect(() => setBrowsing(addressed), [address]);
  const browse = (to: Browsing): void => {
    setBrowsing(to);
    history.replaceState(history.state, "", fragmentOf({ page: "home", ...to }) || "#/");
  };
  const { search, part } = browsing;
  const saves = useCurrent(
    "saves",
    () => backend.saves({ search, offset: (part - 1) * SAVES_AT_ONCE, limit: SAVES_AT_ONCE }),
    [search, part],
  );
  useEffect(() => {
    // Saves were removed, or the link is an old one.
    const last = Math.max(1, Math.ceil((saves.value?.total ?? 0) / SAVES_AT_ONCE));
    if (saves.value?.search === search && part > last) browse({ search, part: last });
  }, [saves.value]);
  return { ...saves, browsing, browse };
}

export function SavesPanel({ saves }: { readonly saves: BrowsedSaves }): JSX.Element {
  const { published } = useBackend();
  const blocked = useLoaded(async () => published?.blocked(), []).value;
  return (
    <section class="panel">
      <h2>Your saves</h2>
      {blocked && <Notice {...blocked} />}
      {saves.value ? (
        <SaveList found={saves.value} browsing={saves.browsing} onBrowse={saves.browse} />
      ) : (
        <Pending of={saves} />
      )}
      {published && (
        <div class="row">
          <ImportSave published={published} />
        </div>
      )}
    </section>
  );
}
