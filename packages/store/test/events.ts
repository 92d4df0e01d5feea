/** Making and reading events, with nothing of Node. */

export function event(data = {}, metadata = {}) {
  return { id: crypto.randomUUID(), type: "Tested", data, metadata };
}

export function numbered(count) {
  return Array.from({ length: count }, (_, number) => event({ number }));
}

export function idsOf(events) {
  return events.map(({ id }) => id);
}

/** Reads everything again and again from its last position, as projections do, until `isDone` of what it has seen. */
export async function followed(store, start, isDone) {
  const seen = [];
  while (!isDone(seen)) {
    for await (const page of store.readAll(seen.at(-1)?.position ?? start)) seen.push(...page);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return seen;
}
