import fc from "fast-check";
import type { Browser, BrowserContext, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { CLAUSES } from "../../../packages/store/test/contract.ts";
import { CHROMIUM, FIREFOX } from "../browsers.ts";
import { bundleForBrowser, serveScript } from "./bundled-page.ts";

let server: Awaited<ReturnType<typeof serveScript>>;
beforeAll(async () => {
  server = await serveScript(await bundleForBrowser("apps/web/test/indexed-db-page.ts"));
});
afterAll(() => server?.close());

for (const [name, installed] of Object.entries({ Chromium: CHROMIUM, Firefox: FIREFOX })) {
  const title = `IndexedDB, in ${name}${installed.path ? "" : ` (skipped: no ${name} was found)`}`;

  describe.skipIf(!installed.path)(title, () => {
    // Puppeteer, which drives Firefox, has the same calls.
    let browser: Browser;
    let profile: BrowserContext;
    let page: Page;

    async function tab(path = "/") {
      const opened = await profile.newPage();
      await opened.goto(server.origin + path);
      return opened;
    }

    beforeAll(async () => {
      browser = await installed.launch();
      profile = installed === CHROMIUM ? await browser.newContext() : browser;
      page = await tab();
    });
    afterAll(() => browser?.close());

    test.each(CLAUSES)("the store contract, in a worker: %s", async (clause) => {
      const request = { clause, properties: fc.readConfigureGlobal() };
      expect(await page.evaluate((asked) => bundled.checkInWorker(asked), request)).toBeNull();
    });

    test("an append returns only once a strictly durable transaction is complete", async () => {
      const seen = await page.evaluate(async () => {
        const notes = [];
        const { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...args) {
          const begun = transaction.apply(this, args);
          begun.addEventListener("complete", () => notes.push(`${begun.mode} ${begun.durability}`));
          return begun;
        };
        await bundled.indexedDbStore("durable").append("turnlog-a", "no_stream", [bundled.event()]);
        IDBDatabase.prototype.transaction = transaction;
        return [...notes];
      });
      expect(seen).toEqual(["readwrite strict"]);
    });

    test("a subscription follows another tab, and a store of another name sees nothing", async () => {
      const following = page.evaluate(async () => {
        const { signal } = new AbortController();
        for await (const [{ data }] of bundled.indexedDbStore("shared").subscribe("turnlog-a", 0, signal))
          return [data, await bundled.collect(bundled.indexedDbStore("another").readAll())];
      });
      const other = await tab();
      onTestFinished(() => other.close());
      await other.evaluate(() =>
        bundled.indexedDbStore("shared").append("turnlog-a", "no_stream", [bundled.event({ hp: 7 })]),
      );
      expect(await following).toEqual([{ hp: 7 }, []]);
    });

    test("a database that is deleted while it is open is let go, and its events are called lost", async () => {
      const failure = await page.evaluate(async () => {
        const [store, first] = [bundled.indexedDbStore("deleted"), bundled.event()];
        await store.append("turnlog-a", "no_stream", [first]);
        await new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase("deleted"), { onsuccess }));
        return bundled.failureOf(
          bundled.collect(store.read("turnlog-a", { after: { ...first, revision: 0 } })),
        );
      });
      expect(failure.name).toBe("EventsLost");
    });

    test("a connection that was dropped without a word is opened again", async () => {
      const count = await page.evaluate(async () => {
        const store = bundled.indexedDbStore("dropped");
        const { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...args) {
          IDBDatabase.prototype.transaction = transaction;
          this.close();
          return this.transaction(...args);
        };
        await store.append("turnlog-a", "no_stream", [bundled.event()]);
        return (await bundled.collect(store.readAll())).length;
      });
      expect(count).toBe(1);
    });

    test("a database of a newer version is refused", async () => {
      const failure = await page.evaluate(async () => {
        await new Promise((onsuccess) => Object.assign(indexedDB.open("newer", 99), { onsuccess }));
        return bundled.failureOf(bundled.collect(bundled.indexedDbStore("newer").readAll()));
      });
      expect(failure.message).toContain("were made by a newer version");
    });

    test("a frame that may not keep anything is told that storage is blocked", async () => {
      const host = await tab("/sandboxed");
      onTestFinished(() => host.close());
      const failure = await host
        .frames()[1]
        .evaluate(() => bundled.failureOf(bundled.collect(bundled.indexedDbStore("blocked").readAll())));
      expect(failure).toEqual({
        name: "StorageRefused",
        reason: "blocked",
        message: "This browser does not let the page keep saves.",
      });
    });

    // Only Chromium lets a test change the quota.
    if (installed !== CHROMIUM) return;

    test("full storage is called full, keeps what it had, and takes more once there is room", async () => {
      const small = await (await browser.newContext()).newPage();
      await small.goto(server.origin);
      const devtools = await small.context().newCDPSession(small);
      const quota = (quotaSize) =>
        devtools.send("Storage.overrideQuotaForOrigin", { origin: server.origin, quotaSize });
      const appendUpTo = (count) =>
        small.evaluate(async (wanted) => {
          const store = bundled.indexedDbStore("full");
          const held = async () => (await bundled.collect(store.readAll())).length;
          // Random, so that it cannot be compressed.
          const noise = () => bundled.event(crypto.getRandomValues(new Uint32Array(10_000)).join());
          let [appended, failure] = [await held(), null];
          while (appended < wanted && !failure) {
            failure = await bundled.failureOf(
              store.append("turnlog-a", appended ? appended - 1 : "no_stream", [noise(), noise()]),
            );
            if (!failure) appended += 2;
          }
          return { appended, failure, held: await held() };
        }, count);

      await quota(1_000_000);
      const { appended, failure, held } = await appendUpTo(100);
      expect(failure).toMatchObject({ name: "StorageRefused", reason: "full" });
      expect([held > 0, held]).toEqual([true, appended]);
      await quota(100_000_000);
      expect(await appendUpTo(held + 2)).toEqual({ appended: held + 2, failure: null, held: held + 2 });
    });
  });
}
