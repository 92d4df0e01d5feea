import { User } from "@turnlog/testing";
import { expect, test } from "vitest";

const MINE = "Woolly (Furnaram) @ Life Orb\nLevel: 50\n- Flare Blitz\n- Leer\n";

test("bots fight a battle to its end, in a save that the replay commands take", async () => {
  const user = new User();
  const { status, stdout } = await user.run("battle --auto --seed 7 --bot greedy");
  expect(status).toBe(0);
  expect(stdout).toMatch(/Starting "battle-1", against the greedy bot.*You (won|lost) the battle/s);
  expect((await user.run("replay verify battle-1")).status).toBe(0);
  const { record, player } = JSON.parse((await user.run("replay stats battle-1 --json")).stdout);
  expect(record.won + record.lost).toBe(1);
  expect(player.switches).toBe(stdout.match(/^You .*sent out/gm).length - 1);
  expect((await user.run("team export battle-1")).stdout).toBe(
    (await user.run("team random --seed 7")).stdout,
  );
});

test("a bot that chooses for two positions shows each turn once", async () => {
  const { stdout } = await new User().run("battle --auto --format doubles --seed 7 --bot greedy");
  const firstTurn = /-- Turn 1 --.*? used /s.exec(stdout)[0];
  expect(firstTurn.match(/^Your /gm)).toHaveLength(2);
});

test("a pasted team meets a random one of its level, and the same command resumes", async () => {
  const user = new User({ "mine.txt": MINE, "other.txt": MINE.replace("Leer", "Ember") });
  const command = "battle mine.txt --save cup --seed 3 --bot random";
  expect((await user.run(command, "leer\n")).stdout).toMatch(/Opposing \w+ Lv 50.*Woolly used Leer!/s);
  expect((await user.run(command)).stdout).toMatch(/^Resuming "cup": Exhibition, turn 2.*29\/30 PP/s);
  expect((await user.run("battle other.txt --save cup")).stderr).toContain("was not started with other.txt");
  expect((await user.run("battle random cup")).stdout).toContain("Opponent sent out Woolly!");
});

test("a team with a mistake, or an unknown bot, starts nothing", async () => {
  const user = new User({ "mine.txt": MINE.replace("Blitz", "Blits") });
  expect(await user.run("battle mine.txt")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(
      'mine.txt:3: There is no move "Flare Blits". Did you mean "Flare Blitz"?',
    ),
  });
  expect((await user.run("battle --bot clever")).status).toBe(2);
  expect((await user.run("saves --json")).stdout.trim()).toBe("[]");
});

test("team check passes a legal team, in UTF-16 too, and fails an illegal one", async () => {
  const user = new User({ "mine.txt": Buffer.from(`\ufeff${MINE}`, "utf16le") });
  expect((await user.run("team check mine.txt")).status).toBe(0);
  expect(await user.run("team check -", MINE.replace("Leer", "Scald"))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("standard input:4: Furnaram cannot learn Scald."),
  });
});

test("of several teams in a file the first is taken, and # picks another", async () => {
  const user = new User({
    "all.txt": `=== [gen8] Sun ===\n${MINE}=== Sea ===\n${MINE.replace("Leer", "Scald")}`,
  });
  expect(await user.run("team check all.txt")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/2 teams in all.txt. Taking the first, "Sun". For "Sea", give\sall.txt#2/),
  });
  expect((await user.run("team check all.txt#sea")).stderr).toMatch(
    /^all.txt:10: Furnaram cannot learn Scald/,
  );
  expect((await user.run("battle all.txt#2")).stdout).toContain("Scald");
  expect((await user.run("battle all.txt#3")).stderr).toContain('It holds 2 teams: 1 "Sun", 2 "Sea".');
});

test("Ctrl-C leaves while an opponent is thinking, and that turn is not played", async () => {
  const user = new User({ "slow.yaml": "game: league\ntrainers: {Tamsin: {budget: 100000}}" });
  const running = user.start("play --pack slow.yaml --against tamsin --save a --seed 1");
  await running.sees(/What will/);
  running.type("1");
  await running.sees(/> 1\n/);
  running.child.kill("SIGINT");
  expect(await running.finished).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/That turn was not played.*Resume with:/s),
  });
  expect((await user.run("replay export a")).stdout).not.toContain("MoveChosen");
});

test("the statistics of a campaign say which of the party gained a level", async () => {
  const user = new User();
  await user.run("play league --starter burrkin --level 3 --save a --seed 1 --auto 25");
  const { progress } = JSON.parse((await user.run("replay stats a --json")).stdout);
  expect(progress.map(({ text }) => text)).toContain("Burrkin reached level 4");
});
