/** The page's side of the workshop's worker. */
import type { Remote } from "comlink";
import { callWorker } from "./remote.ts";
import type { OpenWorkshop } from "./worker.ts";
import type { Checked, Workshop, WorkshopSetup } from "./workshop.ts";

/** `worker` runs `serveWorkshop`, and serves one pack. */
export function workshopOn(worker: Worker, setup: WorkshopSetup): Workshop {
  const remote = callWorker<OpenWorkshop, Remote<Workshop>>(worker, (open) => open(setup));
  const unsent = new Map<string, Uint8Array | undefined>();
  let newest: Promise<unknown> = remote;
  let waiting: Promise<Checked> | undefined;
  /** So that no answer is of an older draft than the one that the page has handed in. */
  const current = (): Promise<Remote<Workshop>> =>
    newest.then(
      () => remote,
      () => remote,
    );
  return {
    // Whatever is typed during one check goes into the next, so the worker never falls behind.
    check(changed) {
      for (const [path, bytes] of changed) unsent.set(path, bytes);
      waiting ??= current().then((workshop) => {
        const batch = new Map(unsent);
        unsent.clear();
        waiting = undefined;
        return workshop.check(batch);
      });
      newest = waiting;
      return waiting;
    },
    dexEntry: async (ref) => (await current()).dexEntry(ref),
    asset: async (name) => (await current()).asset(name),
    valueAt: async (path) => (await current()).valueAt(path),
    sourceOf: async (ref) => (await current()).sourceOf(ref),
    loaded: async () => (await current()).loaded(),
    opening: async (...wishes) => (await current()).opening(...wishes),
  };
}
