import { existsSync } from "node:fs";
import { verifyLog } from "@turnlog/core";
import { games } from "@turnlog/games";
import { botSave, collect, factsOf, packsOf, User } from "@turnlog/testing";
import { expect, test } from "vitest";
import { inStore } from "./in-store.ts";

async function addTrainer(saves, name, species, packs = packsOf("pokemon")) {
  const opening = { type: "name-trainer", name: name.toUpperCase() };
  const { session } = await saves.start({ name, seed: name, ...packs, opening });
  if (species) await session.play({ type: "choose-starter", species });
}

async function twoTrainers() {
  const user = new User();
  await inStore(user, async (saves) => {
    await addTrainer(saves, "ash", "bulbasaur");
    await addTrainer(saves, "misty", "squirtle");
  });
  return user;
}

const logOf = async (saves, name) => saves.log(await saves.catalogue.get(name));
const eventsOf = (user, name) => inStore(user, async (saves) => collect((await logOf(saves, name)).pages));
const everything = (user) => inStore(user, ({ store }) => collect(store.readAll()));

test("bots fight a duel to its end in a log of its own, and neither save changes", async () => {
  const user = await twoTrainers();
  const duellists = async () => [await eventsOf(user, "ash"), await eventsOf(user, "misty")];
  const before = await duellists();
  const { status, stdout } = await user.run("duel ash misty --auto");
  expect(status).toBe(0);
  expect(stdout).toMatch(/Starting "duel-1".*WINS!.*turnlog replay show duel-1/s);
  expect(await duellists()).toEqual(before);
  expect(await inStore(user, async (saves) => verifyLog(await logOf(saves, "duel-1")))).toMatchObject({
    ok: true,
  });
  expect((await user.run("duel ash misty --auto")).stdout).toContain('Starting "duel-2"');
});

test("a duel replays, verifies and exports, with no need of its saves", async () => {
  const user = await twoTrainers();
  await user.run("duel ash misty --auto --save final");
  const { stdout: log } = await user.run("replay export final");
  const friend = new User({ "final.jsonl": log });
  expect((await friend.run("replay verify final.jsonl")).status).toBe(0);
  expect((await friend.run("replay show final.jsonl")).stdout).toMatch(/MISTY sent out SQUIRTLE.*WINS!/s);
});

test("two hidden answers form one command, and half a turn is not saved", async () => {
  const user = await twoTrainers();
  const { stdout } = await user.run("duel ash misty --save final", "tack\nnonsense\nbub\nvine\n");
  expect(stdout).toMatch(/ASH, select your move.*MISTY, select your move.*not an option.*used BUBBLE/s);
  expect(stdout).not.toMatch(/^> *\S/m);
  const commands = (await eventsOf(user, "final")).flatMap(({ metadata }) => metadata.command ?? []);
  expect(commands.slice(1)).toEqual([{ type: "duel-turn", player: "tackle", opponent: "bubble" }]);
});

test("repeating the command resumes the duel, with the dice of an unbroken one", async () => {
  const user = await twoTrainers();
  const turn = "tackle\ntackle\n";
  await user.run("duel ash misty --save whole --seed 7", turn.repeat(2));
  await user.run("duel ash misty --save broken --seed 7", turn);
  const resumed = await user.run("duel ash misty --save broken --seed 7", turn);
  expect(resumed.stdout).toContain('Resuming "broken"');
  await inStore(user, async (saves) => {
    expect(await factsOf(await logOf(saves, "broken"))).toEqual(await factsOf(await logOf(saves, "whole")));
  });
});

test("bad input says why and writes nothing", async () => {
  const user = await twoTrainers();
  const other = games.find(({ duels }) => !duels);
  await inStore(user, async (saves) => {
    await addTrainer(saves, "late");
    await addTrainer(
      saves,
      "gary",
      "squirtle",
      packsOf("pokemon", "game: pokemon\nmoves: {tackle: {power: 90}}"),
    );
    await botSave(saves, { name: "gawain", game: other.id, prompts: 1 });
  });
  await user.run("duel ash misty --save final --seed 7");
  const before = await everything(user);
  const refusals = {
    "ash ash": '"ash" cannot duel itself',
    "ash nobody": 'no save called "nobody"',
    "ash gawain": `"gawain" is a ${other.title} game, and only Pokémon saves can duel`,
    "gawain ash": `"gawain" is a ${other.title} game`,
    "ash late": '"late" has no creature',
    "final ash": '"final" has no creature',
    "ash gary": 'define the move "tackle" differently',
    "ash misty --save gary": 'already a save called "gary"',
    "misty ash --save final": '"ash" chooses first',
    "ash misty --save final --seed 8": 'has the seed "7", not "8"',
    [`ash misty --save ${"x".repeat(41)}`]: "at most 40 characters",
  };
  for (const [words, reason] of Object.entries(refusals)) {
    const refused = { status: 1, stdout: "", stderr: expect.stringContaining(reason) };
    expect(await user.run(`duel ${words} --auto`), words).toEqual(refused);
  }
  expect(await everything(user)).toEqual(before);
});

test("without a store, a duel creates none", async () => {
  const user = new User();
  expect((await user.run("duel ash misty")).status).toBe(1);
  expect((await user.run("duel ash")).status).toBe(2);
  expect(existsSync(user.store)).toBe(false);
});
