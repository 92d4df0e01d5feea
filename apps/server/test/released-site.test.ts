/** A site's store as format 1 wrote it, which is never regenerated. It holds every kind of event that a site keeps. */
import { expect, test } from "vitest";
import { refusal, reopenSite } from "./site.ts";
import { playOut, Visitor } from "./visitor.ts";

const STOPPED_AT = Date.parse("2026-12-25T19:31:06Z");
const TOKEN_OF_ADA = "fdYAVEPSFfCfubrm7pnwLlUDavbmSZRwkEIf6dSJ0Ok";
const OPEN = "c0af10854e612d5af86d";
/** Ada has chosen for the third step, and Bo has not. */
const RUNNING = "5f8d4674cdcad09b7918";

/** The site, started this many seconds after it was stopped, and with another pack than its matches have. */
async function reopened(seconds) {
  const site = await reopenSite("format-1/site.db", STOPPED_AT + 1000 * seconds);
  return { ...site, ada: new Visitor(site.url, TOKEN_OF_ADA) };
}

test("its accounts keep their sessions, passwords and ratings", async () => {
  const { ada, signIn } = await reopened(10);
  expect((await ada.get("/me")).body).toMatchObject({ account: { name: "Ada" }, matches: [{ id: RUNNING }] });
  expect(await signIn("Zoë")).toMatchObject(refusal(401, "wrong-password"));
  expect(await signIn("Zoë", "battery staple")).toMatchObject({ body: { name: "Zoë" } });
  expect(await signIn("Cy")).toMatchObject(refusal(403, "disabled"));
  expect((await ada.get("/ladder")).body.players).toEqual([
    { name: "Ada", rating: 1000, games: 2 },
    { name: "Bo", rating: 999, games: 2 },
    { name: "Zoë", rating: 998, games: 2 },
  ]);
});

test("its finished matches are listed, and their logs verify", async () => {
  const { stranger, signIn, url } = await reopened(10);
  const zoe = new Visitor(url, (await signIn("Zoë", "battery staple")).body.token);
  const { matches } = (await zoe.get("/matches?status=over")).body;
  expect(matches).toMatchObject([
    { ending: "played", winner: "opponent", rated: false },
    { ending: "forfeit", winner: "player", rated: true },
    { ending: "played", winner: "opponent", rated: true },
    { ending: "timeout", winner: "player", rated: true },
  ]);
  for (const { id, winner, rated } of matches) {
    expect(await stranger.state(id)).toMatchObject({ rated });
    expect((await zoe.verifiedLog(id)).at(-1)).toMatchObject({ type: "BattleEnded", data: { winner } });
  }
});

test("its unfinished matches go on, with the choice that was already made", async () => {
  const { ada, signIn, url } = await reopened(10);
  const bo = new Visitor(url, (await signIn("Bo")).body.token);
  expect(await ada.state(RUNNING)).toMatchObject({ step: 3, chosen: "move bite", waitingFor: ["opponent"] });
  expect(await playOut(RUNNING, [ada, bo], ({ choices }) => choices[0])).toMatchObject({ ending: "played" });
  await ada.verifiedLog(RUNNING);
  expect((await ada.post(`/matches/${OPEN}/join`, { team: "random" })).body.status).toBe("playing");
  await ada.choose(OPEN, 1, "forfeit");
  await ada.verifiedLog(OPEN);
});

test("opened a day later, its open match has expired, and its running one has lost no time", async () => {
  const { ada } = await reopened(24 * 60 * 60);
  await expect
    .poll(() => ada.state(RUNNING))
    .toMatchObject({ status: "playing", deadline: expect.stringMatching(/^2026-12-26/) });
  await expect.poll(() => ada.state(OPEN)).toMatchObject({ ending: "expired" });
});
