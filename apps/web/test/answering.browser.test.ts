import { promptAt, readAnswer } from "@turnlog/core";
import { memoryStore } from "@turnlog/store";
import { collect, packsOf, savesIn, User } from "@turnlog/testing";
import { expect, test } from "vitest";
import { restorableStore } from "../../../packages/store/test/restorable.ts";
import { answer, handOn, middleOf, opened, question } from "./player.ts";
import { button, describeInChromium, eventually, site } from "./site.ts";

const CALM_SWINGY = () => packsOf("swingy", "game: swingy\nencounters: {chance: 0}");

describeInChromium("answering", (visit) => {
  /** A page at the question that follows these answers. `played` gives the commands that it has added. */
  async function playing(packs, answers, { saves: given, ...options } = {}) {
    const { saves, server, port } = await site({ saves: given });
    const { session } = await saves.start({ name: "game", seed: "7", ...packs });
    for (const words of answers) {
      const choose = (prompt, word) => {
        const reading = readAnswer(prompt, word);
        return reading.prompt ?? reading.command;
      };
      await session.play(words.split(" ").reduce(choose, promptAt(session.head)));
    }
    const page = await visit(server.addressOf({ page: "play", save: "game" }), options);
    await opened(page);
    const played = async () => {
      await opened(page);
      const events = await collect((await saves.log(session.save)).pages);
      await opened(page);
      return events.slice(session.head.revision + 1).flatMap(({ metadata }) => metadata.command ?? []);
    };
    return { page, hand: await handOn(page), played, saves, server, port };
  }

  test.each(["click", "Enter", "2"])("%s twice on a starter leaves the nickname to be given", async (how) => {
    const { page, hand, played } = await playing(packsOf("pokemon"), ["Ash"]);
    const starter = page.locator(".choice").nth(1);
    const point = await middleOf(starter);
    await starter.focus();
    const strike = () => (how === "click" ? hand.click(point) : hand.press(how));
    await strike();
    await button(page, "OK").waitFor();
    // Wherever the layout puts OK, the second click is to land on it.
    await button(page, "OK").evaluate(({ style }) => Object.assign(style, { position: "fixed", inset: 0 }));
    hand.after(300);
    await strike();
    await page.getByRole("textbox").pressSequentially("Shelly");
    await answer(page, () => page.keyboard.press("Enter"));
    expect((await played()).slice(1)).toMatchObject([{ name: "Shelly" }]);
  });

  test("an answer is not played in another history, which a restored store has at the same revision", async () => {
    const { store, backUp } = restorableStore();
    const saves = savesIn(store);
    const { server } = await site({ saves });
    const { session } = await saves.start({ name: "game", seed: "7", ...packsOf("pokemon") });
    const restore = await backUp();
    await session.play({ type: "name-trainer", name: "Ash" });
    const page = await visit(server.addressOf({ page: "play", save: "game" }));
    await opened(page);
    restore();
    await (await saves.resume(session.save)).play({ type: "name-trainer", name: "Gary" });
    await page.locator(".choice").first().click();
    await page
      .getByText(/restored to an earlier point/)
      .first()
      .waitFor();
    expect((await saves.log(session.save)).length).toBe(2);
  });

  test("a double tap is one step, and a later tap or another button is the next", async () => {
    const phone = { hasTouch: true, viewport: { width: 375, height: 800 } };
    const { page, hand, played } = await playing(CALM_SWINGY(), ["c", "Ada", "1", "p 1"], phone);
    const [north, west] = [await middleOf(button(page, "North")), await middleOf(button(page, "West"))];
    const ways = async () => (await played()).map(({ direction }) => direction);
    await hand.tap(north);
    await eventually(ways).toEqual(["north"]);
    await hand.after(250).tap({ x: north.x + 9, y: north.y - 6 });
    await opened(page);
    await hand.after(100).tap(west);
    await eventually(ways).toEqual(["north", "west"]);
    await hand.after(600).tap(west);
    await eventually(ways).toEqual(["north", "west", "west"]);
  });

  test("Space after an answer, a held Enter, and a press from before the question play nothing", async () => {
    const { page, hand, played } = await playing(CALM_SWINGY(), ["c", "Ada", "1", "p 1"]);
    const ways = async () => (await played()).map(({ direction }) => direction);
    await hand.click(await middleOf(button(page, "North")));
    await eventually(ways).toEqual(["north"]);
    await hand.after(900).press(" ");
    await opened(page);

    await page.keyboard.press("Tab");
    await hand.after(900).down("Enter");
    await eventually(ways).toEqual(["north", "south"]);
    await hand.after(900).down("Enter", true);
    await hand.up("Enter");
    await hand.after(900).press(" ");
    await opened(page);

    // A slow machine gets round to this click only now, a minute after it was made.
    hand.now = Date.now() - 60_000;
    await hand.click(await middleOf(button(page, "East")));
    await opened(page);

    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Space");
    await eventually(ways).toEqual(["north", "south", "west"]);
  });

  test("a hero is removed only after Yes", async () => {
    const { page, played } = await playing(packsOf("swingy"), ["c", "Ada", "1"]);
    for (const key of ["r", "1"]) await page.keyboard.press(key);
    expect(await question(page)).toBe("Remove Ada, level 1 Warrior, for good?");
    await button(page, "No").click();
    expect([await question(page), await played()]).toEqual(["Remove which hero?", []]);
    await page.keyboard.press("a");
    await answer(page, () => page.keyboard.press("y"));
    expect(await played()).toEqual([{ type: "remove-hero", name: "Ada" }]);
  });

  test("a slow save says so, and takes no other answer meanwhile", async () => {
    const store = memoryStore();
    let gate = Promise.resolve();
    const saves = savesIn({ ...store, append: (...args) => gate.then(() => store.append(...args)) });
    const { page, played } = await playing(CALM_SWINGY(), ["c", "Ada", "1", "p 1"], { saves });
    let release = null;
    gate = new Promise((resolve) => {
      release = resolve;
    });
    await page.keyboard.press("n");
    await page.getByText("Saving…").waitFor();
    await page.keyboard.press("w");
    release();
    expect(await played()).toEqual([{ type: "move", direction: "north" }]);
    expect(await page.getByText("Saving…").count()).toBe(0);
  });

  test("a failed answer's notice goes when the server is back, and its new address lets the page play", async () => {
    const { page, saves, server, port, played } = await playing(packsOf("swingy"), []);
    await server.close();
    await page.keyboard.press("c");
    await page.getByText("The server cannot be reached.").waitFor();
    const { home } = await site({ saves, port });
    await page.getByText("This page can only watch.").waitFor();
    await eventually(() => page.getByRole("alert").count()).toBe(1);

    const other = await page.context().newPage();
    await other.goto(home);
    await eventually(() => page.getByRole("alert").count()).toBe(0);
    await other.goto(server.addressOf({ page: "ladder" }));
    await button(page, "Create").click();
    await eventually(played).toEqual([{ type: "create-hero" }]);
  });

  test("view at the terminal takes the submenu that the page shows, and the page hears it leave", async () => {
    const terminal = new User().start("play swingy --save rogue");
    terminal.type("create", "Ada", "1", "remove", "view");
    const page = await visit((await terminal.sees(/http:\S+(?=\n)/))[0]);
    await eventually(() => question(page)).toBe("Remove which hero?");
    for (const key of ["Escape", "p"])
      await Promise.all([page.waitForResponse(/place$/), page.keyboard.press(key)]);
    terminal.type("view");
    expect((await terminal.sees(/back at the console.*?\n> /s))[0]).toContain("Play which hero?");
    await page.getByText("The game is at the console.").waitFor();

    terminal.type("back", "remove", "Ada", "exit");
    expect((await terminal.finished).stdout).toContain("No heroes yet.\n\n1. Create");
    await page.getByText("You can close this tab").waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("a terminal that is killed no longer has the game", async () => {
    const terminal = new User().start("play knight --save gawain --view gui");
    const page = await visit((await terminal.sees(/http:\S+(?=\n)/))[0]);
    await opened(page);
    terminal.type("view");
    await page.getByText("The game is at the console.").waitFor();
    terminal.child.kill("SIGKILL");
    await page.getByText("The server is gone.").waitFor();
    expect(await page.getByText("The game is at the console.").count()).toBe(0);
  });
});
