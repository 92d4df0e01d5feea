import { Icon, useKeys } from "@turnlog/stage";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { DexEntry } from "../../../wire/dex.ts";
import { navigate } from "../../shell/address.ts";
import { useBackend } from "../../shell/backend/backend.tsx";
import { useRequest } from "../../shell/backend/use-request.ts";
import { ErrorNotice } from "../../shell/notice.tsx";

interface Props {
  readonly pack: string;
  readonly entry: DexEntry;
  readonly action: string;
  readonly usualLevel: number;
  readonly maxLevel: number;
}

export function TrialForm({ pack, entry, action, usualLevel, maxLevel }: Props): JSX.Element {
  const backend = useBackend();
  const { table, id } = entry;
  const { busy, error, send, forget } = useRequest();
  // The entry is loaded again after every edit, which may have mended what a refusal was about.
  useEffect(forget, [entry]);
  const level = useRef<HTMLInputElement>(null);
  useKeys({ t: () => level.current?.form?.requestSubmit() });
  const start = async (): Promise<void> => {
    const { name } = await backend.startTrial({ pack, table, id, level: level.current?.valueAsNumber });
    navigate({ page: "play", save: name });
  };
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        send(start);
      }}
    >
      <button type="submit" class="button primary" aria-disabled={busy}>
        <Icon name="play" />
        {action}
      </button>
      <label>
        at level <input ref={level} type="number" required min={1} max={maxLevel} defaultValue={usualLevel} />
      </label>
      {error !== undefined && <ErrorNotice error={error} />}
    </form>
  );
}
