import { User } from "@turnlog/testing";
import { expect, test } from "vitest";
import { creature, openSite, smallPack } from "../../server/test/site.ts";

const PASSWORD = "correct horse";

test("a script's refused team is named by file and line, and its password is never printed", async () => {
  const { url } = await openSite({ packs: smallPack() });
  const user = new User({ "mine.txt": creature("Hare", ["Hyper Beam"]) });
  const answers = ["sign up", "Ash", PASSWORD, "practise"].join("\n");
  const { status, stdout, stderr } = await user.run(["online", url, "--team", "mine.txt"], answers);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^mine\.txt:3: .*Hyper Beam/)]);
  expect(stdout).toContain("Ash: rated 1000");
  expect(stdout).not.toContain(PASSWORD);
});

test("a script queues in a format, and another declines its challenge", async () => {
  const { url, signUp } = await openSite({ packs: smallPack() });
  const misty = await signUp("Misty");
  expect((await new User().run(["online", url, "--format", "triples"])).stderr).toContain(
    "It offers singles, doubles and cup.",
  );
  const terminal = new User().start(["online", url, "--format", "doubles"]);
  terminal.type("sign up", "Ash", PASSWORD, "name", "misty");
  await terminal.sees(/Waiting for an opponent/);
  await misty.post(`/matches/${(await misty.get("/me")).body.invitations[0].id}/decline`);
  await terminal.sees(/The challenge was declined/);
  terminal.type("find");
  await terminal.sees(/Looking for an opponent in Doubles/);
  await misty.post("/queue", { team: "random", format: "doubles" });
  terminal.type("forfeit", "exit");
  await terminal.sees(/Ash vs Misty\. Doubles, random teams/);
  await terminal.sees(/Misty won: you forfeited/);
  expect((await terminal.finished).status).toBe(0);
});
