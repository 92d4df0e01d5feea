import { describe, test } from "vitest";
import { memoryStore } from "../src/index.ts";
import { CLAUSES, checkClause } from "./contract.ts";
import { ESDB, opened, POSTGRES, REAL_ESDB, SQLITE } from "./stores.ts";

const MEMORY = { name: "memory" };

// IndexedDB takes its turn in apps/web/test/indexed-db.browser.test.ts.
for (const kind of [MEMORY, SQLITE, POSTGRES, ESDB, REAL_ESDB]) {
  describe.skipIf(kind.missing)(`the store contract, on ${kind.name}`, () => {
    test.each(CLAUSES)("%s", async (clause) => {
      const address = await kind.create?.();
      const inMemory = memoryStore();
      await checkClause(clause, () => (address ? opened(address) : inMemory));
    });
  });
}
