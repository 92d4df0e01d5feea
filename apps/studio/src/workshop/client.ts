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
  /** While it has no check to do. */
  let idle: Remote<Workshop> | undefined;
  /** So that no answer is of an older draft than the one that the page has handed in. */
  const current = (): Promise<Remote<Workshop>> =>
    newest.then(
      () => remote,
      () => remote,
    );
  const send = async (workshop: Remote<Workshop>): Promise<Checked> => {
    const batch = new Map(unsent);
    unsent.clear();
    [waiting, idle] = [undefined, undefined];
    const checked = await workshop.check(batch);
    if (waiting === undefined) idle = workshop;
    return checked;
  };
  const sendNext = (): Promise<Checked> => {
    waiting ??= current().then(send);
    return waiting;
  };
  return {
    // Whatever is typed during one check goes into the next, so the worker never falls behind.
    check(changed) {
      for (const [path, bytes] of changed) unsent.set(path, bytes);
      // At once if it can be, so that the worker checks while the page draws the key press.
      const checking = idle ? send(idle) : sendNext();
      newest = checking;
      return checking;
    },
    dexEntry: async (ref) => (await current()).dexEntry(ref),
    asset: async (name) => (await current()).asset(name),
    valueAt: async (path) => (await current()).valueAt(path),
    sourceOf: async (ref) => (await current()).sourceOf(ref),
    loaded: async () => (await current()).loaded(),
    opening: async (...wishes) => (await current()).opening(...wishes),
  };
}
