import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { exhibitionSave, scratchFolder } from "@turnlog/testing";
import { expect, test } from "vitest";
import { offlinePage } from "../src/server/index.ts";
import { button, describeInChromium, eventually, site } from "./site.ts";

describeInChromium("a League battle's graph", (visit) => {
  test("fills in from a worker in the offline page, with its marks and a verdict", async () => {
    const { saves } = await site();
    const { save } = await exhibitionSave(saves, {
      name: "b",
      player: "Squirtle\nLevel: 1\n- Tackle\n\nCharmander\nLevel: 30\n- Flamethrower\n- Leer\n- Ember",
      // Its damage is fixed, so the dice can take no blame for the loss.
      opponent: "Bulbasaur\nLevel: 30\n- Seismic Toss",
      choices: ["move tackle", "switch 2", "move ember", ...Array(30).fill("move leer")],
    });
    const folder = scratchFolder({ "a.html": await offlinePage(await saves.log(save)) });
    const page = await visit("about:blank", { viewport: { width: 375, height: 700 } });
    await page.addInitScript(() => {
      window.graphs = new Set();
      const note = () =>
        window.graphs.add(document.querySelector(".chance polyline")?.getAttribute("points"));
      new MutationObserver(note).observe(document, { subtree: true, childList: true, attributes: true });
    });
    await page.goto(pathToFileURL(join(folder, "a.html")).href);
    const words = () => page.getByRole("region", { name: "Win chance" }).innerText();

    await button(page, "Show it now").click();
    expect(await page.evaluate(() => window.graphs.size)).toBeGreaterThan(3);
    await eventually(words).toMatch(/An estimate.*Thrown away: from \d+%/s);
    // The replacement makes the choices one more than the turns, and the button must still find its own.
    const [decided, turn] = (await words()).match(/Turn (\d+) decided it: you chose "Leer"/);
    await button(page, `Go to turn ${turn}`).click();
    await eventually(words).toMatch(
      new RegExp(`${decided}.*Turn ${turn}: Leer was a blunder. It left \\d+%`, "s"),
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

    const pins = await page
      .locator(".pin")
      .evaluateAll((all) => all.map((pin) => [pin.offsetWidth, pin.ariaLabel]));
    const [largest, next] = pins.sort(([a], [b]) => b - a);
    expect(largest[1]).toBe(`Turn ${turn}: blunder`);
    expect(largest[0]).toBeGreaterThan(next[0]);

    await page
      .getByRole("group", { name: "Whose chance" })
      .getByText(/^Opponent/)
      .click();
    await button(page, "Show it now").click();
    await eventually(words).toContain("Deserved");
    await eventually(() => page.url()).toContain("side=opponent");
  });

  test("a battle that is played ends with its verdict, and a rematch starts it again", async () => {
    const { saves, server } = await site();
    await exhibitionSave(saves, {
      name: "ash",
      player: "Charmander\nLevel: 30\n- Flamethrower",
      opponent: "Bulbasaur\nLevel: 5\n- Tackle",
      choices: ["move flamethrower"],
    });
    const page = await visit(server.addressOf({ page: "play", save: "ash" }));
    await eventually(() => page.locator(".verdict").innerText()).toContain("Deserved");
    await button(page, "Rematch").click();
    await button(page, /Flamethrower/).waitFor();
    expect(await saves.catalogue.list()).toHaveLength(2);
  });
});
