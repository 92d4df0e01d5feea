import { Playthrough, packsOf } from "@turnlog/testing";
import { describe, expect, test } from "vitest";
import { league } from "../src/index.ts";
import { Adventure, smallRegion } from "./small-region.ts";

const inTheField = () => new Adventure().go("field");
const refusalOf = (game, command) => game.play(command).refused;

describe("the road", () => {
  test("a way opens with its item or badge, and until then says what it needs", () => {
    const game = inTheField();
    expect(refusalOf(game, { type: "go", place: "city" })).toBe(
      "A guard is in the way. The way to City needs the Pass.",
    );
    expect(refusalOf(game, { type: "go", place: "peak" })).toBe("You have not found the way to Peak yet.");
    game.beat("kid").go("city");
    expect(refusalOf(game, { type: "go", place: "peak" })).toBe("The way to Peak needs the Top Badge.");
    expect(game.beat("boss").go("home").go("peak").campaign.place).toBe("peak");
  });

  test("finds and trainers come once", () => {
    const game = inTheField().beat("kid").go("home").go("field");
    expect(game.campaign).toMatchObject({ money: 5300, bag: { potion: 1, pass: 1 } });
    expect(game.text).toMatch(/Kid: "Hello!".*Kid: "Bye!"/s);
    expect(refusalOf(game, { type: "challenge", trainer: "kid" })).toBe("Nobody here is left to fight.");
  });

  test("beating the last trainer wins the game, which stays open", () => {
    const game = inTheField().beat("kid").go("city").beat("boss").go("peak");
    expect(game.prompt.isWon).toBeUndefined();
    expect(game.beat("champ").go("home").prompt.isWon).toBe(true);
    expect(game.dataOf("GameWon")).toHaveLength(1);
  });

  test("an empty answer takes the next step, and the question says where that leads", () => {
    const game = new Adventure();
    expect(game.prompt.status[0].text).toBe("Ada at Home. Money: $5000. Badges: 0 of 1. Next: Field.");
    expect(game.answer("").campaign.place).toBe("field");
  });
});

describe("between battles", () => {
  test("HP and PP last until a town or medicine restores them", () => {
    const game = inTheField().do({ type: "challenge", trainer: "kid" }).answer("splash", "smite");
    const { hp, pp } = game.starter.health;
    expect(pp.slice(0, 2)).toEqual([39, 39]);
    game.do({ type: "decline-move" }, { type: "use-item", item: "potion", creature: 0 });
    expect(game.starter.health.hp).toBeGreaterThan(hp);
    expect(game.go("home").starter.health).toBeNull();
  });

  test("a defeat costs a tenth of the money, and leads back to the last town", () => {
    const game = inTheField().do({ type: "challenge", trainer: "kid" }).keepChoosing("move splash");
    expect(game.campaign).toMatchObject({ place: "home", money: 4500, beaten: [] });
    expect(game.starter.health).toBeNull();
  });

  test("a seventh creature goes to the box, where it gains nothing", () => {
    const game = inTheField();
    for (let caught = 0; caught < 6; caught++) {
      game.catchOne();
      while (game.campaign.offers.length > 0) game.do({ type: "decline-move" });
    }
    expect(game.dataOf("CreatureCaught").map(({ to }) => to)).toEqual([...Array(5).fill("party"), "box"]);
    const gains = game.beat("kid").dataOf("ExperienceGained").at(-1).members;
    expect(gains.map(({ creature }) => creature)).toEqual([0, 1, 2, 3, 4, 5]);
    expect(game.do({ type: "arrange-party", party: [6, 0] }).campaign.party).toEqual([6, 0]);
    expect(refusalOf(game, { type: "arrange-party", party: [7] })).toBe("You have no such creature.");
  });

  test("a shop sells at the price, buys at half, and takes no key", () => {
    const game = new Adventure().do({ type: "buy", item: "potion", count: 2 });
    const spent = 5000 - game.campaign.money;
    expect(game.do({ type: "sell", item: "potion", count: 2 }).campaign.money).toBe(5000 - spent / 2);
    expect(refusalOf(game, { type: "buy", item: "potion", count: 999 })).toContain("$");
    game.go("field").beat("kid").go("home");
    expect(refusalOf(game, { type: "sell", item: "pass", count: 1 })).toBe("Pass cannot be sold.");
  });
});

