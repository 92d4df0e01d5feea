import { diceFor } from "@turnlog/core";
import { Playthrough } from "@turnlog/testing";
import { encode } from "fast-png";
import { describe, expect, it } from "vitest";
import { readMap } from "../src/league/maps/rxdata.ts";
import {
  choices,
  commonEvent,
  converted,
  door,
  doorTo,
  event,
  exit,
  gameFiles,
  importedWorld,
  jump,
  label,
  page,
  ruby,
  setVariable,
  text,
  turnOn,
  when,
} from "./map-sources.ts";

const ball = (species, number) =>
  event(
    "Ball",
    page(
      [
        text("This one?"),
        choices({ Yes: [ruby(`pbAddPokemon(:${species}, 7)`), setVariable(7, number)], No: [] }),
      ],
      { graphic: "Object ball" },
    ),
    page([], { needs: [7, 1] }),
  );
const LEADER = event(
  "EV002",
  page([
    text("\\bFight me, \\PN!"),
    when('TrainerBattle.start(:LEADER_Ann, "Ann")', [
      text("Take the Moss Badge."),
      ruby("$player.badges[0] = true\npbReceiveItem(:TM01)"),
      turnOn("A"),
    ]),
  ]),
  page([text("Come again.")], { needs: "A" }),
);
const MAPS = {
  1: ["Intro", [event("Intro", page([text("Welcome!"), door(3)], { trigger: 3 }))]],
  2: ["Elmwick", [doorTo(3), doorTo(4), LEADER]],
  3: ["\\PN's house", [doorTo(2), ball("NEWT", 1), ball("EFT", 2)], 2],
  4: [
    "Mart",
    [
      doorTo(2),
      event(
        "Clerk",
        page([
          when("$player.badge_count >= 1", [ruby("pbPokemonMart([\n  :ODDBALL, :SUPERPOTION\n])"), exit]),
          ruby("pbPokemonMart([:ODDBALL])"),
        ]),
      ),
      event("Mayor Tull", page([text("Hello."), turnOn(1)]), page([text("You again.")], { needs: 1 })),
    ],
    2,
  ],
  5: [
    "Marsh",
    [
      event(
        "Item",
        page([when("Kernel.pbItemBall(PBItems::LEFTOVERS)", [turnOn("A")])], { graphic: "Object ball" }),
        page([], { needs: "A" }),
      ),
      event(
        "Trainer(3)",
        page(
          [text("Hey!"), when('pbTrainerBattle(PBTrainers::KID,"Bo",_I("Oh, no."),true,0)', [turnOn("A")])],
          { trigger: 2 },
        ),
      ),
    ],
  ],
  6: ["Demo Town", [doorTo(2)]],
};
const PBS = {
  "PBS/map_connections.txt": "2,North,0,5,South,4",
  "PBS/map_metadata.txt":
    "[002]\nOutdoor = true\nMapPosition = 0,13,12\nBattleBack = field\n[005]\nMapPosition = 0,13,11\nWeather = Rain,100",
};
const withEvents = (...events) => gameFiles({ ...MAPS, 2: ["Elmwick", [...MAPS[2][1], ...events]] }, PBS);

function playing(...events) {
  const game = new Playthrough(importedWorld(withEvents(...events)).packs).answer("Ada", "newt");
  game.lines.length = 0;
  return game;
}

