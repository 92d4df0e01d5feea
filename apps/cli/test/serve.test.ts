import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { REPOSITORY, User } from "@turnlog/testing";
import { expect, test } from "vitest";
import { PASSWORD, Visitor } from "../../server/test/visitor.ts";

const [, BOT] = /```js\n(.*?)```/s.exec(readFileSync(join(REPOSITORY, "docs/http-api.md"), "utf8"));

test("a host serves a site from the store of their saves, and the manual's bot plays on it", async () => {
  const host = new User({ "bot.mjs": BOT });
  await host.run("play --save private --auto 5");
  const serving = host.start("serve --port 0 --invite lantern --format Singles");
  const [url] = await serving.sees(/http:\/\/[\d.:]+/);
  const stranger = new Visitor(url);
  const ash = new Visitor(
    url,
    (await stranger.post("/accounts", { name: "Ash", password: PASSWORD, invite: "lantern" })).body.token,
  );
  expect((await ash.get("/site")).body.formats).toMatchObject([{ id: "singles" }]);
  const { id } = (await ash.post("/matches", { team: "random" })).body;

  const live = await ash.live(id);
  const bot = promisify(execFile)(process.execPath, ["bot.mjs", url, "Robot", PASSWORD, "lantern"], {
    cwd: host.folder,
  });
  const [state] = await Promise.all([
    (async () => {
      const first = await live.until(({ step }) => step === 1);
      await ash.choose(id, 1, first.choices[0]);
      await live.until(({ step }) => step > 1);
      await ash.choose(id, 2, "forfeit");
      return ash.state(id);
    })(),
    bot,
  ]);
  expect(state).toMatchObject({ status: "over", winner: "opponent" });
  expect((await bot).stdout).toBe(`${id}: Robot won.\n`);

  writeFileSync(join(host.folder, "match.jsonl"), (await stranger.get(`/matches/${id}/log`)).body);
  const commands = [
    "replay verify match.jsonl",
    "saves --json",
    "ladder",
    "saves copy --to backup.db",
    "accounts reset-password ash",
  ];
  const [verified, saves, ladder, copied, reset] = await Promise.all(
    commands.map((words) => host.run(words)),
  );
  expect([verified, saves, ladder, copied, reset]).toMatchObject(
    commands.map(() => ({ status: 0, stderr: "" })),
  );
  expect(saves.stdout.match(/"name": ?"\w+"/g)).toEqual([expect.stringContaining("private")]);
  expect(ladder.stdout).not.toContain("Robot");
  expect(
    JSON.parse((await host.run("accounts list --json --store backup.db")).stdout).accounts,
  ).toMatchObject([{ name: "Ash" }, { name: "Robot" }]);
  expect((await ash.get("/me")).body.account).toBeNull();
  expect(
    await stranger.post("/sessions", { name: "Ash", password: /\S+$/m.exec(reset.stdout)[0] }),
  ).toMatchObject({ status: 201 });

  serving.child.kill("SIGINT");
  expect(await serving.finished).toMatchObject({ status: 0, stderr: "" });
});
