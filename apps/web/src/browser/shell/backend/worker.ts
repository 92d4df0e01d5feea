/** The page's side of a published page's worker. */
import { TurnlogError } from "@turnlog/core";
import { StoreError } from "@turnlog/store";
import { proxy, type Remote, transfer, wrap } from "comlink";
import type { Backend, Published } from "../../../wire/backend.ts";
import { EARLY_WORKER, type Edition } from "../../../wire/edition.ts";
import type { LiveMessage } from "../../../wire/protocol.ts";
import type { OpenEdition, WorkerApi } from "../../../wire/worker-api.ts";
import { keepErrorsWhole } from "../../../wire/worker-errors.ts";
import { announceReconnection, RETRY_MILLISECONDS } from "./reconnection.ts";

export function workerBackend(
  startWorker: Published["startWorker"],
  edition: Edition,
): Backend & { readonly published: Published } {
  keepErrorsWhole();
  const early: unknown = Reflect.get(self, EARLY_WORKER);
  const worker = early instanceof Worker ? early : startWorker("saves");
  const { port1, port2 } = new MessageChannel();
  const opened = new Promise((resolve, reject) => {
    worker.onerror = () =>
      reject(new TurnlogError(`${edition.title} could not be loaded.`, { nextStep: "Reload this page." }));
    wrap<OpenEdition>(worker)({ edition, base: document.baseURI }, transfer(port2, [port2])).then(
      resolve,
      reject,
    );
  });
  // A call is sent at once, so that the worker need not wait for a busy page. One that never starts answers none.
  const api = wrap<WorkerApi>(port1);
  const answerTo = async <Call>(call: Call): Promise<Awaited<Call>> => (await Promise.all([call, opened]))[0];
  const troubled = new Set<() => void>();
  return {
    packs: () => answerTo(api.packs()),
    saves: (asked) => answerTo(api.saves(asked)),
    async log(source) {
      const { file, ...provenance } = await answerTo(api.log(source));
      return { text: file.stream(), ...provenance };
    },
    asset: (asked) => answerTo(api.asset(asked)),
    ladder: (asked) => answerTo(api.ladder(asked)),
    searchDex: (asked) => answerTo(api.searchDex(asked)),
    dexEntry: (asked) => answerTo(api.dexEntry(asked)),
    start: (asked) => answerTo(api.start(asked)),
    buildTeam: (asked) => answerTo(api.buildTeam(asked)),
    teamOptions: (asked) => answerTo(api.teamOptions(asked)),
    startBattle: (asked) => answerTo(api.startBattle(asked)),
    startTrial: (asked) => answerTo(api.startTrial(asked)),
    upload: (file) => answerTo(api.upload(file)),
    fork: (asked) => answerTo(api.fork(asked)),
    play: (saveId, asked) =>
      answerTo(api.play(saveId, asked)).catch((error: unknown) => {
        if (error instanceof StoreError) for (const listener of troubled) listener();
        throw error;
      }),
    listen: listenerOn(api),
    published: {
      edition,
      blocked: () => answerTo(api.blocked()),
      onFailedSave(listener) {
        troubled.add(listener);
        return () => void troubled.delete(listener);
      },
      startWorker,
      wholeSave: (name) => answerTo(api.wholeSave(name)),
      startDraft: (draft) => answerTo(api.startDraft(draft)),
      importSave: (upload) => answerTo(api.importSave(upload)),
      newContentFor: (saveId) => answerTo(api.newContentFor(saveId)),
      adoptNewContent: (saveId) => answerTo(api.adoptNewContent(saveId)),
    },
  };
}

function listenerOn(api: Remote<WorkerApi>): Backend["listen"] {
  return (interest, hear) => {
    let ended = false;
    let troubled = false;
    let feed: Promise<() => unknown>;
    const receive = (message: LiveMessage): void => {
      if (ended) return;
      hear(message);
      if (message.event === "failure") setTimeout(() => ended || connect(), RETRY_MILLISECONDS);
      else if (troubled) announceReconnection();
      troubled = message.event === "failure";
    };
    const connect = (): void => {
      // A worker that never started is reported by whichever request the page made.
      feed = api.listen(interest(), proxy(receive));
    };
    connect();
    return () => {
      ended = true;
      void feed.then((end) => end());
    };
  };
}
