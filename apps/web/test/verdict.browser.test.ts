import { games } from "@turnlog/games";
import { loadPacks } from "@turnlog/packs/node";
import { letBotPlay } from "@turnlog/testing";
import { expect, test } from "vitest";
import { button, describeInChromium, eventually, site } from "./site.ts";

describeInChromium("mistake or bad luck", (visit) => {
  test("a battle gets its verdict once watched, with the turn that decided it and marks for luck", async () => {
    const { saves, server } = await site();
    const packs = loadPacks({ references: ["lantern-isles"], games });
    await letBotPlay((await saves.start({ ...packs, name: "isle", seed: "3" })).session, 900);
    const page = await visit(
      server.addressOf({ page: "watch", source: { kind: "save", name: "isle" }, battle: 118 }),
    );
    const chart = page.getByRole("region", { name: "Win chance" });
    const words = () => chart.innerText();

    await button(page, "Turn 2: unlucky").waitFor();
    expect(await words()).not.toMatch(/Unlucky|decided|critical|\(\+4\.0\)/);
    expect(await chart.getByRole("list", { name: "Legend" }).innerText()).toMatch(/blunder.*▼ unlucky/s);
    await button(page, "Turn 5: unlucky").click();
    await eventually(words).toContain("Unlucky: a chance of 90.4% was lost more to luck than to choices.");
    await button(page, "Go to turn 2").click();
    await eventually(words).toContain("Turn 2: Spring Tide");
    expect(await words()).toContain(
      "Turn 2 decided it: the opponent's Daybreak was a critical hit and Spring Tide missed",
    );

    await page.evaluate(() => location.assign("#/save/isle?battle=156"));
    await button(page, "Turn 4: inaccuracy").waitFor();
    await button(page, "Show it now").click();
    await eventually(words).toMatch(
      /Unlucky.*Turn 4 decided it: the opponent's Static Hop was a critical hit/s,
    );

    await button(page, "Turn 4: unlucky").click();
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowLeft");
    await eventually(() => page.locator(".caption").innerText()).toMatch(/STATIC HOP.*with 57 damage$/s);

    await page.evaluate(() => location.assign("#/save/isle?battle=15"));
    await eventually(words).toContain("0.5%");
    expect(await words()).not.toMatch(/\s\d+%/);
    await button(page, "Show it now").click();
    await eventually(words).toContain("Outmatched");
  });
});
