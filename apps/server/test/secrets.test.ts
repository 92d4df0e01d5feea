/** Nothing hidden leaks: these tests look at every byte that a server sends. */
import { expect, test } from "vitest";
import { creature, siteWithPlayers, smallPack, TOSS } from "./site.ts";
import { playOut, startMatch } from "./visitor.ts";

/** Every route that tells anything of a match, with the refusals too. */
async function lookAround(visitor, id) {
  const match = `/matches/${id}`;
  for (const path of [match, `${match}?since=0`, `${match}/log`, "/matches", "/ladder", "/me", "/site"])
    await visitor.get(path);
  await visitor.post(`${match}/rematch`);
  await visitor.choose(id, 99, "move leer");
  await visitor.choose(id, 1, "move splash");
}

/** What the other seat and a spectator are sent, but for times and the match's own id and hash. No roll matters. */
async function bytesOf(keeper, { team, pending }) {
  const { ash, misty, stranger } = await siteWithPlayers({ packs: smallPack() });
  const [secretive, other] = keeper === "player" ? [ash, misty] : [misty, ash];
  const plain = creature("Hare", ["Seismic Toss", "Leer"]) + creature("Newt");
  const [first, second] = keeper === "player" ? [team, plain] : [plain, team];
  const { id, seedHash } = (await ash.post("/matches", { team: first })).body;
  const onlookers = [other, stranger];
  for (const each of onlookers) await lookAround(each, id);
  await misty.post(`/matches/${id}/join`, { team: second });

  const streams = await Promise.all(onlookers.map((each) => each.live(id)));
  const heard = async (step, waiting) => {
    for (const { until } of streams)
      await until((state) => state.step === step && state.waitingFor.length === waiting);
    for (const each of onlookers) await lookAround(each, id);
  };
  await heard(1, 2);
  await secretive.choose(id, 1, "move leer");
  await heard(1, 1);
  await other.choose(id, 1, "move seismic-toss");
  await heard(2, 2);
  await secretive.choose(id, 2, pending);
  await heard(2, 1);
  return onlookers.map(({ received }) => received.map((text) => withoutIds(text, id, seedHash)));
}

function withoutIds(text, id, seedHash) {
  return text
    .replaceAll(id, "ID")
    .replaceAll(seedHash, "HASH")
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, "TIME");
}

const ONE = {
  team: creature("Tortoise @ Choice Specs", ["Leer", "Ember"], "Ability: Thick Fat") + creature("Newt"),
  pending: "move leer",
};
// With 176 HP in place of 175, a blow of 50 leaves the same 72%.
const ANOTHER = {
  team:
    creature(
      "Tortoise",
      ["Rest", "Super Fang", "Leer"],
      "Ability: Shadow Tag",
      "EVs: 8 HP / 252 Atk",
      "Brave Nature",
    ) + creature("Digger (Wombat) @ Leftovers", ["Ember"]),
  pending: "switch 2",
};

test.each(["player", "opponent"])(
  "the bytes are the same whatever the %s's seed, bench, moves, item, ability, HP and choice",
  async (keeper) => {
    const [one, another] = await Promise.all([bytesOf(keeper, ONE), bytesOf(keeper, ANOTHER)]);
    expect(another).toEqual(one);
    for (const received of one) expect(received.join()).toContain("Tortoise lost 28% (now 72%)");
  },
);

test("that comparison notices what has been shown", async () => {
  const frailer = { ...ONE, team: ONE.team.replace("Ability", "IVs: 0 HP\nAbility") };
  const [one, another] = await Promise.all([bytesOf("player", ONE), bytesOf("player", frailer)]);
  for (const index of [0, 1]) expect(another[index]).not.toEqual(one[index]);
});

test("a trapped seat finds out by trying to switch, and chooses again, and the other hears nothing of it", async () => {
  const { ash, misty } = await siteWithPlayers({ packs: smallPack() });
  const id = await startMatch(ash, misty, [creature("Hare") + creature("Newt"), ANOTHER.team]);
  const [own, other] = await Promise.all([ash.live(id), misty.live(id)]);
  expect((await own.until(() => true)).choices).toEqual([TOSS, "switch 2"]);
  for (const _ of ["once", "again"]) {
    const { body } = await ash.choose(id, 1, "switch 2");
    expect(body).toMatchObject({ step: 1, chosen: null, choices: [TOSS], view: { choices: [TOSS] } });
  }
  const { display } = await own.until(({ choices }) => choices.length === 1);
  expect(JSON.stringify(display.prompt)).toContain("Hare cannot switch out now.");
  await ash.choose(id, 1, TOSS);
  await other.until(({ waitingFor }) => waitingFor.length === 1);
  expect(other.messages).toHaveLength(2);
  expect((await misty.choose(id, 1, "move leer")).body.step).toBe(2);
  expect(ash.received.join()).not.toMatch(/shadow/i);
});

