import { once } from "node:events";
import { type Line, printableJson, type Tone } from "@turnlog/core";
import { renderLines } from "./lines.ts";
import { Progress } from "./progress.ts";
import { paintFor, type Style, styleFor } from "./style.ts";
import { renderTable, type TableCell } from "./table.ts";
import { printableLines } from "./text.ts";

type Output = NodeJS.WritableStream & {
  readonly isTTY?: boolean;
  readonly columns?: number;
  readonly rows?: number;
};

export interface Streams {
  readonly stdin: NodeJS.ReadableStream & {
    readonly isTTY?: boolean;
    readonly isRaw?: boolean;
    setRawMode?(raw: boolean): unknown;
  };
  readonly stdout: Output;
  readonly stderr: Output;
}

/** How the user runs Turnlog, so that hints can be pasted as they are. */
export interface Launcher {
  /** `turnlog`, or in a clone `npm start --`. */
  readonly program: string;
  /** Flags that every hinted command needs, such as `--store`. */
  flags(): readonly string[];
}

/** All output goes through here, so that no control character from a name, a pack or a log gets out. */
export class Terminal {
  readonly streams: Streams;
  readonly style: Style;
  readonly #errorStyle: Style;
  readonly #launcher: Launcher;

  constructor(streams: Streams, env: NodeJS.ProcessEnv, launcher: Launcher) {
    this.streams = streams;
    this.style = styleFor(streams.stdout, env);
    this.#errorStyle = styleFor(streams.stderr, env);
    this.#launcher = launcher;
  }

  /** Prints any text, which may span lines. */
  say(text = "", tone: Tone = "plain"): void {
    this.print([paintFor(tone, this.style.colors)(printableLines(text))]);
  }

  /** The same on standard error, for what must not mix with a command's result. */
  warn(text: string, tone: Tone = "plain"): void {
    this.streams.stderr.write(`${paintFor(tone, this.#errorStyle.colors)(printableLines(text))}\n`);
  }

  lines(lines: readonly Line[]): void {
    this.print(renderLines(lines, this.style));
  }

  table(headings: readonly string[], rows: readonly TableCell[][]): void {
    this.print(renderTable(headings, rows, this.style));
  }

  json(value: unknown): void {
    this.print([printableJson(value, 2)]);
  }

  /** Prints rows that are already safe: from a `render` function, or passed through `printable`. */
  print(rows: readonly string[]): void {
    if (rows.length > 0) this.streams.stdout.write(`${rows.join("\n")}\n`);
  }

  /** Await this between the parts of long output, so that a slow reader does not fill the memory. */
  async drained(): Promise<void> {
    const { stdout } = this.streams;
    if ("writableNeedDrain" in stdout && stdout.writableNeedDrain) await once(stdout, "drain");
  }

  progress(label: string): Progress {
    return new Progress(label, this.streams.stderr, this.#errorStyle);
  }

  /** A command line that the user can paste. */
  command(...words: readonly string[]): string {
    return [this.#launcher.program, ...[...words, ...this.#launcher.flags()].map(quoteForShell)].join(" ");
  }

  /** Respells each "`turnlog ...`" in a message as the user would run it. */
  respell(text: string): string {
    return text.replace(
      /`turnlog ([^`]*)`/g,
      (_, words: string) => `\`${this.command(...words.split(" "))}\``,
    );
  }
}

function quoteForShell(word: string): string {
  // cmd.exe knows only double quotes, and there a backslash is just part of a path.
  if (process.platform === "win32")
    return /^[\p{L}\p{N}_+=:./\\-]+$/u.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
  return /^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
