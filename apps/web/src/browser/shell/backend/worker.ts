/** The page's side of a published page's worker. */
import { TurnlogError } from "@turnlog/core";
import { StoreError } from "@turnlog/store";
import { proxy, type Remote, wrap } from "comlink";
import type { Backend, Published } from "../../../wire/backend.ts";
import { EARLY_WORKER, type Edition } from "../../../wire/edition.ts";
import type { LiveMessage } from "../../../wire/protocol.ts";
import type { OpenEdition, WorkerApi } from "../../../wire/worker-api.ts";
import { keepErrorsWhole } from "../../../wire/worker-errors.ts";
import { announceReconnection, RETRY_MILLISECONDS } from "./reconnection.ts";

type Api = Promise<Remote<WorkerApi>>;

export function workerBackend(
  startWorker: Published["startWorker"],
  edition: Edition,
): Backend & { readonly published: Published } {
  keepErrorsWhole();
  const early: unknown = Reflect.get(self, EARLY_WORKER);
  const worker = early instanceof Worker ? early : startWorker("saves");
  const api: Api = new Promise((resolve, reject) => {
    worker.onerror = () =>
      reject(new TurnlogError(`${edition.title} could not be loaded.`, { nextStep: "Reload this page." }));
    wrap<OpenEdition>(worker)({ edition, base: document.baseURI }).then(resolve, reject);
  });
  const troubled = new Set<() => void>();
  return {
    packs: async () => (await api).packs(),
    saves: async (asked) => (await api).saves(asked),
    async log(source) {
      const { file, saveId } = await (await api).log(source);
      return { text: file.stream(), saveId };
    },
    asset: async (asked) => (await api).asset(asked),
    ladder: async (asked) => (await api).ladder(asked),
    searchDex: async (asked) => (await api).searchDex(asked),
    dexEntry: async (asked) => (await api).dexEntry(asked),
    start: async (asked) => (await api).start(asked),
    buildTeam: async (asked) => (await api).buildTeam(asked),
    teamOptions: async (asked) => (await api).teamOptions(asked),
    startBattle: async (asked) => (await api).startBattle(asked),
    startTrial: async (asked) => (await api).startTrial(asked),
    upload: async (file) => (await api).upload(file),
    fork: async (asked) => (await api).fork(asked),
    play: async (saveId, asked) =>
      (await api).play(saveId, asked).catch((error: unknown) => {
        if (error instanceof StoreError) for (const listener of troubled) listener();
        throw error;
      }),
    listen: listenerOn(api),
    published: {
      edition,
      blocked: async () => (await api).blocked(),
      onFailedSave(listener) {
        troubled.add(listener);
        return () => void troubled.delete(listener);
      },
      startWorker,
      wholeSave: async (name) => (await api).wholeSave(name),
      startDraft: async (draft) => (await api).startDraft(draft),
      importSave: async (upload) => (await api).importSave(upload),
      newContentFor: async (saveId) => (await api).newContentFor(saveId),
      adoptNewContent: async (saveId) => (await api).adoptNewContent(saveId),
    },
  };
}

function listenerOn(api: Api): Backend["listen"] {
  return (interest, hear) => {
    let ended = false;
    let troubled = false;
    let feed: Promise<(() => unknown) | undefined>;
    const receive = (message: LiveMessage): void => {
      if (ended) return;
      hear(message);
      if (message.event === "failure") setTimeout(() => ended || connect(), RETRY_MILLISECONDS);
      else if (troubled) announceReconnection();
      troubled = message.event === "failure";
    };
    const connect = (): void => {
      // A worker that never started is reported by whichever request the page made.
      feed = api.then(
        (ready) => ready.listen(interest(), proxy(receive)),
        () => undefined,
      );
    };
    connect();
    return () => {
      ended = true;
      void feed.then((end) => end?.());
    };
  };
}
