import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY, User } from "@turnlog/testing";
import { describe, expect, test } from "vitest";

const OPENING = "Ash\nCharmander\nSparky\n";
const listed = async (user) => JSON.parse((await user.run("saves --json")).stdout);

test("a piped game is played in order, in plain text, and resumes at the same question", async () => {
  const user = new User();
  const first = await user.run("play --save a --seed 1", `${OPENING}stats\ntrain\nfight\nember\n`);
  expect(first).toMatchObject({ status: 0, stderr: "" });
  for (const fixed of [
    "First, what is your name?",
    "Right! So your name is ASH!",
    "1. Bulbasaur    2. Charmander   3. Squirtle",
    "You selected CHARMANDER. Great choice!\nGive your pokemon a name?",
    "-----------------------Menu-----------------------\n\n1. Stats        2. Train        3. Leader       4. Exit\n> stats\n\nSparky:\nKind: Charmander\nLevel: 1\nType: fire\nStats:\nHP: 11\n",
    "Ash challenges Random Person to a training battle\nRandom Person has a",
    "What do you want to do now?\n\n1. Fight        2. Leave",
    "Ash sent out SPARKY!\n-------------------Battle Start!-------------------\n\nAsh's Sparky - Level 1\nHP: 11\n",
    "Ash, select your move:\n\n1. Scratch      2. Ember\n> ember\n",
    "Resume with: turnlog play --save a\n",
  ]) {
    expect(first.stdout).toContain(fixed);
  }
  expect(first.stdout).toMatch(/^[ -~\n]*$/);

  const second = await user.run("--save a");
  const lastQuestion = ({ stdout }) => stdout.slice(stdout.lastIndexOf("Ash's Sparky - Level"));
  expect(second.stdout).toContain('Resuming "a"');
  expect(lastQuestion(second)).toBe(lastQuestion(first));
  expect(lastQuestion(second)).toContain("select your move");
});

test.each(["Bulbasaur", "Charmander", "Squirtle"])("the bot wins with %s, and plays on", async (starter) => {
  const user = new User();
  await user.run("--save a --seed 3", `Ash\n${starter}\n\n`);
  const { stdout, status } = await user.run("--save a --auto 1500");
  const [before, after] = stdout.split("Congratulations! You have won the game!");
  expect(before).toContain("Ash challenges the Gym Leader Brock to a fight!\nBrock has an Onix level 10");
  expect(after).toContain("Battle Start!");
  expect(status).toBe(0);
});

describe("answers", () => {
  test("a wrong answer names the choices and asks again; CRLF, case and a BOM do not matter", async () => {
    const { stdout } = await new User().run("--save a", "\ufeff\r\nAsh\r\n9\r\n  SQUIRT \r\n");
    expect(stdout).toContain("A name cannot be empty.\nFirst, what is your name?");
    expect(stdout).toContain("Choose Bulbasaur (1), Charmander (2) or Squirtle (3).");
    expect(stdout).toContain("You selected SQUIRTLE.");
  });

  test("thousands of piped lines are all consumed, and the last needs no newline", async () => {
    const { stdout } = await new User().run("--save a", `${OPENING}${"stats\n".repeat(3000)}train`);
    expect(stdout.match(/^Kind: /gm)).toHaveLength(3000);
    expect(stdout).toContain("to a training battle");
  });

  test.each(["サトシ🐉", "<script>'\"", "=1+1", "__proto__"])(
    "the name %s is kept as typed",
    async (name) => {
      const user = new User();
      const { stdout } = await user.run(["--save", name], `${name}\n1\n${name}\ntrain\nfight\n`);
      expect(stdout).toContain(`${name}'s ${name} - Level 1`);
      expect(await listed(user)).toMatchObject([{ name }]);
    },
  );

  test("control characters in a name never reach the output", async () => {
    const user = new User();
    const played = await user.run(["--save", "a\u001b[2J"], "A\u001b]0;x\u0007\u009b\n1\n\ntrain\n");
    const outputs = [
      played,
      await user.run("saves"),
      await user.run("saves --json"),
      await user.run(["\u001b[2J"]),
    ];
    expect(outputs.map(({ stdout, stderr }) => stdout + stderr).join("")).not.toMatch(/[^\P{Cc}\n]/u);
  });

  test("exit leaves at once in mid-fight, and later lines are not played", async () => {
    const user = new User();
    const { stdout } = await user.run("--save a", `${OPENING}train\nfight\nexit\nember\n`);
    expect(stdout).not.toContain("used");
    expect(stdout).toContain("Resume with:");
  });

  test.each(["--save a", "--save a --auto 100000000"])(
    "Ctrl-C leaves `%s` and says how to resume",
    async (args) => {
      const running = new User().start(args);
      await running.sees(args.includes("auto") ? /Battle Start/ : /your name\?/);
      running.child.kill("SIGINT");
      expect(await running.finished).toMatchObject({
        status: 0,
        stdout: expect.stringContaining("Resume with:"),
      });
    },
  );

  test("a closed pipe ends quietly", async () => {
    const running = new User().start("--auto 100000000");
    await running.sees(/Battle Start/);
    running.child.stdout.destroy();
    expect(await running.finished).toMatchObject({ status: 0, stderr: "" });
  });
});

