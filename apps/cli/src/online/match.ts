import { once } from "node:events";
import { type Choice, type ChoicePrompt, commandChoice, listWords, otherSide, toId } from "@turnlog/core";
import { CANCEL, FORFEIT, isPractice, UNDO } from "@turnlog/online/protocol";
import {
  CHOICE_BARRED,
  CHOICE_DELAYED,
  clockText,
  type FollowedMatch,
  forfeitQuestion,
  isBarred,
  matchFragment,
  nameAt,
  ratingsOf,
  replayPath,
  resultOf,
  SiteError,
  termsOf,
  titleOf,
} from "@turnlog/online-client";
import { writeAtomically } from "@turnlog/replay";
import { MatchFeed } from "./match-feed.ts";
import type { Visit } from "./visit.ts";

export type Next = { readonly match: string } | "lobby" | "exit";

const HURRY_MILLISECONDS = 15_000;
const RATING_MILLISECONDS = 2000;
const CANCEL_MILLISECONDS = 4000;

/** Plays or watches a match from wherever it stands, to its end. */
export async function attendMatch(visit: Visit, id: string): Promise<Next> {
  const { terminal, answers } = visit;
  const feed = new MatchFeed(visit.client, id, (text) => answers.interject(text, "warning"));
  try {
    for (let shown: FollowedMatch | undefined; ; ) {
      const { match, lines } = await feed.take();
      if (match.status !== shown?.status && match.status !== "over") introduce(visit, match);
      terminal.lines(lines);
      if (match.status === "over") return await afterwards(visit, match, feed);
      if (match.step !== shown?.step) terminal.lines(match.display?.status ?? []);
      shown = match;
      if ((await takeTurn(visit, match, feed)) === "exit") return await leave(visit, match);
    }
  } finally {
    feed.close();
  }
}

function introduce(visit: Visit, match: FollowedMatch): void {
  const { terminal } = visit;
  terminal.say(`${titleOf(match)}. ${termsOf(match)}.`, "strong");
  if (match.status === "open") terminal.say(`The link to this match: ${visit.link(matchFragment(match.id))}`);
}

/** Returns once the match has moved on, or there is reason to ask again. */
async function takeTurn(visit: Visit, match: FollowedMatch, feed: MatchFeed): Promise<"exit" | undefined> {
  const { step, part, status, choices, display, deadline } = match;
  const movedOn = feed.when(
    (now) =>
      now.step !== step ||
      now.part !== part ||
      now.status !== status ||
      now.choices.length !== choices.length,
  );
  // A person is asked again when the clock starts again, so that they see how long they have.
  const outdated = visit.isScripted
    ? movedOn
    : AbortSignal.any([movedOn, feed.when((now) => now.deadline !== deadline)]);
  const prompt = choices.length > 0 ? display?.prompt : undefined;
  if (!prompt) visit.terminal.say(waitingText(visit, match), "quiet");
  const choice = await (prompt ? choose(visit, match, prompt, feed, outdated) : wait(visit, match, outdated));
  if (outdated.aborted) return undefined;
  return choice === "exit" || choice === undefined ? choice : send(visit, match, choice, movedOn);
}

/** Goes on through an outage, until the site has the choice or the player presses Ctrl-C. */
async function send(
  { client, terminal }: Visit,
  { id, step, part }: FollowedMatch,
  choice: string,
  movedOn: AbortSignal,
): Promise<"exit" | undefined> {
  const quitting = new AbortController();
  const quit = (): void => quitting.abort();
  process.once("SIGINT", quit);
  try {
    const warn = (): void => terminal.say(CHOICE_DELAYED, "warning");
    const answer = await client.choose(id, { step, part, choice }, quitting.signal, warn);
    if (choice !== UNDO && isBarred(answer, { step, part })) terminal.say(CHOICE_BARRED, "warning");
  } catch (error) {
    if (quitting.signal.aborted) return "exit";
    if (!(error instanceof SiteError) || error.code === "signed-out") throw error;
    terminal.say(`That was not taken. ${error.message}`, "warning");
    return undefined;
  } finally {
    process.off("SIGINT", quit);
  }
  // The answer can come before the stream's news of it, and the same question must not be asked again.
  return quitting.signal.aborted ? "exit" : idle(movedOn);
}

async function choose(
  visit: Visit,
  match: FollowedMatch,
  prompt: ChoicePrompt<string>,
  feed: MatchFeed,
  movedOn: AbortSignal,
): Promise<string> {
  const { terminal, answers, isScripted } = visit;
  const other = otherSide(match.seat ?? "player");
  const left = (match.dueAt ?? 0) - Date.now();
  const hasChosen = (now: FollowedMatch): boolean =>
    now.step !== match.step || !now.waitingFor.includes(other);
  const otherChose = feed.when(hasChosen);
  const name = nameAt(match, other);
  if (!isScripted) {
    const clock = match.dueAt === null ? "" : ` You have ${clockText(left)}.`;
    terminal.say(`${name} is ${otherChose.aborted ? "ready" : "choosing"}.${clock}`, "quiet");
  }

  const asking = new AbortController();
  const interject = (text: string): void => {
    if (!isScripted && !movedOn.aborted) answers.interject(text, "warning");
  };
  otherChose.addEventListener("abort", () => interject(`${name} has chosen.`), asking);
  const hurry = (): void => {
    if (!feed.isCutOff) interject(`${HURRY_MILLISECONDS / 1000} seconds left.`);
  };
  const timer = left > HURRY_MILLISECONDS ? setTimeout(hurry, left - HURRY_MILLISECONDS) : undefined;
  try {
    const undo = match.part > 0 ? [commandChoice("Undo", UNDO)] : [];
    return await visit.ask(
      { ...prompt, choices: [...prompt.choices, ...undo, forfeitChoice(match)] },
      movedOn,
    );
  } finally {
    clearTimeout(timer);
    asking.abort();
  }
}