describe("a game with maps", () => {
  it("has them as its places, with houses folded in and the unreached left out", () => {
    const { places, people, packs } = importedWorld(gameFiles(MAPS, PBS));
    expect(places).toEqual([
      {
        ...{
          id: "elmwick",
          name: "Elmwick",
          kind: "town",
          position: { x: 0, y: 1 },
          ways: [{ to: "marsh" }],
          gym: "leader-ann-ann",
        },
        shop: ["odd-ball"],
        stock: [{ if: [{ badges: 1 }], items: ["super-potion"] }],
      },
      expect.objectContaining({
        id: "marsh",
        kind: "route",
        weather: "rain",
        trainers: ["kid-bo"],
        finds: [{ item: "leftovers", count: 1 }],
      }),
    ]);
    expect(people).toMatchObject([{ name: "Mayor Tull", at: "elmwick", in: "Mart" }]);
    expect(packs.warnings).toEqual([]);
  });

  it("keeps its trainers' lines, badges and gifts, its starters, and its switches' names", () => {
    const { trainers, species, campaign, result, packs } = importedWorld(gameFiles(MAPS, PBS));
    expect(trainers).toMatchObject([
      {
        before: "Fight me, {trainer}!",
        badge: "Moss Badge",
        on_beaten: [{ say: "Take the Moss Badge." }, { give: { item: "tm01" } }, { say: "Come again." }],
      },
      { before: "Hey!", after: "Oh, no.", doubles: true },
    ]);
    expect(species.filter(({ starter }) => starter).map(({ id }) => id)).toEqual(["newt", "eft"]);
    expect([campaign.starting_level, campaign.on_start.at(-1)]).toEqual([7, { say: "Welcome!" }]);
    expect(result.files.get("places/001-elmwick.yaml")).toContain("- set: Met the mayor");
    expect(new Playthrough(packs).auto(3000, "GameWon").dataOf("GameWon")).toHaveLength(1);
  });

  it("gives a rival a team for each starter", () => {
    const fight = (version) => when(`TrainerBattle.start(:KID, "Bo", ${version})`, []);
    const { trainers } = importedWorld(
      withEvents(event("Rival", page([when([1, 7, 0, 1, 0], [fight(1)], [fight(0)])], { trigger: 1 }))),
    );
    expect(trainers.find(({ team }) => team.length === 2 && team[0].if_starter).team).toMatchObject([
      { level: 20, if_starter: "newt" },
      { level: 6, if_starter: "eft" },
    ]);
  });

  it("gives nothing twice when what ends the gift is not understood, and reports that", () => {
    const giver = event(
      "Gran",
      page([text("Here."), ruby("pbReceiveItem(:SUPERPOTION, 2)\nrememberGran(3)")]),
      page([text("Weekend!")], { needs: 2 }),
    );
    expect(playing(giver).answer("gran", "gran").dataOf("ItemReceived")).toMatchObject([
      { item: "super-potion", count: 2 },
    ]);
    expect(importedWorld(withEvents(giver)).report).toMatch(
      /1 event with the Ruby "rememberGran"\nData\/Map002.rxdata: Elmwick, event 4 \(Gran\): partial/,
    );
  });

  it("lets a one-time creature be caught once", () => {
    const { people } = importedWorld(
      withEvents(
        event("Idol", page([ruby("WildBattle.start(:EFT, 9)"), turnOn("A")]), page([], { needs: "A" })),
      ),
    );
    expect(people[0]).toMatchObject({ if: [{ not: [{ flag: ["Elmwick 4 A"] }] }] });
    expect(JSON.stringify(people[0].scene)).toContain('"battle":{"level":9,"species":"eft"}');
  });

  it("follows a jump forwards, and plays a loop once", () => {
    const commands = [
      label("top"),
      text("Well?"),
      choices({ Again: [jump("top")], Enough: [jump("end")] }),
      text("Middle."),
      label("end"),
      text("Bye."),
    ];
    expect(playing(event("Sage", page(commands))).answer("sage", "enough").text).not.toContain("Middle");
  });

  it("names a damaged map, and goes on without it", () => {
    const files = gameFiles(MAPS, PBS);
    const { places, problems } = importedWorld({
      ...files,
      "Data/Map005.rxdata": files["Data/Map005.rxdata"].slice(0, 99),
    });
    expect([places.map(({ id }) => id), problems]).toEqual([
      ["elmwick"],
      ["Data/Map005.rxdata: This file is damaged. Skipped it."],
    ]);
  });

  it("brings pictures and music along", () => {
    const png = encode({ width: 1, height: 1, data: new Uint8Array(4) });
    const media = {
      "Graphics/Trainers/KID.png": png,
      "Graphics/Battlebacks/Field_bg.png": png,
      "Graphics/Pokemon/Back/NEWT.png": png,
      "Audio/BGM/tune.ogg": "OggS tune",
    };
    const { places, trainers, species } = importedWorld(gameFiles(MAPS, { ...PBS, ...media }));
    for (const asset of [places[0].backdrop, places[0].music, trainers[1].sprite, species[0].back_sprite])
      expect(asset).toMatch(/^sha256:/);
  });
});

