import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BattleAnalyst, pinContent, readLog, sceneAt, stepsOf } from "@turnlog/core";
import { games } from "@turnlog/games";
import { readRatingHistory } from "@turnlog/ladder";
import { botSave, collect, letBotPlay, logText, packsOf, scratchFolder, User } from "@turnlog/testing";
import { expect, test } from "vitest";
import { offlinePage } from "../src/server/index.ts";
import { button, describeInChromium, eventually, positionOf, site } from "./site.ts";

const watching = (server, name, moment = {}) =>
  server.addressOf({ page: "watch", source: { kind: "save", name }, ...moment });
const narration = (page) => page.getByRole("log").innerText();

function hpOf({ after }) {
  const { player, opponent } = sceneAt(after);
  return [player, opponent].map(({ gauges: [hp] }) => `${hp.value}/${hp.max}`);
}

function drop(page, name, text) {
  return page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
}

describeInChromium("watching", (visit) => {
  test("a replay plays, scrubs back, steps by keys, and keeps its position in the address", async () => {
    const { saves, server } = await site();
    const { save, head } = await botSave(saves, { name: "ash", prompts: 14 });
    const steps = await collect(stepsOf(await saves.log(save)));
    const blow = steps.find(({ event }) => event.type === "DamageDealt");
    const { revision, data } = blow.event;
    const page = await visit(watching(server, "ash", { at: 0 }));
    const hp = () => page.locator(".stage .gauge-hp .amount").allInnerTexts();

    await page.getByLabel("Speed").selectOption("16");
    await button(page, "Play").click();
    await eventually(() => positionOf(page)).toBe(head.revision);

    await page.getByLabel("Position").fill(String(revision));
    await eventually(hp).toEqual(hpOf(blow));
    expect(await page.locator(".popup").innerText()).toContain(`−${data.damage}`);
    expect(await narration(page)).toMatch(new RegExp(`with ${data.damage} damage$`));

    await page.keyboard.press("ArrowLeft");
    await eventually(hp).toEqual(hpOf(steps[revision - 1]));
    expect(await narration(page)).not.toContain("damage");

    const started = steps.find(({ event }) => event.type === "BattleStarted").event.revision;
    await page.keyboard.press("j");
    await page.keyboard.press("i");
    await page.getByRole("heading", { name: `Event ${started}: BattleStarted` }).waitFor();
    await eventually(() => page.url()).toMatch(new RegExp(`/#/save/ash\\?at=${started}$`));
    await page.reload();
    expect(await positionOf(page)).toBe(started);
  });

  test("a dropped file opens at its link and is forked, and a damaged one plays up to the damage", async () => {
    const { saves, home } = await site();
    const { save, head } = await botSave(saves, { name: "ash", prompts: 200 });
    const text = await logText(await saves.log(save));
    expect(text.length).toBeGreaterThan(65_536);
    const page = await visit(home);
    await page.getByRole("link", { name: "Watch ash" }).waitFor();

    const cut = text.slice(0, -30);
    await drop(page, "ash.jsonl", cut);
    const { stderr } = await new User({ "ash.jsonl": cut }).run("replay verify ash.jsonl");
    expect(await page.getByRole("alert").innerText()).toContain(stderr.split("\n")[0]);
    await page.keyboard.press("End");
    await eventually(() => positionOf(page)).toBe(head.revision - 1);

    await drop(page, "notes.txt", "Buy milk");
    await page.getByText("this is not a Turnlog log").waitFor();

    await page.evaluate(() => location.assign("#/upload/ash.jsonl?at=30"));
    await page.getByText("a file on your device").waitFor();
    await drop(page, "ash.jsonl", text);
    expect(await positionOf(page)).toBe(30);
    expect(await page.getByRole("alert").count()).toBe(0);
    await page.getByLabel("Position").fill("3");
    await button(page, "Play from here").click();
    await page.getByLabel("Name of the save").fill("second try");
    await page.keyboard.press("Enter");
    await button(page, "Train").waitFor();
    expect((await saves.log(await saves.catalogue.get("second try"))).length).toBe(4);
  });

  test("a truncated file on the command line plays its whole part", async () => {
    const { saves } = await site();
    const { save, head } = await botSave(saves, { name: "ash", prompts: 8 });
    const cut = (await logText(await saves.log(save))).slice(0, -30);
    const log = await readLog([Buffer.from(cut)], "cut.jsonl", games);
    const { server } = await site({ file: { name: "cut.jsonl", log } });
    const page = await visit(
      server.addressOf({ page: "watch", source: { kind: "file", name: "cut.jsonl" } }),
    );
    const cause = `the log is cut short: it ends after ${head.revision} of`;
    expect(server.damage.message).toContain(cause);
    expect(await page.getByRole("alert").innerText()).toContain(cause);
    expect(await page.getByLabel("Position").getAttribute("max")).toBe(String(head.revision - 1));
  });

  test("a save is followed live, through the loss and return of the server", async () => {
    const { saves, server, port } = await site();
    const session = await botSave(saves, { name: "ash", prompts: 1 });
    const page = await visit(watching(server, "ash"));
    expect(await positionOf(page)).toBe(1);
    await letBotPlay(session, 1);
    await eventually(() => narration(page)).toContain("You selected");

    await server.close();
    await page.getByText("The server is gone.").waitFor();
    expect(await page.getByText("Live", { exact: true }).count()).toBe(0);
    await letBotPlay(session, 40);
    await site({ saves, port });
    await eventually(() => positionOf(page)).toBe(session.head.revision);
    expect(await page.getByRole("alert").count()).toBe(0);
    await page.getByText("Live", { exact: true }).waitFor();
  });

  test("the offline file analyses a battle with no request, and names and sprites stay inert", async () => {
    const { saves } = await site();
    const name = "</script><script>ran=1</script>";
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>top.ran=1</script></svg>';
    const packs = packsOf("pokemon");
    const sprite = `data:image/svg+xml;base64,${btoa(svg)}`;
    const content = {
      ...packs.pinned.content,
      species: packs.pinned.content.species.map((each) => ({ ...each, sprite })),
    };
    const opening = packs.game.trials.opening({ starter: "squirtle", level: 10, against: "squirtle" });
    const { session } = await saves.start({
      ...packs,
      pinned: pinContent(content),
      name,
      seed: "1",
      opening,
    });
    for (const type of ["train", "fight"]) await session.play({ type });
    // Bubble does little to a Squirtle, so keeping to it throws the battle away.
    while ((await session.play({ type: "use-move", move: "bubble" })).kind === "played");

    const analyst = new BattleAnalyst();
    const steps = await collect(stepsOf(await saves.log(session.save)));
    const { turns } = steps.map((step) => analyst.follow(step)).find(Boolean);
    const marked = turns.findLast(({ mark }) => mark);
    const file = join(
      scratchFolder({ "a.html": await offlinePage(await saves.log(session.save)) }),
      "a.html",
    );
    const page = await visit(pathToFileURL(file).href);
    await button(page, `Turn ${marked.turn}: ${marked.mark}`).click();
    await eventually(() => positionOf(page)).toBe(marked.revision - 1);
    const chart = await page.getByRole("region", { name: "Win chance" }).innerText();
    expect(chart).toContain(`${(marked.winChance * 100).toFixed(1)}%`);
    expect(chart).toContain(`${marked.best.name} was better`);

    expect(await page.getByRole("heading", { level: 1 }).innerText()).toContain(name);
    await eventually(() =>
      page
        .locator("img.portrait")
        .first()
        .evaluate((image) => image.naturalWidth),
    ).toBe(9);
    expect(await page.evaluate(() => globalThis.ran)).toBeUndefined();
    expect(page.requested.filter((url) => !/^(blob|data):/.test(url))).toEqual([pathToFileURL(file).href]);
  });

  test("the ladder hears of new battles, charts a player, and links to each battle", async () => {
    const { saves, server } = await site();
    const page = await visit(server.addressOf({ page: "ladder" }));
    await page.getByText("Nobody is on the ladder yet").waitFor();

    await botSave(saves, { name: "ash", prompts: 40 });
    const { name, rating, history } = (await readRatingHistory(saves)).players.find(
      ({ save }) => save === "ash",
    );
    await page.getByRole("table").getByRole("link", { name }).click();
    await page
      .getByRole("img", { name: `From 1000 to ${Math.round(rating)} in ${history.length} battles` })
      .waitFor();
    await page.getByRole("link", { name: "Battle 2 of ash" }).click();
    expect(await positionOf(page)).toBe(history[1].from);
  });

  test.each([
    ["light", 1280],
    ["dark", 375],
  ])("axe finds nothing serious in %s at %i px, and nothing overflows", async (colorScheme, width) => {
    const { saves, home } = await site();
    await botSave(saves, { name: "ash", prompts: 30 });
    await botSave(saves, { name: "rogue", game: "swingy", prompts: 4 });
    await botSave(saves, { name: "gawain", game: "knight", prompts: 4 });
    const page = await visit(home, { colorScheme, viewport: { width, height: 800 } });
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
    const screens = {
      "#/": ".saves",
      "#/save/ash?battle=1": ".verdict",
      "#/play/rogue": ".compass",
      "#/play/gawain": ".stage-battle",
      "#/ladder": "table",
    };
    for (const [fragment, ready] of Object.entries(screens)) {
      await page.evaluate((hash) => location.assign(hash), fragment);
      await page.locator(ready).waitFor();
      const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect(
        serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${fragment} ${id} ${html}`)),
      ).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
});
