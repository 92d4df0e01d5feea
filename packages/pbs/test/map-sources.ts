/** Small games with maps, written as RPG Maker would store them. */
import { dump, RubyObject } from "@hyrious/marshal";
import { packFrom } from "@turnlog/testing";
import { importFiles, problemLines } from "../src/index.ts";
import { GAME, library } from "./league-sources.ts";

function object(fields) {
  const made = new RubyObject(Symbol.for("RPG::Thing"));
  for (const [key, value] of Object.entries(fields)) made[Symbol.for(`@${key}`)] = value;
  return made;
}

const command = (code, ...parameters) => [{ code, indent: 0, parameters }];
const inside = (commands) => commands.flat().map((each) => ({ ...each, indent: each.indent + 1 }));

export const text = (words) => command(101, words);
export const ruby = (code) =>
  code.split("\n").flatMap((line, index) => command(index === 0 ? 355 : 655, line));
export const door = (map) => command(201, 0, map, 1, 1);
export const turnOn = (id) => (typeof id === "string" ? command(123, id, 0) : command(121, id, id, 0));
export const setVariable = (id, value) => command(122, id, id, 0, 0, value);
export const label = (name) => command(118, name);
export const jump = (name) => command(119, name);
export const exit = command(115);
export const commonEvent = (id) => command(117, id);

/** `test` is Ruby, or the command's own parameters. */
export const when = (test, then, otherwise = []) => [
  ...command(111, ...(typeof test === "string" ? [12, test] : test)),
  ...inside(then),
  ...command(411),
  ...inside(otherwise),
  ...command(412),
];

export const choices = (arms) => [
  ...command(102, Object.keys(arms), 0),
  ...Object.entries(arms).flatMap(([answer, body], index) => [
    ...command(402, index, answer),
    ...inside(body),
  ]),
  ...command(404),
];

/** `needs` is a switch, a self switch, or a variable with its value. */
export function page(commands, { trigger = 0, graphic = "NPC 01", needs } = {}) {
  const condition =
    typeof needs === "number"
      ? { switch1_valid: true, switch1_id: needs }
      : typeof needs === "string"
        ? { self_switch_valid: true, self_switch_ch: needs }
        : needs
          ? { variable_valid: true, variable_id: needs[0], variable_value: needs[1] }
          : {};
  const list = commands.flat().map(object);
  return object({
    trigger,
    condition: object(condition),
    graphic: object({ character_name: graphic }),
    list,
  });
}

export const event = (name, ...pages) => object({ name, pages });
export const doorTo = (map) => event("Door", page([door(map)], { trigger: 1, graphic: "" }));

/** `maps` are by number: a name, the events, and perhaps the map that it is inside of. Map 1 is the start. */
export function gameFiles(maps, others = {}) {
  const numbered = (items) => new Map(items.map((item, index) => [index + 1, item]));
  const infos = Object.entries(maps).map(([id, [name, , parent = 0]]) => [
    Number(id),
    object({ name, parent_id: parent }),
  ]);
  const mapFiles = Object.entries(maps).map(([id, [, events]]) => [
    `Data/Map${id.padStart(3, "0")}.rxdata`,
    dump(object({ events: numbered(events), autoplay_bgm: true, bgm: object({ name: "Tune" }) })),
  ]);
  const { trainerTypes, ...tables } = GAME;
  return {
    ...Object.fromEntries(Object.entries(tables).map(([kind, written]) => [`PBS/${kind}.txt`, written])),
    "PBS/trainer_types.txt": trainerTypes,
    "Data/MapInfos.rxdata": dump(new Map(infos)),
    "Data/System.rxdata": dump(
      object({
        start_map_id: 1,
        switches: [null, "Met the mayor", "s:pbIsWeekday(0)"],
        variables: [...Array(7).fill(null), "Starter choice"],
      }),
    ),
    "Data/CommonEvents.rxdata": dump([
      null,
      object({ list: [text("Again."), commonEvent(1), commonEvent(1)].flat().map(object) }),
    ]),
    ...Object.fromEntries(mapFiles),
    ...others,
  };
}

export function converted(files) {
  const found = Object.entries(files).map(([path, contents]) => {
    const bytes = Buffer.from(contents);
    return [path, { size: bytes.length, read: () => bytes }];
  });
  return importFiles(new Map(found), library);
}

/** Converts, and then loads the pack as the game would. */
export function importedWorld(files) {
  const result = converted(files);
  const packs = packFrom(result.files);
  return {
    ...packs.pinned.content,
    packs,
    result,
    report: result.files.get("import-report.txt"),
    problems: problemLines(result),
  };
}
