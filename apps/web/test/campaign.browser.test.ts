import { botSave, collect } from "@turnlog/testing";
import { expect, test } from "vitest";
import { smallRegion } from "../../../packages/game-league/test/small-region.ts";
import { illegibleText } from "./legibility.ts";
import { answer, question } from "./player.ts";
import { button, describeInChromium, eventually, positionOf, site } from "./site.ts";

const PHONE = { viewport: { width: 375, height: 667 } };

describeInChromium("a campaign", (visit) => {
  async function atHome() {
    const { saves, server } = await site();
    const { session } = await saves.start({ name: "ada", seed: "1", ...smallRegion() });
    await session.play({ type: "name-trainer", name: "Ada" });
    await session.play({ type: "choose-starter", species: "pup" });
    return visit(server.addressOf({ page: "play", save: "ada" }), PHONE);
  }
  const choose = (page, name) => answer(page, () => page.locator(".choice", { hasText: name }).click());
  async function open(page, name) {
    await page.keyboard.press("Shift");
    await page.locator(".choice", { hasText: name }).click();
  }

  test("the map is clicked to travel, a closed place says why, and a catch joins the party", async () => {
    const page = await atHome();
    await answer(page, () => button(page, /^Field\./).click());
    await button(page, /^City\./).click();
    expect(await page.getByRole("alert").innerText()).toContain("A guard is in the way.");
    await choose(page, "Look for wild creatures");
    await open(page, "Catch 100% chance, 7 left");
    await choose(page, "Yes");
    await eventually(() => page.getByRole("list", { name: "Party" }).locator("li").count()).toBe(2);
  });

  test("neither the caption nor the story tells of a catch while the ball still shakes", async () => {
    const { saves, server } = await site();
    const { session } = await saves.start({ name: "ada", seed: "1", ...smallRegion() });
    await session.play({ type: "name-trainer", name: "Ada" });
    await session.play({ type: "choose-starter", species: "pup" });
    await session.play({ type: "go", place: "field" });
    await session.play({ type: "find-wild" });
    await session.play({ type: "choose", side: "player", choice: "ball master-ball" });
    const events = await collect((await saves.log(session.save)).pages);
    const at = events.find(({ type }) => type === "BallThrown").revision;
    const address = server.addressOf({ page: "watch", source: { kind: "save", name: "ada" }, at });
    const page = await visit(address, { reducedMotion: "no-preference" });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await button(page, "Previous event").click();
    await button(page, "Next event").click();
    const told = page.locator(".line", { hasText: /caught/ });
    await eventually(() => told.count()).toBe(2);
    expect(await told.filter({ visible: true }).count()).toBe(0);
    await told.evaluateAll((lines) =>
      lines.flatMap((line) => line.getAnimations()).map((each) => each.finish()),
    );
    expect(await told.filter({ visible: true }).count()).toBe(2);
  });

  test("Enter takes the advice about a new move, and not the move that was clicked last", async () => {
    const page = await atHome();
    for (const name of ["Go on to Field", "Fight Kid", "Smite"]) await choose(page, name);
    expect(await question(page)).toBe("Which move should Pup forget for Bite?");
    await answer(page, () => page.keyboard.press("Enter"));
    expect(await page.getByRole("log").innerText()).toContain("Pup forgot Splash.");
  });

  test("a stone is bought only after a yes, and its evolution is a scene that waits for a tap", async () => {
    const page = await atHome();
    for (const name of ["Shop", "Fire Stone"]) await open(page, name);
    expect(await question(page)).toBe("Buy a Fire Stone for $3000? You have $5000.");
    expect(await page.locator(".profile .item-icon").isVisible()).toBe(true);
    await choose(page, "Yes");
    for (const name of ["Back", "Bag", "Fire Stone", "Pup", "Yes"]) await open(page, name);
    await button(page, "Continue").waitFor();
    expect(await page.locator(".ceremony").innerText()).toBe("Pup evolved into Blazehound");
    expect(await page.evaluate(illegibleText)).toEqual([]);
  });

  test("a creature's sheet has its bars, and can be read whole", async () => {
    const page = await atHome();
    for (const name of ["Party", "Pup"]) await open(page, name);
    await eventually(() => page.locator(".profile .track").count()).toBe(7);
    expect(await page.evaluate(illegibleText)).toEqual([]);
  });

  test("a replay has a chapter for each place", async () => {
    const { saves, server } = await site();
    await botSave(saves, { name: "robin", game: "league", prompts: 12 });
    const page = await visit(server.addressOf({ page: "watch", source: { kind: "save", name: "robin" } }));
    const chapters = page.getByRole("region", { name: "Chapters" }).locator("li button");
    await chapters.filter({ hasText: "Wickstead" }).click();
    const first = Number(await positionOf(page));
    await chapters.filter({ hasText: "Tide Path" }).click();
    expect(Number(await positionOf(page))).toBeGreaterThan(first);
    expect(await page.getByRole("log").innerText()).toContain("A sandy track");
  });
});
