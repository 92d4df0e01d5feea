import { collect } from "@turnlog/testing";
import { expectLength, memoryStore } from "../src/index.ts";

/** A store whose contents can be put back under those who have it open. `backUp` returns what restores it. */
export function restorableStore() {
  let current = memoryStore();
  const store = new Proxy({}, { get: (_, name) => current[name] });
  async function backUp() {
    const copy = memoryStore();
    for (const event of await collect(current.readAll())) {
      await copy.append(event.stream, expectLength(event.revision), [event]);
    }
    return () => {
      current = copy;
    };
  }
  return { store, backUp };
}
