/** Playing in the page, as a person would. */
import { button, eventually } from "./site.ts";

export const question = (page) => page.locator(".asked").innerText();

/** Waits for the next question. */
export function opened(page) {
  return eventually(() => page.getByRole("region", { name: "Your turn" }).getAttribute("aria-busy")).toBe(
    "false",
  );
}

/** Gives one answer, and goes on to the next question. Another key goes first, so that two answers are no double click. */
export async function answer(page, give) {
  const before = await page.getByRole("log").innerText();
  await page.keyboard.press("Shift");
  await Promise.all([page.waitForResponse(/commands$/), give()]);
  await eventually(async () => {
    await page.evaluate(() => {
      for (const key of ["Shift", " "]) dispatchEvent(new KeyboardEvent("keydown", { key }));
    });
    const busy = await page.getByRole("region", { name: "Your turn" }).getAttribute("aria-busy");
    return busy === "false" && (await page.getByRole("log").innerText()) !== before;
  }).toBe(true);
}

export async function startGame(page, title, save) {
  await button(page.getByRole("region", { name: title }), "New game").click();
  await page.getByLabel("Name of the save").fill(save);
  await page.getByLabel("Seed").fill("7");
  await button(page, "Start playing").click();
}

const KEYS = {
  Enter: { text: "\r", windowsVirtualKeyCode: 13 },
  " ": { text: " ", windowsVirtualKeyCode: 32 },
  2: { text: "2", windowsVirtualKeyCode: 50 },
};

/**
 * Real input in Chromium, stamped by a clock that the test sets. That clock starts far ahead, which is how an
 * endlessly fast machine would see it: every question is open before the next stroke comes.
 */
export async function handOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (method, params) =>
    devtools.send(`Input.${method}`, { ...params, timestamp: hand.now / 1000 });
  const hand = {
    now: Date.now() + 600_000,
    after(milliseconds) {
      hand.now += milliseconds;
      return hand;
    },
    async click(point) {
      for (const type of ["mousePressed", "mouseReleased"]) {
        await send("dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1 });
      }
    },
    async tap(point) {
      await send("dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
      await send("dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    },
    down: (key, autoRepeat = false) =>
      send("dispatchKeyEvent", { type: "keyDown", key, autoRepeat, ...KEYS[key] }),
    up: (key) => send("dispatchKeyEvent", { type: "keyUp", key, ...KEYS[key], text: undefined }),
    async press(key) {
      await hand.down(key);
      await hand.up(key);
    },
  };
  return hand;
}

export async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
