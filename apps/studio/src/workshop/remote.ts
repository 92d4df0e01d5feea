import { TurnlogError } from "@turnlog/core";
import { keepErrorsWhole } from "@turnlog/web/browser";
import { type Remote, wrap } from "comlink";

/** Calls what a worker exposes. A worker whose code cannot be fetched would never answer, so that fails the call. */
export function callWorker<Api, Result>(
  worker: Worker,
  call: (api: Remote<Api>) => Promise<Result>,
): Promise<Result> {
  keepErrorsWhole();
  return new Promise((resolve, reject) => {
    worker.onerror = () =>
      reject(
        new TurnlogError("A part of the studio could not be loaded.", { nextStep: "Reload this page." }),
      );
    call(wrap<Api>(worker)).then(resolve, reject);
  });
}