test("through a whole match, nobody is sent the seed, a creature before it is out, or another's exact HP", async () => {
  const { ash, misty, stranger } = await siteWithPlayers();
  const id = await startMatch(ash, misty);
  const onlookers = { player: ash, opponent: misty, spectator: stranger };
  const streams = await Promise.all(Object.values(onlookers).map((each) => each.live(id)));
  await playOut(id, [ash, misty]);
  for (const { until } of streams) await until(({ status }) => status === "over");
  const sent = Object.entries(onlookers).map(([seat, { received }]) => [
    seat,
    received.filter((text) => !text.includes('"status":"over"')),
  ]);

  const log = await stranger.verifiedLog(id);
  const lineups = log.find(({ type }) => type === "BattleStarted").data;
  const speciesOf = (side) => lineups[side]?.team.map(({ build }) => build.species) ?? [];
  const firstOut = new Map();
  let step = 1;
  for (const [index, { type, data, metadata }] of log.entries()) {
    if (metadata.command?.type === "choose" && !log[index + 1].metadata.command) step++;
    const species = type === "SwitchedIn" && speciesOf(data.side)[data.index];
    if (species && !firstOut.has(species)) firstOut.set(species, step);
  }

  for (const [index, [seat, texts]] of sent.entries()) {
    const all = [...speciesOf("player"), ...speciesOf("opponent")];
    // A form's name holds that of its base.
    const isInAForm = (each) => all.some((other) => other !== each && other.split("-").includes(each));
    const strangers = all.filter((each) => !speciesOf(seat).includes(each) && !isInAForm(each));
    for (const text of texts) {
      const now = Number(/"step":(\d+)/.exec(text)?.[1] ?? 0);
      const hidden = [
        log[0].data.seed.slice(-64),
        ...strangers.filter((each) => !(firstOut.get(each) <= now)),
      ];
      expect(hidden.filter((secret) => new RegExp(`\\b${secret}\\b`, "i").test(text))).toEqual([]);
    }
    const far = seat === "spectator" ? ["player", "opponent"] : ["opponent"];
    const frames = streams[index].messages
      .flatMap(({ display }) => display?.reports ?? [])
      .flatMap((report) => report.frames);
    const gauges = frames.flatMap(({ scene }) => (scene ? far.flatMap((side) => scene[side].gauges) : []));
    expect(new Set(gauges.map(({ max, inPercent }) => `${max} ${inPercent}`))).toEqual(new Set(["100 true"]));
    const changes = frames
      .flatMap(({ beats }) => beats)
      .filter(({ kind, side }) =>
        kind === "hit" ? far.some((each) => each !== side) : /heal|hurt/.test(kind) && far.includes(side),
      );
    expect(changes.map(({ damage, amount }) => damage ?? amount)).toEqual(
      changes.map(({ percent = 0 }) => percent),
    );
    const aboutFar = frames
      .flatMap(({ lines }) => lines)
      .filter(({ text }) => seat === "spectator" || text.startsWith("The opposing"));
    expect(aboutFar.filter(({ text }) => /\d HP/.test(text))).toEqual([]);
  }
});

/** The same for a team that is kept, queued and previewed, and for picks that are made and taken back. */
async function bytesBeforeTheBattle({ moves, item, picks }) {
  const { ash, misty, stranger } = await siteWithPlayers({ packs: smallPack() });
  const team = creature(`Tortoise @ ${item}`, moves) + creature("Newt", moves) + creature("Hare", moves);
  const look = async (...paths) => {
    for (const each of [misty, stranger])
      for (const path of ["/teams", "/me", "/matches", "/players?name=Ash", ...paths]) await each.get(path);
  };
  await ash.send("PUT", "/teams/mine", { name: item, team });
  await ash.post("/queue", { team, format: "cup" });
  await look();
  const { match: id } = (
    await misty.post("/queue", { team: creature("Hare") + creature("Newt"), format: "cup" })
  ).body;
  const live = await misty.live(id);
  const { seedHash } = await live.until(() => true);
  await ash.choose(id, 1, (await ash.state(id)).choices[picks[0]]);
  await ash.choose(id, 1, "undo");
  for (const pick of picks) {
    await look(`/matches/${id}?since=0`);
    expect(await ash.choose(id, 1, (await ash.state(id)).choices[pick])).toMatchObject({ status: 200 });
  }
  await live.until(({ waitingFor }) => waitingFor.length === 1);
  await look(`/matches/${id}?since=0`);
  expect(live.messages).toHaveLength(2);
  return [misty, stranger].map(({ received }) => received.map((text) => withoutIds(text, id, seedHash)));
}

test("the bytes are the same whatever a kept or queued team holds, and whoever is picked in the preview", async () => {
  const [one, another] = await Promise.all([
    bytesBeforeTheBattle({ moves: ["Leer"], item: "Leftovers", picks: [0, 0] }),
    bytesBeforeTheBattle({ moves: ["Rest", "Super Fang"], item: "Choice Specs", picks: [2, 1] }),
  ]);
  expect(another).toEqual(one);
  for (const received of one) expect(received.join()).toContain("Tortoise");
});
