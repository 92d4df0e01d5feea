/** V8 keeps one copy of each text that is used as a key, and compares those by their address alone. */

export function internedText(text: string): string {
  const keyed: Record<string, true> = Object.create(null);
  keyed[text] = true;
  return Object.keys(keyed)[0] ?? text;
}

/** An equal copy of plain data. */
export function interned<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data), (_, value) =>
    typeof value === "string" ? internedText(value) : value,
  );
}
