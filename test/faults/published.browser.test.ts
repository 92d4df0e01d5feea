import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { savesIn, scratchFolder } from "@turnlog/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { CHROMIUM, launchChromiumIn } from "../../apps/web/browsers.ts";
import { author, exported, giveAnswer, press, sees } from "../../apps/web/test/published.ts";
import { readLog } from "../../packages/core/src/index.ts";
import { attacksIn, fractions, sized, verifiedIn } from "./evidence.ts";

const KILLS = sized("TURNLOG_TEST_BROWSER_KILLS", 2);
const KILLS_PER_PROFILE = 10;
const LONGEST_PLAY_MILLISECONDS = 2000;
const timeout = 120_000 + KILLS * 120_000;

/** Its own process group holds all of the browser's processes, and nothing else. */
async function kill(browser) {
  const child = browser.process();
  if (child.exitCode !== null || child.signalCode !== null) return;
  const ended = once(child, "exit");
  process.kill(-child.pid, "SIGKILL");
  await ended;
}

/** The page reports its story at every change, since nothing can be asked of it after the kill. */
async function watchStory(page, hear) {
  await page.exposeFunction("hearStory", hear);
  await page.evaluate(() => {
    let last = "";
    new MutationObserver(() => {
      const lines = [...document.querySelectorAll("[role=log] .line:not(.banner, :has(*))")];
      const story = lines.map(({ textContent }) => `${textContent}\n`).join("");
      if (story !== "" && story !== last) window.hearStory(story);
      last = story;
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

/** The same lines of a save's story. */
function storyOf({ lines }) {
  const written = lines.filter(({ text, tone, gauge }) => text.trim() !== "" && tone !== "banner" && !gauge);
  return written.map(({ text }) => `${text}\n`).join("");
}

/** Answers as fast as the page allows, and skips what it acts out. */
async function playWhile(page, goesOn) {
  while (goesOn()) {
    const isAtMenu = await page.evaluate(() => {
      for (const key of ["Shift", " ", "Shift"]) dispatchEvent(new KeyboardEvent("keydown", { key }));
      // The main menu's first choice only shows the stats.
      const train = [...document.querySelectorAll(".choice")].find((each) => /Train/.test(each.textContent));
      train?.click();
      return train !== undefined;
    });
    if (!isAtMenu) await giveAnswer(page);
  }
}

/** The one save on the title screen, once it has been exported and has verified. */
async function savedIn(page) {
  await sees(page, "Export save");
  const bytes = Buffer.from(await exported(page));
  const saves = savesIn();
  const { save } = await saves.import(() => readLog([bytes], "exported.jsonl", saves.games));
  return verifiedIn(saves, save.name);
}

const isPossible = CHROMIUM.path !== undefined && process.platform !== "win32";

describe.skipIf(!isPossible)(
  `in Chromium${isPossible ? "" : " (skipped: it needs Chromium and POSIX)"}`,
  () => {
    test("kill -9 of the browser loses nothing that a published game has shown", { timeout }, async () => {
      const { host, publish } = await author();
      await publish("pokemon-classic -o site");
      async function visit(profile) {
        const browser = await launchChromiumIn(profile);
        onTestFinished(() => kill(browser));
        const [page] = await browser.pages();
        await page.goto(`${host.origin}/site/`, { timeout: 0 });
        return { browser, page };
      }

      const tally = { kills: 0, attacksShown: 0, savedButNotYetShown: 0 };
      const moments = fractions(KILLS);
      while (moments.length > 0) {
        const profile = scratchFolder();
        let { browser, page } = await visit(profile);
        let before = { events: [], story: "" };
        let attacksShown = 0;
        for (const moment of moments.splice(0, KILLS_PER_PROFILE)) {
          let shown = "";
          await watchStory(page, (story) => {
            shown = story;
          });
          await press(page, before.events.length === 0 ? "New game" : "Continue");
          // Each kill comes after something new has been shown.
          await playWhile(page, () => before.story.includes(shown) || attacksIn(shown).length === 0);
          let isKilled = false;
          const playing = playWhile(page, () => !isKilled).catch((error) => {
            if (!isKilled) throw error;
          });
          await Promise.race([playing, sleep(moment * LONGEST_PLAY_MILLISECONDS)]);
          isKilled = true;
          await kill(browser);

          ({ browser, page } = await visit(profile));
          const save = await savedIn(page);
          const story = storyOf(save);
          expect(story).toContain(shown);
          expect(save.events.slice(0, before.events.length)).toEqual(before.events);
          before = { events: save.events, story };
          tally.kills++;
          tally.savedButNotYetShown += story.endsWith(shown) ? 0 : 1;
          attacksShown = attacksIn(story.slice(0, story.lastIndexOf(shown) + shown.length)).length;
        }
        tally.attacksShown += attacksShown;
        await kill(browser);
      }
      console.info("Kills of the browser:", tally);
    });
  },
);
