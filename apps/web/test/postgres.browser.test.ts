import { verifyLog } from "@turnlog/core";
import { botSave, letBotPlay, savesIn } from "@turnlog/testing";
import { expect, test } from "vitest";
import { opened as openedStore, POSTGRES } from "../../../packages/store/test/stores.ts";
import { answer, opened, startGame } from "./player.ts";
import { button, describeInChromium, eventually, positionOf, site } from "./site.ts";

describeInChromium(`on ${POSTGRES.name}`, (visit) => {
  test.skipIf(POSTGRES.missing)("a game is started, played, followed, forked and rated", async () => {
    const address = await POSTGRES.create();
    const { home } = await site({ saves: savesIn(await openedStore(address)) });
    const elsewhere = savesIn(await openedStore(address));
    const page = await visit(home);
    await page.getByText("None yet.").waitFor();
    await botSave(elsewhere, { name: "gawain", game: "knight", prompts: 4 });
    await page.getByRole("link", { name: "Watch gawain" }).waitFor();

    await startGame(page, "Pokémon", "ash");
    await page.getByLabel("what is your name").fill("Ash");
    for (const name of ["OK", /Squirtle/, "OK", "Train"])
      await answer(page, () => button(page, name).click());

    await page.getByRole("link", { name: "Watch" }).click();
    const session = await elsewhere.resume(await elsewhere.catalogue.get("ash"));
    await letBotPlay(session, 12);
    await eventually(() => positionOf(page)).toBe(session.head.revision);

    await button(page, "Play from here").click();
    await button(page, "Start playing").click();
    await opened(page);
    expect(await verifyLog(await elsewhere.log(await elsewhere.catalogue.get("fork-1")))).toMatchObject({
      ok: true,
    });

    await page.getByRole("link", { name: "Turnlog home" }).click();
    await page.getByRole("link", { name: "Ladder" }).click();
    await page.getByRole("table").getByText("trainer of ash").waitFor();
  });
});