describe("any input", () => {
  const RUBY = [
    'TrainerBattle.start(:KID, "Bo", pbGet(7))',
    "pbReceiveItem(:TM01, 99999)",
    "$bag.remove(:TM01)",
    "WildBattle.start(:EFT, 900)",
    "pbMoveTutorChoose(:SINGE)",
    "$bag.has?(:TM01) || !$game_switches[1]",
    "$player.money >= 5",
    "$player.money -= 9",
    'system("x")',
    "((((",
    '"',
    "if x",
    "pbPokemonMart([:TM01, 3, [])",
    "pbAddPokemon(:EFT, 30)",
    'TrainerBattle.start(:KID, "Bo", :LEADER_Ann, "Ann")',
  ];
  const WORDS = ["", "{x} {#y}", "\\v[1]: <<", "null", "A: b", "- #", "x".repeat(5000)];

  it("of random events gives a pack that loads with no warning", () => {
    for (let seed = 0; seed < 12; seed++) {
      const random = diceFor(`events ${seed}`).rules(0);
      const some = (most, make) => Array.from({ length: random.int(0, most) }, make);
      const commands = (depth) =>
        some(4, () =>
          random.pick([
            () => text(random.pick(WORDS)),
            () => ruby(some(3, () => random.pick(RUBY)).join("\n")),
            () => turnOn(random.pick([1, 2, 3, "A"])),
            () => setVariable(7, random.int(-1, 3)),
            () =>
              random.pick([
                label("a"),
                jump("a"),
                exit,
                commonEvent(random.pick([1, 9])),
                door(random.int(0, 7)),
              ]),
            ...(depth > 0
              ? [
                  () =>
                    when(
                      random.pick([...RUBY, [0, 1, 0], [1, 7, 0, 2, random.int(0, 6)], [2, "A", 1]]),
                      commands(depth - 1),
                      commands(depth - 1),
                    ),
                  () => choices(Object.fromEntries(some(3, () => [random.pick(WORDS), commands(depth - 1)]))),
                ]
              : []),
          ])(),
        );
      const pages = () =>
        some(3, () =>
          page(commands(4), {
            trigger: random.int(0, 5),
            ...random.pick([{}, ...[1, 2, "A", [7, 2]].map((needs) => ({ needs }))]),
          }),
        );
      const { packs } = importedWorld(withEvents(...some(14, () => event(random.pick(WORDS), ...pages()))));
      expect(
        packs.warnings.map(({ message, source }) => `${message} ${source}`),
        `seed ${seed}`,
      ).toEqual([]);
    }
  });

  it("of damaged bytes is read as a map or refused", () => {
    const files = gameFiles(MAPS, PBS);
    const random = diceFor("bytes").rules(0);
    const readable = Array.from({ length: 600 }, () => {
      const bytes = Uint8Array.from(files["Data/Map004.rxdata"]);
      for (let left = random.int(1, 3); left > 0; left--)
        bytes[random.int(0, bytes.length - 1)] = random.int(0, 255);
      try {
        return readMap(bytes).events.length > 0 ? [bytes] : [];
      } catch {
        return [];
      }
    }).flat();
    expect(readable.length).toBeGreaterThan(50);
    for (const bytes of readable.slice(0, 15))
      expect(converted({ ...files, "Data/Map004.rxdata": bytes }).figures.counts.places).toBe(2);
  });
});
