/** What becomes of a published game's saves. The browser that is killed is in the fault tests. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beatsAt, botCommandAt, promptAt, sameJson } from "@turnlog/core";
import { botSave, logText, savesIn } from "@turnlog/testing";
import { expect, test } from "vitest";
import {
  asked,
  author,
  eventsIn,
  exported,
  giveAnswer,
  goHome,
  keptForOffline,
  play,
  press,
  publishedOnce,
  sees,
  startWithSeed,
  textOf,
} from "./published.ts";
import { describeInChromium, eventually } from "./site.ts";

const packOf = (name, power) =>
  `name: ${name}\ndescription: Tackle has ${power} power.\nmoves: {tackle: {power: ${power}}}\n`;
const story = (page) => page.getByRole("log").textContent();
const savesWorker = (page) => page.workers()[0];

function importFile(page, name, text) {
  return page
    .getByLabel("Import save")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function openTab(page, address = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

/** A log that stops one answer short of the first badge, and that answer's label. */
async function shortOfBadge() {
  const saves = savesIn();
  const session = await botSave(saves, { name: "ash", prompts: 0 });
  for (;;) {
    const { head } = session;
    const command = botCommandAt(head);
    const { steps } = await session.play(command);
    if (!steps.some(({ before, event }) => beatsAt(before, event).some(({ text }) => text === "Beat Brock")))
      continue;
    const fork = await saves.fork(() => saves.log(session.save), { name: "almost", at: head.revision });
    const { label } = promptAt(head).choices.find(({ action }) => sameJson(action.command, command));
    return { log: await logText(await saves.log(fork.session.save)), label };
  }
}

