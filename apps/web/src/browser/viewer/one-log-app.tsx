import { type Registry, TurnlogError } from "@turnlog/core";
import { useLoaded } from "@turnlog/stage";
import type { JSX } from "preact";
import type { Failure } from "../../wire/protocol.ts";
import { useAddress } from "../shell/address.ts";
import { useGames } from "../shell/games-context.ts";
import { Pending } from "../shell/notice.tsx";
import { Shell } from "../shell/shell.tsx";
import type { Analyst } from "./analysis/analyst.ts";
import { Timeline } from "./log/timeline.ts";
import { Watch } from "./watch/watch.tsx";
import { watchKeys } from "./watch/watch-keys.ts";

interface Props {
  /** Either it holds the log, gzipped and in base64, or it is a link to it. */
  readonly log: HTMLElement;
  readonly analyst: Analyst;
}

/** The viewer in an exported file, or on another site's page: one log, and nobody to ask for more. */
export function OneLogApp({ log, analyst }: Props): JSX.Element {
  const address = useAddress();
  const games = useGames();
  const loaded = useLoaded(() => read(log, games), [log]);
  const timeline = loaded.value;
  const { title = timeline?.save ?? "Replay", site, back } = log.dataset;
  // The story says "you", and here that may be the reader's opponent.
  const teller = back && timeline?.battles[0]?.battle.player;
  const actions = back && (
    <a class="button" href={back}>
      Back to the match
    </a>
  );
  return (
    <Shell
      site={site}
      title={title}
      subtitle={teller ? `As seen by ${teller}` : timeline?.game.title}
      keys={watchKeys(timeline, false)}
      actions={actions}
    >
      {timeline ? (
        <Watch timeline={timeline} address={address} analyst={analyst} isFork={"fork" in log.dataset} />
      ) : (
        <Pending of={loaded} />
      )}
    </Shell>
  );
}

async function read(log: HTMLElement, games: Registry): Promise<Timeline> {
  if (!(log instanceof HTMLLinkElement))
    return Timeline.read(unpack(log.textContent ?? ""), "this file", games);
  const response = await fetch(log.href);
  if (response.ok) return Timeline.read(response.body ?? new Blob().stream(), "this log", games);
  const failure: Failure = await response.json();
  throw new TurnlogError(failure.error);
}

function unpack(packed: string): ReadableStream<Uint8Array> {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
}
