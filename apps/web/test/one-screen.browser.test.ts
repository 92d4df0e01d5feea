import { promptAt } from "@turnlog/core";
import { botSave, collect, exhibitionSave, letBotPlay } from "@turnlog/testing";
import { expect, test } from "vitest";
import { smallRegion } from "../../../packages/game-league/test/small-region.ts";
import { answer, handOn, middleOf, opened, question } from "./player.ts";
import { button, describeInChromium, eventually, site } from "./site.ts";

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };
const TO_THE_FIELD = [
  { type: "name-trainer", name: "Ada" },
  { type: "choose-starter", species: "pup" },
  { type: "go", place: "field" },
];

/** Runs in the page. The boxes of what a battle must show, which are `null` where something covers or cuts one. */
function boxesInSight() {
  return [...document.querySelectorAll(".nameplate, .text-box, .choice")].map((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const shows = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return shows(top + 2) && shows(bottom - 2) ? { top, bottom } : null;
  });
}

describeInChromium("a game on a phone", (visit) => {
  async function open(saves, server, session) {
    const page = await visit(server.addressOf({ page: "play", save: session.save.name }), PHONE);
    await opened(page);
    const played = async () =>
      (await collect((await saves.log(session.save)).pages))
        .slice(session.head.revision + 1)
        .flatMap(({ metadata }) => metadata.command ?? []);
    return { page, played, session };
  }
  async function inTheField() {
    const { saves, server } = await site();
    const { session } = await saves.start({ name: "ada", seed: "1", ...smallRegion() });
    for (const command of TO_THE_FIELD) await session.play(command);
    return open(saves, server, session);
  }

  test.each(["league", "pokemon", "knight"])(
    "a battle of %s is one screen, which stays still",
    async (game) => {
      const { saves, server } = await site();
      const session = await botSave(saves, { name: "ada", game, prompts: 1 });
      const isFighting = () => promptAt(session.head).status.some(({ gauge }) => gauge?.kind === "hp");
      while (!isFighting()) await letBotPlay(session, 1);
      const { page } = await open(saves, server, session);
      const before = await page.evaluate(boxesInSight);
      await answer(page, () => page.locator(".choice").first().tap());
      // A button that was tapped stays pressed down for a moment.
      await page.locator(".choice:active").waitFor({ state: "detached" });
      const after = await page.evaluate(boxesInSight);
      expect([...before, ...after]).not.toContain(null);
      expect(after.slice(2)).toEqual(before.slice(2));
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(667);
    },
  );

  test("two a side is one screen too, and sends both choices together", async () => {
    const { saves, server } = await site();
    const team = ["Tuskicle", "Furnaram", "Pharowl"]
      .map((name) => `${name}\n- Tackle\n- Ember\n- Protect\n- Leer`)
      .join("\n\n");
    const given = { name: "ada", player: team, opponent: team, choices: [], format: "doubles" };
    const { page, played } = await open(saves, server, await exhibitionSave(saves, given));
    const boxes = await page.evaluate(boxesInSight);
    // Four nameplates, the text box, four moves, Switch and Info.
    expect(boxes.filter(Boolean)).toHaveLength(11);
    for (const key of ["3", "Escape", "1", "2"]) await page.keyboard.press(key);
    expect([await question(page), await played()]).toEqual(["What will Furnaram do?", []]);
    await answer(page, () => page.keyboard.press("3"));
    expect((await played())[0]).toMatchObject({ choice: "move tackle 2", others: ["move protect"] });
  });

  test("a result waits for a tap, and taps in a row do not answer the next question", async () => {
    const { page, played } = await inTheField();
    await answer(page, () => button(page, /^Fight Kid/).tap());
    await page.keyboard.press("Shift");
    await button(page, /^Smite/).tap();
    await button(page, "Continue").waitFor();
    expect(await page.locator(".text-box").innerText()).toMatch(/You won the battle!.*experience/s);
    expect(await page.locator(".choice").filter({ visible: true }).count()).toBe(0);

    const before = await played();
    const hand = await handOn(page);
    const spot = { x: 90, y: 580 };
    for (let taps = 0; taps < 20; taps++) await hand.after(300).tap(spot);
    await opened(page);
    const choice = page.locator(".choice").first();
    await choice.evaluate(({ style }) => Object.assign(style, { position: "fixed", inset: 0 }));
    for (let taps = 0; taps < 3; taps++) await hand.after(300).tap(spot);
    await opened(page);
    expect(await played()).toEqual(before);
    await hand.after(900).tap(await middleOf(choice));
    await eventually(async () => (await played()).length).toBeGreaterThan(before.length);
  });

  test("Back leaves one submenu at a time, also after one was left in the page", async () => {
    const { page } = await inTheField();
    const top = await question(page);
    const depth = () => page.evaluate(() => history.state?.submenus ?? 0);
    await page.keyboard.press("p");
    const party = await question(page);
    await page.keyboard.press("1");
    await page.goBack();
    await eventually(() => question(page)).toBe(party);
    await page.keyboard.press("Escape");
    await eventually(depth).toBe(0);
    await page.keyboard.press("b");
    await page.goBack();
    await eventually(() => question(page)).toBe(top);
  });

  test("in a list of twelve, 1 waits for a second digit or Enter", async () => {
    const { saves, server } = await site();
    const session = await botSave(saves, { name: "rogue", game: "swingy", prompts: 0 });
    for (const name of "ABCDEFGHIJK") {
      const [{ id }] = session.head.pinned.content.classes;
      await session.play({ type: "create-hero" });
      await session.play({ type: "name-hero", name: `Hero ${name}` });
      await session.play({ type: "choose-class", class: id });
    }
    const { page, played } = await open(saves, server, session);
    const type = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return question(page);
    };
    expect(await type("r", "1", "0")).toMatch(/^Remove Hero J,/);
    expect(await type("n", "1", "Enter")).toMatch(/^Remove Hero A,/);
    expect(await type("n", "1", "Escape")).toBe("Remove which hero?");
    expect(await type("1", "2")).toBe("What will you do?");
    expect(await played()).toEqual([]);
  });

  test("a tab whose answer came too late still says so once it has caught up", async () => {
    const { page, session } = await inTheField();
    await page.route(/commands$/, async (route) => {
      await session.play({ type: "find-wild" });
      await route.continue();
    });
    await button(page, /^Fight Kid/).tap();
    await eventually(() => question(page)).toBe("What will Pup do?");
    await opened(page);
    expect(await page.getByRole("alert").innerText()).toContain("that answer was not played");
  });
});
