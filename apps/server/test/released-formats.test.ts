/** A site's store with teams and formats, as format 2 wrote it, and what it answered then. Neither is ever regenerated. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { games } from "@turnlog/games";
import { REPOSITORY } from "@turnlog/testing";
import { expect, test } from "vitest";
import { loadPacks } from "../../../packages/packs/src/node/index.ts";
import { refusal, reopenSite } from "./site.ts";
import { playOut, Visitor } from "./visitor.ts";

const { stoppedAt, tokenOfAda, challenge, running, finished, answers } = JSON.parse(
  readFileSync(join(REPOSITORY, "test/fixtures/format-2/site.json"), "utf8"),
);
const PACK = join(REPOSITORY, "test/fixtures/format-2/league-pack");

async function reopened() {
  const packs = loadPacks({ references: [PACK], games });
  const site = await reopenSite("format-2/site.db", Date.parse(stoppedAt) + 10_000, { packs });
  const bo = new Visitor(site.url, (await site.signIn("Bo")).body.token);
  return { ...site, ada: new Visitor(site.url, tokenOfAda), bo };
}

test("its accounts keep their teams and their ratings in each format, and a deleted one stays deleted", async () => {
  const { ada, signIn } = await reopened();
  for (const [route, answer] of Object.entries(answers))
    expect((await ada.get(route)).body).toMatchObject(answer);
  const { teams } = (await ada.get("/teams")).body;
  expect(teams.map(({ name }) => name).sort()).toEqual(["Cup team", "Half done"]);
  expect((await ada.get("/ladder?format=cup")).body.players).toHaveLength(2);
  expect(await signIn("Cy")).toMatchObject(refusal(401, "wrong-password"));

  const { team, format } = teams.find(({ id }) => id === "first");
  expect(await ada.post("/matches", { team, format, against: "bot" })).toMatchObject({ status: 201 });
});

test("its finished matches are listed in their formats, and their logs verify", async () => {
  const { ada } = await reopened();
  const { matches } = (await ada.get("/matches?status=over")).body;
  expect(matches).toMatchObject(finished);
  expect(new Set(matches.map(({ format }) => format.id))).toEqual(new Set(["cup", "dealt"]));
  for (const { id, winner } of matches)
    expect((await ada.verifiedLog(id)).at(-1)).toMatchObject({ type: "BattleEnded", data: { winner } });
});

test("a match of two a side goes on from half a turn, and a challenge can still be taken", async () => {
  const { ada, bo } = await reopened();
  expect(await ada.state(running.id)).toMatchObject({ ...running, part: 1 });
  expect(await playOut(running.id, [ada, bo], ({ choices }) => choices[0])).toMatchObject({
    ending: "played",
  });
  await ada.verifiedLog(running.id);
  expect((await ada.get("/me")).body.invitations).toMatchObject([{ id: challenge }]);
  expect((await ada.post(`/matches/${challenge}/join`, { team: "random" })).body.status).toBe("playing");
  await ada.choose(challenge, 1, "forfeit");
  await ada.verifiedLog(challenge);
});
