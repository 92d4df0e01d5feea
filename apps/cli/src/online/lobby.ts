import { type Choice, commandChoice, countOf } from "@turnlog/core";
import { createElo } from "@turnlog/elo";
import type { Invitation, MatchRequest, MatchStatus, MatchSummary } from "@turnlog/online/protocol";
import { invitationOf, resultOf, termsOf, titleOf } from "@turnlog/online-client";
import { attendMatch, type Next } from "./match.ts";
import { findMatch } from "./queue.ts";
import type { Visit } from "./visit.ts";

const LADDER_ROWS = 20;
const UNRATED = { rating: createElo().standing().rating, games: 0 };

/** What a choice in the lobby does. */
type Task = () => Promise<Next>;

/** Goes from match to match, by way of the lobby, until the player leaves. */
export async function visitLobby(visit: Visit, firstMatch: string | undefined): Promise<void> {
  const run = async (task: Task): Promise<Next> => (await visit.attempt(task)) ?? "lobby";
  let next: Next = firstMatch === undefined ? "lobby" : await run(() => enter(visit, firstMatch));
  while (next !== "exit") {
    const now: Next = next;
    if (now === "lobby") {
      const task = await askTask(visit);
      next = task === "exit" ? task : await run(task);
    } else {
      next = await run(() => attendMatch(visit, now.match));
    }
  }
}

async function askTask(visit: Visit): Promise<Task | "exit"> {
  const { client, terminal } = visit;
  const { account, matches, invitations } = await client.me();
  if (account) {
    const { ratings } = await client.profile(account.name);
    const { rating, games } = ratings.find(({ format }) => format.id === visit.format.id) ?? UNRATED;
    terminal.say(
      `${account.name}: rated ${Math.round(rating)} after ${countOf(games, "game")} of ${visit.format.name}.`,
    );
  }
  const opens = (label: string, terms: Omit<MatchRequest, "team">): Choice<Task> =>
    commandChoice(label, async () => ({ match: (await client.open({ ...visit.entry, ...terms })).id }));
  const playing = [
    opens("Practise against the bot", { against: "bot" }),
    opens("Challenge a friend", { unlisted: true }),
    opens("Open a match for anyone", {}),
    commandChoice("Take an open match", () => pickMatch(visit, ["open"])),
  ];
  return visit.menu<Task>("What will you do?", [
    ...(account ? playing : []),
    commandChoice("Watch a match", () => pickMatch(visit, ["playing", "over"])),
    commandChoice("Ladder", () => showLadder(visit)),
    // These come last, so that the others keep their numbers.
    ...(account
      ? [
          commandChoice("Find a match", () => findMatch(visit), {
            detail: "Against somebody near your rating",
          }),
        ]
      : []),
    ...(account ? [commandChoice("Name an opponent", () => challenge(visit))] : []),
    ...(visit.info.formats.length > 1 ? [commandChoice("Switch format", () => pickFormat(visit))] : []),
    ...invitations.map((each) =>
      commandChoice(invitationOf(each), () => answer(visit, each), { detail: termsOf(each) }),
    ),
    ...matches.map((match) => matchChoice(visit, match, "Return to ")),
  ]);
}

async function pickFormat(visit: Visit): Promise<Next> {
  const choices = visit.info.formats.map((format) =>
    commandChoice(format.name, format, { detail: format.description ?? "" }),
  );
  const format = await visit.menu("Which format?", choices);
  if (format === "exit") return format;
  visit.format = format;
  return "lobby";
}

async function challenge({ client, terminal, answers, entry }: Visit): Promise<Next> {
  terminal.say("Whom do you challenge?", "strong");
  const name = await answers.next();
  return name === undefined ? "exit" : { match: (await client.open({ ...entry, challenge: name })).id };
}

async function answer(visit: Visit, { id, rematchOf }: Invitation): Promise<Next> {
  const isAccepted = await visit.menu("Will you play?", [
    commandChoice("Accept", true),
    commandChoice("Decline", false),
  ]);
  if (isAccepted === "exit") return isAccepted;
  if (isAccepted)
    return rematchOf === null ? enter(visit, id) : { match: (await visit.client.rematch(rematchOf)).id };
  await visit.client.decline(id);
  return "lobby";
}

async function pickMatch(visit: Visit, statuses: readonly MatchStatus[]): Promise<Next> {
  const lists = await Promise.all(statuses.map((status) => visit.client.matches(status)));
  const matches = lists.flatMap((list) => list.matches);
  if (matches.length === 0) {
    visit.terminal.say("There is none just now.");
    return "lobby";
  }
  const task = await visit.menu<Task>("Which match?", [
    ...matches.map((match) => matchChoice(visit, match)),
    commandChoice("Back", async () => "lobby"),
  ]);
  return task === "exit" ? task : task();
}

function matchChoice(visit: Visit, match: MatchSummary, verb = ""): Choice<Task> {
  const detail = match.status === "over" ? resultOf(match) : termsOf(match);
  return commandChoice(verb + titleOf(match), () => enter(visit, match.id), { detail });
}

/** Takes the free seat, if there is one for this visitor. */
async function enter(visit: Visit, id: string): Promise<Next> {
  const { client, name } = visit;
  const { status, seat, randomTeams } = await client.match(id);
  if (status === "open" && seat === null && name !== undefined)
    await client.join(id, visit.teamFor(randomTeams));
  return { match: id };
}

async function showLadder({ client, terminal, format, name: own }: Visit): Promise<Next> {
  const { players } = await client.ladder(format.id);
  const rows = players.flatMap(({ name, rating, games }, index) =>
    index < LADDER_ROWS || name === own ? [[index + 1, name, Math.round(rating), games]] : [],
  );
  if (rows.length === 0) terminal.say("Nobody is on the ladder yet.");
  else terminal.table(["Rank", "Player", "Rating", "Games"], rows);
  terminal.say();
  return "lobby";
}
