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
