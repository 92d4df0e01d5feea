import { botSave, collect, letBotPlay } from "@turnlog/testing";
import { expect, onTestFinished, test } from "vitest";
import { FIREFOX } from "../browsers.ts";
import { site } from "./site.ts";

const title = `in Firefox${FIREFOX.path ? "" : " (skipped: no Firefox was found)"}`;

test.skipIf(!FIREFOX.path)(`${title}, a game is started, played, followed, analysed and rated`, async () => {
  const { saves, home } = await site();
  const browser = await FIREFOX.launch();
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const sees = (text) =>
    page.waitForFunction((wanted) => document.body.textContent.includes(wanted), {}, text);
  const click = (text, options) => page.locator(`::-p-text(${text})`).click(options);

  await page.goto(home);
  await sees("None yet.");
  await botSave(saves, { name: "gawain", game: "knight", prompts: 4 });
  await sees("gawain");

  await click("New game");
  await page.locator("[name=seed]").fill("7");
  await click("Start playing");
  await sees("what is your name");
  await page.keyboard.type("Ash\n");
  await page.locator("[aria-busy=false] .choice:nth-child(2)").click({ count: 2 });
  await page.waitForSelector("[aria-busy=false] .text-answer");
  const session = await saves.resume(await saves.catalogue.get("pokemon-1"));
  const events = await collect((await saves.log(session.save)).pages);
  expect(events.flatMap(({ metadata }) => metadata.command?.type ?? [])).toEqual([
    "name-trainer",
    "choose-starter",
  ]);

  await page.locator("[aria-label=Mode] a").click();
  await page.waitForSelector("[type=range]");
  await letBotPlay(session, 12);
  await page.waitForSelector(`[aria-valuetext^="Revision ${session.head.revision} "]`);
  await page.waitForSelector("[aria-label='Win chance'] [role=img]");

  await page.locator(".brand").click();
  await click("Ladder");
  await sees("trainer of pokemon-1");
  expect(faults).toEqual([]);
});
