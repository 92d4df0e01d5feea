import { toId } from "@turnlog/core";
import { followMe } from "@turnlog/online-client";
import { idle, type Next } from "./match.ts";
import type { Visit } from "./visit.ts";

/** Waits in the queue until there is a match, or the player has had enough. */
export async function findMatch(visit: Visit): Promise<Next> {
  const { client, terminal, entry } = visit;
  let { match } = await client.queue(entry);
  if (match !== null) return { match };
  terminal.say(
    `Looking for an opponent in ${visit.format.name}.${visit.isScripted ? "" : " You can type back or exit."}`,
    "quiet",
  );

  const done = new AbortController();
  const listen = async (): Promise<void> => {
    // Asking again names the match, or takes a place that lapsed while the site was away.
    for await (const { queue } of followMe(client, done.signal)) {
      if (queue === null) ({ match } = await client.queue(entry));
      if (match !== null) return;
    }
  };
  const stop = (): void => done.abort();
  const [wish] = await Promise.all([wishToLeave(visit, done.signal).finally(stop), listen().finally(stop)]);
  if (match !== null) return { match };
  await client.leaveQueue();
  return wish;
}

async function wishToLeave({ answers, isScripted }: Visit, signal: AbortSignal): Promise<Next> {
  while (!signal.aborted) {
    const typed = toId((await (isScripted ? idle(signal) : answers.next({ signal }))) ?? "exit");
    if (typed === "exit") return typed;
    if (typed === "back") break;
  }
  return "lobby";
}
