import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ASSET_LIMIT_BYTES } from "@turnlog/core";
import { REPOSITORY, User } from "@turnlog/testing";
import { expect, test } from "vitest";
import { describeInChromium, eventually } from "../../web/test/site.ts";
import { button, fileOf, problems, startStudio } from "./author.ts";

const TEMPLATE = readFileSync(join(REPOSITORY, "datapacks/templates/league.yaml"), "utf8");

/** A JPEG of noise, which no PNG can hold in few bytes. */
function photo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 1200 });
  const context = canvas.getContext("2d");
  for (let cell = 0; cell < 90_000; cell++) {
    context.fillStyle = `#${((Math.imul(cell, cell * 7919 + 13) >>> 4) & 0xffffff).toString(16).padStart(6, "0")}`;
    context.fillRect((cell % 300) * 4, Math.floor(cell / 300) * 4, 4, 4);
  }
  return canvas.toDataURL("image/jpeg").split(",")[1];
}

describeInChromium("editing", (visit) => {
  async function opened(options) {
    const user = new User();
    writeFileSync(join(user.folder, "mine.yaml"), TEMPLATE);
    const page = await visit((await startStudio(user, "mine.yaml")).address, options);
    await problems(page).getByText("No problems").waitFor();
    const editor = page.getByRole("region", { name: "Editor" });
    const pick = async (name, typed) => {
      await button(editor, name).click();
      await page.keyboard.type(typed);
      await page.keyboard.press("Enter");
    };
    return { user, page, editor, pick, text: () => fileOf(user, "mine.yaml") };
  }

  test("on a tablet a species gets a photo, a type and an invented move, and a slip shows at its field", async () => {
    const { user, page, editor, pick, text } = await opened({
      viewport: { width: 768, height: 1024 },
      hasTouch: true,
    });
    await button(page, "Rimekit").tap();
    await editor.getByRole("spinbutton", { name: "Speed" }).fill("96");
    await eventually(text).toBe(TEMPLATE.replace("speed: 95", "speed: 96"));
    expect(await editor.getByLabel("Total").textContent()).toBe("481");

    const buffer = Buffer.from(await page.evaluate(photo), "base64");
    expect(buffer.length).toBeGreaterThan(ASSET_LIMIT_BYTES);
    await editor
      .getByLabel("Choose a picture")
      .setInputFiles({ name: "IMG_1.JPG", mimeType: "image/jpeg", buffer });
    await editor.locator("img.portrait").waitFor();
    await button(editor, "Ghost").tap();
    await editor.locator(".matchups").getByText("0×").waitFor();
    await pick("Add or invent a move", "Chill: Out");
    await button(editor, "Open it to make it your own").tap();
    await pick("Add one to Effects", "inflict");
    await pick("Inflict: Flinch", "burn");
    await eventually(() => editor.getByLabel("What it does").textContent()).toContain("Burns the target.");
    await eventually(text).toContain('      24: ["Chill: Out"]\n');
    expect((await user.run("pack check mine.yaml")).stdout).toContain("Adds 2 moves");

    await editor.getByLabel("Accuracy").fill("150");
    await editor.locator(".field", { hasText: "Accuracy" }).getByText("from 1 to 100").waitFor();
  });

  test("an effect is completed and described as it is typed, and one undo serves form and text", async () => {
    const { page, editor, text } = await opened();
    await button(page.getByRole("region", { name: "Moves" }), "Frost Nip").click();
    await editor.getByLabel("Power").fill("75");
    await button(page, "YAML").click();
    await editor.getByText("chance: 30, inflict: frostbite").click();
    await page.keyboard.press("End");
    await page.keyboard.type("\n- {infl");
    await editor.getByRole("option", { name: "inflict", exact: true }).click();
    await page.keyboard.type("brun");
    await editor.locator(".note").getByText('Did you mean "burn"?').waitFor();
    for (const _ of "run") await page.keyboard.press("Backspace");
    await page.keyboard.press("Control+Space");
    await editor.getByRole("option", { name: "burn", exact: true }).click();
    await eventually(() => editor.getByLabel("What it does").textContent()).toContain("Burns the target.");
    await eventually(text).toContain("frostbite }\n      - {inflict: burn}\n");

    while (await button(page, "Undo").isEnabled()) await page.keyboard.press("Control+z");
    await eventually(text).toBe(TEMPLATE);
    await editor.getByText("power: 70").waitFor();
  });

  test("a standard item is read, copied and renamed, all by keyboard", async () => {
    const { page, editor, text } = await opened();
    const name = async (action, typed) => {
      await button(page, action).press("Enter");
      await page.keyboard.type(typed);
      await page.keyboard.press("Enter");
      await page.getByRole("heading", { name: `Item ${typed}` }).waitFor();
    };
    await page.getByRole("searchbox").fill("leftovers");
    await button(page, "Leftovers").press("Enter");
    await button(page, "YAML").press("Enter");
    await editor.getByText("when: end-of-turn").waitFor();
    await name("Copy", "Crumbs");
    await name("Rename", "Scraps");
    await eventually(text).toMatch(/\nitems:\n {2}Scraps:\n.*heal: 1\/16/s);
  });
});
