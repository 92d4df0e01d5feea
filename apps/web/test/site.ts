import { savesIn } from "@turnlog/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { CHROMIUM } from "../browsers.ts";
import { startWebServer } from "../src/server/index.ts";

/** A server on a free port with an empty store, closed when the test ends. */
export async function site(options = {}) {
  const saves = options.saves ?? savesIn();
  const command = (...words) => ["turnlog", ...words].join(" ");
  const server = await startWebServer({ port: 0, command, ...options, saves });
  onTestFinished(() => server.close());
  const home = server.addressOf({ page: "home" });
  const { origin, port, searchParams } = new URL(home);
  return { saves, server, home, origin, port: Number(port), token: searchParams.get("token") };
}

/** A suite whose tests get `visit`. A page that throws, or breaks its security policy, fails its test. */
export function describeInChromium(title, define) {
  if (!CHROMIUM.path) return describe.skip(`${title} (skipped: no Chromium was found)`, () => define());
  return describe(title, () => {
    let browser = null;
    beforeAll(async () => {
      browser = await CHROMIUM.launch();
    });
    afterAll(() => browser?.close());
    define(async (address, options = {}) => {
      const context = await browser.newContext({ reducedMotion: "reduce", ...options });
      const page = await context.newPage();
      const faults = [];
      const requests = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on(
        "console",
        (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
      );
      page.on("request", (request) => requests.push(request.url()));
      onTestFinished(async () => {
        await context.close();
        expect(faults).toEqual([]);
      });
      await page.goto(address);
      return Object.assign(page, { requested: requests });
    });
  });
}

/** `expect` for something that the page is still getting to. */
export function eventually(read) {
  return expect.poll(read, { timeout: 30_000, interval: 20 });
}

export function positionOf(page) {
  return page.getByRole("slider", { name: "Position" }).inputValue().then(Number);
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: typeof name === "string" });
}