test("of two terminals on one save, the one behind is told, catches up and is asked again", async () => {
  const user = new User();
  const behind = user.start("--save a");
  await behind.sees(/your name\?/);
  await user.run("--save a", "Ash\n");
  behind.type("Gary");
  await behind.sees(/that answer was not played/);
  await behind.sees(/1\. Bulbasaur/);
  behind.type("1", "", "exit");
  expect((await behind.finished).stdout).toContain("ASH, raise BULBASAUR");
});

describe("saves", () => {
  test("with none it goes straight in under a readable name; with some it offers them", async () => {
    const user = new User();
    expect((await user.run("", "Ash\n")).stdout).toContain("--save pokemon-1");
    expect((await user.run("", "continue\n")).stdout).toContain('Resuming "pokemon-1": Ash');
    expect((await user.run("", "new\n")).stdout).toContain("--save pokemon-2");
  });

  test("repeating a launch command resumes, and another seed is refused", async () => {
    const user = new User();
    await user.run("play pokemon --save a --seed 1", "Ash\n");
    expect((await user.run("play pokemon --save a --seed 1")).stdout).toContain("Resuming");
    expect(await user.run("play --save a --seed 2", "1\n")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('has the seed "1", not "2"'),
    });
    expect(await listed(user)).toMatchObject([{ name: "a", game: "pokemon", events: 2, seed: "1" }]);
  });

  test("remove frees the name, and an unknown save is an error that lists the known", async () => {
    const user = new User();
    await user.run("--save a", "Ash\n");
    expect(await user.run("saves remove b")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('It has "a"'),
    });
    expect((await user.run("saves remove a")).stdout).toContain("events and ratings remain");
    expect((await user.run("--save a")).stdout).toContain("First, what is your name?");
  });

  test("looking at a store that does not exist creates nothing", async () => {
    const user = new User();
    expect((await user.run("saves")).stdout).toContain("No saves yet");
    expect(existsSync(user.store)).toBe(false);
  });

  test("the default store is in the user's data folder, and a hint keeps --store", async () => {
    const user = new User();
    delete user.env.TURNLOG_STORE;
    expect((await user.run("saves")).stdout).toMatch(new RegExp(`${user.folder}.*turnlog.turnlog\\.db`));
    expect((await user.run(["--save", "my game", "--store", "b.db"])).stdout).toContain(
      "turnlog play --save 'my game' --store b.db",
    );
  });
});

describe("a store that cannot be used", () => {
  test("somebody else's file is refused untouched", async () => {
    const user = new User({
      "store.db": "My shopping list, which is long enough to be taken for a header.\n".repeat(9),
    });
    const before = readFileSync(user.store);
    expect(await user.run("--save a", "Ash\n")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("is not a Turnlog store"),
    });
    expect(readFileSync(user.store)).toEqual(before);
  });

  test("a read-only store shows no result that it could not save", async () => {
    const user = new User();
    await user.run("--save a");
    chmodSync(user.store, 0o444);
    const { status, stdout, stderr } = await user.run("--save a", "Ash\n");
    expect([status, stdout.includes("Right!")]).toEqual([1, false]);
    expect(stderr).toContain("is read-only");
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describe("usage", () => {
  test.each([
    "--auto many",
    "--level 101",
    "--nonsense",
    "svaes",
    "saves remove",
    "saves delete a",
    "play pokemon extra",
  ])("`%s` exits 2 and points to help", async (args) => {
    expect(await new User().run(args)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("--help"),
    });
  });

  test.each([
    "--stor=postgres://u:hunter2@db/x",
    "postgres://u:hunter2@db/x",
    "saves remove esdb://u:hunter2@db",
  ])("the error for `%s` does not repeat the password", async (args) => {
    const { stderr } = await new User().run(args);
    expect(stderr).toContain("@db");
    expect(stderr).not.toContain("hunter2");
  });

  test("--version is the package's", async () => {
    const { version } = JSON.parse(readFileSync(join(REPOSITORY, "package.json"), "utf8"));
    expect((await new User().run("--version")).stdout).toBe(`${version}\n`);
  });
});

describe("a path that starts with ~", () => {
  const awayFromHome = () => {
    const user = new User({ "home/mine.yaml": "name: Mine" });
    const home = join(user.folder, "home");
    Object.assign(user.env, { HOME: home, USERPROFILE: home, TURNLOG_STORE: "~/games/t.db" });
    return user;
  };

  test("is in the home folder", async () => {
    const user = awayFromHome();
    for (const words of [
      "--save a --auto 1 --pack=~/mine.yaml",
      "pack check ~/mine.yaml",
      "pack new ~/new",
      "replay export a --output=~/a.jsonl",
      "replay verify ~/a.jsonl",
      "saves copy --to ~/copy.db",
    ]) {
      expect(await user.run(words), words).toMatchObject({ status: 0, stderr: "" });
    }
    const made = ["home/games/t.db", "home/new", "home/a.jsonl", "home/copy.db"];
    expect([...made, "~"].filter((path) => existsSync(join(user.folder, path)))).toEqual(made);
  });

  test("still finds a store that 0.1.0 put in a folder called ~", async () => {
    const user = awayFromHome();
    await user.run("--store ./~/games/t.db --save old --auto 1");
    expect(await listed(user)).toMatchObject([{ name: "old" }]);
    expect((await user.run("saves")).stderr).toContain('This store is in a folder called "~"');
  });
});

test("a pack's warnings are shown before it is played", async () => {
  const user = new User({ "a.yaml": "species:\n  Pikachu:\n    description: The #1 pick" });
  expect(await user.run("--pack a.yaml --auto 1")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('a.yaml:3:22: warning: This text ends at "The".'),
  });
});
