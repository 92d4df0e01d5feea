/** A page's flat list of commands as the tree that its indents stand for. */
import type { EventCommand, Parameter } from "../maps/rxdata.ts";

export const CODE = {
  text: 101,
  choices: 102,
  comment: 108,
  if: 111,
  loop: 112,
  exit: 115,
  erase: 116,
  commonEvent: 117,
  label: 118,
  jump: 119,
  switch: 121,
  variable: 122,
  selfSwitch: 123,
  money: 125,
  transfer: 201,
  heal: 314,
  script: 355,
  choice: 402,
  else: 411,
} as const;

/** The codes of further lines, with the code of their first. */
const CONTINUES = new Map<number, number>([
  [401, CODE.text],
  [408, CODE.comment],
  [655, CODE.script],
]);
/** Deeper than an author would go, and shallow enough for any stack. */
const DEEPEST = 40;

export interface Block {
  readonly code: number;
  readonly parameters: readonly Parameter[];
  /** Of a text, a comment or a script. */
  readonly lines: string[];
  readonly body: Block[];
  /** The `else` of an `if`, and the branches of a choice. */
  readonly arms: Block[];
}

export function blocksOf(commands: readonly EventCommand[]): Block[] {
  const top: Block[] = [];
  const open = [top];
  for (const { code, indent, parameters } of commands) {
    const siblings = open[indent];
    if (siblings === undefined || indent > DEEPEST || code === 0) continue;
    const last = siblings.at(-1);
    const block: Block = { code, parameters, lines: [String(parameters[0] ?? "")], body: [], arms: [] };
    if (last && CONTINUES.get(code) === last.code) last.lines.push(...block.lines);
    // The editor gives a script only a few lines, so a long one is several in a row.
    else if (last?.code === CODE.script && code === CODE.script) last.lines.push(...block.lines);
    else if (code === CODE.else || code === CODE.choice) last?.arms.push(block);
    else siblings.push(block);
    open.length = indent + 1;
    open.push(block.body);
  }
  return top;
}

export function numberAt({ parameters }: Pick<Block, "parameters">, index: number): number {
  const value = parameters[index];
  return typeof value === "number" ? value : 0;
}

/** At any depth, in the order in which they are written. */
export function everyBlock(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => [block, ...everyBlock(block.body), ...everyBlock(block.arms)]);
}

/** The Ruby in a script or a test. */
export function rubyOf(block: Block): string | undefined {
  if (block.code === CODE.script) return block.lines.join("\n");
  return block.code === CODE.if && block.parameters[0] === 12 ? String(block.parameters[1] ?? "") : undefined;
}

export function runs(ruby: RegExp, blocks: readonly Block[]): boolean {
  return everyBlock(blocks).some((block) => ruby.test(rubyOf(block) ?? ""));
}

/** The maps that these blocks can take the player to. One that is named by a variable is not known. */
export function destinationsIn(blocks: readonly Block[]): number[] {
  return everyBlock(blocks).flatMap((block) => {
    if (block.code === CODE.transfer) return numberAt(block, 0) === 0 ? numberAt(block, 1) : [];
    const [, map] =
      /(?:pbTransfer\w{0,20}\(|player_new_map_id {0,20}= ?)(\d{1,3})\b/.exec(rubyOf(block) ?? "") ?? [];
    return map === undefined ? [] : Number(map);
  });
}

/** All that is played after a jump to this label: the rest of its list, and of each list around that. */
export function tailFrom(label: string, blocks: readonly Block[]): Block[] | undefined {
  for (const [index, block] of blocks.entries()) {
    const inner = [block, ...block.arms].map(({ body }) => tailFrom(label, body)).find(Boolean);
    if (inner || (block.code === CODE.label && block.lines[0] === label))
      return [...(inner ?? []), ...blocks.slice(index + 1)];
  }
  return undefined;
}
