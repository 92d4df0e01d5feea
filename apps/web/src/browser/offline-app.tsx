import type { JSX } from "preact";
import type { Analyst } from "./analysis/analyst.ts";
import { useGames } from "./games-context.ts";
import { Timeline } from "./log/timeline.ts";
import { useAddress } from "./ui/address.ts";
import { Pending } from "./ui/notice.tsx";
import { Shell } from "./ui/shell.tsx";
import { useLoaded } from "./ui/use-loaded.ts";
import { WATCH_KEYS, Watch } from "./watch/watch.tsx";

interface Props {
  /** The log, gzipped and in base64. */
  readonly packed: string;
  readonly analyst: Analyst;
}

/** The viewer in an exported file: one log, and nobody to ask for more. */
export function OfflineApp({ packed, analyst }: Props): JSX.Element {
  const address = useAddress();
  const games = useGames();
  const loaded = useLoaded(() => Timeline.read(unpack(packed), "this file", games), [packed]);
  const timeline = loaded.value;
  return (
    <Shell title={timeline?.save ?? "Replay"} subtitle={timeline?.game.title} keys={WATCH_KEYS}>
      {timeline ? <Watch timeline={timeline} address={address} analyst={analyst} /> : <Pending of={loaded} />}
    </Shell>
  );
}

function unpack(packed: string): ReadableStream<Uint8Array> {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
}
