import { isPractice, type Me } from "@turnlog/online/protocol";
import { followMe, matchIdIn } from "@turnlog/online-client";
import type { Loaded } from "@turnlog/stage";
import { useEffect, useRef, useState } from "preact/hooks";
import { client, showMatch } from "./site.ts";
import { usePolled } from "./use-polled.ts";

const SESSION_MILLISECONDS = 60_000;

/** Who is signed in and how they stand, as it changes. It takes them to a match of theirs when that starts. */
export function useMe(): Loaded<Me> {
  const asked = usePolled(() => client.me(), SESSION_MILLISECONDS);
  const [heard, setHeard] = useState<Me>();
  const name = asked.value?.account?.name;
  const me = name !== undefined && heard?.account?.name === name ? heard : asked.value;
  // A browser has only six connections to a site, so a tab that is out of sight keeps one only while it waits for a match.
  const isWaiting = me?.queue || me?.matches.some(({ status }) => status === "open");
  const listens = useVisibility() || Boolean(isWaiting);
  useEffect(() => {
    const leaving = new AbortController();
    const follow = async (): Promise<void> => {
      for await (const each of followMe(client, leaving.signal)) setHeard(each);
    };
    if (name !== undefined && listens) follow().catch(asked.refresh);
    return () => leaving.abort();
  }, [name, listens]);
  useStartedMatch(me);
  return { ...asked, value: me };
}

function useStartedMatch(me: Me | undefined): void {
  const known = useRef<Me>(undefined);
  useEffect(() => {
    const before = known.current;
    known.current = me;
    if (!me?.account || before?.account?.name !== me.account.name) return;
    const runningIn = ({ matches }: Me): string[] =>
      matches.flatMap((match) => (match.status === "playing" && !isPractice(match) ? match.id : []));
    const earlier = runningIn(before);
    const id = runningIn(me).find((each) => !earlier.includes(each));
    // Somebody who is in the middle of another match is only told.
    const isBusy = runningIn(me).some((each) => each === matchIdIn(location.hash));
    if (id !== undefined && !isBusy) showMatch({ id });
  }, [me]);
}

function useVisibility(): boolean {
  const [isVisible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const note = (): void => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", note);
    return () => document.removeEventListener("visibilitychange", note);
  }, []);
  return isVisible;
}
