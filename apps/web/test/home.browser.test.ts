import { once } from "node:events";
import { createServer } from "node:http";
import { promptAt } from "@turnlog/core";
import { botSave, factsOf, letBotPlay, User } from "@turnlog/testing";
import { expect, onTestFinished, test } from "vitest";
import { opened, startGame } from "./player.ts";
import { button, describeInChromium, eventually, site } from "./site.ts";

const listed = (page) => page.locator(".saves b").allInnerTexts();
const watching = (server, name) => server.addressOf({ page: "watch", source: { kind: "save", name } });

async function playFromHere(page, name) {
  await button(page, "Play from here").click();
  await page.getByLabel("Name of the save").fill(name);
  await button(page, "Start playing").click();
  await opened(page);
}

describeInChromium("saves and packs", (visit) => {
  test("eight windows all hear of a new save, and home of its turns and its removal", async () => {
    const { saves, server, home } = await site();
    const session = await botSave(saves, { name: "ash", prompts: 1 });
    const first = await visit(watching(server, "ash"));
    const others = [];
    for (let count = 1; count < 7; count++) {
      others.push(await first.context().newPage());
      await others.at(-1).goto(watching(server, "ash"));
      await others.at(-1).getByText("Live", { exact: true }).waitFor();
    }
    const page = await first.context().newPage();
    await page.goto(home);
    await eventually(() => listed(page)).toEqual(["ash"]);
    await botSave(saves, { name: "misty", prompts: 0 });
    await eventually(() => listed(page)).toEqual(["misty", "ash"]);
    await letBotPlay(session, 1);
    await eventually(() => listed(page)).toEqual(["ash", "misty"]);
    for (const each of [first, ...others]) await each.getByRole("log").getByText("You selected").waitFor();
    await saves.catalogue.remove("misty");
    await eventually(() => listed(page)).toEqual(["ash"]);
  });

  test("many saves are searched and paged, and Back returns to the same place", async () => {
    const { saves, home } = await site();
    for (let number = 1; number <= 30; number++) {
      await botSave(saves, { name: `Zoë ${number}`, game: number > 25 ? "knight" : "swingy", prompts: 0 });
    }
    const page = await visit(home, { viewport: { width: 375, height: 700 } });
    await page.getByText("1–10 of 30").waitFor();
    await page.getByRole("searchbox").fill("nobody");
    await page.getByText("No save matches").waitFor();
    await page.getByRole("searchbox").fill("SWINGY zoë");
    await page.getByText("1–10 of 25").waitFor();
    await button(page, "Older").click();
    const second = Array.from({ length: 10 }, (_, index) => `Zoë ${15 - index}`);
    await eventually(() => listed(page)).toEqual(second);

    const link = page.getByRole("link", { name: "Watch Zoë 7" });
    await link.scrollIntoViewIfNeeded();
    const { y } = await link.boundingBox();
    await link.click();
    await page.getByRole("region", { name: "Playback" }).waitFor();
    await page.goBack();
    await eventually(() => listed(page)).toEqual(second);
    await eventually(async () => Math.round((await link.boundingBox()).y - y)).toBeCloseTo(0);
    expect(await page.getByRole("searchbox").inputValue()).toBe("SWINGY zoë");
  });

  test("New game offers bundled and given packs, and words its errors and hints for the page", async () => {
    const user = new User({ "mine.yaml": "name: My Keep\ngame: knight\nstarting_coins: 777" });
    user.env.TURNLOG_LAUNCHER = "npm start --";
    const web = user.start("web --pack mine.yaml --port 0 --no-open --store other.db");
    const page = await visit((await web.sees(/http:\S+(?=\n)/))[0]);
    await page.getByText("npm start -- play --store other.db").waitFor();
    await page.getByText("Also with The Lantern Isles").waitFor();
    await startGame(page, "Knight", "mine");
    await opened(page);
    await page.goBack();

    await button(page.getByRole("region", { name: "Pokémon" }), "New game").click();
    await page.getByLabel("The Lantern Isles").check();
    await page.getByLabel("Name of the save").fill("mine");
    await button(page, "Start playing").click();
    expect(await page.getByRole("alert").innerText()).toBe(
      'There is already a save called "mine". Type another name, or leave it empty to have one chosen.',
    );
    await page.getByLabel("Name of the save").fill("isles");
    await button(page, "Start playing").click();
    await opened(page);
    const logOf = async (name) => (await user.run(`replay export ${name} --store other.db`)).stdout;
    expect(await logOf("mine")).toContain('"starting_coins":777');
    expect(await logOf("isles")).toContain('"id":"light"');
  });

  test("Play from here forks the save on show, though its name has passed to another", async () => {
    const { saves, server, home } = await site();
    const { save } = await botSave(saves, { name: "ash", prompts: 5 });
    const page = await visit(watching(server, "ash"));
    await page.getByText("Live", { exact: true }).waitFor();
    await saves.catalogue.remove("ash");
    await botSave(saves, { name: "ash", game: "knight", prompts: 30 });
    await page.getByText("That save is no longer in the store.").waitFor();
    await playFromHere(page, "again");
    const fork = await saves.catalogue.get("again");
    expect(await factsOf(await saves.log(fork))).toEqual(await factsOf(await saves.log(save)));
    await page.goto(home);
    await eventually(() => listed(page)).toEqual(["again", "ash"]);
  });

  test("a game that ends is no longer live, and a fork of its end is at its last question", async () => {
    const { saves, server } = await site();
    const session = await botSave(saves, { name: "gawain", game: "knight", prompts: 0 });
    await session.play(promptAt(session.head).commandFor("Gawain"));
    const page = await visit(watching(server, "gawain"));
    await page.getByText("Live", { exact: true }).waitFor();
    let lastAsked = 0;
    while (promptAt(session.head).kind !== "over") {
      lastAsked = session.head.revision;
      await letBotPlay(session, 1);
    }
    await page.getByRole("navigation", { name: "Mode" }).waitFor({ state: "detached" });
    await eventually(() => page.getByLabel("Position").getAttribute("max")).toBe(
      String(session.head.revision),
    );
    await page.keyboard.press("End");
    await playFromHere(page, "again");
    expect((await saves.resume(await saves.catalogue.get("again"))).head.revision).toBe(lastAsked);
  });

  test("the ladder tells namesakes apart, and a duel opens as a win for whoever won it", async () => {
    const user = new User();
    await Promise.all([
      user.run("play --save weak --seed 1 --auto 3"),
      user.run("play --save strong --seed 1 --auto 200"),
    ]);
    await user.run("duel weak strong --auto --seed 1");
    await user.run("saves remove weak");
    const page = await visit((await user.start("web --port 0 --no-open").sees(/http:\S+(?=\n)/))[0]);
    await page.getByRole("link", { name: "Ladder" }).click();
    await page.getByRole("row", { name: "trainer of strong" }).getByRole("link").click();
    await page.getByRole("heading", { name: "trainer of strong" }).waitFor();
    await page.getByRole("link", { name: /^won .*trainer of a removed save Battle 1 of duel-1/ }).click();

    const row = await page.getByRole("region", { name: "Battles" }).getByRole("listitem").innerText();
    const [, victor, won, lost] = /^(.* L(\d+)) beat .* L(\d+)$/m.exec(row);
    expect(Number(won)).toBeGreaterThan(Number(lost));
    await page.keyboard.press("End");
    await page.getByText(`${victor} wins`, { exact: true }).waitFor();
    await page.getByText("For the first player").waitFor();
    expect(await page.locator("main").textContent()).not.toMatch(/lost|defeat/i);
  });

  test("another server on this host is sent nothing that can write, and another tab can still play", async () => {
    const { home, origin, token } = await site();
    const neighbour = createServer(({ headers }, response) => response.end(JSON.stringify(headers)));
    await once(neighbour.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void neighbour.close().closeAllConnections());
    const page = await visit(home);
    await startGame(page, "Swingy", "rogue");
    await opened(page);

    const sent = await (await page.goto(`http://127.0.0.1:${neighbour.address().port}/`)).text();
    expect(sent).not.toContain(token);
    const { cookie } = JSON.parse(sent);
    const body = '{"game":"knight"}';
    expect((await fetch(`${origin}/api/saves`, { method: "POST", headers: { cookie }, body })).status).toBe(
      401,
    );
    expect(await (await fetch(origin, { headers: { cookie } })).text()).not.toContain(token);

    const tab = await page.context().newPage();
    await tab.goto(`${origin}/#/play/rogue`);
    await button(tab, "Create").click();
    await tab.getByLabel("the hero's name").waitFor();
  });
});

describeInChromium("the team builder", (visit) => {
  test("keeps its team through a reload, and starts a battle with it in the chosen format", async () => {
    const { home, saves } = await site();
    const page = await visit(home);
    await page.getByRole("link", { name: "Build a team" }).click();
    await page.getByLabel("Format").selectOption("Doubles");
    await button(page, "Suggest a team").click();
    await button(page, "Remove").click();
    const names = () => page.locator(".roster bdi").allInnerTexts();
    await eventually(names).toHaveLength(5);
    const built = await names();
    await page.reload();
    await eventually(names).toEqual(built);
    await button(page, "Battle the bot").click();
    await opened(page);
    const [save] = await saves.catalogue.list();
    const { game, state } = (await saves.resume(save)).head;
    expect([game.teams.formatIn(state), game.teams.teamIn(state, "player").map(({ name }) => name)]).toEqual([
      "doubles",
      built,
    ]);
  });
});
