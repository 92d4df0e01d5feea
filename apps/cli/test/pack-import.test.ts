import { readdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { filesIn, Playthrough, packFrom, referenceData, User } from "@turnlog/testing";
import { describe, expect, it } from "vitest";

const ONE_PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const GAME = {
  "game/PBS/types.txt": "[NORMAL]\nName = Normal\n",
  "game/PBS/moves.txt":
    "[BONK]\nType = NORMAL\nCategory = Physical\nPower = 40\n[SULK]\nType = NORMAL\nCategory = Status\n",
  "game/PBS/pokemon.txt": "[PUP]\nName = Pup\nBaseStats = 50,50,0,50,50,50\nMoves = 1,BONK\n",
};

const packIn = (user, folder) => packFrom(filesIn(join(user.folder, folder)));

it("imports a game, says what it changed, and the pack plays at once", async () => {
  const user = new User(GAME);
  expect(await user.run("pack import game/PBS -o packs/mine")).toEqual({
    status: 0,
    stderr: "",
    stdout: `pokemon.txt:3: PUP has base defense 0, outside 1 to 9999. Used 1.

Imported 1 species, 1 move and 1 type.
       1  problem in the source, repaired or skipped
       1  status move, left out

Starters: Pup
Leader: Pup at level 15

That is only its species and plain attacks. For the whole game, with its maps, trainers and story, import with --game league.

Every item above is listed in packs/mine/import-report.txt
Play it with: turnlog play --pack packs/mine
`,
  });
  expect(readdirSync(user.folder).sort()).toEqual(["game", "packs"]);
  expect(await user.run("pack check packs/mine")).toMatchObject({ status: 0, stderr: "" });
  const played = await user.run("play --pack packs/mine --seed 1 --auto 30");
  expect(played).toMatchObject({ status: 0, stdout: expect.stringContaining("Pup used BONK!") });
});

it("finds PBS in a game's folder, and reads extra files but not forms or metrics", async () => {
  const user = new User({
    ...GAME,
    "game/PBS/Pokemon_Extra.TXT": "[KIT]\nTypes = SOUND\nBaseStats = 9,9,9,9,9,9\nMoves = 1,HUM\n[PUP]\n",
    "game/PBS/moves_extra.txt": "[HUM]\nType = SOUND\nCategory = Special\nPower = 20\n",
    "game/PBS/types_extra.txt": "[SOUND]\n",
    "game/PBS/pokemon_forms.txt": "[PUP,1]\n",
    "game/PBS/pokemon_metrics_extra.txt": "[GHOST]\n",
    "game/PBS/pokemonforms.txt": "[PUP-1]\n",
  });
  const { stdout } = await user.run("pack import game -o mine");
  expect(stdout).toContain("Pokemon_Extra.TXT:5: PUP is already defined at pokemon.txt:1.");
  expect(stdout).toContain("types: pokemon_forms.txt, pokemon_metrics_extra.txt, pokemonforms.txt\n");
  expect(packIn(user, "mine").pinned.content.species).toMatchObject([
    { id: "pup" },
    { id: "kit", types: ["sound"], moves: ["hum"] },
  ]);
});

it("shows a hundred problems, keeps all in the report, and prints no control character", async () => {
  const pokemon = `${GAME["game/PBS/pokemon.txt"]}${"\u001b]0;title\u0007\n".repeat(60)}`;
  const user = new User({ ...GAME, "game/PBS/pokemon.txt": pokemon });
  const { stdout } = await user.run("pack import game -o mine");
  expect(stdout).toContain("... and 21 more problems in the report.");
  expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  const report = readFileSync(join(user.folder, "mine/import-report.txt"), "utf8");
  expect(report.match(/^pokemon\.txt:\d+/gm)).toHaveLength(121);
});

it.each([
  ["game -o new --game knight", "An Essentials game cannot become a Knight pack."],
  ["game -o mine", "mine already exists, and an import never overwrites anything."],
  ["game -o mine/notes.txt", "mine/notes.txt already exists"],
  ["game -o mine/notes.txt/new", "mine/notes.txt/new cannot be written"],
  ["nowhere -o new", "nowhere does not exist."],
  ["game/PBS/moves.txt -o new", "game/PBS/moves.txt is not a folder."],
  ["mine -o new", "mine has no pokemon.txt, moves.txt or types.txt."],
])("refuses `pack import %s` and changes nothing", async (words, message) => {
  const user = new User({ ...GAME, "mine/notes.txt": "precious" });
  const before = readdirSync(user.folder, { recursive: true });
  const finished = await user.run(`pack import ${words}`);
  expect(finished).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
  expect(readdirSync(user.folder, { recursive: true })).toEqual(before);
  expect(readFileSync(join(user.folder, "mine/notes.txt"), "utf8")).toBe("precious");
});

it("imports a game into League with its sprites, and prints JSON", async () => {
  const png = Buffer.from(ONE_PIXEL, "base64");
  const pokemon = ["PUP", "KIT", "CUB"].map(
    (id, index) => `[${index + 1}]\nInternalName=${id}\nBaseStats=9,9,9,9,9,9\nMoves=1,BONK\n`,
  );
  const user = new User({
    ...GAME,
    "game/PBS/pokemon.txt": pokemon.join(""),
    "game/PBS/Abilities.txt": "[ODD]\nName = Odd\n",
    "game/Graphics/Pokemon/front/Pup.PNG": png,
    "game/Graphics/Battlers/002.png": png,
    "game/Graphics/Battlers/003.png": "GIF89a",
  });
  const { stdout, status } = await user.run("pack import game/PBS -o mine --game League --json");
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    moves: { exact: ["bonk", "sulk"], approximate: [], missing: [] },
    abilities: { exact: [], approximate: [], missing: ["odd"] },
    items: { exact: [], approximate: [], missing: [] },
    shortfalls: [{ table: "abilities", id: "odd", file: "Abilities.txt", line: 1, uses: 0 }],
    problems: [
      { file: "pokemon.txt", line: 9, message: "CUB has a picture that is not a PNG inside. Left it out." },
    ],
  });
  const sprite = `data:image/png;base64,${png.toString("base64")}`;
  const { content, assets } = packIn(user, "mine").pinned;
  expect(content.species.map((each) => assets.get(each.sprite))).toEqual([sprite, sprite, undefined]);
});

