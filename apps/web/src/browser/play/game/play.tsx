import { type Prompt, promptAt } from "@turnlog/core";
import { canAnalyse } from "@turnlog/search";
import type { Frame } from "@turnlog/stage";
import {
  Icon,
  type KeyHelp,
  PLAYER_LAG_MILLISECONDS,
  PLAYER_SPEED,
  SheetView,
  useKeys,
  usePlayback,
} from "@turnlog/stage";
import type { JSX } from "preact";
import type { HandoverStatus } from "../../../wire/protocol.ts";
import { fragmentOf } from "../../../wire/route.ts";
import { useBackend } from "../../shell/backend/backend.tsx";
import type { Live } from "../../shell/backend/use-live.ts";
import { Notice } from "../../shell/notice.tsx";
import type { Analyst } from "../../viewer/analysis/analyst.ts";
import type { Timeline } from "../../viewer/log/timeline.ts";
import { Choices } from "./choices.tsx";
import { Deck } from "./deck.tsx";
import { Rematch, Verdict } from "./ending.tsx";
import { GameScreen } from "./game-screen.tsx";
import { Reply } from "./reply.tsx";
import { Status } from "./status.tsx";
import { TextAnswer } from "./text-answer.tsx";
import { recapOf, useAnswering } from "./use-answering.ts";

export const PLAY_KEYS: KeyHelp = [
  [["1", "…", "9"], "Choose by number"],
  [["A", "…", "Z"], "Choose by first letter"],
  [["←", "↑", "↓", "→"], "Walk on a map"],
  [["Enter"], "Take the highlighted choice"],
  [["Space"], "Go on, or skip the animation"],
  [["Esc"], "Leave a submenu"],
];

interface Props {
  readonly timeline: Timeline;
  readonly saveId: string;
  readonly analyst: Analyst;
  readonly live: Live;
  /** If this game runs at a terminal. */
  readonly handover: HandoverStatus | undefined;
}

export function Play({ timeline, saveId, analyst, live, handover }: Props): JSX.Element {
  const { terminal } = useBackend();
  const away = handover !== undefined && handover.holder !== "browser";
  const playback = usePlayback(
    timeline,
    () => timeline.end.revision,
    PLAYER_SPEED,
    away
      ? {}
      : {
          lag: PLAYER_LAG_MILLISECONDS,
          holds: true,
          isAskedAbout: () => recapOf(promptAt(timeline.end)).length > 0,
        },
  );
  const { frame, read } = playback;
  const answering = useAnswering({ timeline, saveId, playback, handover, resume: live.status?.resume });
  const { prompt, travel, recap, onlyWaits, cursor, reply, error, saving, waiting, act } = answering;
  const goTo = (id: string): void => {
    const choice = travel.find(({ node }) => node === id);
    if (choice) act(choice.action);
  };
  const goOn = (): void => (away ? playback.goOn() : act({ kind: "skip" }));
  useKeys(terminal ? { v: () => act({ kind: "view" }) } : {});

  const ended = playback.isActing ? undefined : timeline.justEnded;
  const verdict = ended && canAnalyse(timeline.game) && (
    <Verdict key={ended.number} timeline={timeline} battle={ended} analyst={analyst} />
  );
  const footer = !away && (
    <div class="row footer">
      {/* It takes a while to come, and would then push the next question's answers about. */}
      {prompt.kind !== "over" && verdict}
      <small>Every answer is saved at once.</small>
      {terminal && (
        <button type="button" class="button" onClick={() => act({ kind: "view" })}>
          <Icon name="console" />
          Console
        </button>
      )}
    </div>
  );
  return (
    <GameScreen
      playback={playback}
      onPlace={travel.length > 0 && !away ? goTo : undefined}
      onGoOn={goOn}
      onlyWaits={onlyWaits && !away}
      footer={footer}
    >
      {(storyButton) => (
        <Deck
          playback={playback}
          onGoOn={goOn}
          storyButton={storyButton}
          label="Your turn"
          isBusy={waiting}
          menu={cursor.menu}
          staysLow={prompt.kind === "choice" && prompt.showsPlaces}
          isStale={!away && read > cursor.revision}
          recap={recap}
          reply={!away && <Reply lines={reply} error={error} isSaving={saving} />}
        >
          {live.status?.writable === false && (
            <Notice
              error="This page can only watch."
              nextStep="To play, open the whole address that the terminal printed."
            />
          )}
          {away && prompt.kind !== "over" ? (
            <Away holder={handover.holder} resume={live.status?.resume} />
          ) : (
            <>
              {prompt.kind === "choice" && prompt.sheet ? (
                <SheetView sheet={prompt.sheet} />
              ) : (
                <Status
                  lines={prompt.status}
                  isOnStage={cursor.menu.length === 0 && (travel.length > 0 || isInFight(prompt, frame))}
                />
              )}
              {prompt.kind === "choice" && (
                <Choices {...answering} prompt={prompt} hasConsole={terminal !== undefined} />
              )}
              {prompt.kind === "text" && (
                <TextAnswer key={cursor.revision} prompt={prompt} answering={answering} />
              )}
              {prompt.kind === "over" && (
                <h2 class="asked">
                  This game is over.{" "}
                  <small>Its replay can be forked at any turn, to try again from there.</small>
                </h2>
              )}
              {prompt.kind === "over" && (
                <div class="row">
                  {ended && <Rematch timeline={timeline} battle={ended} saveId={saveId} />}
                  <a
                    class={ended ? "button" : "button primary"}
                    href={fragmentOf({ page: "watch", source: { kind: "save", name: timeline.save }, at: 0 })}
                  >
                    <Icon name="play" />
                    Watch the replay
                  </a>
                </div>
              )}
              {prompt.kind === "over" && verdict}
            </>
          )}
        </Deck>
      )}
    </GameScreen>
  );
}

function isInFight({ status }: Prompt<unknown>, { scene }: Frame): boolean {
  return scene.kind === "battle" && (scene.isPreview ?? status.some(({ gauge }) => gauge?.kind === "hp"));
}

function Away({
  holder,
  resume,
}: {
  holder: HandoverStatus["holder"];
  resume: string | null | undefined;
}): JSX.Element {
  return (
    <div class="away" role="status">
      <Icon name="console" />
      {holder === "console" ? (
        <p>
          <b>The game is at the console.</b> Type <code>view</code> there to bring it back. Until then this
          page follows it.
        </p>
      ) : (
        <p>
          <b>Saved.</b> You can close this tab, and resume with <code>{resume}</code>
        </p>
      )}
    </div>
  );
}
