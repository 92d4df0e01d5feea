import { packFile } from "@turnlog/testing";
import { describe, expect, it } from "vitest";
import { readLog } from "../index.ts";
import { loadLeague } from "./index.ts";

const league = await loadLeague();
const SEATS = ["player", "opponent"];
const teams = { player: league.randomTeam({ seed: "1" }), opponent: league.randomTeam({ seed: "2" }) };

function step(battle, bot) {
  const asked = SEATS.filter((seat) => battle.choices(seat).length > 0);
  return battle.play(Object.fromEntries(asked.map((seat) => [seat, bot.choose(battle.view(seat))])));
}

function playedOut(start, bot = league.bot("greedy", { seed: "b" })) {
  const steps = [start];
  while (steps.at(-1).winner === undefined) steps.push(step(steps.at(-1), bot));
  return steps;
}

describe("a battle", () => {
  it("never changes, so the same choices can be played from it again", () => {
    const battle = league.battle({ teams, seed: "7" });
    const before = battle.view();
    const chosen = { player: battle.choices("player")[0], opponent: battle.choices("opponent")[0] };
    const { events } = battle.play(chosen);
    expect(battle.view()).toEqual(before);
    expect(battle.play(chosen).events).toEqual(events);
  });

  it("is not changed by what its caller does to the teams, events, choices or views", () => {
    const own = structuredClone(teams);
    const battle = league.battle({ teams: own, seed: "7" });
    own.player[0].moves.length = 0;
    battle.events[0].data.player.team[0].stats.hp = 1;
    battle.choices("player").length = 0;
    battle.view("player").sides.player.team[0].stats.attack = 1;
    expect(playedOut(battle).at(-1).log()).toBe(
      playedOut(league.battle({ teams, seed: "7" }))
        .at(-1)
        .log(),
    );
  });

  it("starts from a team as it is now, though that has fought before", () => {
    const own = structuredClone(teams);
    const first = () => league.battle({ teams: own, seed: "7" }).events[0].data.player.team[0].build;
    const [build, other] = [own.player[0], own.opponent[0]];
    const changes = [
      ...Object.entries({
        name: "Rex",
        level: 7,
        nature: "bashful",
        friendship: 3,
        item: null,
        ability: null,
      }),
      ["gender", build.gender === "male" ? "female" : "male"],
      ["teraType", "fire"],
      ["species", other.species],
    ];
    for (const [key, value] of changes) {
      first();
      build[key] = value;
      expect(first()).toEqual(build);
    }
    for (const stat of Object.keys(build.ivs)) {
      for (const spread of [build.ivs, build.evs]) {
        spread[stat] = 13;
        expect(first()).toEqual(build);
      }
    }
    build.moves[0] = "no-such-move";
    expect(first).toThrow('There is no move "no-such-move".');
  });

  it("gives a log of the very events that it showed, which verifies, also after other dice", async () => {
    const early = playedOut(league.battle({ teams, seed: "7" })).slice(0, 4);
    const late = playedOut(early.at(-1).reseed("other")).slice(1);
    const log = await readLog(packFile(late.at(-1).log()));
    const logged = await log.fold([], (all, { type, data }) => [...all, { type, data }]);
    const shown = [...early, ...late].flatMap(({ events }) => events);
    expect(logged.filter(({ type }) => !/^(GameStarted|ExhibitionArranged|Reseeded)$/.test(type))).toEqual(
      shown,
    );
    expect(await log.verify()).toEqual({ ok: true });
  });

  it("keeps its position and changes its dice when reseeded", () => {
    const battle = league.battle({ teams, seed: "7" });
    expect(battle.reseed("8").view()).toEqual(battle.view());
    expect(playedOut(battle.reseed("8")).at(-1).view()).not.toEqual(playedOut(battle).at(-1).view());
  });

  it("shows a seat only the other side's first creature, in hundredths and with no moves", () => {
    const { sides } = league.battle({ teams, seed: "7" }).view("player");
    expect(sides.player.team).toHaveLength(6);
    expect(sides.opponent).toMatchObject({
      unseen: 5,
      team: [{ hp: 100, maxHp: 100, moves: [], stats: null }],
    });
  });

  it("picks one of several teams by its number or name", () => {
    const text = "=== Leaf ===\nBulbasaur\n- Vine Whip\n\n=== Rock ===\nOnix\n- Tackle";
    for (const team of [2, "rock"])
      expect(league.parseTeam(text, { team })).toMatchObject([{ species: "onix" }]);
    expect(() => league.parseTeam(text, { team: 3 })).toThrow('There is no team "3"');
  });

  it("names the legal choices when it refuses one, and takes any spelling of a move", () => {
    const team = league.parseTeam("Bulbasaur\n- Vine Whip\n\nOnix\n- Tackle");
    const battle = league.battle({ teams: { player: team, opponent: team }, seed: 1 });
    expect(() => battle.play({ player: "switch 1", opponent: "switch 2" })).toThrow(
      'The player cannot choose "switch 1" now. The legal choices are "move vine-whip" and "switch 2".',
    );
    expect(() => battle.play({ player: "switch 2" })).toThrow("The opponent has to choose too.");
    expect(battle.play({ player: "move VINEWHIP", opponent: "switch 2" }).view().turn).toBe(2);
    expect(() => playedOut(battle).at(-1).play({})).toThrow("The battle is over");
  });

  it("tells one's own position from a foe's, however the choice is spelt", () => {
    const team = league.parseTeam("Bulbasaur\n- Vine Whip\n\nOnix\n- Tackle");
    const battle = league.battle({ teams: { player: team, opponent: team }, format: "doubles", seed: 1 });
    const logAfter = (player) => battle.play({ player, opponent: "move vine-whip 1" }).log();
    expect(logAfter("move Vine Whip -2")).toContain('"move vine-whip -2"');
    expect(logAfter("move Vine Whip 2")).toContain('"move vine-whip 2"');
    expect(() => logAfter("move vine-whip -1")).toThrow('cannot choose "move vine-whip -1"');
  });

  it("counts a seed in characters, as a log does", () => {
    expect(league.battle({ teams, seed: "🎲".repeat(200) }).log()).toContain("🎲".repeat(200));
    expect(() => league.battle({ teams, seed: "🎲".repeat(201) })).toThrow("at most 200 characters");
  });

  it("says what is wrong with a team", () => {
    const battleWith = (player) => () => league.battle({ teams: { ...teams, player } });
    expect(battleWith("Onix")).toThrow("The player's team must be a list of creatures");
    expect(battleWith([{ ...teams.player[0], level: 101 }])).toThrow("team[0].level must be at most 100");
    expect(battleWith([{ ...teams.player[0], item: "nothing" }])).toThrow('There is no item "nothing".');
  });
});

