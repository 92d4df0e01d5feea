import { verifyLog } from "@turnlog/core";
import { botSave, factsOf, User } from "@turnlog/testing";
import { expect, test } from "vitest";
import { answer, startGame } from "./player.ts";
import { button, describeInChromium, eventually, site } from "./site.ts";

describeInChromium("playing", (visit) => {
  test("a Pokémon battle is played by clicks, into a log that verifies", async () => {
    const { saves, home } = await site();
    const page = await visit(home);
    await startGame(page, "Pokémon", "ash");
    await button(page, "OK").click();
    expect(await page.getByRole("alert").innerText()).toContain("A name cannot be empty.");
    await page.getByLabel("what is your name").fill("<b>Ash</b>");
    for (const name of ["OK", /Squirtle/, "OK"]) await answer(page, () => button(page, name).click());
    await button(page, "Stats").click();
    await page.getByText("Kind: Squirtle").waitFor();
    for (const name of ["Train", "Fight"]) await answer(page, () => button(page, name).click());

    let turns = 0;
    for (; await button(page, /Tackle/).isVisible(); turns++)
      await answer(page, () => button(page, /Tackle/).click());

    const save = await saves.catalogue.get("ash");
    const events = await factsOf(await saves.log(save));
    expect(events.filter(({ type, data }) => type === "MoveChosen" && data.side === "player")).toHaveLength(
      turns,
    );
    expect(events.filter(({ type }) => type === "BattleEnded")).toHaveLength(1);
    expect(await page.getByRole("log").innerText()).toContain("<b>Ash</b>");
    expect(await verifyLog(await saves.log(save))).toMatchObject({ ok: true });
  });

  test("Knight is played by keys alone", async () => {
    const { saves, server } = await site();
    const { save } = await botSave(saves, { name: "gawain", game: "knight", prompts: 1 });
    const page = await visit(server.addressOf({ page: "play", save: "gawain" }));
    await button(page, /Wizard/).waitFor();
    for (const key of ["2", "f", "1"]) await answer(page, () => page.keyboard.press(key));
    const events = await factsOf(await saves.log(save));
    expect(events.find(({ type }) => type === "AbilityUsed").data).toMatchObject({ side: "player" });
    expect(await page.getByRole("region", { name: "Stage" }).innerText()).toMatch(/Wizard.*Mana/s);

    await page.keyboard.press("v");
    await page.getByText("turnlog play --save gawain").waitFor();
    await page.keyboard.press("?");
    await page.getByRole("dialog", { name: "Keys" }).waitFor();
  });

  test("Swingy goes from the console to the browser and back, at the same question", async () => {
    const terminal = new User().start("play swingy --save rogue --seed 1");
    terminal.type("create", "Isolde", "warrior", "play", "Isolde", "v");
    const [address] = await terminal.sees(/http:\S+(?=\n)/);
    const page = await visit(address);
    const map = () => page.getByRole("img", { name: "A map" }).getAttribute("aria-label");
    expect(await map()).toContain("column 5, row 5");
    await answer(page, () => page.keyboard.press("ArrowLeft"));
    expect(await map()).toContain("column 4, row 5");

    const question = await page.locator(".asked").innerText();
    await button(page, "Console").click();
    expect((await terminal.sees(/back at the console.*?\n> /s))[0]).toContain(question.trim());
    await page.getByText("The game is at the console.").waitFor();

    terminal.type("east", "view");
    await button(page, "Console").waitFor();
    await eventually(map).toContain("column 5, row 5");
    await page.keyboard.press("e");
    await page.getByText("You can close this tab").waitFor();
    expect(await terminal.finished).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Resume with"),
    });
  });

  test("a duel that is half answered stays so in both views", async () => {
    const user = new User();
    await Promise.all(["a", "b"].map((name) => user.run(`play --save ${name} --seed ${name} --auto 3`)));
    const terminal = user.start("duel a b");
    const [, first] = await terminal.sees(/(\w+), select your move/);
    terminal.type("1", "view");
    const [, second] = await terminal.sees(/(\w+), select your move/);
    expect(second).not.toBe(first);
    const page = await visit((await terminal.sees(/http:\S+(?=\n)/))[0]);
    await page.getByRole("heading", { name: `${second}, select your move` }).waitFor();
    await page.keyboard.press("v");
    expect((await terminal.sees(/(\w+), select your move/))[1]).toBe(second);
  });
});
