/** RPG Maker XP's data files, which are Ruby's Marshal format. Whatever a file holds, what comes out has these types. */
import { decodeText, isObject, UNPRINTABLE } from "@turnlog/core";
import { unmarshal } from "./marshal.ts";

export type Parameter = number | string | readonly string[];

export interface EventCommand {
  readonly code: number;
  readonly indent: number;
  readonly parameters: readonly Parameter[];
}

export const TRIGGERS = ["talk", "touch", "sight", "autorun", "parallel"] as const;

export interface EventPage {
  readonly trigger: (typeof TRIGGERS)[number];
  /** The name of its picture on the map, or "". */
  readonly graphic: string;
  /** It can be the live page only while these are on, and this variable has reached this value. */
  readonly switches: readonly number[];
  readonly selfSwitch: string | undefined;
  readonly variable: { readonly id: number; readonly least: number } | undefined;
  readonly commands: readonly EventCommand[];
}

export interface MapEvent {
  readonly id: number;
  readonly name: string;
  readonly pages: readonly EventPage[];
}

export interface MapData {
  readonly events: readonly MapEvent[];
  readonly music: string | undefined;
}

export interface MapInfo {
  readonly id: number;
  readonly name: string;
  /** The map that it is inside of in the editor's tree, or 0. */
  readonly parent: number;
}

export interface SystemData {
  readonly start: number;
  /** By number. */
  readonly switches: readonly string[];
  readonly variables: readonly string[];
}

/** Objects can be shared within a file, so a small one can stand for far more than any map has. */
const MOST_READ = 4_000_000;

export function readMapInfos(bytes: Uint8Array): MapInfo[] {
  const reader = new Reader();
  return reader.entries(unmarshal(bytes)).map(([id, info]) => ({
    id,
    name: reader.text(field(info, "name")),
    parent: whole(field(info, "parent_id")),
  }));
}

export function readSystem(bytes: Uint8Array): SystemData {
  const [reader, root] = [new Reader(), unmarshal(bytes)];
  const names = (key: string): string[] => reader.list(field(root, key)).map((name) => reader.text(name));
  return {
    start: whole(field(root, "start_map_id")),
    switches: names("switches"),
    variables: names("variables"),
  };
}

/** Their commands, by number. */
export function readCommonEvents(bytes: Uint8Array): EventCommand[][] {
  const reader = new Reader();
  return reader.list(unmarshal(bytes)).map((event) => reader.commands(event));
}

export function readMap(bytes: Uint8Array): MapData {
  const [reader, root] = [new Reader(), unmarshal(bytes)];
  if (!(field(root, "events") instanceof Map)) throw new TypeError("it holds no map");
  const events = reader.entries(field(root, "events")).map(([id, event]) => ({
    id,
    name: reader.text(field(event, "name")),
    pages: reader.list(field(event, "pages")).map((page) => reader.page(page)),
  }));
  const music = field(root, "autoplay_bgm") === true ? reader.text(field(field(root, "bgm"), "name")) : "";
  return { events, music: music || undefined };
}

function field(owner: unknown, name: string): unknown {
  return isObject(owner) ? Reflect.get(owner, Symbol.for(`@${name}`)) : undefined;
}

function whole(value: unknown): number {
  return typeof value === "number" && Number.isSafeInteger(value) ? value : 0;
}

class Reader {
  #left = MOST_READ;

  list(value: unknown): unknown[] {
    if (!Array.isArray(value)) return [];
    this.#spend(value.length);
    return value;
  }

  /** In the order of their numbers. */
  entries(value: unknown): [number, unknown][] {
    const entries = this.list(value instanceof Map ? [...value] : []).map((entry) => this.list(entry));
    return entries.map(([id, each]): [number, unknown] => [whole(id), each]).sort(([a], [b]) => a - b);
  }

  text(value: unknown): string {
    if (!(value instanceof Uint8Array) || value.length === 0) return "";
    this.#spend(value.length >> 2);
    return decodeText(value).text.replace(UNPRINTABLE, " ").normalize("NFC");
  }

  page(page: unknown): EventPage {
    const condition = field(page, "condition");
    const stated = (key: string): boolean => field(condition, `${key}_valid`) === true;
    const number = (key: string): number => whole(field(condition, key));
    return {
      trigger: TRIGGERS[whole(field(page, "trigger"))] ?? "talk",
      graphic: this.text(field(field(page, "graphic"), "character_name")),
      switches: ["switch1", "switch2"].filter(stated).map((key) => number(`${key}_id`)),
      selfSwitch: stated("self_switch") ? this.text(field(condition, "self_switch_ch")) : undefined,
      variable: stated("variable")
        ? { id: number("variable_id"), least: number("variable_value") }
        : undefined,
      commands: this.commands(page),
    };
  }

  commands(owner: unknown): EventCommand[] {
    return this.list(field(owner, "list")).map((command) => ({
      code: whole(field(command, "code")),
      indent: whole(field(command, "indent")),
      parameters: this.list(field(command, "parameters")).map((value) => {
        if (value instanceof Uint8Array) return this.text(value);
        return Array.isArray(value) ? this.list(value).map((each) => this.text(each)) : whole(value);
      }),
    }));
  }

  #spend(amount: number): void {
    this.#left -= amount + 1;
    if (this.#left < 0) throw new RangeError("it holds more than any map can");
  }
}