describe("teams and bots", () => {
  it("reads back a team that it wrote", () => {
    expect(league.parseTeam(league.formatTeam(teams.player))).toEqual(teams.player);
  });

  it.each(["random", "greedy", "search"])("the bot %s repeats its choices for a seed", (name) => {
    const threes = { player: teams.player.slice(0, 3), opponent: teams.opponent.slice(0, 3) };
    const logOf = () =>
      playedOut(league.battle({ teams: threes, seed: "3" }), league.bot(name, { seed: 1, budget: 20 }))
        .at(-1)
        .log();
    expect(logOf()).toBe(logOf());
  });

  it("names the bots, and what a bot needs", () => {
    expect(() => league.bot("best")).toThrow("The bots are random, greedy and search.");
    expect(() => league.bot("random").choose(league.battle({ teams }).view())).toThrow(
      "needs one seat's view",
    );
  });
});

describe("a format", () => {
  const pack = `game: league
formats:
  Cup: {actives: 2, picks: 4, level: 50, gimmicks: terastallize, bans: {moves: splash}}
  Lottery: {random_teams: true}`;
  const loadCup = () => loadLeague({ packs: [packFile(pack)] });

  it("is played by the same loop, with a log that verifies and keeps the Tera types", async () => {
    const cup = await loadCup();
    const team = cup
      .randomTeam({ seed: "1", format: "cup" })
      .map((build) => ({ ...build, teraType: "ghost" }));
    const start = cup.battle({ teams: { player: team, opponent: team }, format: "cup", seed: "1" });
    expect(start.choices("player")).toEqual([1, 2, 3, 4, 5, 6].map((place) => `pick ${place}`));
    expect(start.view().sides.player.team[0]).toMatchObject({ level: 50, teraType: "ghost" });
    const end = playedOut(start, cup.bot("random", { seed: "b" })).at(-1);
    expect(await (await readLog(packFile(end.log()))).verify()).toMatchObject({ ok: true });
  });

  it("lists a team's problems, and refuses to battle with it", async () => {
    const cup = await loadCup();
    const banned = cup.parseTeam("Furnaram\n- Ember\n\nWhale (Beaconwhal)\n- Splash");
    const problem = "Creature 2 (Whale): Splash is banned in Cup.";
    expect(cup.checkTeam(banned, { format: "cup" })).toContain(problem);
    expect(cup.checkTeam(banned)).toEqual(["Creature 2 (Whale): Beaconwhal cannot learn Splash."]);
    expect(cup.checkTeam([{ ...banned[0], item: "x" }])).toEqual([
      'Creature 1 (Furnaram): There is no item "x".',
    ]);
    expect(() => cup.battle({ teams: { player: banned, opponent: banned }, format: "cup" })).toThrow(problem);
    expect(() => cup.randomTeam({ format: "cup", level: 5 })).toThrow("always 50");
  });

  it("of random teams deals them from the seed, and no other does", async () => {
    const cup = await loadCup();
    const dealt = (seed) => cup.battle({ format: "lottery", seed }).view();
    expect(dealt("1")).toEqual(dealt("1"));
    expect(dealt("1")).not.toEqual(dealt("2"));
    expect(() => cup.battle({ format: "cup" })).toThrow('"teams" must be an object');
  });
});