function forfeitChoice(match: FollowedMatch): Choice<string> {
  return commandChoice("Forfeit", FORFEIT, { confirm: forfeitQuestion(match) });
}

function waitingText({ isScripted }: Visit, match: FollowedMatch): string {
  const { status, seat, waitingFor, dueAt } = match;
  const names = waitingFor.map((side) => nameAt(match, side));
  const waiting = `Waiting for ${status === "open" ? "an opponent" : listWords(names, "and")}`;
  if (isScripted) return `${waiting}.`;
  const clock = dueAt === null ? "" : ` (${clockText(dueAt - Date.now())} at most)`;
  const words = [
    match.chosen === null ? [] : UNDO,
    seat && status === "playing" ? FORFEIT : [],
    "exit",
  ].flat();
  return `${waiting}${clock}. You can type ${listWords(words, "or")}.`;
}

/** What a person types meanwhile must not answer a question that they have yet to see. A script's lines keep. */
async function wait(visit: Visit, match: FollowedMatch, movedOn: AbortSignal): Promise<string | undefined> {
  if (visit.isScripted) return idle(movedOn);
  const typed = toId((await visit.answers.next({ signal: movedOn })) ?? "exit");
  if (typed === "exit" || (typed === UNDO && match.chosen !== null)) return typed;
  if (typed !== FORFEIT || match.seat === null || match.status !== "playing") return undefined;
  const choices = [commandChoice("No", undefined, { key: "n" }), commandChoice("Yes", FORFEIT, { key: "y" })];
  return visit.ask({ kind: "choice", status: [], question: forfeitQuestion(match), choices }, movedOn);
}

/** Waits for the signal without reading any input. Ctrl-C is exit. */
export async function idle(signal: AbortSignal): Promise<"exit" | undefined> {
  if (signal.aborted) return undefined;
  return once(process, "SIGINT", { signal }).then(
    () => "exit",
    () => undefined,
  );
}

/** A match that is under way can be taken up again. An open one would only make somebody wait for nothing. */
async function leave(visit: Visit, { id, seat, status }: FollowedMatch): Promise<Next> {
  const { client, terminal } = visit;
  if (seat === null) return "exit";
  if (status === "open" && (await cancel(visit, id))) {
    terminal.say("The match is cancelled.");
  } else {
    const command = terminal.command("online", client.url, "--join", id);
    terminal.say(`The clock is running. Come back in time with: ${command}`, "warning");
  }
  return "exit";
}

/** False if somebody has just joined. */
async function cancel({ client, terminal }: Visit, id: string): Promise<boolean> {
  try {
    await client.choose(id, { step: 0, choice: CANCEL }, AbortSignal.timeout(CANCEL_MILLISECONDS));
    return true;
  } catch (error) {
    if (!(error instanceof SiteError) || error.code !== "not-open") throw error;
    terminal.say(error.message, "warning");
    return false;
  }
}

async function afterwards(visit: Visit, match: FollowedMatch, feed: MatchFeed): Promise<Next> {
  const { client, terminal, answers } = visit;
  const { id, seat, display } = match;
  terminal.say(resultOf(match, seat), "strong");
  if (!display) return "lobby";
  if (match.rated) {
    // The ratings follow the end by a moment, unless the site has just gone.
    const rated = feed.when(({ ratingChanges }) => ratingChanges !== null);
    await idle(AbortSignal.any([rated, AbortSignal.timeout(RATING_MILLISECONDS)]));
  }
  const ratings = ratingsOf((await feed.take()).match);
  if (ratings !== undefined) terminal.say(ratings);
  const hasLog = seat !== null || !isPractice(match);
  if (hasLog) terminal.say(`The replay, with its analysis: ${visit.link(replayPath(id))}`);
  if (seat !== null) {
    const offer = `${nameAt(match, otherSide(seat))} offers a rematch.`;
    const offered = feed.when(({ rematch }) => rematch?.by === otherSide(seat) && !rematch.accepted);
    if (offered.aborted) terminal.say(offer, "good");
    offered.addEventListener("abort", () => answers.interject(offer, "good"));
  }
  for (;;) {
    const wish = await visit.menu<"rematch" | "log" | "lobby">("What next?", [
      commandChoice("Lobby", "lobby"),
      ...(hasLog ? [commandChoice("Save the log", "log" as const)] : []),
      ...(seat === null ? [] : [commandChoice("Rematch", "rematch" as const)]),
    ]);
    if (wish === "rematch") return { match: (await client.rematch(id)).id };
    if (wish !== "log") return wish;
    // The id is the site's, so it must not be able to name another folder.
    const file = `match-${id.replace(/[^\w-]/g, "")}.jsonl`;
    await writeAtomically(file, [await client.log(id)]);
    terminal.say(`Saved. Check its dice with: ${terminal.command("replay", "verify", file)}`);
    terminal.say(`See its analysis with: ${terminal.command("replay", "analyze", file)}`);
  }
}
