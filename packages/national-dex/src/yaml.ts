/** Tables as YAML, with a line for each key of an entry. A library takes seconds over this much. */

/** A key whose value is `undefined` is left out. */
export type Mapping = Readonly<Record<string, unknown>>;

const PLAIN = /^(?!(null|true|false)$)[a-z0-9][\w-]*$/;
/** The table, its entries and their keys each start a line. */
const BLOCK_DEPTH = 3;
const LONGEST_LINE = 2000;

export function yamlOf(mapping: Mapping, depth = 0): string {
  const lines = membersOf(mapping).map(([key, value]) => {
    const flow = depth < BLOCK_DEPTH - 1 ? undefined : flowOf(value);
    const isBlock = isMapping(value) && (flow === undefined || flow.length > LONGEST_LINE);
    const head = `${"  ".repeat(depth)}${key}:`;
    return isBlock && membersOf(value).length > 0
      ? `${head}\n${yamlOf(value, depth + 1)}`
      : `${head} ${flow ?? "{}"}\n`;
  });
  return lines.join("");
}

function flowOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flowOf).join(", ")}]`;
  if (isMapping(value))
    return `{${membersOf(value)
      .map(([key, member]) => `${key}: ${flowOf(member)}`)
      .join(", ")}}`;
  return typeof value === "string" && PLAIN.test(value) ? value : JSON.stringify(value);
}

function membersOf(mapping: Mapping): [string, unknown][] {
  return Object.entries(mapping).filter(([, value]) => value !== undefined);
}

function isMapping(value: unknown): value is Mapping {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
