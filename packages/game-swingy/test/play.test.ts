import { readAnswer, sceneAt, summaryAt } from "@turnlog/core";
import { Playthrough, packsOf } from "@turnlog/testing";
import { describe, expect, it } from "vitest";

const EMPTY = "encounters: {chance: 0}";
const CROWDED = "encounters: {chance: 100, level_offsets: [0]}";
const ALWAYS_ARTIFACTS = "artifacts: {chance: 100}";
const NO_ARTIFACTS = "artifacts: {chance: 0}";

const packs = (...yaml) => packsOf("swingy", ...yaml.map((each) => `game: swingy\n${each}`));
const roster = (...yaml) => new Playthrough(packs(...yaml));
const onMap = (heroClass, ...yaml) => roster(...yaml).answer("c", "Ada", heroClass, "p", "ada");
const reading = (game, answer) => readAnswer(game.prompt, answer, game.head.game.reservedKeys);
const types = (game, count) => game.events.slice(-count).map(({ type }) => type);
const names = (game) => game.head.state.roster.heroes.map(({ name }) => name);

describe("the roster", () => {
  it.each([
    ["1", "warrior", 5],
    ["2", "enchanter", 2],
    ["3", "peasant", 1],
    ["WARRIOR", "warrior", 5],
    ["en", "enchanter", 2],
    ["p", "peasant", 1],
  ])("takes %s for a %s, with %i of each stat", (answer, id, stat) => {
    expect(roster().answer("create", "Ada", answer).dataOf("HeroCreated")).toEqual([
      { name: "Ada", class: id, stats: { attack: stat, defense: stat, hitPoints: stat } },
    ]);
  });

  it("removes a hero, and frees the name", () => {
    const game = roster().answer("c", "Ada", "1", "c", "__proto__", "2", "r", "ada");
    expect(names(game)).toEqual(["__proto__"]);
    expect(summaryAt(game.answer("c", "ADA", "3").head)).toBe(
      "__proto__, level 1 Enchanter, and 1 other hero",
    );
  });

  it("wants a removal confirmed, and nothing else", () => {
    const confirmations = (verb) =>
      roster()
        .answer("c", "Ada", "1", verb)
        .prompt.choices.map(({ confirm }) => confirm);
    expect(confirmations("remove")).toEqual(["Remove Ada, level 1 Warrior, for good?", undefined]);
    expect(confirmations("play")).toEqual([undefined, undefined]);
  });

  it("holds at most 100 heroes", () => {
    const game = roster();
    for (let count = 0; count < 100; count++) game.answer("c", `Hero ${count}`, "1");
    expect(game.answer("c").lines.at(-1).text).toBe("The roster holds at most 100 heroes. Remove one first.");
  });

  it("says why it refuses an empty roster, a duplicate and a stranger, and records nothing", () => {
    const game = roster().answer("play", "remove");
    expect(game.text).toBe(Array(2).fill("There is no hero on the roster. Create one first.").join("\n"));
    game.answer("c", "Ada Byron", "1", "c", "ada_byron");
    expect(game.lines.at(-1).text).toMatch(/^There is already a hero called "Ada Byron"/);
    game.answer("Bo", "cancel", "play");
    expect(reading(game, "Zed").reason).toBe(
      'There is no hero called "Zed". Choose Ada Byron (1) or Back (2).',
    );
    expect(game.play({ type: "remove-hero", name: "Zed" })).toEqual({
      refused: 'There is no hero called "Zed".',
    });
    expect(types(game, 4)).toEqual(["HeroCreated", "CreationStarted", "HeroNamed", "CreationCancelled"]);
  });
});

describe("the controls", () => {
  it("keep e and v for exit and view at every prompt", () => {
    const game = roster(CROWDED, ALWAYS_ARTIFACTS);
    for (const answer of ["c", "Ada", "1", "p", "1", "n", "f", "y"]) {
      expect(["E", "v"].map((key) => reading(game, key).kind)).toEqual(["exit", "view"]);
      game.answer(answer);
    }
  });

  it("move by a first letter, east by ea, and name an arrow for each way", () => {
    const game = onMap("1", EMPTY);
    expect(game.prompt.choices.map(({ key, direction }) => `${key} ${direction}`)).toEqual([
      "n up",
      "s down",
      "w left",
      "ea right",
    ]);
    expect(
      game
        .answer("N", "w", "s", "ea", "East")
        .dataOf("HeroMoved")
        .map(({ x, y }) => `${x},${y}`),
    ).toEqual(["4,3", "3,3", "3,4", "4,4", "5,4"]);
  });

  it("accept or reject an artifact by any of their words", () => {
    const game = onMap("1", CROWDED, ALWAYS_ARTIFACTS).answer("n", "f");
    const meanings = (words) => new Set(words.split(" ").map((word) => reading(game, word).command.type));
    expect(meanings("yes y accept take ok a t o")).toEqual(new Set(["accept-artifact"]));
    expect(meanings("no n reject leave r l")).toEqual(new Set(["reject-artifact"]));
  });
});