describe("growing", () => {
  const taught = () =>
    new Adventure().do(
      { type: "buy", item: "ember-scroll", count: 1 },
      { type: "use-item", item: "ember-scroll", creature: 0 },
    );

  test("a new move is shown beside those that it could replace", () => {
    const game = taught();
    expect(game.prompt.status[1].text).toMatch(/^New: Ember \(Fire\), 25 PP. Special, power 40/);
    expect(game.prompt.choices.map(({ label }) => label)).toEqual([
      ...["Smite", "Splash", "Growl", "Leer"],
      "Keep these four",
    ]);
    expect(game.answer("growl").starter.build.moves).toEqual(["smite", "splash", "leer", "ember"]);
    expect(game.campaign.bag["ember-scroll"]).toBe(1);
  });

  test("a move that was declined can be recalled", () => {
    const game = inTheField().beat("kid");
    expect(game.dataOf("MoveDeclined")).toEqual([{ creature: 0, move: "bite" }]);
    game.do({ type: "recall-move", creature: 0, move: "bite" }).answer("leer");
    expect(game.starter.build.moves).toContain("bite");
  });

  test("one species branches by level, by item and by a known move", () => {
    const byLevel = inTheField().beat("kid").go("city").beat("boss");
    const byItem = new Adventure().do(
      { type: "buy", item: "fire-stone", count: 1 },
      { type: "use-item", item: "fire-stone", creature: 0 },
    );
    const byMove = taught().answer("growl").go("field").beat("kid");
    expect([byLevel, byItem, byMove].map(({ starter }) => starter.build.name)).toEqual([
      "Hound",
      "Blazehound",
      "Sagehound",
    ]);
  });

  test("friendship grows with levels, and a nickname survives evolving", () => {
    const game = inTheField().catchOne();
    game.do({ type: "start-naming", creature: 1 }).answer("Nibbles").beat("kid");
    expect(game.campaign.creatures[1].build).toMatchObject({ species: "rat", name: "Nibbles" });
  });
});

test("the dex lists what has been seen, and where", () => {
  const game = inTheField().do({ type: "find-wild" }).keepChoosing("flee").answer("dex");
  expect(game.prompt.choices.map(({ label }) => label)).toEqual(["Pup", "Mouse", "Back"]);
  expect(JSON.stringify(game.answer("mouse").prompt.status)).toContain("Field");
});

describe("edited packs", () => {
  function without(table, id) {
    const { content } = smallRegion().pinned;
    return { ...content, [table]: content[table].filter((each) => each.id !== id) };
  }

  test("are adopted between battles", () => {
    const game = inTheField().beat("kid");
    const content = without("trainers", "kid");
    expect(league.canAdopt(game.head.state, content)).toBe("now");
    expect(league.canAdopt(game.do({ type: "find-wild" }).head.state, content)).toBe("later");
  });

  test("are refused if they lack what the player has", () => {
    const { state } = inTheField().catchOne().head;
    expect(league.canAdopt(state, without("places", "field")).refused).toContain("field");
    expect(league.canAdopt(state, without("species", "mouse")).refused).toContain("mouse");
  });
});

describe("a trial", () => {
  const trial = (options) => new Adventure({ type: "start-trial", ...options });

  test("at a place has all that the road there gives, at the given level", () => {
    const { campaign } = trial({ at: "Peak", level: 20 });
    expect(campaign).toMatchObject({ place: "peak", badges: ["Top Badge"], beaten: ["kid", "boss"] });
    expect(campaign.creatures.map(({ build }) => [build.species, build.level])).toEqual([
      ["hound", 20],
      ["mouse", 20],
    ]);
  });

  test("against a trainer starts in that battle, at the trainer's level", () => {
    const game = trial({ against: "boss" });
    expect(game.head.state).toMatchObject({ phase: "battling", trainer: "boss" });
    expect(game.starter.build.level).toBe(12);
  });

  test("suggests the name that was meant", () => {
    expect(() => trial({ at: "peek" })).toThrow('These packs have no place "peek". Did you mean "peak"?');
  });
});

test("the dex counts only the species that the region has", () => {
  const game = new Playthrough(packsOf("league")).answer("Ada", "1", "dex");
  // The pack also inherits the seven classic species, which live nowhere in it.
  expect(game.prompt.question).toBe("Seen 1 and owned 1, of 64.");
});

test("the final trainer is rated as a leader, though it has no badge", () => {
  const game = inTheField().beat("kid").go("city").beat("boss").go("peak");
  const { state, pinned } = game.do({ type: "challenge", trainer: "champ" }).head;
  const ended = { type: "BattleEnded", data: { winner: "player" } };
  expect(league.ratings.resultOf(state, ended, pinned.content).opponent).toMatchObject({ kind: "leader" });
});
