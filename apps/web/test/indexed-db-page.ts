/** The browser's half of indexed-db.browser.test.ts. A page loads it, and starts it again as a worker. */
import fc from "fast-check";
import { indexedDbStore } from "../../../packages/store/src/index.ts";
import { checkClause } from "../../../packages/store/test/contract.ts";

export { event } from "../../../packages/store/test/events.ts";
export { collect } from "../../../packages/testing/src/collect.ts";
export { indexedDbStore };

/** An error leaves the browser as plain data. */
export function failureOf(work) {
  return work.then(
    () => null,
    ({ name, message, reason }) => ({ name, message, reason }),
  );
}

let worker: Worker | undefined;

export function checkInWorker(request) {
  worker ??= new Worker("/bundle.js");
  worker.postMessage(request);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
  });
}

if (typeof document === "undefined") {
  self.onmessage = async ({ data: { clause, properties } }) => {
    fc.configureGlobal(properties);
    postMessage(await failureOf(checkClause(clause, () => indexedDbStore(clause))));
  };
}
