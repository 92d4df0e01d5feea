import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  advance,
  answerAt,
  botCommandAt,
  diceFor,
  finish,
  isEngineEvent,
  isObject,
  isRefusal,
  perContent,
  promptAt,
  readLog,
  startingHead,
  stepsOf,
} from "@turnlog/core";
import { collect, packsOf, REPOSITORY } from "@turnlog/testing";
import { games } from "../src/index.ts";

const ODD_NAMES = ["__proto__", "constructor", "<script>", "=1+1", "勇者 🐉", "{hero}", "", "x".repeat(41)];

function frozen(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    for (const member of Object.values(Object.freeze(value))) frozen(member);
  }
  return value;
}

/** The prompt and every submenu under it. */
export function menusOf(prompt) {
  if (prompt.kind !== "choice") return [];
  const submenus = prompt.choices.filter(({ action }) => action.kind === "submenu");
  return [prompt, ...submenus.flatMap(({ action }) => menusOf(action.prompt))];
}

/** League's prompts are slow to make, and many tests go through the same heads. */
export const knownPromptAt = perContent(promptAt);

export function commandsAt(head) {
  const prompt = knownPromptAt(head);
  if (prompt.kind === "text") return ODD_NAMES.map((name) => prompt.commandFor(name));
  return menusOf(prompt)
    .flatMap(({ choices, unlisted = [] }) => [...choices, ...unlisted])
    .flatMap(({ action }) => (action.kind === "command" ? [action.command] : []));
}

/** A bot that searches is slow, so it is asked about a head only once. */
export const knownBotCommandAt = perContent(botCommandAt);

/** Plays with frozen states. `whims` in ten answers are picked blindly, to reach what the bot never would. */
export function walk(game, seed, answers, whims) {
  const { pinned } = packsOf(game);
  const dice = diceFor(`whims ${seed}`);
  const heads = [];
  const steps = [];
  const hosted = [];
  let head = startingHead(game, seed, pinned);
  for (let answer = 0; answer < answers && knownPromptAt(head).kind !== "over"; answer++) {
    heads.push(head);
    const random = dice.bot(answer);
    const blindly = knownPromptAt(head).kind === "text" ? whims > 0 : random.chance(whims, 10);
    const commits = finish(answerAt(head, blindly ? random.pick(commandsAt(head)) : knownBotCommandAt(head)));
    for (const [index, { command, events }] of isRefusal(commits) ? [] : commits.entries()) {
      if (index > 0) hosted.push({ head, command });
      for (const event of events) {
        const before = head;
        head = advance(head, frozen(event), () => pinned);
        frozen(head.state);
        steps.push({ before, event, after: head });
      }
    }
  }
  return { heads: [...heads, head], steps, hosted };
}

/** The same data, with the keys of every object in a random order. */
export function shuffled(data, seed) {
  const random = diceFor(seed).bot(0);
  return JSON.parse(JSON.stringify(data), (_, value) => {
    if (!isObject(value)) return value;
    const ranked = Object.entries(value).map((entry) => [random.int(0, 1e6), entry]);
    return Object.fromEntries(ranked.sort(([a], [b]) => a - b).map(([, entry]) => entry));
  });
}

/** One of each kind, as `kindOf` tells them apart. */
export function samples(items, kindOf) {
  return [...new Map(items.map((item) => [kindOf(item), item])).values()];
}

/** The steps of the logs that this game's rules wrote when they were released. They reach what no walk does. */
export async function releasedSteps({ id, rules, earliestRules = rules }) {
  const folder = join(REPOSITORY, "test/fixtures");
  const isOwn = new RegExp(`rules-[${earliestRules}-${rules}][\\\\/]${id}-.*\\.jsonl$`);
  const steps = [];
  for (const file of readdirSync(folder, { recursive: true }).filter((each) => isOwn.test(each))) {
    steps.push(...(await collect(stepsOf(await readLog([readFileSync(join(folder, file))], file, games)))));
  }
  return steps.filter(({ event }) => !isEngineEvent(event));
}
