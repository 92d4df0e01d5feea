import { promptAt } from "@turnlog/core";
import type { KeyHelp } from "@turnlog/stage";
import { useLoaded } from "@turnlog/stage";
import { Fragment, type JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Source } from "../wire/protocol.ts";
import { fragmentOf, type Route } from "../wire/route.ts";
import { PLAY_KEYS, Play } from "./play/game/play.tsx";
import { KeepACopy } from "./published/keep-a-copy.tsx";
import { NewContent } from "./published/new-content.tsx";
import { type Address, navigate } from "./shell/address.ts";
import { useBackend } from "./shell/backend/backend.tsx";
import { onReconnect } from "./shell/backend/reconnection.ts";
import { useLive } from "./shell/backend/use-live.ts";
import { FilePicker } from "./shell/drop-target.tsx";
import { useGames } from "./shell/games-context.ts";
import { Pending } from "./shell/notice.tsx";
import { Shell } from "./shell/shell.tsx";
import type { Analyst } from "./viewer/analysis/analyst.ts";
import { openSource } from "./viewer/log/open-source.ts";
import type { Timeline } from "./viewer/log/timeline.ts";
import { ForkDialog } from "./viewer/watch/fork-dialog.tsx";
import { Watch } from "./viewer/watch/watch.tsx";
import { watchKeys } from "./viewer/watch/watch-keys.ts";

const TERMINAL_KEYS: KeyHelp = [[["V"], "Hand the game to the console"]];

interface Props {
  readonly route: Route & { readonly page: "watch" | "play" };
  readonly address: Address;
  /** The last file that was dropped or picked. */
  readonly file: File | undefined;
  readonly analyst: Analyst;
  readonly onFile: (file: File) => void;
}

/** One log, watched or played. Going from one to the other keeps it loaded. */
export function LogPage({ route, address, file, analyst, onFile }: Props): JSX.Element {
  const source: Source = route.page === "play" ? { kind: "save", name: route.save } : route.source;
  const backend = useBackend();
  const { published } = backend;
  const games = useGames();
  const loaded = useLoaded(() => openSource(backend, source, games, file), [source.kind, source.name, file]);
  const { timeline, saveId, isFork } = loaded.value ?? {};
  const live = useLive({ timeline, saveId });
  useEffect(() => {
    // The name of a save that was removed may be another's by now, so a link that is followed loads anew.
    if (live.trouble && !live.serverIsGone) loaded.refresh();
  }, [address]);
  useEffect(() => onReconnect(loaded.retry), [loaded.error]);
  const [forkAt, setForkAt] = useState<number>();
  const playRoute: Route = { page: "play", save: source.name };

  const handover = live.status?.handover?.save === saveId ? live.status?.handover : undefined;
  const lastHolder = useRef(handover?.holder);
  useEffect(() => {
    if (handover?.holder === "browser" && lastHolder.current === "console") navigate(playRoute);
    lastHolder.current = handover?.holder;
  }, [handover?.holder]);

  const playing = route.page === "play";
  const growing = useUnfinished(timeline) && saveId !== undefined;
  const modes = (growing || (playing && timeline)) && (
    <nav class="segments" aria-label="Mode">
      <a href={fragmentOf({ page: "watch", source })} aria-current={playing ? undefined : "page"}>
        Watch
      </a>
      <a href={fragmentOf(playRoute)} aria-current={playing ? "page" : undefined}>
        Play
      </a>
    </nav>
  );
  return (
    <Shell
      title={timeline?.save ?? source.name}
      subtitle={published?.edition.cover ? undefined : timeline?.game.title}
      keys={playing ? [...PLAY_KEYS, ...(backend.terminal ? TERMINAL_KEYS : [])] : watchKeys(timeline, true)}
      live={live}
      actions={modes}
    >
      {!timeline && (
        <Pending of={loaded}>
          <FilePicker onFile={onFile} />
          <a class="button" href="#/">
            Home
          </a>
        </Pending>
      )}
      {timeline && saveId && playing && (
        <Play
          key={saveId}
          timeline={timeline}
          saveId={saveId}
          analyst={analyst}
          live={live}
          handover={handover ?? undefined}
        />
      )}
      {timeline && saveId && playing && published && (
        <Fragment key={`offers ${saveId}`}>
          <NewContent published={published} timeline={timeline} saveId={saveId} />
          <KeepACopy published={published} timeline={timeline} isCutOff={live.trouble !== undefined} />
        </Fragment>
      )}
      {timeline && !playing && (
        <Watch
          key={saveId}
          timeline={timeline}
          address={address}
          analyst={analyst}
          live={growing}
          cutOff={live.trouble !== undefined}
          isFork={isFork}
          onFork={setForkAt}
        />
      )}
      {forkAt !== undefined && (
        <ForkDialog
          source={source}
          saveId={saveId}
          file={file}
          at={forkAt}
          onClose={() => setForkAt(undefined)}
        />
      )}
    </Shell>
  );
}

/** Whether the game can go on. It may end while it is being watched. */
function useUnfinished(timeline: Timeline | undefined): boolean {
  const isUnfinished = (): boolean => timeline !== undefined && promptAt(timeline.end).kind !== "over";
  const [, setEnded] = useState<Timeline>();
  useEffect(() => timeline?.onAppend(() => isUnfinished() || setEnded(timeline)), [timeline]);
  return isUnfinished();
}
