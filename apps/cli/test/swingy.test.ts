import { User } from "@turnlog/testing";
import { expect, it } from "vitest";

const typed = (answers) => answers.replaceAll(" ", "\n");

it("is played by single letters, leaves on e, and resumes on the same map", async () => {
  const user = new User({ "calm.yaml": "game: swingy\nencounters: {chance: 0}" });
  const first = await user.run(
    "play --pack calm.yaml --save s",
    typed("p c Ada 1 c ADA Bo 3 p Zed ada N ea e w"),
  );
  expect(first).toMatchObject({ status: 0, stderr: "" });
  expect(first.stdout).toMatch(
    /no hero on the roster.*already a hero called "Ada".*no hero called "Zed".*Ada walks east/s,
  );
  expect(first.stdout).not.toContain("walks west");

  const { stdout } = await user.run("play --save s", typed("n n n"));
  expect(stdout).toMatch(/^\| \. \. \. \. o @ \. \. \. \|.*\n\| \. \. \. \. o \. \. \. \. \|/m);
  expect(stdout).toMatch(/wins the map!\n5 steps, 0 fights won.*Roster/s);
});

it("is played on and on by the bot, within 80 columns, in a log that verifies", async () => {
  const user = new User();
  const { status, stdout } = await user.run("play swingy --save bot --seed 1 --auto 300");
  expect(status).toBe(0);
  expect(stdout).toMatch(/reaches level 3!.*Saved\. Resume with/s);
  expect(stdout.split("\n").filter((row) => row.length > 80)).toEqual([]);
  expect((await user.run("replay verify bot")).status).toBe(0);
});
