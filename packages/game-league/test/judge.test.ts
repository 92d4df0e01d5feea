import { lineupOf, parseTeam, recruiterFor, rulebookOf, startBattle } from "@turnlog/battle";
import { diceFor } from "@turnlog/core";
import { packsOf } from "@turnlog/testing";
import { beforeEach, expect, test } from "vitest";
import { league } from "../src/index.ts";

// None of these was in the pack that the judge was fitted on.
const INVENTED = `game: league
conditions:
  Torpor: { kind: status, hooks: [{ when: before-move, chance: 80, block: true }] }
moves:
  Nibble: { type: normal, power: 35 }
  Lull: { type: normal, effects: [{ start: torpor }] }
  Mend: { type: normal, effects: [{ user: { heal: 1/2 } }] }
  Surge: { type: normal, effects: [{ user: { stages: { attack: 3 } } }] }
  Bluff: { type: normal, power: 250, hooks: [{ when: using, block: true }] }`;

let [content, book, rules] = [];
beforeEach(() => {
  content ??= packsOf("league", INVENTED).pinned.content;
  [book, rules] = [rulebookOf(content), league.battles.rulesOf(content)];
});
const dice = () => diceFor("judge").rules(0);

function battleOf(...teams) {
  const [player, opponent] = teams.map((team) => lineupOf("", team, book));
  return startBattle({ player, opponent }, book, dice()).battle;
}
const team = (...sets) =>
  parseTeam(
    sets.map((set) => set.replace(": ", "\nAbility: No Ability\n- ").replaceAll(", ", "\n- ")).join("\n\n"),
    content,
  );
const after = (battle, player, opponent) => rules.resolve(battle, { player, opponent }, dice()).battle;
function favouriteIn(battle) {
  const policy = rules.policy(battle, "player");
  return rules.choices(battle, "player")[policy.indexOf(Math.max(...policy))];
}
const mirror = (moves) => battleOf(team(`Dormayor: ${moves}`), team("Dormayor: Nibble"));

test("a mirror match is even, and swapping the sides swaps the chances", () => {
  const random = dice();
  const [one, other] = [1, 2].map(() =>
    recruiterFor(book, 50)
      .team(random)
      .map((each) => ({ ...each, ability: null })),
  );
  expect(rules.winChance(battleOf(one, one))).toBeCloseTo(0.5, 10);
  expect(rules.winChance(battleOf(one, other)) + rules.winChance(battleOf(other, one))).toBeCloseTo(1, 10);
});

test.each([
  ["Lull", "move lull"],
  ["Surge", "move surge"],
  ["Bluff", "move nibble"],
  ["Mend", "move nibble"],
])("a healthy creature with Nibble and the invented %s picks %s", (move, choice) => {
  expect(favouriteIn(mirror(`Nibble, ${move}`))).toBe(choice);
});

test("an invented status counts against its holder, and is not tried again", () => {
  const start = mirror("Nibble, Lull");
  const lulled = after(start, "move lull", "move nibble");
  expect(rules.winChance(lulled)).toBeGreaterThan(0.75);
  expect(favouriteIn(lulled)).toBe("move nibble");
});

test("a worn creature heals with an invented move", () => {
  let battle = mirror("Nibble, Mend, Splash");
  while (battle.player.team[0].hp > 0.3 * battle.player.team[0].member.stats.hp)
    battle = after(battle, "move splash", "move nibble");
  expect(favouriteIn(battle)).toBe("move mend");
});

test("a creature that is outclassed makes way for the answer on the bench", () => {
  const battle = battleOf(
    team("Beaconwhal: Water Gun", "Hedgemony: Earthquake"),
    team("Joltalope: Thunderbolt"),
  );
  expect(favouriteIn(battle)).toBe("switch 2");
});

test("a foe that has only attacked is expected to go on so, and one that has switched less", () => {
  const start = battleOf(team("Dormayor: Splash"), team("Dormayor: Nibble", "Furnaram: Nibble"));
  const plainnessAfter = (...choices) =>
    rules.plainness(
      rules.view(
        choices.reduce((at, each) => after(at, "move splash", each), start),
        "player",
      ),
    );
  const attacks = Array(4).fill("move nibble");
  expect(plainnessAfter(...attacks)).toBeGreaterThan(plainnessAfter());
  expect(plainnessAfter(...attacks, "switch 2")).toBeLessThan(plainnessAfter(...attacks));
});

test("a foe's unseen attacks are seldom better than the one that it chose, but may be better against others", () => {
  const guessedAgainst = (species) => {
    const start = battleOf(
      team(`${species}: Splash, Double-Edge`),
      team("Axolava: Earth Power, Flamethrower"),
    );
    const view = rules.view(after(start, "move splash", "move earth-power"), "player");
    return Array.from({ length: 40 }, (_, index) => rules.sample(view, diceFor("judge").bot(index))).filter(
      ({ opponent }) =>
        opponent.team[0].member.build.moves.some((id) => /^(flamethrower|fire-blast)$/.test(id)),
    ).length;
  };
  // Fire would have done more to the first, and less to the second.
  expect(guessedAgainst("Dormayor")).toBeLessThan(12);
  expect(guessedAgainst("Skerrapin")).toBeGreaterThan(24);
});
