import { User } from "@turnlog/testing";
import { expect, it } from "vitest";

it("says why it refuses the castle, a purchase, an item and an action, and resumes in mid-fight", async () => {
  const user = new User({ "sturdy.yaml": "game: knight\nclasses: {knight: {hp: 500, mana: 7}}" });
  const answers = [
    "Ada",
    "knight",
    "castle",
    "merchant",
    "axe",
    "leave",
    "fight",
    "use item",
    "heavy",
    "defend",
  ];
  const first = await user.run("play --pack sturdy.yaml --save ada", answers.join("\n"));
  expect(first).toMatchObject({ status: 0, stderr: "" });
  expect(first.stdout).toMatch(
    /castle is locked.*Not enough coins.*inventory is empty.*Not enough mana.*Ada uses Defend!/s,
  );

  const { stdout } = await user.run("play knight --save ada");
  expect(stdout).toContain('Resuming "ada": Ada, level 1 Knight, 0 of 3 keys, in battle.');
  expect(stdout).toContain("Mana: 1\n");
});

it("is played to its end by the bot, the same for the same seed, and then stays finished", async () => {
  const user = new User();
  const play = () => user.run("play knight --save run --seed 1 --auto 5000");
  const [first, twin] = await Promise.all([
    play(),
    new User().run("play knight --save run --seed 1 --auto 5000"),
  ]);
  expect(first.stdout).toMatch(/The Castle.*(Victory!|Game Over).*This game is over/s);
  expect(twin.stdout).toBe(first.stdout);

  const again = await play();
  expect(again.status).toBe(0);
  expect(again.stdout).toContain("This game is over");
  expect(again.stdout).not.toContain(" uses ");
  expect((await user.run("replay verify run")).status).toBe(0);
});
