import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { madeUpSprite } from "../../web/made-up-sprite.ts";
import { asked, giveAnswer, press, sees, textOf } from "../../web/test/published.ts";
import { describeInChromium, eventually } from "../../web/test/site.ts";
import { button, downloaded, problems, publishedTurnlog, startFrom } from "./author.ts";

const PICTURE = madeUpSprite("mudpup");
const SHOWN_PICTURE = `img[src="data:image/png;base64,${Buffer.from(PICTURE).toString("base64")}"]`;

function dropPicture(bytes) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "drawing.png", { type: "image/png" }));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

async function choose(page, label) {
  await asked(page);
  await page.keyboard.press("Shift");
  await page.locator(".choice").filter({ hasText: label }).first().click();
}

describeInChromium("someone with only the link", (visit) => {
  test("makes a species with a picture and a move of their own, mends a slip, tries it, and sends it to a friend", async () => {
    const { user, address } = await publishedTurnlog();
    const page = await visit(address, { viewport: { width: 1280, height: 800 } });
    const editor = page.getByRole("region", { name: "Editor" });
    const list = page.getByRole("navigation", { name: "Entries and files" });
    await page.getByRole("link", { name: "Make a game" }).click();
    await startFrom(page, "League", "Marsh Tales");

    await button(page, "New species").click();
    await page.keyboard.type("Mudpup\n");
    const dexPage = page.getByRole("article", { name: "Mudpup" });
    await dexPage.waitFor();
    await page.evaluate(dropPicture, [...PICTURE]);
    await dexPage.locator(SHOWN_PICTURE).waitFor();
    await button(editor, "Add to Moves").click();
    await page.keyboard.type("Bog Bite\n");
    await dexPage.getByRole("link", { name: "Bog Bite" }).click();
    await editor.getByLabel("Power", { exact: true }).fill("90");

    await button(page, "YAML").click();
    await editor.getByRole("textbox").press("End");
    await page.keyboard.insertText("\n    acuracy: 100");
    await problems(page)
      .getByRole("button", { name: /Did you mean "accuracy"\?/ })
      .click();
    await editor.getByText('Did you mean "accuracy"?').waitFor();
    expect(await problems(page).getByRole("status").textContent()).toBe("1 error");
    expect(await editor.locator(".cm-activeLine").textContent()).toContain("acuracy: 100");
    await button(page, "Undo").click();
    await problems(page).getByText("No problems").waitFor();

    await button(list, "Mudpup").click();
    await dexPage.waitFor();
    await button(page, "Try in battle").click();
    await page.locator(SHOWN_PICTURE).first().waitFor();
    await choose(page, "Bog Bite");
    await asked(page);
    await sees(page, "Mudpup used Bog Bite");
    await page.getByRole("link", { name: "Back to the studio" }).click();
    expect(await button(page, "Redo").isEnabled()).toBe(true);

    await button(page, "Too strong?").click();
    await page.getByText(/^[1-9]\d\d battles$/).waitFor();
    await button(page, "Stop").click();
    await page
      .getByRole("dialog")
      .getByRole("status")
      .getByText(/Mudpup/)
      .waitFor();
    await button(page, "Close").click();

    await button(page, "Publish").click();
    await page.getByRole("checkbox", { name: "Mudpup" }).check();
    const file = join(user.folder, "marsh-tales.html");
    writeFileSync(
      file,
      await downloaded(page.getByRole("button", { name: "Download the game" }), "marsh-tales.html"),
    );

    const friend = await visit(pathToFileURL(file).href, { offline: true });
    await sees(friend, "Marsh Tales");
    await press(friend, "New game");
    await eventually(async () => {
      await asked(friend);
      if ((await friend.locator(".choice").filter({ hasText: "Mudpup" }).count()) > 0) return true;
      return giveAnswer(friend);
    }).toBe(true);
    await choose(friend, "Mudpup");
    await asked(friend);
    await friend.locator(SHOWN_PICTURE).first().waitFor();
    expect(await textOf(friend)).toContain("Mudpup");
    expect(friend.requested.filter((url) => url.startsWith("http"))).toEqual([]);
  });
});
