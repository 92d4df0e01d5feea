/** An author with `turnlog studio`, or with only the link to a published Turnlog. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { publishedOnce } from "../../web/test/published.ts";
import { eventually } from "../../web/test/site.ts";

export async function startStudio(user, words, port = 0) {
  const running = user.start(`studio ${words} --no-open --port ${port}`);
  const [address] = await running.sees(/http:\/\/\S+(?=\s)/);
  const stop = () => running.child.kill("SIGKILL") && running.finished;
  return { running, address, port: new URL(address).port, stop };
}

export async function publishedTurnlog() {
  const { user, host } = await publishedOnce("-o site");
  return { user, host, address: `${host.origin}/site/` };
}

export const fileOf = (user, path) => readFileSync(join(user.folder, path), "utf8");

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const problems = (page) => page.getByRole("region", { name: "Problems" });

/** From the studio's start screen. */
export async function startFrom(page, game, name) {
  await button(page, `Start from ${game}`).click();
  await page.getByLabel("What is it called?").fill(name);
  await button(page, "Start making it").click();
  await problems(page).getByText("No problems").waitFor();
}

/** Opens a file's text. */
async function editorOf(page, file = "pack.yaml") {
  await page.getByRole("region", { name: "Files" }).getByRole("button", { name: file, exact: true }).click();
  return page.getByRole("region", { name: "Editor" }).getByRole("textbox");
}

/** `where` is the key that moves the cursor there. */
export async function type(page, text, where = "Control+End") {
  await (await editorOf(page)).press(where);
  await page.keyboard.insertText(text);
}

export async function shows(page, text) {
  const editor = await editorOf(page);
  await editor.press("Control+End");
  await eventually(() => editor.textContent()).toContain(text);
}

/** The bytes of the file that a press of this button downloads. */
export async function downloaded(pressed, name) {
  const [download] = await Promise.all([pressed.page().waitForEvent("download"), pressed.click()]);
  expect(download.suggestedFilename()).toBe(name);
  return readFileSync(await download.path());
}
