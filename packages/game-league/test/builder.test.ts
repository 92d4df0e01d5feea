import { buildTeam, diceFor, findOptions, KIND_FIELD } from "@turnlog/core";
import { packsOf } from "@turnlog/testing";
import { describe, expect, it } from "vitest";

function building({ game, pinned: { content } }, format, team = "", seed = "builder") {
  const random = diceFor(seed).bot(0);
  const builder = {
    sheet: buildTeam(game, content, { team, format }, random),
    edit(change) {
      builder.sheet = buildTeam(game, content, { team: builder.sheet.team, format, ...change }, random);
      return builder.sheet;
    },
    set: (member, field, value) => builder.edit({ action: "set", member, field, value }),
    options: (member, field, search) =>
      findOptions(game, content, { team: builder.sheet.team, format, member, field, search }).options.map(
        ({ id }) => id,
      ),
    problemsInAMatch: () =>
      game.matches.readTeam(builder.sheet.team, content, { format, adjust: false }).problems ?? [],
  };
  return builder;
}

describe("in the national dex", () => {
  let loaded = null;
  const packs = () => {
    loaded ??= packsOf("league", "game: league\nextends: national-dex");
    return loaded;
  };

  it.each(["singles", "gen9ou", "gen9nationaldex", "gen9vgc2025regi"])(
    "what is suggested can play %s",
    (format) => {
      for (const seed of ["a", "b", "c"]) {
        const builder = building(packs(), format, "", seed);
        for (const [member, species] of ["garchomp", "clefable", "rotom-wash"].entries())
          builder.set(member, KIND_FIELD, species);
        expect(builder.edit({ action: "fill" })).toMatchObject({ hasRoom: false, members: { length: 6 } });
        expect(builder.problemsInAMatch()).toEqual([]);
      }
    },
  );

  it("offers only what the format allows", () => {
    const [ou, free] = ["gen9ou", "singles"].map((format) =>
      building(packs(), format, "Garchomp\n- Earthquake"),
    );
    expect([ou, free].map((each) => each.options(1, KIND_FIELD, "mewtwo"))).toEqual([[], ["mewtwo"]]);
    expect([ou, free].map((each) => each.options(0, "ability"))).toEqual([
      ["rough-skin"],
      ["sand-veil", "rough-skin"],
    ]);
    expect([ou.options(0, "move 2", "outrage"), ou.options(0, "move 2", "ice beam")]).toEqual([
      ["outrage"],
      [],
    ]);
    expect([ou.options(0, "item", "sitrus"), ou.options(0, "item", "hyper potion")]).toEqual([
      ["sitrus-berry"],
      [],
    ]);
  });

  it("works out stats and weaknesses, and spends no more EVs than there are", () => {
    const builder = building(packs(), "gen9vgc2025regi", "Garchomp\nEVs: 252 Atk\n- Earthquake");
    builder.set(0, "nature", "jolly");
    builder.set(0, "effort speed", "252");
    const { members, weaknesses, problems } = builder.set(0, "effort hp", "252");
    expect(members[0].stats.map(({ total }) => total)).toEqual([184, 182, 115, 90, 105, 169]);
    expect([members[0].stats[0].effort.value, members[0].effortLeft]).toEqual([6, 0]);
    expect(weaknesses.map(({ badge }) => badge.label.toLowerCase()).sort()).toEqual([
      "dragon",
      "fairy",
      "ice",
    ]);
    expect(problems).toEqual([expect.stringContaining("at least 4")]);
  });
});

it("edits no text that it cannot read, so no line is lost", () => {
  const team = "Furnaram\n- Embr";
  const builder = building(packsOf("league"), "singles", team);
  expect(builder.sheet).toMatchObject({ team, unreadable: [{ line: 2 }] });
  expect(() => builder.edit({ action: "fill" })).toThrow(/Line 2/);
});

it("gives a readable team after any edits that it offers", () => {
  const random = diceFor("edits").bot(0);
  const builder = building(packsOf("league"), "singles");
  for (let count = 0; count < 150; count++) {
    const { members } = builder.sheet;
    const member = random.int(0, Math.min(members.length, 5));
    const { picks = [], numbers = [], stats = [] } = members[member] ?? {};
    const { field, least, most } = random.pick([
      { field: KIND_FIELD },
      ...picks,
      ...numbers,
      ...stats.map(({ effort }) => effort),
    ]);
    const values = most ? [String(random.int(least, most))] : builder.options(member, field);
    if (values.length > 0) builder.set(member, field, random.pick(values));
    if (count % 10 === 9) builder.edit({ action: random.pick(["remove", "lead", "suggest"]), member });
    expect(builder.sheet.unreadable).toEqual([]);
  }
});
