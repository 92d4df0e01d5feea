import type { Balance } from "@turnlog/arena";
import { useBackend } from "@turnlog/web/browser";
import { proxy } from "comlink";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStudio } from "../context/studio.ts";
import { callWorker } from "../workshop/remote.ts";
import type { Balancer } from "./worker.ts";

export interface Balancing {
  readonly played: number;
  /** Of the whole run, from 0 to 1. */
  readonly share: number;
  readonly balance?: Balance;
  readonly error?: unknown;
  stop(): void;
}

/** Judges the entry as the draft has it now, in a worker that ends with the component. */
export function useBalance(id: string): Balancing {
  const { workshop } = useStudio();
  const { published } = useBackend();
  const [state, setState] = useState<Omit<Balancing, "stop">>({ played: 0, share: 0 });
  const stop = useRef<() => unknown>(undefined);
  useLayoutEffect(() => {
    const worker = published?.startWorker("balance");
    if (worker === undefined) return undefined;
    const update = (changes: Partial<Balancing>): void => setState((now) => ({ ...now, ...changes }));
    callWorker<Balancer, Balance>(worker, async (balancer) => {
      stop.current = () => balancer.stop();
      const { game, pinned } = await workshop.loaded();
      const onProgress = proxy((played: number, share: number) => update({ played, share }));
      return balancer.judge({ game, content: pinned.content, id }, onProgress);
    }).then(
      (balance) => update({ balance }),
      (error: unknown) => update({ error }),
    );
    return () => worker.terminate();
  }, [id]);
  return { ...state, stop: () => void stop.current?.() };
}
