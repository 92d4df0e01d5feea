import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { User } from "@turnlog/testing";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { asked, keptForOffline, play, press, sees } from "../../web/test/published.ts";
import { describeInChromium } from "../../web/test/site.ts";
import { button, downloaded, problems, publishedTurnlog, startFrom, type } from "./author.ts";

/** Words of the studio's page, and of the pack loader. */
const STUDIO_ONLY = /Publish your game|is outside the pack's folder/;

const asFile = (name, bytes) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });

test("a published game has nothing of the studio in it", async () => {
  const user = new User();
  await Promise.all(["game.html", "game.zip"].map((out) => user.run(`publish lantern-league -o ${out}`)));
  const files = Object.entries({
    ...unzipSync(readFileSync(join(user.folder, "game.zip"))),
    "game.html": readFileSync(join(user.folder, "game.html")),
  });
  expect(
    files.filter(([name, bytes]) => /studio|\.zip/.test(name) || STUDIO_ONLY.test(Buffer.from(bytes))),
  ).toEqual([]);
});

describeInChromium("the studio of a published Turnlog", (visit) => {
  test("a player downloads none of it, and once it has been opened it works offline", async () => {
    const { user, host, address } = await publishedTurnlog();
    const isOfStudio = (path) =>
      /studio|\.zip/.test(path) || STUDIO_ONLY.test(readFileSync(join(user.folder, path), "utf8"));
    const fetched = () => host.sent.map(({ path }) => path).filter(isOfStudio);
    const page = await visit(address);
    await press(page, "Battle the bot");
    await play(page, 1);
    await keptForOffline(page);
    expect(fetched()).toEqual([]);

    await page.goto(`${address}#/`);
    await press(page, "Make a game");
    await startFrom(page, "Knight", "Marsh");
    expect(fetched().filter((path) => path.endsWith(".js")).length).toBeGreaterThan(1);
    host.close();
    await page.reload();
    await problems(page).getByText("No problems").waitFor();
  });

  test("from one file on disk, each game's template plays, and publishing again keeps the players' saves", async () => {
    const user = new User();
    await user.run("publish -o turnlog.html");
    const addressOf = (name) => pathToFileURL(join(user.folder, name)).href;
    const page = await visit(`${addressOf("turnlog.html")}#/studio`);
    for (const game of ["League", "Knight", "Swingy", "Pokémon"]) {
      await page.evaluate(() => location.assign("#/studio"));
      await startFrom(page, game, `My ${game}`);
      await button(page, "Play").click();
      await asked(page);
      await page.getByRole("link", { name: "Back to the studio" }).click();
    }
    await button(page, "Publish").click();
    const player = await page.context().newPage();
    const publishAs = async (title, file) => {
      await page.getByLabel("Title", { exact: true }).fill(title);
      writeFileSync(
        join(user.folder, file),
        await downloaded(page.getByRole("button", { name: "Download the game" }), file),
      );
      await player.goto(addressOf(file));
    };
    await publishAs("Marsh", "marsh.html");
    await press(player, "New game");
    await play(player, 1);
    await publishAs("Bog", "bog.html");
    await sees(player, "Continue");
    const site = await downloaded(
      page.getByRole("button", { name: "Download it for a web site" }),
      "bog.zip",
    );
    expect(Object.keys(unzipSync(site))).toEqual(expect.arrayContaining(["index.html", "service-worker.js"]));
  });

  test("a pack goes in and out as a zip, its text and pictures stay inert, and a file past a limit is refused", async () => {
    const { user, host, address } = await publishedTurnlog();
    const markup = "<img src=reached onerror=alert(1)>";
    const files = {
      "marsh/pack.yaml": `name: "${markup}"\nspecies:\n  Pikachu:\n    description: "${markup}"\n    sprite: cat.svg\n`,
      "marsh/cat.svg": `<svg xmlns="http://www.w3.org/2000/svg" onload="alert(2)"><script>alert(3)</script><image href="${host.origin}/reached"/></svg>`,
    };
    const zipped = Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]));
    const page = await visit(`${address}#/studio`);
    const alerts = [];
    page.on("dialog", (dialog) => alerts.push(dialog.message()) && dialog.dismiss());
    await page.getByLabel("Open a zip").setInputFiles(asFile("notes.zip", "no zip"));
    await page.getByText("This zip is damaged").waitFor();
    await page.getByLabel("Open a zip").setInputFiles(asFile("any.zip", zipSync(zipped)));
    const preview = page.getByRole("complementary", { name: "Preview" });
    await preview.getByText(markup).waitFor();
    await preview.locator("img[src^='data:image/svg']").first().waitFor();
    await button(page, "1 picture").click();
    await button(page, "cat.svg").click();
    await page.getByRole("img", { name: "cat.svg" }).waitFor();

    for (const [name, mebibytes, limit] of [
      ["huge.yaml", 4000, "at most 32 MiB"],
      ["huge.png", 1, "at most 256 KiB"],
    ]) {
      writeFileSync(join(user.folder, name), "");
      truncateSync(join(user.folder, name), mebibytes * 1024 ** 2);
      await page.getByLabel("Add files").setInputFiles(join(user.folder, name));
      await page.getByRole("alert").filter({ hasText: limit }).getByText(name).waitFor();
    }
    await button(page, "Publish").click();
    expect(
      unzipSync(await downloaded(page.getByRole("button", { name: "Download the pack" }), "marsh-pack.zip")),
    ).toEqual(zipped);
    await page.keyboard.press("Escape");

    await type(page, `"${markup}": 1\n`);
    await problems(page).getByText("onerror").waitFor();
    await page.getByRole("link", { name: "All your games" }).click();
    await page.getByRole("region", { name: "Your games" }).getByText(markup).waitFor();
    expect([alerts, host.sent.filter(({ path }) => path.includes("reached"))]).toEqual([[], []]);
  });
});
