import type { ChoiceRequest, MatchState } from "@turnlog/online/protocol";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Requesting, useRequest } from "../../shell/backend/use-request.ts";
import { client } from "../shell/site.ts";

interface Choosing extends Omit<Requesting, "send"> {
  /** The site has not taken it yet, and it is being sent again. */
  readonly isDelayed: boolean;
  choose(request: ChoiceRequest, onTaken: (match: MatchState) => void): void;
}

/** Sends a choice until the site takes it, or until `occasion` changes or the component goes. */
export function useChoice(id: string, occasion?: unknown): Choosing {
  const { send, ...request } = useRequest();
  const [isDelayed, setDelayed] = useState(false);
  const sending = useRef<AbortController>(undefined);
  useEffect(() => () => sending.current?.abort(), [occasion]);
  const choose: Choosing["choose"] = (choice, onTaken) =>
    send(async () => {
      sending.current = new AbortController();
      const { signal } = sending.current;
      try {
        onTaken(await client.choose(id, choice, signal, () => setDelayed(true)));
      } catch (error) {
        if (!signal.aborted) throw error;
      } finally {
        setDelayed(false);
      }
    });
  return { ...request, isDelayed, choose };
}
