/** Publishing a game, and playing it. All runs in the page, so it serves Playwright and Puppeteer, pages and frames. */
import { filesIn, User } from "@turnlog/testing";
import { expect, onTestFinished } from "vitest";
import { hostFolder } from "../file-host.ts";
import { eventually } from "./site.ts";

/** An author whose folder is on a file host. */
export async function author(files = {}) {
  const user = new User(files);
  const host = await hostFolder(user.folder);
  onTestFinished(host.close);
  const publish = async (words) => {
    const { status, stderr } = await user.run(`publish ${words}`);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  };
  return { user, host, publish };
}

const outputs = new Map();

/** An author who has published these files. Each test gets a folder and a host of its own, with a copy of the result. */
export async function publishedOnce(words, files = {}) {
  const key = JSON.stringify([words, files]);
  if (outputs.has(key)) return author(outputs.get(key));
  const made = await author(files);
  await made.publish(words);
  outputs.set(key, Object.fromEntries(filesIn(made.user.folder)));
  return made;
}

export const textOf = (page) => page.evaluate(() => document.getElementById("app").textContent);

export function sees(page, text) {
  return eventually(() => textOf(page).catch(String)).toContain(text);
}

/** Waits for a button or a link that starts with this text. */
export function press(page, text) {
  return eventually(() =>
    page.evaluate((wanted) => {
      const all = [...document.querySelectorAll("button, a")];
      const found = all.find((each) => each.textContent.trim().startsWith(wanted));
      found?.click();
      return found !== undefined;
    }, text),
  ).toBe(true);
}

export async function startWithSeed(page, seed) {
  await press(page, "Start with a name or a seed");
  await sees(page, "Start playing");
  await page.evaluate(
    (value) => Object.assign(document.querySelector("[name=seed]"), { value }) && null,
    seed,
  );
  await press(page, "Start playing");
  await asked(page);
}

/** Skips whatever is being acted out, until a question is open. */
export function asked(page) {
  return eventually(() =>
    page.evaluate(() => {
      if (document.querySelector("[aria-label='Your turn'][aria-busy=false]")) return true;
      for (const key of ["Shift", " "]) dispatchEvent(new KeyboardEvent("keydown", { key }));
      return false;
    }),
  ).toBe(true);
}

/** Takes a choice that leads into a fight or confirms, or else the usual one or the first. Where text is asked for, it is "Ash". */
export function giveAnswer(page) {
  return page.evaluate(async () => {
    const settle = () => new Promise((resolve) => setTimeout(resolve, 20));
    await settle();
    // Another key goes first, so that two answers are no double click.
    dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }));
    const input = document.querySelector(".text-answer input");
    if (input) input.value = "Ash";
    const choices = [...document.querySelectorAll(".choice:not(.unavailable)")];
    const onward = choices.find((each) => /^(Yes|Train|Fight)\b/.test(each.querySelector("b").textContent));
    (onward ?? document.querySelector(".text-answer [type=submit], .choice.usual") ?? choices[0])?.click();
    await settle();
  });
}

export async function play(page, answers) {
  for (let left = answers; left > 0; left--) {
    await asked(page);
    await giveAnswer(page);
  }
  await asked(page);
}

export async function goHome(page) {
  await page.evaluate(() => location.assign("#/"));
  await sees(page, "New game");
}

/** The text of the file that the first Export save on the page hands to the browser. */
export async function exported(page) {
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    window.exportedText = new Promise((resolve) => {
      URL.createObjectURL = (file) => {
        URL.createObjectURL = create;
        resolve(file.text());
        // Nothing is to land in a real folder of downloads.
        return location.hash || "#";
      };
    });
    HTMLAnchorElement.prototype.click = new Proxy(HTMLAnchorElement.prototype.click, {
      apply: (click, link) => link.download || click.call(link),
    });
  });
  await press(page, "Export save");
  return page.evaluate(() => window.exportedText);
}

export function eventsIn(log) {
  return log
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter((record) => "revision" in record);
}

export function keptForOffline(page) {
  return eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}