describe("a map", () => {
  it.each(["n", "s", "w", "ea"])("is won four steps %s of its middle", (way) => {
    const game = onMap("1", EMPTY).answer(way, way, way);
    expect(game.dataOf("MapEntered")).toMatchObject([{ size: 9, level: 1, x: 4, y: 4 }]);
    expect(game.dataOf("MapWon")).toEqual([]);
    expect(game.answer(way).head.state.phase).toBe("at-roster");
  });

  it("explains itself only the first time", () => {
    const game = onMap("1", EMPTY).answer("n", "n", "n", "n", "p", "1");
    expect(game.text.match(/Enemies are hidden/g)).toHaveLength(1);
    expect(game.text).toMatch(/earns experience/);
  });

  it("marks visited cells, and rolls no cell twice and never the start", () => {
    const game = onMap("1", CROWDED, NO_ARTIFACTS).answer("n", "f", "s", "n", "s");
    expect(game.dataOf("EnemyMet")).toHaveLength(1);
    const scene = sceneAt(game.head);
    expect([2, 3, 4].map((y) => scene.markAt({ x: 4, y }))).toEqual(["unknown", "cleared", "visited"]);
    expect(scene.path().map(({ y }) => y)).toEqual([4, 3, 4, 3, 4]);
  });

  it("is won on an enemy's edge cell only after the fight and its artifact, and sums up", () => {
    const game = onMap("1", CROWDED, ALWAYS_ARTIFACTS).answer(..."n f n n f n n f n n f".split(" "));
    expect(game.dataOf("MapWon")).toEqual([]);
    expect(types(game.answer("y"), 2)).toEqual(["ArtifactAccepted", "MapWon"]);
    expect(game.text).toContain("4 steps, 4 fights won, 0 escapes, 800 experience gained.");
  });

  it("is made anew for the hero's level", () => {
    const game = onMap("1", CROWDED, NO_ARTIFACTS).answer(..."w f n f n f n f n f p 1".split(" "));
    expect(game.dataOf("LevelGained")).toMatchObject([{ level: 2, experience: 0 }]);
    expect(game.dataOf("MapEntered").at(-1)).toMatchObject({ size: 15, level: 2, x: 7, y: 7 });
    expect(sceneAt(game.head).markAt({ x: 4, y: 4 })).toBe("unknown");
  });

  it("shares all but one branch of its state with the step before, however long the walk", () => {
    const game = onMap("1", EMPTY, "map: {base: 506}");
    const objectsIn = (value, found = new Set()) => {
      if (typeof value === "object" && value !== null)
        for (const member of Object.values(value)) objectsIn(member, found.add(value));
      return found;
    };
    const copiedByStep = () => {
      const before = objectsIn(game.head.state);
      const fresh = [...objectsIn(game.answer("s").head.state)].filter((each) => !before.has(each));
      return fresh.reduce((sum, each) => sum + Object.keys(each).length, 0);
    };
    const sweep = (rows) => {
      for (let row = 0; row < rows; row++) game.answer(...Array(100).fill(row % 2 ? "w" : "ea"), "s");
    };
    expect(JSON.stringify(game.head.state).length).toBeLessThan(1000);
    sweep(2);
    const early = copiedByStep();
    sweep(20);
    expect(copiedByStep()).toBe(early);
  });
});

