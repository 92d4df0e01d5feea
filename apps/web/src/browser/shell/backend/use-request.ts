import { useEffect, useRef, useState } from "preact/hooks";
import { onReconnect } from "./reconnection.ts";

export interface Requesting {
  readonly busy: boolean;
  /** Why the last request failed. It goes with the next one, and when a lost server is back. */
  readonly error: unknown;
  /** Does nothing while another is on its way. */
  send(request: () => Promise<unknown>): void;
  forget(): void;
}

/** Something that the user asks of the back end, one request at a time. */
export function useRequest(): Requesting {
  const [state, setState] = useState<{ readonly busy: boolean; readonly error?: unknown }>({ busy: false });
  const sending = useRef(false);
  const forget = (): void => setState((now) => (now.error === undefined ? now : { busy: now.busy }));
  useEffect(() => onReconnect(forget), []);
  const send = async (request: () => Promise<unknown>): Promise<void> => {
    if (sending.current) return;
    sending.current = true;
    setState({ busy: true });
    const error = await request().then(
      () => undefined,
      (failure: unknown) => failure,
    );
    sending.current = false;
    setState({ busy: false, error });
  };
  return { busy: state.busy, error: state.error, send, forget };
}
