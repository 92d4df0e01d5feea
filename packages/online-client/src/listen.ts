import { EventSourceParserStream } from "eventsource-parser/stream";
import { pause } from "./pause.ts";
import { SiteError } from "./site-client.ts";

/** A site says something every 15 seconds, so a stream that is silent for this long has died without a word. */
const SILENCE_MILLISECONDS = 40_000;
const FIRST_RETRY_MILLISECONDS = 250;
const LONGEST_RETRY_MILLISECONDS = 4000;

type Connect = (signal: AbortSignal) => Promise<ReadableStream<BufferSource>>;

/**
 * The data of a stream's events of one name, through any breaks, until `signal` aborts. Null is given once for each
 * break. It throws a refusal that will not pass.
 */
export async function* listen<Data>(
  connect: Connect,
  name: string,
  signal: AbortSignal,
): AsyncGenerator<Data | null> {
  for (let failures = 0; !signal.aborted; failures++) {
    try {
      for await (const data of dataOf<Data>(connect, name, signal)) {
        failures = 0;
        yield data;
      }
    } catch (error) {
      if (error instanceof SiteError && !error.mayPass) throw error;
    }
    // A site also ends a stream on purpose, as when its caller takes a seat, so the first break is no news.
    if (failures === 1 && !signal.aborted) yield null;
    await pause(Math.min(LONGEST_RETRY_MILLISECONDS, FIRST_RETRY_MILLISECONDS * 2 ** failures), signal);
  }
}

async function* dataOf<Data>(connect: Connect, name: string, signal: AbortSignal): AsyncGenerator<Data> {
  const connection = new AbortController();
  const hangUp = (): void => connection.abort();
  let watchdog = setTimeout(hangUp, SILENCE_MILLISECONDS);
  const keepAlive = (): void => {
    clearTimeout(watchdog);
    watchdog = setTimeout(hangUp, SILENCE_MILLISECONDS);
  };
  signal.addEventListener("abort", hangUp);
  try {
    const events = (await connect(connection.signal))
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream({ onComment: keepAlive }))
      .getReader();
    for (let next = await events.read(); !next.done; next = await events.read()) {
      keepAlive();
      if (next.value.event === name) yield JSON.parse(next.value.data);
    }
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener("abort", hangUp);
    hangUp();
  }
}
