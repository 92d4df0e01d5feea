import { type Latest, useLatest } from "@turnlog/stage";
import type { Topic } from "../../../wire/protocol.ts";
import { type Live, useLive } from "./use-live.ts";

/** What `load` gives, again whenever its topic or its inputs change. */
export function useCurrent<Value>(
  topic: Topic,
  load: () => Promise<Value>,
  inputs: readonly unknown[] = [],
): Latest<Value> & { readonly live: Live } {
  const live = useLive({ topic });
  return { ...useLatest(load, [live.changes, ...inputs]), live };
}
