/** What a player is shown of a battle. */

import { parseTeam } from "@turnlog/battle";
import { beatsAt, promptAt, sceneAt } from "@turnlog/core";
import { Playthrough, packsOf } from "@turnlog/testing";
import { expect, it } from "vitest";

const packs = packsOf("league");

/** A creature with no ability but the one given. */
const creature = (heading, moves, ability = "No Ability") =>
  `${heading}\nAbility: ${ability}\n${moves.map((move) => `- ${move}\n`).join("")}\n`;

function battle(mine, theirs) {
  const game = new Playthrough(packs);
  const [player, opponent] = [mine, theirs].map((text) => parseTeam(text, packs.pinned.content));
  game.open(packs.game.teams.opening({ player, opponent }, "greedy"));
  return game;
}

const status = (game) => game.prompt.status.map(({ text }) => text.trim());
const choice = (game, name) => game.prompt.choices.find(({ label }) => label === name);
const everythingShown = ({ head, text }) => JSON.stringify([text, promptAt(head), sceneAt(head)]);

it("says whose creature acts when both are of one species, and tells the opponent's HP in hundredths", () => {
  const twin = creature("Dormayor", ["Seismic Toss"]);
  const game = battle(twin, twin);
  const { max } = sceneAt(game.head).player.gauges[0];
  const left = Math.ceil((100 * (max - 100)) / max);
  const { text } = game.answer("seismic toss");
  expect(text).toContain(
    `\nDormayor used Seismic Toss!\nThe opposing Dormayor lost ${100 - left}% (now ${left}%).`,
  );
  expect(text).toContain(
    `\nThe opposing Dormayor used Seismic Toss!\nDormayor lost 100 HP (now ${max - 100}).`,
  );
});

it("shows the same whatever the opponent's secrets are", () => {
  const mine = creature("Furnaram", ["Leer", "Flare Blitz"]);
  const shown = (theirs) => everythingShown(battle(mine, theirs).answer("leer"));
  expect(
    shown(
      creature("Dormayor @ Choice Band\nEVs: 252 HP", ["Seismic Toss", "Rest"], "Thick Fat") +
        creature("Axolava", ["Ember"]),
    ),
  ).toBe(shown(creature("Dormayor", ["Growl", "Seismic Toss"]) + creature("Pharowl", ["Roost"])));
});

it("does not give away how long sleep will last", () => {
  const game = battle(creature("Croakcap", ["Spore"]), creature("Dormayor", ["Splash"])).answer("spore");
  expect(sceneAt(game.head).opponent.tags.map(({ label }) => label)).toEqual(["Sleep"]);
});

it("shows both benches, status, stages, weather and hazards", () => {
  const game = battle(
    creature("Croakcap", ["Spikes", "Rain Dance", "Swords Dance", "Toxic"]) + creature("Axolava", ["Ember"]),
    creature("Dormayor", ["Splash"]) + creature("Pharowl", ["Roost"]),
  ).answer("spikes", "spikes", "swords", "rain", "toxic");
  expect(status(game)).toEqual(
    expect.arrayContaining([
      "Field: Rain (3 turns)",
      "Bad Poison. Opposing side: Spikes ×2",
      "Bench: 1 not seen",
      "Attack +2",
      "Bench: Axolava",
    ]),
  );
});

it("gives each move's PP, what it does and how well it would hit", () => {
  const game = battle(
    creature("Joltalope", ["Thunderbolt", "Ice Beam", "Hypnosis"]),
    creature("Cairnherd", ["Splash"]),
  );
  expect(choice(game, "Thunderbolt").detail).toMatch(/^15\/15 PP, no effect\nSpecial, power 90\. 10% chance/);
  expect(choice(game, "Hypnosis").detail).toContain("60% accurate");
  const [, share] = /about (\d+)%, super effective/.exec(choice(game, "Ice Beam").detail);
  const before = game.head;
  const hit = game.play(choice(game, "Ice Beam").action.command).find(({ type }) => type === "DamageDealt");
  expect(Math.abs(beatsAt(before, hit)[0].percent / share - 1)).toBeLessThan(0.15);
});

it("lets types make fixed damage neither stronger nor weaker, though they can stop it", () => {
  const against = (foe) =>
    choice(battle(creature("Furnaram", ["Seismic Toss"]), creature(foe, ["Splash"])), "Seismic Toss");
  for (const foe of ["Dormayor", "Croakcap"]) {
    expect(against(foe).detail).toMatch(/^20\/20 PP, deals about \d+%\n/);
    expect(against(foe).summary).toEqual(["20/20 PP", expect.stringMatching(/^deals ~\d+%$/)]);
  }
  const ghost = packs.pinned.content.species.find(({ types }) => types.includes("ghost"));
  expect(against(ghost.name).summary).toEqual(["20/20 PP", "no effect"]);
});

it("keeps a barred choice in its place, with the reason", () => {
  const game = battle(
    creature("Furnaram @ Choice Band", ["Leer", "Ember"]) + creature("Axolava", ["Ember"]),
    creature("Dormayor", ["Mean Look"]),
  ).answer("leer", "2", "switch", "axolava");
  expect(game.text).toMatch(/Furnaram cannot use Ember now\.\nFurnaram cannot switch out now\.$/);
  expect(everythingShown(game)).not.toContain("Choice Lock");
});

it("tells an item's healing once, and an ability before what it does", () => {
  const game = battle(
    creature("Furnaram @ Leftovers", ["Splash"]),
    creature("Dormayor", ["Seismic Toss"], "Intimidate"),
  );
  expect(game.text).toContain("The opposing Dormayor's Intimidate takes effect.\nFurnaram's Attack fell!");
  expect(game.answer("splash").text.match(/.*Leftovers.*/g)).toEqual([
    expect.stringMatching(/^Furnaram regained \d+ HP from Leftovers/),
  ]);
});

it("tells apart team members of one name", () => {
  const one = creature("Axolava", ["Ember"]);
  const game = battle(one + one + creature("Back (Pharowl)", ["Roost"]), one).answer("switch");
  expect(game.prompt.choices.map(({ label }) => label)).toEqual([
    "Axolava #1",
    "Axolava #2",
    "Back #3",
    "Back",
  ]);
});
