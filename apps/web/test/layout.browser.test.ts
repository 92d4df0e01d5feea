import { promptAt } from "@turnlog/core";
import { currentGames } from "@turnlog/games";
import { botSave, letBotPlay, savesIn } from "@turnlog/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { illegibleText } from "./legibility.ts";
import { longNamedSave, momentsIn, questionsIn } from "./screens.ts";
import { button, describeInChromium, eventually, positionOf, site } from "./site.ts";

const PHONE = { width: 375, height: 667 };
const DESKTOP = { width: 1280, height: 800 };

function inSight(locator) {
  return locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= -1 && bottom <= innerHeight + 1;
  });
}

/** Playwright's own call also resizes the browser's window, which takes longer than the page does. */
async function resize(page, devtools, size) {
  await devtools.send("Emulation.setDeviceMetricsOverride", { ...size, deviceScaleFactor: 1, mobile: false });
  await page.evaluate(async (width) => {
    const nextFrame = () => new Promise(requestAnimationFrame);
    while (innerWidth !== width) await nextFrame();
    // A page hears of a new size only as its next frame starts, and has answered by the one after.
    await nextFrame();
    await nextFrame();
  }, size.width);
}

/** Goes through screens in one page, and keeps where each fault was first seen. */
async function startWalk(visit, server, route) {
  const page = await visit(server.addressOf(route), { viewport: PHONE });
  // Only the layout is read, and painting it would take most of the time.
  await page.evaluate(() => document.body.style.setProperty("opacity", "0"));
  const devtools = await page.context().newCDPSession(page);
  const sizes = [PHONE, DESKTOP];
  const faults = new Map();
  return {
    page,
    faults: () => [...faults].map(([fault, screen]) => `${screen}: ${fault}`),
    async open(next, ready) {
      await page.evaluate((hash) => location.assign(hash), new URL(server.addressOf(next)).hash);
      await page.locator(ready).waitFor();
    },
    async check(screen) {
      for (const size of sizes) {
        if (size === sizes[1]) await resize(page, devtools, size);
        for (const fault of await page.evaluate(illegibleText)) {
          if (!faults.has(fault)) faults.set(fault, `${screen} at ${size.width} px`);
        }
      }
      // The next screen starts at the size that this one ends with.
      sizes.reverse();
    },
  };
}

async function walkReplay(walker, { steps }) {
  const { page } = walker;
  await page.locator(".transport").waitFor();
  for (const at of momentsIn(steps)) {
    await page.evaluate(async (revision) => {
      const slider = document.querySelector("[type=range]");
      slider.valueAsNumber = revision;
      slider.dispatchEvent(new Event("input"));
      do await new Promise((resolve) => setTimeout(resolve, 5));
      while (document.querySelector(".chart .empty")?.textContent.startsWith("Solving"));
    }, at);
    await walker.check(`revision ${at}`);
  }
  await page.keyboard.press("i");
  await walker.check("the inspector");
  for (const key of ["p", "?"]) {
    await page.keyboard.press(key);
    await checkDialog(walker);
  }
}

async function checkDialog({ page, check }) {
  await check(await page.locator("dialog").getAttribute("aria-label"));
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
}

/** Each kind of question in a fork of its own, with what its queries, submenus and locked choices show. */
async function walkQuestions(walker, saves, { save, steps }) {
  const { page } = walker;
  const seen = new Set();
  for (const head of questionsIn(steps)) {
    const name = `${head.game.id} at ${head.revision}`;
    await saves.fork(() => saves.log(save), { name, at: head.revision });
    await walker.open({ page: "play", save: name }, `body:has(h1 :text-is("${name}")) .asked`);
    await walker.check(`the question ${name}`);
    if (await button(page, "Details").isVisible()) {
      await button(page, "Details").click();
      await walker.check(`the details ${name}`);
      await button(page, "Details").click();
    }
    for (const { label, action, unavailable } of promptAt(head).choices ?? []) {
      const kind = unavailable ? "locked" : label;
      if (seen.has(kind) || !(unavailable || ["query", "submenu"].includes(action.kind))) continue;
      seen.add(kind);
      const panel = page.locator(".deck");
      const before = await panel.innerText();
      await page.keyboard.press("Shift");
      await panel.locator(".choice", { has: page.getByText(label, { exact: true }) }).click();
      await eventually(
        async () =>
          (await panel.getAttribute("aria-busy")) === "false" && (await panel.innerText()) !== before,
      ).toBe(true);
      await walker.check(`${label} ${name}`);
      await page.keyboard.press("Escape");
    }
  }
}