describeInChromium("a published game's saves", (visit) => {
  async function opened(options = {}) {
    const { user, host, publish } = await publishedOnce("my-pack -o site", {
      "my-pack/pack.yaml": packOf("Alpha", 40),
    });
    return { user, host, publish, page: await visit(`${host.origin}/site/`, options) };
  }

  test("a tab that is closed loses nothing, and its save goes to the terminal and back", async () => {
    const { user, host, page } = await opened();
    await startWithSeed(page, "7");
    await play(page, 5);
    const shown = await story(page);
    const tab = await openTab(page, "about:blank");
    await page.close();
    await tab.goto(`${host.origin}/site/`);
    await press(tab, "Continue");
    await asked(tab);
    expect(await story(tab)).toBe(shown);

    await goHome(tab);
    const [download] = await Promise.all([tab.waitForEvent("download"), press(tab, "Export save")]);
    expect(download.suggestedFilename()).toBe("pokemon-1.jsonl");
    await download.saveAs(join(user.folder, "out.jsonl"));
    for (const words of [
      "replay verify out.jsonl",
      "replay import out.jsonl",
      "play --save pokemon-1 --auto 5",
      "replay export pokemon-1 -o back.jsonl",
    ]) {
      expect(await user.run(words)).toMatchObject({ status: 0, stderr: "" });
    }
    const [out, back] = ["out", "back"].map((name) =>
      readFileSync(join(user.folder, `${name}.jsonl`), "utf8"),
    );
    expect(eventsIn(back).length).toBeGreaterThan(eventsIn(out).length);

    await importFile(tab, "cut.jsonl", back.slice(0, -40));
    await eventually(() => tab.getByRole("alert").textContent()).toContain("cut.jsonl");
    await importFile(tab, "back.jsonl", back);
    await play(tab, 1);
    await goHome(tab);
    await eventually(() => tab.locator(".saves b").allTextContents()).toEqual(["imported-1", "pokemon-1"]);
    const last = eventsIn(await exported(tab));
    expect(last.slice(0, eventsIn(back).length)).toEqual(eventsIn(back));
    expect(last.length).toBeGreaterThan(eventsIn(back).length);
  });

  test("of two tabs one answer counts, and the other says so and catches up", async () => {
    const { page } = await opened();
    await startWithSeed(page, "7");
    const other = await openTab(page);
    await asked(other);
    // Its worker stops looking for new events, as if both answers came within one look.
    await savesWorker(other).evaluate(
      () =>
        new Promise((resolve) => {
          const real = setTimeout;
          const held = [];
          self.release = () => held.map((work) => Object.assign(self, { setTimeout: real }) && work());
          self.setTimeout = (work, delay) => (delay === 100 ? resolve(held.push(work)) : real(work, delay));
        }),
    );
    await play(page, 1);
    await giveAnswer(other);
    await sees(other, "that answer was not played");
    await savesWorker(other).evaluate(() => void self.release());
    await eventually(() => asked(other).then(() => story(other))).toBe(await story(page));
    await goHome(page);
    expect(eventsIn(await exported(page)).filter(({ metadata }) => metadata.command)).toHaveLength(1);
  });

  test("where storage is blocked the player is told at once, plays on, and can export", async () => {
    const frame =
      '<iframe src="game.html" sandbox="allow-scripts allow-forms allow-downloads" width="1000" height="700"></iframe>';
    const { user, host, publish } = await author({ "index.html": frame });
    await publish("pokemon-classic -o game.html");
    const [, game] = (await visit(host.origin)).frames();
    await sees(game, "This browser does not let the page keep saves.");
    await press(game, "New game");
    await sees(game, "This browser is not keeping your game.");
    await play(game, 2);
    const log = await exported(game);
    expect(eventsIn(log).filter(({ metadata }) => metadata.command)).toHaveLength(2);
    expect((await user.run("replay verify -", log)).status).toBe(0);
  });

  test("when storage is full the answer is not played, the save can be exported, and play goes on later", async () => {
    const { user, page } = await opened();
    await startWithSeed(page, "7");
    await play(page, 1);
    const shown = await story(page);
    await savesWorker(page).evaluate(() => {
      const { add } = IDBObjectStore.prototype;
      self.makeRoom = () => Object.assign(IDBObjectStore.prototype, { add });
      IDBObjectStore.prototype.add = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await giveAnswer(page);
    await sees(page, "This browser has no room left for saves");
    await sees(page, "Your game cannot be saved here just now.");
    expect(await story(page)).toBe(shown);
    const log = await exported(page);
    expect(eventsIn(log).filter(({ metadata }) => metadata.command)).toHaveLength(1);
    expect((await user.run("replay verify -", log)).status).toBe(0);

    await savesWorker(page).evaluate(() => void self.makeRoom());
    await play(page, 1);
    expect(await story(page)).not.toBe(shown);
  });

  test("persistent storage is asked for, and without it a badge comes with the offer of a download", async () => {
    const { host, publish } = await author();
    await publish("pokemon-classic -o site");
    const { log, label } = await shortOfBadge();
    for (const course of ["granted", "exported", "ignored"]) {
      const isGranted = course === "granted";
      const page = await visit(`${host.origin}/site/`);
      await page.evaluate((answer) => {
        navigator.storage.persist = async () => Object.assign(window, { wasAsked: true }) && answer;
      }, isGranted);
      await importFile(page, "almost.jsonl", log);
      await asked(page);
      await eventually(() => page.evaluate(() => window.wasAsked)).toBe(true);
      expect(await textOf(page)).not.toContain("Keep a copy");
      const before = await story(page);
      await page.locator(".choice", { hasText: label }).click();
      await eventually(() => asked(page).then(() => story(page))).not.toBe(before);
      expect(await page.getByRole("complementary", { name: "Keep a copy of your game?" }).count()).toBe(
        isGranted ? 0 : 1,
      );
      if (course === "exported")
        expect(eventsIn(await exported(page)).length).toBeGreaterThan(eventsIn(log).length);
      if (course !== "ignored") continue;
      await play(page, 2);
      expect(await textOf(page)).not.toContain("Keep a copy");
    }
  });

  test("a new version arrives with no hard reload, and an old save plays on and is offered its content", async () => {
    const { user, host, publish, page } = await opened();
    await startWithSeed(page, "7");
    await play(page, 1);
    await keptForOffline(page);
    writeFileSync(join(user.folder, "my-pack/pack.yaml"), packOf("Renamed", 45));
    await publish("my-pack -o site");
    const visitor = await openTab(page, `${host.origin}/site/`);
    await sees(visitor, "Tackle has 45 power.");
    await visitor.close();

    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await sees(page, "A new version is ready.");
    host.close();
    await page.getByRole("button", { name: "Reload" }).click();
    await sees(page, "This save is from another version.");
    await play(page, 1);
    await press(page, "Update this save");
    await eventually(() => textOf(page)).not.toContain("another version");
    await goHome(page);
    const log = await exported(page);
    expect(eventsIn(log).findIndex(({ type }) => type === "PacksChanged")).toBe(eventsIn(log).length - 1);
    const contents = log.match(/^\{"hash".*/gm).map((line) => JSON.parse(line).content);
    expect(contents.map(({ moves }) => moves.find(({ id }) => id === "tackle").power)).toEqual([40, 45]);
    expect((await user.run("replay verify -", log)).status).toBe(0);
  });

  test("two games on one origin keep their saves and caches apart, and one that moves finds its own", async () => {
    const { user, host, publish, page } = await opened();
    await startWithSeed(page, "7");
    await keptForOffline(page);
    writeFileSync(join(user.folder, "my-pack/pack.yaml"), packOf("Beta", 50));
    await publish("my-pack -o site/beta");
    await publish("my-pack -o upload-2 --title Alpha");

    const beta = await openTab(page, `${host.origin}/site/beta/`);
    await sees(beta, "None yet.");
    await eventually(() => beta.evaluate(() => navigator.serviceWorker.controller?.scriptURL)).toContain(
      "/beta/",
    );
    await sees(await openTab(page, `${host.origin}/upload-2/`), "pokemon-1");

    host.close();
    await Promise.all([page.reload(), beta.reload()]);
    await asked(page);
    await sees(beta, "Tackle has 50 power.");
    await sees(beta, "None yet.");
  });
});
