import { games } from "@turnlog/games";
import { loadPacks } from "@turnlog/packs/node";
import { Playthrough, packsOf, User } from "@turnlog/testing";
import { expect, it } from "vitest";

const PACK = "lantern-isles";
const packs = loadPacks({ references: [PACK], games });
const { content, assets } = packs.pinned;
const classic = packsOf("pokemon").pinned.content;
const added = content.species.filter(({ id }) => !classic.species.some((each) => each.id === id));
const starters = content.species.filter(({ starter }) => starter).map(({ name }) => name);

it("adds 29 species in lines, each with a description, a learnset and a sprite of its own", () => {
  expect(added).toHaveLength(29);
  for (const { id, name, description, learnset, evolves, sprite } of added) {
    expect(description, id).toMatch(/\w+.*\.$/);
    expect(learnset, id).not.toEqual({});
    expect(evolves !== undefined || added.some((each) => each.evolves?.into === id), id).toBe(true);
    expect(atob(assets.get(sprite).split(",")[1]), id).toContain(`<title>${name}</title>`);
  }
});

it("adds light to the chart, and leaves the classic pairs as they are", () => {
  const withoutLight = content.types
    .filter(({ id }) => id !== "light")
    .map(({ against: { light: _, ...against }, ...type }) => ({ ...type, against }));
  expect(withoutLight).toEqual(classic.types);
  expect(content.types.find(({ id }) => id === "light").against).toMatchObject({ ghost: 2, grass: 0.5 });
  expect(content.types.find(({ id }) => id === "dark").against.light).toBe(2);
});

it.each([20, 50])(
  "at level %i, has every final form win 35 to 65 in 100 against the others",
  async (level) => {
    const { stdout } = await new User().run(
      `arena --pack ${PACK} --level ${level} --battles 50000 --threads 1 --json`,
    );
    const finals = JSON.parse(stdout).species.filter(({ finalForm }) => finalForm);
    expect(finals).toHaveLength(13);
    for (const { id, amongFinalForms } of finals) {
      expect(amongFinalForms.winRate, id).toBeGreaterThanOrEqual(0.35);
      expect(amongFinalForms.winRate, id).toBeLessThanOrEqual(0.65);
    }
  },
);

it("offers three new starters after the classic ones", () => {
  expect(starters).toEqual(["Bulbasaur", "Charmander", "Squirtle", "Burrkin", "Sootlamb", "Dribblet"]);
});

it.each(starters)("is finished by the bot with %s, in under 150 battles", (starter) => {
  const game = new Playthrough(packs).answer("Robin", starter, "").auto(5000, "GameWon");
  expect(game.dataOf("LeaderBeaten").map(({ leader }) => leader)).toEqual([
    "brock",
    "tamsin",
    "osric",
    "ysolde",
  ]);
  expect(game.dataOf("GameWon")).toHaveLength(1);
  expect(game.dataOf("BattleEnded").length).toBeLessThan(150);
});

it.each(starters)("lets a new %s win at least 3 in 10 of the first fights on offer", (starter) => {
  const wins = Array.from({ length: 100 }, (_, seed) =>
    new Playthrough(packs, `${seed}`).answer("Robin", starter, "", "train", "fight").auto(200, "BattleEnded"),
  ).filter((game) => game.dataOf("BattleEnded")[0].winner === "player");
  expect(wins.length).toBeGreaterThanOrEqual(30);
});

it("carries on a classic save that has beaten Brock", async () => {
  const user = new User();
  await user.run("play --save robin --seed 1", "Robin\nSquirtle\n\n");
  const before = await user.run("play --save robin --auto 200");
  expect(before.stdout).toContain("You have won the game!");
  const after = await user.run(`play --save robin --pack ${PACK} --auto 600`);
  expect(after).toMatchObject({ status: 0, stdout: expect.stringContaining("Gym Leader Ysolde") });
  expect(after.stdout).toMatch(/Skerrapin used/);
});
