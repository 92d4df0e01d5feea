import { User } from "@turnlog/testing";
import { expect, test } from "vitest";

const VGC = "--pack national-dex --format gen9vgc2025regi";
const KYOGRE = "Kyogre @ Leftovers\nAbility: Drizzle\nTera Type: Grass\n- Surf\n";

test("a team that a format deals is legal in it, and plays a battle that verifies and resumes", async () => {
  const team = (await new User().run(`team random --seed 1 ${VGC}`)).stdout;
  expect(team).toMatch(/Level: 50\nTera Type: /);
  const user = new User({ "team.txt": team });
  expect((await user.run(`team check team.txt ${VGC}`)).stdout).toContain(
    "is legal in [Gen 9] VGC 2025 Reg I",
  );
  const command = `battle team.txt --save cup --seed 1 --bot greedy ${VGC}`;
  expect((await user.run(command)).status).toBe(0);
  expect((await user.run(`${command} --auto`)).stdout).toMatch(/^Resuming "cup".*You (won|lost) the battle/s);
  expect((await user.run("replay verify cup")).status).toBe(0);
  expect((await user.run("battle --save cup --format gen9ou")).stderr).toContain(
    "is in the format gen9vgc2025regi, not gen9ou",
  );
});

test("a team or a format that needs a bundled pack says which", async () => {
  const user = new User({ "team.txt": KYOGRE });
  for (const command of [
    "battle team.txt",
    "team check team.txt",
    "battle --format gen9ou",
    "arena --format gen9ou",
  ]) {
    expect(await user.run(command)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("--pack national-dex"),
    });
  }
  expect((await user.run("team random --format dubles")).stderr).toContain('Did you mean "doubles"?');
});

test("a team that the format does not allow starts nothing, and is told where it may play", async () => {
  const user = new User({ "team.txt": KYOGRE });
  const { status, stderr } = await user.run("battle team.txt --pack national-dex --format gen9ou");
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /team.txt:1: Kyogre is banned in \[Gen 9\] OU\..*or give --format .*gen9customgame/s,
  );
  expect((await user.run("saves")).stdout).not.toContain("battle-1");
  expect((await user.run(`team random --level 60 ${VGC}`)).stderr).toContain("the level is always 50");
});

test("the arena plays two a side", async () => {
  const { stdout } = await new User().run(
    "arena --format doubles --battles 20 --policy random --threads 1 --json",
  );
  expect(JSON.parse(stdout)).toMatchObject({ format: "doubles", battles: 20 });
});
