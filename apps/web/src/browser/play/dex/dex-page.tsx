import type { JSX } from "preact";
import type { DexRoute } from "../../../wire/route.ts";
import type { Address } from "../../shell/address.ts";
import { useBackend } from "../../shell/backend/backend.tsx";
import { useLive } from "../../shell/backend/use-live.ts";
import { Shell } from "../../shell/shell.tsx";
import { Problems } from "./problems.tsx";
import { TrialForm } from "./trial-form.tsx";
import { DEX_KEYS, useDex } from "./use-dex.tsx";

interface Props {
  readonly route: DexRoute;
  readonly address: Address;
}

export function DexPage({ route, address }: Props): JSX.Element {
  const { pack } = route;
  const backend = useBackend();
  const live = useLive({ topic: "packs" });
  const { found, view } = useDex(route, address, {
    search: (query) => backend.searchDex({ ...query, pack }),
    entry: (table, id) => backend.dexEntry({ pack, table, id }),
    version: live.changes,
    actionsFor: (entry) => entry.trial && <TrialForm pack={pack} entry={entry} {...entry.trial} />,
  });
  return (
    <Shell
      title={found?.name ?? "Dex"}
      subtitle={found && "Dex"}
      keys={[...DEX_KEYS, [["T"], "Try it"]]}
      live={live}
    >
      {found && <Problems found={found} />}
      {view}
    </Shell>
  );
}
