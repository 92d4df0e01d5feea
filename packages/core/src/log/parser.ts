import { contentErrors } from "../content/check.ts";
import { type PinnedContent, pinContent } from "../content/pin.ts";
import { contentNamedBy, isEngineEvent, type LoggedEvent } from "../engine-events.ts";
import { TurnlogError } from "../errors.ts";
import { type Head, startingHead } from "../head.ts";
import { isObject, type JsonObject } from "../json.ts";
import { findGame, type Plugin } from "../plugin.ts";
import { countOf } from "../text.ts";
import { parseEvent } from "./event-record.ts";
import { CONTENT_LINE_LIMIT, MEBIBYTE } from "./lines.ts";
import { LOG_FORMAT } from "./log.ts";
import { LogError } from "./log-error.ts";

export interface LogHeader {
  readonly game: string;
  readonly save: string;
  readonly events: number;
}

const HOW_TO_GET_A_LOG = "Logs are made by `turnlog replay export`.";

/** Turns a log's lines into trusted events, one line at a time. */
export class LogParser {
  header: LogHeader | undefined;
  start: Head | undefined;
  readonly #file: string;
  readonly #games: readonly Plugin[];
  readonly #checked = new Map<string, PinnedContent>();
  /** Which game's schema applies is known only once an event uses the content. */
  readonly #unchecked = new Map<string, { readonly content: unknown; readonly line: number }>();
  #line = 1;
  #count = 0;

  constructor(file: string, games: readonly Plugin[]) {
    this.#file = file;
    this.#games = games;
  }

  /** The event on this line, if it holds one. */
  parse(text: string, line: number, unterminated: boolean): LoggedEvent | undefined {
    if (text.trim() === "") return undefined;
    this.#line = line;
    const record = this.#record(text, unterminated);
    if (this.header === undefined) this.header = this.#parseHeader(record);
    else if ("hash" in record) this.#keepContent(record);
    else return this.#parseEvent(record, this.header);
    return undefined;
  }

  /** Call at the end of the file. */
  finish(): void {
    if (this.header === undefined) throw this.#error("the file is empty", HOW_TO_GET_A_LOG);
    if (this.#count < this.header.events) throw this.#cutShort(this.header);
  }

  readonly contentOf = (hash: string): PinnedContent => {
    const pinned = this.#checked.get(hash);
    if (pinned === undefined) throw this.#error(`the content ${hash} is not in the log before its first use`);
    return pinned;
  };

  #record(text: string, unterminated: boolean): JsonObject {
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      if (this.header === undefined) throw this.#notALog();
      throw unterminated ? this.#cutShort(this.header) : this.#error("this line is not valid JSON");
    }
    if (!isObject(value)) throw this.header ? this.#error("this line is not a JSON object") : this.#notALog();
    const limit = "hash" in value ? CONTENT_LINE_LIMIT : MEBIBYTE;
    if (text.length * 3 > limit && new TextEncoder().encode(text).length > limit) {
      throw this.#error(`this line is longer than the limit of ${limit / MEBIBYTE} MiB`);
    }
    return value;
  }

  #parseHeader({ turnlog, game, save, events }: JsonObject): LogHeader {
    if (typeof turnlog !== "number" || turnlog < 1) throw this.#notALog();
    if (turnlog !== LOG_FORMAT) {
      throw this.#error(
        `this log has format ${turnlog}, which is newer than this Turnlog reads (${LOG_FORMAT})`,
        "Update Turnlog to open it.",
      );
    }
    if (typeof game !== "string") throw this.#error('"game" in the header must be text');
    if (typeof save !== "string") throw this.#error('"save" in the header must be text');
    if (typeof events !== "number" || !Number.isSafeInteger(events) || events < 1) {
      throw this.#error('"events" in the header must be a whole number, at least 1');
    }
    this.#findGame(game);
    return { game, save, events };
  }

  #keepContent({ hash, content }: JsonObject): void {
    if (typeof hash !== "string" || !isObject(content)) {
      throw this.#error('a content line needs a "hash" and a "content" object');
    }
    this.#unchecked.set(hash, { content, line: this.#line });
  }

  #parseEvent(record: JsonObject, header: LogHeader): LoggedEvent {
    const game = this.start?.game ?? this.#gameStartedBy(record, header);
    const event = parseEvent(game, record, this.#count);
    if (typeof event === "string") throw this.#error(event);
    if (this.#count === header.events) {
      throw this.#error(`the header counts ${countOf(header.events, "event")}, but there are more`);
    }
    const hash = contentNamedBy(event);
    if (hash !== undefined) this.#checkContent(game, hash);
    if (isEngineEvent(event) && event.type === "GameStarted") {
      if (event.data.game !== header.game) {
        throw this.#error(`the header says "${header.game}", but the game started is "${event.data.game}"`);
      }
      this.start = startingHead(game, event.data.seed, this.contentOf(event.data.content));
    }
    this.#count++;
    return event;
  }

  #gameStartedBy({ data }: JsonObject, header: LogHeader): Plugin {
    const rules =
      isObject(data) && typeof data.rules === "number" && data.rules >= 1 ? data.rules : undefined;
    return this.#findGame(header.game, rules);
  }

  #findGame(id: string, rules?: number): Plugin {
    try {
      return findGame(this.#games, id, rules);
    } catch (error) {
      throw error instanceof TurnlogError ? this.#error(error.message, error.nextStep) : error;
    }
  }

  #checkContent(game: Plugin, hash: string): void {
    const found = this.#unchecked.get(hash);
    if (found !== undefined) {
      // The schema comes first: it bounds the nesting that hashing recurses through.
      const [problem] = contentErrors(game, found.content);
      if (problem) throw new LogError(this.#file, found.line, `the content is not valid: ${problem.message}`);
      const pinned = pinContent(found.content);
      if (pinned.hash !== hash) {
        throw new LogError(this.#file, found.line, "the content does not match its hash, so it was changed");
      }
      this.#unchecked.delete(hash);
      this.#checked.set(hash, pinned);
    }
    this.contentOf(hash);
  }

  #notALog(): LogError {
    return this.#error('this is not a Turnlog log, which starts with {"turnlog":1,...}', HOW_TO_GET_A_LOG);
  }

  #cutShort({ events }: LogHeader): LogError {
    return this.#error(
      `the log is cut short: it ends after ${this.#count} of its ${countOf(events, "event")}`,
      "Export or copy it again.",
    );
  }

  #error(cause: string, nextStep?: string): LogError {
    return new LogError(this.#file, this.#line, cause, nextStep);
  }
}