it("names the limit that a huge file is past", async () => {
  const user = new User(GAME);
  truncateSync(join(user.folder, "game/PBS/moves.txt"), 33 * 2 ** 20);
  expect((await user.run("pack import game -o new")).stderr).toContain("past the limit of 32 MiB");
});

describe.skipIf(!referenceData)("real games (needs TURNLOG_REFERENCE_DATA)", () => {
  async function importAndWin(sample, speciesCount) {
    const user = new User();
    const finished = await user.run([
      "pack",
      "import",
      join(referenceData, "samples/pbs", sample),
      "-o",
      "new",
    ]);
    expect(finished).toMatchObject({ status: 0, stderr: "" });
    const packs = packIn(user, "new");
    const { content } = packs.pinned;
    expect(content.species).toHaveLength(speciesCount);
    const starters = content.species.filter(({ starter }) => starter).map(({ name }) => name);
    expect(starters).toEqual(["Bulbasaur", "Charmander", "Squirtle"]);
    for (const starter of starters) {
      const game = new Playthrough(packs).answer("Robin", starter, "").auto(1500, "GameWon");
      expect(game.dataOf("GameWon"), starter).toHaveLength(1);
    }
    return { content, stdout: finished.stdout };
  }

  it("Essentials v21, whose chart is PokeAPI's", async () => {
    const { content } = await importAndWin("essentials-v21", 898);
    const charmander = content.species.find(({ id }) => id === "charmander");
    expect(charmander.base_stats).toMatchObject({ speed: 65, special_attack: 60 });

    const rows = (file) =>
      readFileSync(join(referenceData, "vectors/pokeapi", file), "utf8")
        .trim()
        .split("\n")
        .slice(1)
        .map((row) => row.split(","));
    const names = new Map(rows("types.csv"));
    const pairs = rows("type_efficacy.csv").map(([from, to, percent]) => [
      names.get(from),
      names.get(to),
      percent / 100,
    ]);
    const chart = new Map(content.types.map(({ id, against }) => [id, against]));
    expect(pairs).toHaveLength(324);
    expect(pairs.map(([from, to]) => [from, to, chart.get(from)[to] ?? 1])).toEqual(pairs);
  });

  it.each([
    ["jermon", 10],
    ["anomaly", 3],
  ])("%s, whose maps become %i places, is won by the bot, and its save verifies", async (name, places) => {
    const user = new User();
    const source = join(referenceData, "samples/games", name);
    const imported = await user.run(["pack", "import", source, "-o", "new", "--game", "league"]);
    expect(imported).toMatchObject({ status: 0, stderr: "" });
    const packs = packIn(user, "new");
    expect([packs.warnings, packs.pinned.content.places.length]).toEqual([[], places]);
    expect(new Playthrough(packs).auto(3000, "GameWon").dataOf("GameWon")).toHaveLength(1);
  });

  it("Essentials v19", async () => {
    const { stdout } = await importAndWin("essentials-v19", 809);
    expect(stdout).not.toContain("in the source");
  });

  it("Q.Qore, a fan game with faults", async () => {
    const { stdout } = await importAndWin("q-qore", 1566);
    expect(stdout).toContain("moves.txt:675: FLORALHEALING is already defined at moves.txt:643.");
    expect(stdout).toContain("pokemon.txt:18507: MEDIAWIKI has base defense 0");
  });
});
