import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { findGame, startsAnswer } from "@turnlog/core";
import { games } from "@turnlog/games";
import { factsOf, packsOf, savesIn, scratchFolder } from "@turnlog/testing";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { CHROMIUM, FIREFOX } from "../browsers.ts";
import { hostFolder } from "../file-host.ts";
import {
  asked,
  eventsIn,
  exported,
  goHome,
  keptForOffline,
  play,
  press,
  publishedOnce,
  sees,
  startWithSeed,
  textOf,
} from "./published.ts";
import { eventually } from "./site.ts";

/** What Node makes of the same seed and the same answers. It thinks for the bots itself. */
async function playedInNode(id, events, hasOpening) {
  const game = findGame(games, id);
  const saves = savesIn();
  const [{ data }, ...rest] = events;
  const opening = hasOpening ? rest.shift().metadata.command : undefined;
  const answers = rest
    .filter((event) => event.metadata.command && startsAnswer(game, event))
    .map(({ metadata }) => metadata.command);
  const { session } = await saves.start({ name: "node", seed: data.seed, ...packsOf(id), opening });
  for (const command of answers) expect((await session.play(command)).kind).toBe("played");
  return factsOf(await saves.log(session.save));
}

async function expectSameAsNode(page, game, { hasOpening = false } = {}) {
  await goHome(page);
  const events = eventsIn(await exported(page));
  expect(events.length).toBeGreaterThan(4);
  expect(events.map(({ revision, type, data }) => ({ revision, type, data }))).toEqual(
    await playedInNode(game, events, hasOpening),
  );
}

for (const [name, installed] of Object.entries({ Chromium: CHROMIUM, Firefox: FIREFOX })) {
  describe.skipIf(!installed.path)(
    `a published game in ${name}${installed.path ? "" : " (skipped: it was not found)"}`,
    () => {
      let browser = null;
      beforeAll(async () => {
        browser = await installed.launch();
      });
      afterAll(() => browser?.close());

      async function visit(address) {
        const page = await browser.newPage();
        const faults = [];
        page.on("pageerror", (error) => faults.push(error.message));
        page.on(
          "console",
          (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()),
        );
        onTestFinished(async () => {
          await page.close();
          expect(faults).toEqual([]);
        });
        await page.goto(address);
        return page;
      }

      test("League plays from a subfolder as in Node, and then offline with its dex, bot and replays", async () => {
        const { host } = await publishedOnce("lantern-league -o games/lantern");
        const page = await visit(`${host.origin}/games/lantern/`);
        await sees(page, "The Lantern League");
        await startWithSeed(page, "7");
        await play(page, 10);
        await expectSameAsNode(page, "league");
        await keptForOffline(page);
        expect(
          host.sent.filter(({ status, path }) => status !== 200 || !path.startsWith("/games/lantern/")),
        ).toEqual([]);

        host.close();
        await page.reload();
        await press(page, "Continue");
        await play(page, 1);
        await goHome(page);
        await press(page, "Dex");
        await sees(page, "Try in battle");
        await goHome(page);
        await press(page, "Battle the bot");
        await play(page, 4);
        await expectSameAsNode(page, "league", { hasOpening: true });
        await press(page, "Watch");
        await page.evaluate(() => location.assign("#/save/battle-1?battle=1"));
        await page.waitForSelector("[aria-label='Win chance'] [role=img]");
      });

      test("with no console to hand the game to, V picks a choice as any letter does", async () => {
        const { host } = await publishedOnce("vole.yaml -o site", {
          "vole.yaml": "game: pokemon\nspecies: {Squirtle: {name: Vole}}",
        });
        const page = await visit(`${host.origin}/site/`);
        await startWithSeed(page, "7");
        await play(page, 1);
        await sees(page, "Vole");
        await page.keyboard.press("Shift");
        await page.keyboard.press("v");
        await sees(page, "Give your pokemon a name?");
      });

      test("Knight's zip plays in a frame of another origin, and keeps its saves there", async () => {
        const { user } = await publishedOnce("knight-classic -o game.zip");
        const unzipped = await hostFolder(
          scratchFolder(unzipSync(readFileSync(join(user.folder, "game.zip")))),
        );
        const sandbox = "allow-scripts allow-same-origin allow-forms allow-downloads";
        const frame = `<iframe src="${unzipped.origin}/index.html?v=1" sandbox="${sandbox}" width="700" height="560"></iframe>`;
        const shop = await hostFolder(scratchFolder({ "index.html": frame }));
        onTestFinished(() => [unzipped, shop].forEach(({ close }) => void close()));
        const page = await visit(shop.origin.replace("127.0.0.1", "localhost"));
        const game = () => page.mainFrame().childFrames()[0];
        await eventually(game).toBeDefined();
        await sees(game(), "New game");
        await startWithSeed(game(), "7");
        await play(game(), 6);
        // A new visit, since after a reload Firefox may or may not restore the frame's address.
        await page.goto(`${page.url()}?again`);
        await eventually(() => textOf(game()).catch(String)).toContain("Continue");
        await expectSameAsNode(game(), "knight");
      });

      test("Pokémon plays from one file on disk, and keeps its saves there", async () => {
        const { user } = await publishedOnce("pokemon-classic -o game.html");
        const page = await visit(pathToFileURL(join(user.folder, "game.html")).href);
        await startWithSeed(page, "7");
        await play(page, 8);
        await page.reload();
        await asked(page);
        await expectSameAsNode(page, "pokemon");
      });

      test("with no pack it is all of Turnlog, with its examples and its ladder", async () => {
        const { host } = await publishedOnce("-o site");
        const page = await visit(`${host.origin}/site/`);
        await eventually(() => page.evaluate(() => document.querySelectorAll(".poster .stage").length)).toBe(
          4,
        );
        expect(await textOf(page)).not.toMatch(/turnlog \w|terminal/);
        await page.evaluate(() => document.querySelector("[aria-label=Swingy] button").click());
        await press(page, "Start playing");
        await play(page, 8);
        await expectSameAsNode(page, "swingy");
        await press(page, "Ladder");
        await sees(page, "Nobody is on the ladder yet");
      });
    },
  );
}
