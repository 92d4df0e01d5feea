import { expect, test } from "vitest";
import { illegibleText } from "./legibility.ts";
import { answer, opened } from "./player.ts";
import { button, describeInChromium, eventually, site } from "./site.ts";
import { atHome } from "./sounding-story.ts";

const PHONE = { viewport: { width: 375, height: 667 } };
const pictureIn = async (locator) =>
  /id="(\w+)"/.exec(atob((await locator.getAttribute("src")).split(",")[1]))[1];

/** Keeps what the page starts and stops: a note, or a recording by its length in seconds. */
function listen() {
  window.heard = [];
  const spy = (prototype, method, wordsFor) => {
    prototype[method] = new Proxy(prototype[method], {
      apply: (real, node, given) => heard.push(wordsFor(node)) && real.apply(node, given),
    });
  };
  spy(AudioScheduledSourceNode.prototype, "start", () => "note");
  spy(
    AudioBufferSourceNode.prototype,
    "start",
    ({ buffer, loop }) => `${loop ? "loop" : "play"} ${Math.round(buffer.duration)}`,
  );
  spy(AudioBufferSourceNode.prototype, "stop", ({ buffer }) => `stop ${Math.round(buffer.duration)}`);
}

describeInChromium("a story", (visit) => {
  async function start() {
    const { saves, server } = await site();
    await atHome(saves);
    const page = await visit("about:blank", PHONE);
    await page.addInitScript(listen);
    await page.goto(server.addressOf({ page: "play", save: "ada" }));
    await opened(page);
    /** Another key goes first, so that two taps are no double click. */
    const tap = async (locator) => {
      await page.keyboard.press("Shift");
      await locator.click();
    };
    return { page, server, tap, choice: (name) => page.locator(".choice", { hasText: name }) };
  }

  test("each speech takes one tap with its speaker on the stage, a reload recaps it, and the replay has its chapter", async () => {
    const { page, server, tap, choice } = await start();
    const says = async (words) => {
      await eventually(() => page.locator(".last-words").innerText()).toMatch(words);
      await opened(page);
    };
    await tap(choice("Talk to Ann"));
    await says(/First/);
    expect(await pictureIn(page.locator(".speaker img"))).toBe("ann");
    expect(await pictureIn(page.locator("img.backdrop"))).toBe("home");
    expect(await page.evaluate(illegibleText)).toEqual([]);
    await tap(page.locator(".stage"));
    await says(/Second.*Well/s);
    await page.reload();
    await says(/^Ann: "Well\?"$/);
    await answer(page, () => choice("Gladly").click());
    expect(await page.getByText("Errand: Beat the boss.").isVisible()).toBe(true);

    await page.goto(server.addressOf({ page: "watch", source: { kind: "save", name: "ada" } }));
    await button(page.getByRole("region", { name: "Chapters" }), "The Errand").click();
    expect(await page.locator(".ceremony").innerText()).toBe("The Errand");
  });

  test("sound waits for a gesture, follows the scene, and stays muted after a reload", async () => {
    const { page, tap, choice } = await start();
    const heard = () => page.evaluate(() => window.heard);
    const soundCode = () => page.requested.filter((address) => address.includes("mixer"));
    expect([await heard(), soundCode()]).toEqual([[], []]);
    await page.keyboard.press("Shift");
    await eventually(heard).toEqual(["loop 9"]);
    await tap(choice("Fight Boss"));
    await choice("Smite").waitFor();
    await opened(page);
    await eventually(heard).toEqual(expect.arrayContaining(["stop 9", "loop 10"]));
    expect(await pictureIn(page.locator(".fighter.player img"))).toBe("back");
    expect(await pictureIn(page.locator("img.backdrop"))).toBe("gym");
    await page.evaluate(() => void window.heard.splice(0));
    await tap(choice("Smite"));
    await eventually(heard).toEqual(expect.arrayContaining(["note", "play 1"]));

    await button(page, "Mute").click();
    await eventually(heard).toContain("stop 10");
    await page.reload();
    await tap(page.locator(".text-box .words"));
    expect([await heard(), soundCode().length]).toEqual([[], 1]);
    await button(page, "Unmute").click();
    await eventually(heard).toEqual(["loop 9"]);
  });
});
