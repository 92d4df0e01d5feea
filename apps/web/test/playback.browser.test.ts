/** The page's clock is the test's here, so nothing depends on how fast the machine is. */
import { botSave, letBotPlay } from "@turnlog/testing";
import { expect, test } from "vitest";
import { button, describeInChromium, eventually, positionOf, site } from "./site.ts";

const FRAME = 20;

async function watched(visit, prompts, moment = {}) {
  const { saves, server } = await site();
  const session = await botSave(saves, { name: "ash", prompts });
  const page = await visit(
    server.addressOf({ page: "watch", source: { kind: "save", name: "ash" }, ...moment }),
  );
  await positionOf(page);
  return { page, session };
}

async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Returns the function that gives every position drawn since. */
async function recordPositions(page) {
  const drawn = await page.getByLabel("Position").evaluateHandle((slider) => {
    const positions = [];
    new MutationObserver(() => {
      if (positions.at(-1) !== slider.valueAsNumber) positions.push(slider.valueAsNumber);
    }).observe(slider, { attributes: true });
    return positions;
  });
  return () => drawn.jsonValue();
}

async function answerArrives(page, session, prompts) {
  await letBotPlay(session, prompts);
  await eventually(() => page.getByLabel("Position").getAttribute("max")).toBe(String(session.head.revision));
}

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const fragmentOf = (page) => page.evaluate(() => location.hash);

describeInChromium("playback", (visit) => {
  test("each answer of a live save is shown within a second, and no event is skipped", async () => {
    const { page, session } = await watched(visit, 5);
    const opened = session.head.revision;
    await stopClock(page);
    const drawn = await recordPositions(page);
    for (let second = 0; second < 6; second++) {
      await answerArrives(page, session, 1);
      await page.clock.runFor(1000);
      expect(await positionOf(page)).toBe(session.head.revision);
    }
    expect(await page.locator(".live").isVisible()).toBe(true);

    // A burst, on a machine that then stalls.
    await answerArrives(page, session, 20);
    await page.clock.fastForward(3000);
    await page.clock.runFor(200);
    expect(await page.locator(".live").isVisible()).toBe(false);
    expect(await drawn()).toEqual(range(opened, await positionOf(page)));
    await button(page, /Catching up/).dispatchEvent("click");
    expect(await positionOf(page)).toBe(session.head.revision);
  });

  test("a reload while behind goes on following, and one while paused stays", async () => {
    const { page, session } = await watched(visit, 5);
    await stopClock(page);
    await answerArrives(page, session, 10);
    await page.clock.runFor(400);
    expect(await positionOf(page)).toBeLessThan(session.head.revision);
    await page.clock.resume();
    await page.reload();
    await positionOf(page);
    await answerArrives(page, session, 1);
    await eventually(() => positionOf(page)).toBe(session.head.revision);

    await page.keyboard.press("ArrowLeft");
    const paused = session.head.revision - 1;
    await eventually(() => fragmentOf(page)).toBe(`#/save/ash?at=${paused}`);
    await page.reload();
    await answerArrives(page, session, 1);
    expect(await positionOf(page)).toBe(paused);
  });

  test("the address follows fast playback, and never overwrites a link just opened", async () => {
    const { page } = await watched(visit, 30, { at: 0 });
    await stopClock(page);
    await page.getByLabel("Speed").selectOption("4");
    await page.keyboard.press("k");
    await page.clock.runFor(1500);
    const passed = await positionOf(page);
    await page.clock.runFor(400);
    expect(passed).toBeGreaterThan(3);
    expect(Number((await fragmentOf(page)).split("=")[1])).toBeGreaterThanOrEqual(passed);

    // The timers get their turn between the change of address and the news of it.
    await page.evaluate(() => {
      const withhold = (event) => {
        event.stopImmediatePropagation();
        window.withheld = new HashChangeEvent(event.type, event);
      };
      addEventListener("hashchange", withhold, { capture: true, once: true });
      location.assign("#/save/ash?at=2");
    });
    await page.clock.runFor(1000);
    await page.evaluate(() => dispatchEvent(window.withheld));
    await page.clock.runFor(FRAME);
    expect([await positionOf(page), await fragmentOf(page)]).toEqual([2, "#/save/ash?at=2"]);
  });

  test("shortcuts work after a click or a choice of speed, and a right click does nothing", async () => {
    const { page } = await watched(visit, 30, { at: 0 });
    await page.locator(".battles button").nth(1).click();
    const start = await positionOf(page);
    const chart = page.getByRole("region", { name: "HP over time" }).getByRole("img");
    await chart.click({ button: "right" });
    expect(await positionOf(page)).toBe(start);
    await chart.click();
    expect(await positionOf(page)).toBeGreaterThan(start);

    await page.locator(".battles button").nth(1).click();
    await page.keyboard.press("Space");
    await button(page, "Pause").waitFor();
    await page.getByLabel("Speed").focus();
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    expect([await positionOf(page), await page.getByLabel("Speed").inputValue()]).toEqual([1, "0.5"]);

    // A button that was reached with Tab is still pressed by Space.
    await button(page, "Next event").focus();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    await eventually(() => positionOf(page)).toBeGreaterThan(1);
    expect(await button(page, "Play").isVisible()).toBe(true);
  });
});
