import type { ComponentChildren, JSX } from "preact";
import { useRequest } from "../shell/backend/use-request.ts";
import { ErrorNotice } from "../shell/notice.tsx";

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
  /** Without it, there is only something to know. */
  readonly action?: string;
  /** It stays out of sight while a turn or a scene is acted out. */
  readonly canWait?: boolean;
  readonly onAccept?: () => unknown;
  readonly onDismiss: () => void;
}

/** A card over the top of the page. It takes no room from the game, and keeps clear of the choices. */
export function Offer({ title, children, action, canWait, onAccept, onDismiss }: Props): JSX.Element {
  const { busy, error, send } = useRequest();
  return (
    <aside class={canWait ? "panel offer can-wait" : "panel offer"} aria-label={title}>
      <p role="status">
        <b>{title}</b> {children}
      </p>
      {error !== undefined && <ErrorNotice error={error} />}
      <div class="row">
        <button type="button" class="button" onClick={onDismiss}>
          {action ? "Not now" : "OK"}
        </button>
        {action && (
          <button
            type="button"
            class="button primary"
            aria-disabled={busy}
            onClick={() => send(async () => onAccept?.())}
          >
            {action}
          </button>
        )}
      </div>
    </aside>
  );
}