describeInChromium("layout", (visit) => {
  const withLongNames = savesIn();
  const games = {};
  beforeAll(async () => {
    for (const { id } of currentGames) games[id] = await longNamedSave(withLongNames, id);
  });

  // It comes before the tests that add forks to the store.
  test("the screens that all games share can be read whole", async () => {
    const { server } = await site({ saves: withLongNames });
    const walker = await startWalk(visit, server, { page: "home" });
    const { page } = walker;
    await eventually(() => page.locator(".poster .stage, .saves li").count()).toBe(2 * currentGames.length);
    await walker.check("home");
    for (const opener of await button(page, "New game").all()) {
      await opener.click();
      await checkDialog(walker);
    }
    await walker.open({ page: "ladder" }, "table");
    await walker.check("the ladder");
    expect(walker.faults()).toEqual([]);
  });

  describe.each(currentGames.map(({ id }) => id))("with long names, on a phone and a desktop, %s", (game) => {
    test("has a replay that can be read whole", async () => {
      const played = games[game];
      const { server } = await site({ saves: withLongNames });
      const walker = await startWalk(visit, server, {
        page: "watch",
        source: { kind: "save", name: played.save.name },
      });
      await walkReplay(walker, played);
      expect(walker.faults()).toEqual([]);
    });

    test("has questions that can be read whole", async () => {
      const played = games[game];
      const { server } = await site({ saves: withLongNames });
      const walker = await startWalk(visit, server, { page: "play", save: played.save.name });
      await walkQuestions(walker, withLongNames, played);
      expect(walker.faults()).toEqual([]);
    });
  });

  test("the walk would notice each kind of fault", async () => {
    const page = await visit("about:blank", { viewport: PHONE });
    await page.setContent(`
      <p class="a" style="font-size: 11px">tiny</p>
      <p class="b" style="scale: 0.5">shrunk</p>
      <p class="c" style="width: 30px; overflow: hidden; white-space: nowrap">cut off here</p>
      <p class="d" style="width: 40px; height: 20px; margin-bottom: 50px; overflow: hidden">last line lost</p>
      <p class="e" style="width: 20px; overflow-wrap: anywhere">December</p>
      <p class="f">under <b class="g" style="margin-left: -30px">over</b></p>
      <p class="h">fine</p>`);
    expect(await page.evaluate(illegibleText)).toEqual([
      '"tiny" in .a is too small',
      '"shrunk" in .b is too small',
      '"cut off here" in .c does not fit',
      '"last line lost" in .d does not fit',
      '"December" in .e is broken inside a word',
      '"under" in .f meets "over" in .g',
      '"over" in .g meets "under" in .f',
    ]);
  });

  test("on a phone the reason for a locked choice comes into sight", async () => {
    const { saves, server } = await site();
    const session = await botSave(saves, { name: "gawain", game: "knight", prompts: 2 });
    const isLocked = ({ unavailable, action }) => unavailable && action.kind === "command";
    while (!promptAt(session.head).choices.some(isLocked)) await letBotPlay(session, 1);
    const { label } = promptAt(session.head).choices.find(isLocked);
    const page = await visit(server.addressOf({ page: "play", save: "gawain" }), {
      viewport: PHONE,
      hasTouch: true,
    });
    const locked = page.locator(".choice", { hasText: label });
    await locked.evaluate((element) => element.scrollIntoView({ block: "end" }));
    await locked.tap();
    await eventually(() => inSight(page.getByRole("alert"))).toBe(true);
  });

  test("on a phone a tapped battle brings the stage into sight, and buttons go from battle to battle", async () => {
    const { saves, server } = await site();
    await botSave(saves, { name: "ash", prompts: 30 });
    const address = server.addressOf({ page: "watch", source: { kind: "save", name: "ash" } });
    const page = await visit(address, { viewport: PHONE, hasTouch: true });
    const starts = [];
    for (const index of [0, 1]) {
      await page.locator(".battles button").nth(index).tap();
      expect(await inSight(page.getByRole("region", { name: "Stage" }))).toBe(true);
      starts.push(await positionOf(page));
    }
    await button(page, "Previous battle").tap();
    expect(await positionOf(page)).toBe(starts[0]);
    await button(page, "Next battle").tap();
    expect(await positionOf(page)).toBe(starts[1]);
  });
});
