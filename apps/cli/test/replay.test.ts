import { lstatSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { currentGames } from "@turnlog/games";
import { botSave, logText, savesIn, User } from "@turnlog/testing";
import { describe, expect, it } from "vitest";

const eventsOf = (log) => log.slice(log.indexOf("\n"));
const read = (user, name) => readFileSync(join(user.folder, name), "utf8");

async function succeeds(user, args, input) {
  const { status, stdout, stderr } = await user.run(args, input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

const saves = savesIn();
const file = await logText(
  await saves.log((await botSave(saves, { name: "ash", seed: "7", prompts: 60 })).save),
);

describe.each(currentGames.map(({ id }) => id))("a game of %s", (game) => {
  it("is shown as a player who typed those answers saw it, and survives export and import", async () => {
    const user = new User();
    await succeeds(user, `play ${game} --save bot --seed 7 --auto 30`);
    const shown = await succeeds(user, "replay show bot");
    const answers = [...shown.matchAll(/^> (.*\n)/gm)].map(([, answer]) => answer).join("");
    const live = await succeeds(user, `play ${game} --save typed --seed 7`, answers);
    const transcript = shown.slice(0, shown.lastIndexOf("\nThe log ends"));
    expect(live.slice(0, transcript.length)).toBe(transcript);

    await succeeds(user, "replay export bot -o bot.jsonl");
    expect(await succeeds(user, "replay import bot.jsonl --save copy")).toContain('as "copy"');
    expect(eventsOf(await succeeds(user, "replay export copy"))).toBe(eventsOf(read(user, "bot.jsonl")));
  });
});

describe("turnlog replay", () => {
  it("verifies and shows the same after the pack was edited, and after it was deleted", async () => {
    const pack = (power) => `game: pokemon\nmoves:\n  tackle: { power: ${power} }\n`;
    const user = new User({ "mine.yaml": pack(90) });
    await succeeds(user, "play --save ash --seed 7 --pack mine.yaml --auto 20");
    const look = () => Promise.all([succeeds(user, "replay verify ash"), succeeds(user, "replay show ash")]);
    const before = await look();
    expect(before[0]).toMatch(/^Verified: \d+ events from 20 commands/);
    writeFileSync(join(user.folder, "mine.yaml"), pack(5));
    expect(await look()).toEqual(before);
    rmSync(join(user.folder, "mine.yaml"));
    expect(await look()).toEqual(before);
  });

  it("needs no store for a file, and creates nothing", async () => {
    const user = new User({ "ash.jsonl": file, "store.db": "not a database" });
    user.env.TMPDIR = user.folder;
    const commands = ["show", "state", "stats", "verify", "analyze", "export", "diff ash.jsonl"];
    await Promise.all(commands.map((command) => succeeds(user, `replay ${command} ash.jsonl`)));
    expect(readdirSync(user.folder).sort()).toEqual(["ash.jsonl", "store.db"]);
    const { status, stderr } = await user.run("replay show missing.jsonl");
    expect([status, stderr]).toEqual([1, "Cannot read missing.jsonl: there is no such file or folder.\n"]);
  });

  it("exits 1 with the revision for a forged log, which it will not import", async () => {
    const forged = file.replace(/"damage":\d+/, '"damage":99');
    const user = new User({ "ash.jsonl": forged });
    for (const command of ["verify", "import"]) {
      const { status, stderr } = await user.run(`replay ${command} ash.jsonl`);
      expect(status).toBe(1);
      expect(stderr).toMatch(
        /at revision \d+\.\n {2}recorded: .*"damage":99.*\n {2}the rules give: DamageDealt/,
      );
    }
    expect(readdirSync(user.folder)).toEqual(["ash.jsonl"]);
  });

  it("shows what is whole of a cut file, and then reports the cut", async () => {
    const user = new User({ "cut.jsonl": file.slice(0, file.indexOf('"type":"Fainted"')) });
    const { status, stdout, stderr } = await user.run("replay show cut.jsonl");
    expect(stdout).toMatch(/And it hit .* damage\n-+\n$/);
    expect(stderr).toMatch(
      /^cut\.jsonl:\d+: the log is cut short: it ends after \d+ of its .* events\nExport or copy it again\.\n$/,
    );
    expect(status).toBe(1);
  });

  it("imports and forks from standard input, leaves no copy behind, and never overwrites", async () => {
    const user = new User();
    const temporary = new User().folder;
    user.env.TMPDIR = temporary;
    await succeeds(user, "replay import -", Buffer.from(`\ufeff${file}`, "utf16le"));
    const again = await user.run("replay import -", file);
    expect([again.status, again.stderr]).toEqual([1, expect.stringContaining('already a save called "ash"')]);
    const forked = await succeeds(user, "replay fork - --at 7 --save other --seed 8", file);
    expect(forked).toMatch(
      /Revision 7 is inside a commit.*just after revision 5\.\nForked .* at revision 5 as "other"/,
    );
    expect(await succeeds(user, "replay verify other")).toContain("7, changed 1 time since");
    expect(readdirSync(temporary)).toEqual([]);
  });

  it("replaces a file whole or not at all, through a link too, and never a database", async () => {
    const user = new User({ "ash.jsonl": file, "cut.jsonl": file.slice(0, -9), "old.jsonl": "precious" });
    expect((await user.run("replay export cut.jsonl -o old.jsonl")).status).toBe(1);
    expect(read(user, "old.jsonl")).toBe("precious");
    expect(readdirSync(user.folder).sort()).toEqual(["ash.jsonl", "cut.jsonl", "old.jsonl"]);

    symlinkSync("old.jsonl", join(user.folder, "link.jsonl"));
    await succeeds(user, "replay export ash.jsonl -o link.jsonl");
    expect(read(user, "old.jsonl")).toBe(file);
    expect(lstatSync(join(user.folder, "link.jsonl")).isSymbolicLink()).toBe(true);

    await succeeds(user, "replay import ash.jsonl");
    expect((await user.run("replay export ash -o store.db")).stderr).toContain("store.db is a database");
    expect((await user.run("replay export ash -o no/x.jsonl")).stderr).toBe(
      "Cannot write no/x.jsonl: there is no such file or folder.\n",
    );
  });

  it.each([
    ["--html -o", "ash"],
    ["-o", "ash.html"],
    ["-o", "ASH.HTM"],
  ])("exports a page that holds the whole log, given %s %s", async (flags, name) => {
    const user = new User({ "ash.jsonl": file });
    await succeeds(user, `replay export ash.jsonl ${flags} ${name}`);
    const [, packed] = /<script type="text\/plain"[^>]*>([^<]*)/.exec(read(user, name));
    expect(gunzipSync(Buffer.from(packed, "base64")).toString()).toBe(file);
  });

  it("leaves no draft when an export is interrupted", async () => {
    const user = new User();
    const running = user.start("replay export - -o out.jsonl");
    running.child.stdin.write(file.slice(0, -9));
    await expect.poll(() => readdirSync(user.folder), { timeout: 60_000 }).toHaveLength(1);
    running.child.kill("SIGINT");
    await running.finished;
    expect(readdirSync(user.folder)).toEqual([]);
  });

  it("finds a save whose name is that of a folder or an empty file, or looks like a path", async () => {
    const user = new User({ "ash.jsonl": file, "docs/readme": "", empty: "" });
    for (const name of ["docs", "empty", "AC/DC"]) {
      await succeeds(user, `replay fork ash.jsonl --at 1 --save ${name}`);
      expect(await succeeds(user, `replay verify ${name}`)).toContain("2 events");
    }
  });

  it("ends quietly when its reader has gone, and shows the whole game when --step has no terminal", async () => {
    const user = new User({ "ash.jsonl": file });
    const running = user.start("replay show ash.jsonl");
    running.child.stdout.destroy();
    expect(await running.finished).toMatchObject({ status: 0, stderr: "" });
    const piped = await user.run("replay show ash.jsonl --step");
    expect(piped).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("The log ends"),
      stderr: expect.stringContaining("needs a terminal"),
    });
  });

  it("exits 2 for wrong usage", async () => {
    const user = new User();
    const wrong = ["fork ash --save x", "show ash --battle 0", "state ash --at -1"];
    const runs = await Promise.all(wrong.map((args) => user.run(`replay ${args}`)));
    expect(runs.map(({ status }) => status)).toEqual([2, 2, 2]);
  });
});