describe("an enemy", () => {
  it("stays, the same as before, when the hero runs and steps back", () => {
    const game = onMap("1", "encounters: {chance: 100, escape_chance: 100}").answer("n", "run");
    expect(sceneAt(game.head).position).toEqual({ x: 4, y: 4 });
    expect(sceneAt(game.head).markAt({ x: 4, y: 3 })).toBe("enemy");
    game.answer(..."n r n r n r n".split(" "));
    expect(new Set(game.dataOf("EnemyMet").map((enemy) => JSON.stringify(enemy))).size).toBe(1);
  });

  it("is escaped half of the time, and otherwise fought", () => {
    const crowded = packs(CROWDED);
    const runs = Array.from({ length: 600 }, (_, seed) =>
      new Playthrough(crowded, `${seed}`).answer("c", "Ada", "1", "p", "1", "n", "r"),
    );
    const caught = runs.filter((game) => game.dataOf("HeroEscaped").length === 0);
    expect(caught.length / runs.length).toBeCloseTo(0.5, 1);
    expect(caught.every((game) => game.dataOf("BattleEnded").length === 1)).toBe(true);
  });

  it("is fought with the sums on show", () => {
    const game = onMap("1", "encounters: {chance: 100, level_offsets: [1]}\nfights: {luck: 0}").answer(
      "n",
      "f",
    );
    expect(game.text).toContain("Ada: attack 5 on defense 2 deals 3; 2 HP / 3 + 0 luck = 0.667 hits");
    expect(game.text).toContain(": attack 2 on defense 5 deals 1; 5 HP / 1 = 5 hits");
  });

  it("deletes the hero that it beats", () => {
    const game = roster("encounters: {chance: 100, level_offsets: [9]}").answer(
      "c",
      "Ada",
      "3",
      "c",
      "Bo",
      "3",
      "p",
      "ada",
      "n",
      "f",
    );
    expect(game.events.at(-1)).toEqual({ type: "HeroDied", data: { name: "Ada" } });
    expect(names(game)).toEqual(["Bo"]);
  });
});

it("an accepted artifact replaces the one of its kind, and a rejected one changes nothing", () => {
  const game = onMap("1", CROWDED, ALWAYS_ARTIFACTS, "map: {base: 100}\nfights: {experience: 0}");
  for (let fight = 0; fight < 30; fight++) game.answer("n", "f", fight < 20 ? "yes" : "no");
  const last = (kind) => game.dataOf("ArtifactAccepted").findLast((each) => each.kind === kind).value;
  expect(sceneAt(game.head).facts.map(({ value }) => value)).toEqual(
    ["weapon", "armor", "helm"].map((kind) => `${5 + last(kind)} (${kind} +${last(kind)})`),
  );
});

describe("the bot", () => {
  it("makes a new hero whenever it has none", () => {
    const game = roster("encounters: {level_offsets: [50]}").auto(300);
    expect(game.dataOf("HeroDied").length).toBeGreaterThan(3);
    expect(game.dataOf("HeroCreated").length - game.dataOf("HeroDied").length).toBe(names(game).length);
  });

  it("is not fenced in by enemies that it can always run from", () => {
    const game = onMap("3", "encounters: {chance: 100, level_offsets: [50], escape_chance: 100}").auto(300);
    expect(game.dataOf("HeroDied").length).toBeGreaterThan(0);
  });
});

describe("packs", () => {
  it("add a class through YAML alone", () => {
    const rogue = "classes: {Rogue: {attack: 9, defense: 0, hit_points: 4, artifact_multiplier: 3}}";
    const game = onMap("rogue", rogue, CROWDED, ALWAYS_ARTIFACTS).answer("n", "f");
    expect(game.dataOf("HitsCounted")).toMatchObject([{ player: { damage: 8 }, opponent: { hits: 4 } }]);
    const [{ value, bonus }] = game.dataOf("ArtifactFound");
    expect(bonus).toBe(3 * value);
    expect(game.auto(50, "MapWon").text).toContain("Ada reaches the edge");
  });

  it("stand alone with one class, on the classic numbers and a plain Monster", () => {
    const alone = packs("extends: []\nclasses: {constructor: {attack: 5, defense: 5, hit_points: 5}}");
    const numbers = ({ classes, enemies, story, ...rest }) => rest;
    expect(numbers(alone.pinned.content)).toEqual(numbers(packs().pinned.content));
    expect(new Playthrough(alone).auto(100).text).toContain("beats the Monster!");
  });

  it("need a class", () => {
    expect(() => packs("extends: []")).toThrow("There is no class");
  });

  it("are adopted once no enemy is faced, unless a hero's class is gone", () => {
    const adoption = ({ head }, yaml) => head.game.canAdopt(head.state, packs(yaml).pinned.content);
    const game = onMap("1", CROWDED);
    expect(adoption(game, "classes: {peasant: null}")).toBe("now");
    expect(adoption(game, "classes: {warrior: null}").refused).toContain('the class "warrior"');
    expect(adoption(game.answer("n"), EMPTY)).toBe("later");
  });
});
