import { FORFEIT } from "@turnlog/online/protocol";
import { CHOICE_DELAYED, type FollowedMatch, forfeitQuestion } from "@turnlog/online-client";
import { Dialog } from "@turnlog/stage";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useGuard } from "../../play/game/presses.ts";
import { ErrorNotice } from "../../shell/notice.tsx";
import { useChoice } from "./use-choice.ts";

/** A button that gives the match up, once its player has said so again. */
export function Forfeit({ match }: { readonly match: FollowedMatch }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { busy, error, isDelayed, choose } = useChoice(match.id, isAsking);
  const guard = useGuard([isAsking]);
  const close = (): void => setAsking(false);
  const forfeit = (): void => choose({ step: match.step, choice: FORFEIT }, close);
  return (
    <div class="forfeit">
      <button type="button" class="button" onClick={() => setAsking(true)}>
        Forfeit
      </button>
      {isAsking && (
        <Dialog title="Forfeit" onClose={close}>
          <div class="stack">
            <p>{forfeitQuestion(match)}</p>
            {error !== undefined && <ErrorNotice error={error} />}
            {isDelayed && <p role="status">{CHOICE_DELAYED}</p>}
            <div class="choices">
              <button type="button" class="choice" onClick={close}>
                <b>Keep playing</b>
              </button>
              <button
                type="button"
                class="choice drastic"
                aria-disabled={busy}
                onClick={() => guard.take() === "answer" && forfeit()}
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
