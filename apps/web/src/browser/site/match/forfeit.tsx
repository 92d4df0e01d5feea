import { FORFEIT } from "@turnlog/online/protocol";
import { type FollowedMatch, forfeitQuestion } from "@turnlog/online-client";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useGuard } from "../../play/presses.ts";
import { useRequest } from "../../server/use-request.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { client } from "../site.ts";

/** A button that gives the match up, once its player has said so again. */
export function Forfeit({ match }: { readonly match: FollowedMatch }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { busy, error, send } = useRequest();
  const guard = useGuard([isAsking]);
  const close = (): void => setAsking(false);
  const forfeit = (): Promise<void> =>
    client.choose(match.id, { step: match.step, choice: FORFEIT }).then(close);
  return (
    <div>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        Forfeit
      </button>
      {isAsking && (
        <Dialog title="Forfeit" onClose={close}>
          <div class="stack">
            <p>{forfeitQuestion(match)}</p>
            {error !== undefined && <ErrorNotice error={error} />}
            <div class="choices">
              <button type="button" class="choice" onClick={close}>
                <b>Keep playing</b>
              </button>
              <button
                type="button"
                class="choice drastic"
                aria-disabled={busy}
                onClick={() => guard.take() === "answer" && send(forfeit)}
              >
                <b>Give up</b>
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </div>
  );
}
