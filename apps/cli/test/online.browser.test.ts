import { User } from "@turnlog/testing";
import { sitePage } from "@turnlog/web";
import { expect, test } from "vitest";
import { creature, openSite, smallPack } from "../../server/test/site.ts";
import { illegibleText } from "../../web/test/legibility.ts";
import { button, describeInChromium, eventually } from "../../web/test/site.ts";

const PASSWORD = "correct horse";
const MARKUP = "<img src=x>";

describeInChromium("a hosted match", (visit) => {
  test("is played between a phone and a terminal, through a reload, to its replay and a rematch", async () => {
    const { url } = await openSite({ packs: smallPack(), page: sitePage, invite: "club" });
    const page = await visit(url, { viewport: { width: 375, height: 667 } });
    const words = () => page.locator("main").innerText();
    const shows = async (pattern) => {
      await eventually(words).toMatch(pattern);
      expect(await page.evaluate(illegibleText)).toEqual([]);
    };
    const press = async (key) => {
      await page.locator("[aria-busy=false] .choice").first().waitFor();
      // Another key goes first, so that two answers are no double stroke.
      await page.keyboard.press("Shift");
      await page.keyboard.press(key);
    };

    await page.getByLabel("Name").fill("Ash");
    await page.getByLabel("Password").fill(PASSWORD);
    await page.getByLabel("Invitation code").fill("club");
    await page.keyboard.press("Enter");
    await button(page, "My own team").click();
    await page.getByLabel("Your team").fill(creature("Hare", ["Embr"]));
    await button(page, /Challenge a friend/).click();
    await shows(/Line 3: .*Did you mean "Ember"/);
    const teams = `=== Old ===\n${creature("Hare", ["Embr"])}\n=== New ===\n${creature(`${MARKUP} (Hare)`)}`;
    await page.getByLabel("Your team").fill(teams);
    await page.getByLabel("This holds 2 teams").selectOption("New");
    await button(page, /Challenge a friend/).click();
    const link = await page.getByLabel("Link to this match").inputValue();

    const misty = new User({ "mine.txt": creature("Tortoise") });
    const terminal = misty.start(["online", link, "--team", "mine.txt"]);
    terminal.type("sign up", "Misty", PASSWORD, "club", "seismic");
    await shows(/Ash.*is choosing.*\d:\d\d.*Misty.*is ready/s);
    await press("1");
    // Seismic Toss takes the user's level, from 175 HP.
    await terminal.sees(/Tortoise lost 50 HP \(now 125\)/);

    await page.reload();
    await shows(new RegExp(`${MARKUP} lost 50 HP \\(now 125\\)`));
    await press("s");
    await shows(/You chose Seismic Toss/);
    await button(page, "Forfeit").click();
    await button(page, "Keep playing").click();
    // The viewer holds every game's rules, and is first needed for the verdict.
    expect(page.requested.filter((address) => address.includes("viewer"))).toEqual([]);
    terminal.type("forfeit", "save", "rematch");
    await shows(/You won: Misty forfeited\.\s+Ratings: Ash \+\d+, Misty -\d+.*Misty offers a rematch/s);
    const [, file] = await terminal.sees(/replay verify (\S+)/);
    expect((await misty.run(["replay", "verify", file])).status).toBe(0);

    await eventually(() => page.locator(".verdict[aria-busy=true]").count()).toBe(0);
    await page.getByRole("link", { name: "Replay and analysis" }).click();
    await page.getByRole("region", { name: "Win chance" }).waitFor();
    await page.getByRole("link", { name: "Back to the match" }).click();
    await button(page, "Accept the rematch").click();
    await button(page, "Forfeit").click();
    await page.keyboard.press("Shift");
    await button(page, "Give up").click();
    await terminal.sees(/You won: Ash forfeited\.\s+Not rated: no turn was played/);
    terminal.type("exit");
    expect((await terminal.finished).status).toBe(0);

    await page.getByRole("link", { name: "Ladder" }).first().click();
    await shows(/1\s+Ash\s+1013\s+1\s+2\s+Misty\s+987\s+1/);

    await page.goto(url);
    await eventually(() => page.getByLabel("Your team").inputValue()).toContain(MARKUP);
    await button(page, "Account: Ash").click();
    await button(page, "Sign out").click();
    await page.getByLabel("Name").fill("Brock");
    await page.getByLabel("Password").fill(PASSWORD);
    await page.getByLabel("Invitation code").fill("club");
    await page.keyboard.press("Enter");
    await button(page, "My own team").click();
    expect(await page.getByLabel("Your team").inputValue()).toBe("");
  });
});
