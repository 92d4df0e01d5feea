import type { ComponentChildren, JSX } from "preact";
import { useRequest } from "./backend/use-request.ts";
import { ErrorNotice } from "./notice.tsx";

interface Props {
  /** The label of its button. */
  readonly action: string;
  /** Its label while it waits, if that differs. */
  readonly busyAction?: string;
  /** `field` gives the text of the input with a name. */
  readonly submit: (field: (name: string) => string) => Promise<unknown>;
  readonly children: ComponentChildren;
}

/** Fields, the reason if they are refused, and a button. */
export function Form({ action, busyAction = action, submit, children }: Props): JSX.Element {
  const { busy, error, send } = useRequest();
  return (
    <form
      class="naming"
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        send(() => submit((name) => String(fields.get(name) ?? "")));
      }}
    >
      {children}
      {error !== undefined && <ErrorNotice error={error} />}
      <button type="submit" class="button primary" aria-disabled={busy}>
        {busy ? busyAction : action}
      </button>
    </form>
  );
}
