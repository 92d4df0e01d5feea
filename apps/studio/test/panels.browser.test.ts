import { join } from "node:path";
import { scratchFolder, User } from "@turnlog/testing";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { GAME } from "../../../packages/pbs/test/league-sources.ts";
import { describeInChromium, eventually } from "../../web/test/site.ts";
import { button, fileOf, problems, publishedTurnlog, startStudio } from "./author.ts";

const PACK = `game: league
species:
  Beaconwhal:
    base_stats: {hp: 255, attack: 255, defense: 255, special_attack: 255, special_defense: 255, speed: 255}
places:
  Far Rock:
    kind: town
    position: {x: 0, y: 6} # out at sea
`;

async function centreOf(place) {
  const { x, y, width, height } = await place.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

describeInChromium("the studio's panels", (visit) => {
  test("an author moves and joins a place, learns that a species is too strong, and starts at the place", async () => {
    const user = new User({ "p/pack.yaml": PACK });
    const { address } = await startStudio(user, "p");
    const page = await visit(address, { viewport: { width: 1280, height: 900 }, hasTouch: true });
    const open = (query) => page.evaluate((hash) => location.assign(hash), `#/studio/p?${query}`);
    const written = () => eventually(() => fileOf(user, "p/pack.yaml"));
    await problems(page).getByText("Far Rock cannot be reached").waitFor();
    await open("table=places&id=far-rock");
    await button(page, "Map").click();
    const place = (name) => page.locator(".map-board").getByRole("button", { name, exact: true });

    await place("Far Rock").press("ArrowRight");
    await written().toBe(PACK.replace("x: 0", "x: 1"));

    const touch = await page.context().newCDPSession(page);
    const [from, column] = [await centreOf(place("Far Rock")), await centreOf(place("Bramble Lane"))];
    for (const [type, ...touchPoints] of [
      ["touchStart", from],
      ["touchMove", { ...from, x: column.x }],
      ["touchEnd"],
    ])
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    await written().toBe(PACK.replace("x: 0", "x: 2"));

    await place("Far Rock").dragTo(place("Wickstead"));
    await written().toMatch(/x: 2.*\n {4}ways: \[?wickstead/);
    await button(page, "Remove the way to Wickstead").click();
    await written().toBe(PACK.replace("x: 0", "x: 2"));
    await button(page, "Join to…").press("Enter");
    await place("Tide Path").press("Enter");
    await problems(page).getByText("No problems").waitFor();

    await open("table=species&id=beaconwhal");
    await button(page, "Too strong?").click();
    await page.getByText(/^[1-9]\d\d battles$/).waitFor();
    await button(page, "Stop").click();
    await page.getByText("Beaconwhal is too strong.").waitFor();
    await button(page, "Close").click();

    await open("table=places&id=far-rock");
    await button(page, "Start here").click();
    await page.locator(".signpost.current").getByText("Far Rock").waitFor();
  });

  test("an Essentials game becomes a pack, from its zip and from its folder", async () => {
    const files = Object.entries(GAME).map(([kind, text]) => [`Newts/PBS/${kind}.txt`, Buffer.from(text)]);
    const folder = scratchFolder({
      ...Object.fromEntries(files),
      "a.zip": zipSync(Object.fromEntries(files)),
    });
    const { address } = await publishedTurnlog();
    const page = await visit(address);
    for (const [label, name] of [
      ["Open a zip", "a.zip"],
      ["Open a folder", "Newts"],
    ]) {
      await page.goto(`${address}#/studio`);
      await page.getByLabel(label).setInputFiles(join(folder, name));
      const report = page.getByRole("dialog", { name: "Newts is imported" });
      expect(await report.textContent()).toContain("2 species");
      await button(page, "Open it").click();
      await page.getByRole("article", { name: "Newt" }).waitFor();
    }
  });
});
