/** What a published page asks of its worker. */
import type { ProxyMarked } from "comlink";
import type { Backend, Interest, Provenance, Published } from "./backend.ts";
import type { Opening } from "./edition.ts";
import type { Failure, LiveMessage, Source } from "./protocol.ts";

export interface WorkerApi
  extends Omit<Backend, "log" | "listen" | "terminal" | "published">,
    Omit<Published, "edition" | "blocked" | "onFailedSave" | "startWorker"> {
  log(source: Source): Promise<Provenance & { file: Blob }>;
  /** Returns the function that ends it. */
  listen(interest: Interest, hear: (message: LiveMessage) => void): (() => void) & ProxyMarked;
  blocked(): Failure | undefined;
}

/** Resolves once the worker answers on `port`. Calls that were made sooner wait in the port, and none is lost. */
export type OpenEdition = (opening: Opening, port: MessagePort) => Promise<void>;
