import type { SaveEntry } from "@turnlog/saves";
import type { ComponentChildren, JSX } from "preact";
import { navigate } from "../../shell/address.ts";
import { useRequest } from "../../shell/backend/use-request.ts";
import { ErrorNotice } from "../../shell/notice.tsx";

interface Props {
  readonly create: () => Promise<SaveEntry>;
  readonly primary?: boolean;
  readonly children: ComponentChildren;
}

/** Makes a save with no questions asked, and goes on to play it. */
export function StartButton({ create, primary, children }: Props): JSX.Element {
  const { busy, error, send } = useRequest();
  const start = async (): Promise<void> => navigate({ page: "play", save: (await create()).name });
  return (
    <>
      <button
        type="button"
        class={primary ? "button primary" : "button"}
        aria-disabled={busy}
        onClick={() => send(start)}
      >
        {busy ? "Starting…" : children}
      </button>
      {error !== undefined && <ErrorNotice error={error} />}
    </>
  );
}
