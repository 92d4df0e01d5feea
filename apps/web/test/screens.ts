/** A game with every name as long as it may be, and one of each kind of screen that it shows. */
import {
  beatsAt,
  botCommandAt,
  NAME_LIMIT,
  pinContent,
  promptAt,
  sceneAt,
  startsAnswer,
  stepsOf,
} from "@turnlog/core";
import { collect, packsOf } from "@turnlog/testing";

const PROMPTS = 220;
const UNBROKEN_NAME = "Wolfeschlegelsteinhausenbergerdorffowsky";

function lengthened(name) {
  return `${name} of the Wandering Western Marches Beyond`.slice(0, NAME_LIMIT).trim();
}

function withLongNames(content) {
  return JSON.parse(JSON.stringify(content), (_, value) =>
    value?.id && value.name ? { ...value, name: lengthened(value.name) } : value,
  );
}

/** The bot plays, but whenever a name is asked for it is a long one. */
export async function longNamedSave(saves, game) {
  const packs = packsOf(game);
  const pinned = pinContent(withLongNames(packs.pinned.content));
  const { session } = await saves.start({ ...packs, pinned, name: lengthened(game), seed: "screens" });
  for (let left = PROMPTS; left > 0 && promptAt(session.head).kind !== "over"; left--) {
    const prompt = promptAt(session.head);
    const named = prompt.kind === "text" && (await session.play(prompt.commandFor(UNBROKEN_NAME)));
    if (named.kind !== "played") await session.play(botCommandAt(session.head));
  }
  return { save: session.save, steps: await collect(stepsOf(await saves.log(session.save))) };
}

/** Of the items of each kind, the one with the most to say. */
function wordiestOfEachKind(items, kindOf, wordsOf) {
  const sorted = items.toSorted(
    (a, b) => JSON.stringify(wordsOf(a)).length - JSON.stringify(wordsOf(b)).length,
  );
  return [...new Map(sorted.map((item) => [JSON.stringify(kindOf(item)), item])).values()];
}

function kindOfScene(head) {
  const { kind, figures, enemy } = sceneAt(head);
  return [kind, figures?.length, enemy !== undefined];
}

/** A revision for each way in which the stage can look. */
export function momentsIn(steps) {
  const beatsOf = ({ before, event }) => beatsAt(before, event);
  return wordiestOfEachKind(
    steps,
    (step) => [
      kindOfScene(step.after),
      beatsOf(step).map(({ kind, side, critical }) => [kind, side, critical]),
    ],
    (step) => [beatsOf(step), sceneAt(step.after)],
  ).map(({ event }) => event.revision);
}

/** What there is to see at a question: each kind of choice and each menu, under a stage and a first choice. */
function sightsAt(head) {
  const { kind, choices = [] } = promptAt(head);
  const sights = choices.map(({ label, action }) => action.command?.type ?? `${action.kind} ${label}`);
  return [kind, ...sights].map((sight) => `${sceneAt(head).kind}, ${sights[0]}: ${sight}`);
}

/** A head for each kind of question, but for those that only lack some of the choices of a fuller one. */
export function questionsIn(steps) {
  const heads = steps
    .filter(({ after }, at) => !steps[at + 1] || startsAnswer(after.game, steps[at + 1].event))
    .map(({ after }) => after);
  const kindOf = (head) => {
    const { kind, choices = [] } = promptAt(head);
    return [
      kind,
      sceneAt(head).kind,
      [...new Set(choices.map(({ action }) => action.command?.type ?? action.kind))],
    ];
  };
  const seen = new Set();
  return wordiestOfEachKind(heads, kindOf, promptAt)
    .map((head) => ({ head, sights: sightsAt(head) }))
    .sort((a, b) => b.sights.length - a.sights.length)
    .filter(({ sights }) => sights.filter((sight) => !seen.has(sight) && seen.add(sight)).length > 0)
    .map(({ head }) => head);
}
