/** Logs to test with, and the commands run on them without a process. */
import { PassThrough, Readable, Writable } from "node:stream";
import { readLog } from "@turnlog/core";
import { currentGames, games } from "@turnlog/games";
import { Terminal } from "@turnlog/terminal";
import { botSave, collect, logText, savesIn } from "@turnlog/testing";

export const gameIds = currentGames.map(({ id }) => id);

const played = new Map();

/** The file of a game that the bot played. */
export function botLog(game = "pokemon", prompts = 80, seed = "7") {
  const key = `${game} ${prompts} ${seed}`;
  if (!played.has(key)) {
    const saves = savesIn();
    const session = botSave(saves, { name: "ash", game, prompts, seed });
    played.set(
      key,
      session.then(async ({ save }) => logText(await saves.log(save))),
    );
  }
  return played.get(key);
}

export function logOf(file) {
  return readLog(Array.isArray(file) ? file : [Buffer.from(file)], "x.jsonl", games);
}

export async function eventsIn(file) {
  return collect((await logOf(file)).pages);
}

/** A file's header, its content line and its events, to be edited and passed to `fileOf`. It needs no pictures. */
export function partsOf(text) {
  const [header, content, ...events] = text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ asset }) => asset === undefined);
  return { header, content, events };
}

export function fileOf({ header, content, events }) {
  return [header, content, ...events].map((record) => `${JSON.stringify(record)}\n`).join("");
}

/** The same, with the revisions and the header's count made to fit the events. */
export function renumbered({ header, content, events }) {
  return fileOf({
    header: { ...header, events: events.length },
    content,
    events: events.map((event, revision) => ({ ...event, revision })),
  });
}

/** Every number, text, truth value and null inside a value, as the object that holds it and its key there. */
export function leavesOf(holder) {
  return Object.entries(holder).flatMap(([key, value]) =>
    typeof value === "object" && value !== null ? leavesOf(value) : [{ holder, key }],
  );
}

/** What a command runs with: a store in memory, `input` piped in, and the output kept. */
export function contextWith(input = "", saves = savesIn()) {
  const context = { output: "", games, saves: async () => saves };
  const stdout = new Writable({
    write(chunk, _encoding, done) {
      context.output += chunk;
      done();
    },
  });
  const streams = { stdin: Readable.from([input]), stdout, stderr: new PassThrough() };
  context.terminal = new Terminal(streams, {}, { program: "turnlog", flags: () => [] });
  return context;
}

/** What a command prints for a log on standard input. */
export async function outputOf(command, file, options = {}) {
  const context = contextWith(file);
  await command("-", options, context);
  return context.output;
}
