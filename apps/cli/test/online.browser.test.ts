import { matchFragment } from "@turnlog/online-client";
import { packsOf, User } from "@turnlog/testing";
import { sitePage } from "@turnlog/web";
import { expect, test } from "vitest";
import { creature, openSite, smallPack } from "../../server/test/site.ts";
import { startMatch } from "../../server/test/visitor.ts";
import { illegibleText } from "../../web/test/legibility.ts";
import { button, describeInChromium, eventually } from "../../web/test/site.ts";

const PASSWORD = "correct horse";
const MARKUP = "<img src=x>";
const SIX_A_SIDE =
  "game: league\nextends: [lantern-league]\nformats: {Cup: {actives: 2, picks: 4, level: 50}}";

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
    await page.getByRole("link", { name: "Build a team" }).click();
    await page.getByText("Paste a team, or copy this one").click();
    await page
      .getByLabel("The team as text")
      .fill(`=== Old ===\n${creature("Hare", ["Embr"])}\n=== New ===\n${creature(`${MARKUP} (Hare)`)}`);
    await shows(/Line 4: .*Did you mean "Ember"/);
    await button(page, "New").click();
    await shows(/Saved.*Stats and EVs/is);
    await page.getByRole("link", { name: "Done" }).click();
    await page.getByRole("link", { name: "Edit this team" }).waitFor();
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
    await button(page, "Undo").click();
    await shows(/Ash\s+1000\s+is choosing/);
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
    expect(await page.title()).toBe("Replay - Test");
    await button(page, "Accept").click();
    await button(page, "Forfeit").click();
    await page.keyboard.press("Shift");
    await button(page, "Give up").click();
    await terminal.sees(/You won: Ash forfeited\.\s+Not rated: no turn was played/);
    terminal.type("exit");
    expect((await terminal.finished).status).toBe(0);

    await page.getByRole("link", { name: "Ladder" }).first().click();
    await shows(/1\s+Ash\s+1013\s+1\s+2\s+Misty\s+987\s+1/);

    await page.getByRole("link", { name: "Misty" }).click();
    await shows(/Singles\s+1 game\s+987.*won.*lost\s+Ash vs Misty/is);
    expect(await page.getByRole("link", { name: "Replay" }).last().getAttribute("href")).toContain(
      "side=opponent",
    );

    await button(page, "Account: Ash").click();
    await page.getByText("Delete my account").click();
    await page.getByLabel("Your password").fill(PASSWORD);
    await page.keyboard.press("Enter");
    await shows(/Deleted player vs Misty/);
  });

  test("that is given up in team preview shows both teams whole on a phone", async () => {
    const { url, signUp } = await openSite({ packs: packsOf("league", SIX_A_SIDE), page: sitePage });
    const [ash, misty] = [await signUp("Ash"), await signUp("Misty")];
    const id = await startMatch(ash, misty, ["random", "random"], "cup");
    await misty.choose(id, 1, "forfeit");
    const page = await visit(url, { viewport: { width: 375, height: 667 } });
    await page.locator("form").getByRole("button", { name: "Sign in" }).click();
    await page.getByLabel("Name").fill("Ash");
    await page.getByLabel("Password").fill(PASSWORD);
    await page.keyboard.press("Enter");
    await button(page, "Account: Ash").waitFor();
    await page.goto(new URL(matchFragment(id), url).href);
    await page.getByRole("heading", { name: /You won/ }).waitFor();
    await eventually(() => page.locator(".verdict[aria-busy=true]").count()).toBe(0);

    const members = await page.locator(".team-preview li").all();
    const stage = await page.getByRole("region", { name: "Stage" }).boundingBox();
    expect(members).toHaveLength(12);
    for (const member of members) {
      const { y, height } = await member.boundingBox();
      expect(y + height).toBeLessThanOrEqual(stage.y + stage.height);
    }
    expect(await page.evaluate(illegibleText)).toEqual([]);
  });

  test("is found by a newcomer who builds a team by keyboard, and who is in the dex when it starts", async () => {
    const { url, signUp } = await openSite({ packs: smallPack(), page: sitePage });
    const page = await visit(url, { viewport: { width: 375, height: 667 } });
    await page.getByLabel("Name").fill("Ash");
    await page.getByLabel("Password").fill(PASSWORD);
    await page.keyboard.press("Enter");
    await page.getByRole("link", { name: "Build a team" }).press("Enter");
    const pick = async (name, search) => {
      await button(page, name).press("Enter");
      await page.getByRole("searchbox").fill(search);
      await page.keyboard.press("Enter");
      await page.getByRole("dialog").waitFor({ state: "detached" });
    };
    await pick("Add", "womb");
    await pick(/^Item/, "leftovers");
    await page.getByLabel("Defense EVs").fill("200");
    await page.keyboard.press("Tab");
    await eventually(() => page.getByLabel("Defense EVs").inputValue()).toBe("6");
    await button(page, "Fill the rest").press("Enter");
    await eventually(() => page.locator(".roster .portrait").count()).toBe(6);
    expect(await page.evaluate(illegibleText)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await page.getByRole("link", { name: "Done" }).press("Enter");
    await page.getByRole("link", { name: "Edit this team" }).waitFor();
    await button(page, /Find a match/).click();
    await page.getByText("Looking for an opponent").waitFor();
    await page.getByRole("link", { name: "Dex" }).click();
    await page.getByRole("searchbox").fill("tortoise");
    await page
      .getByRole("link", { name: /Tortoise/ })
      .first()
      .waitFor();

    const misty = await signUp("Misty");
    const { match } = (await misty.post("/queue", { team: creature("Hare") })).body;
    await eventually(() => page.url()).toContain(match);
    await misty.choose(match, 1, "forfeit");
    const started = (await misty.verifiedLog(match)).find(({ type }) => type === "BattleStarted");
    expect(started.data.player.team[0].build).toMatchObject({
      species: "wombat",
      item: "leftovers",
      evs: { defense: 6 },
    });
  });
});
