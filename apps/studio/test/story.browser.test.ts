import { User } from "@turnlog/testing";
import { test } from "vitest";
import { describeInChromium, eventually } from "../../web/test/site.ts";
import { button, fileOf, problems, startStudio } from "./author.ts";

const PACK = `game: league
extends: [league-core]
species:
  Pup:
    types: [normal]
    base_stats: { hp: 50, attack: 50, defense: 50, special_attack: 50, special_defense: 50, speed: 50 }
    base_exp: 60
    growth_rate: fast
    moves: [pound]
    starter: true
trainers:
  Al: { team: [{ species: pup, level: 2 }], badge: Top Badge }
places:
  Home: { kind: town, gym: al }
people:
  Ned:
    at: home
`;

const SCENE = `    scene:
      - if: { flag: agreed }
        then:
          - Thanks again, {trainer}.
      - ask: Will you help?
        answers:
          Gladly:
            - set: agreed
          No: []
`;

describeInChromium("a story in the studio", (visit) => {
  test("an author writes a scene with forms alone, and plays it from a state of its flags", async () => {
    const user = new User({ "p/pack.yaml": PACK });
    const { address } = await startStudio(user, "p");
    const page = await visit(address, { viewport: { width: 375, height: 667 }, hasTouch: true });
    await problems(page).getByText("No problems").waitFor();
    await page.evaluate(() => location.assign("#/studio/p?table=people&id=ned"));
    const pick = async (opener, typed) => {
      await opener.click();
      await page.getByRole("dialog").getByRole("searchbox").fill(typed);
      await page.keyboard.press("Enter");
      await page.getByRole("dialog").waitFor({ state: "hidden" });
    };
    const typeOver = async (text) => {
      await page.locator("textarea:focus").waitFor();
      await page.keyboard.insertText(text);
    };

    await pick(button(page, "Add a step to Scene"), "Ask");
    await typeOver("Will you help?");
    const answer = page.getByRole("group", { name: "Answer 1 of Answers" });
    await answer.getByRole("textbox").fill("Gladly");
    await pick(button(answer, "Add a step to Then"), "Set a flag");
    await pick(button(page, "Set: new-flag"), "agreed");
    await pick(button(page, "Add a step to Scene"), "If");
    await pick(button(page, "Flag: new-flag"), "agreed");
    await button(page, "Move step 2 of Scene up").click();
    await pick(button(page.getByRole("group", { name: "Step 1 of Scene" }), "Add a step to Then"), "Say");
    await typeOver("Thanks again, {trainer}.");
    await eventually(() => fileOf(user, "p/pack.yaml")).toBe(PACK + SCENE);

    await button(page, "Play the scene").click();
    await page.getByRole("dialog").getByLabel("agreed").check();
    await button(page.getByRole("dialog"), "Play the scene").click();
    await page.getByText("Thanks again, Tester.").first().waitFor({ state: "attached" });
  });
});
