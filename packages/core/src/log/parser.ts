import { type PinnedContent, pinContent } from "../content/pin.ts";
import { TurnlogError } from "../failures/errors.ts";
import { contentErrors } from "../game/check-content.ts";
import { contentNamedBy, isEngineEvent, type LoggedEvent } from "../game/engine-events.ts";
import { type Head, headStartedBy } from "../game/head.ts";
import { findGame, type Plugin, type Registry } from "../game/plugin.ts";
import { countOf } from "../text/text.ts";
import { isObject, type JsonObject } from "../values/json.ts";
import { CarriedAssets } from "./carried-assets.ts";
import { parseEvent } from "./event-record.ts";
import { isLong, OVER_LONG_LINE } from "./limits.ts";
import { LOG_FORMAT } from "./log.ts";
import { HOW_TO_GET_A_LOG, LogError } from "./log-error.ts";
import { screenContent } from "./screen.ts";

export interface LogHeader {
  readonly namesAssets: boolean;
  readonly game: string;
  readonly save: string;
  readonly events: number;
}

interface ContentLine {
  readonly hash: string;
  readonly content: JsonObject;
  readonly line: number;
  /** Unless it is long. */
  readonly text: string | undefined;
}

interface CheckedLine {
  readonly text: string;
  readonly record: JsonObject;
  readonly game: Plugin;
  readonly pinned: PinnedContent;
}

/**
 * Checking content takes longer than all the rest of most logs. An import or a fork opens its file twice, and the
 * logs of one pack share their content line, so the last one that passed is kept, unless it is long.
 */
let lastChecked: CheckedLine | undefined;

const COPY_AGAIN = "Export or copy it again.";

/** Turns a log's lines into trusted events, one line at a time. */
export class LogParser {
  header: LogHeader | undefined;
  start: Head | undefined;
  readonly assets = new CarriedAssets();
  readonly #file: string;
  readonly #games: Registry;
  readonly #checked = new Map<string, PinnedContent>();
  /** Which rules' schema applies is known only from the first event. */
  readonly #awaitingStart: ContentLine[] = [];
  #line = 1;
  #count = 0;

  constructor(file: string, games: Registry) {
    this.#file = file;
    this.#games = games;
  }

  /** The event on this line, if it holds one. */
  parse(text: string, line: number, unterminated: boolean): LoggedEvent | undefined {
    if (text.trim() === "") return undefined;
    this.#line = line;
    const record = this.#record(text, unterminated);
    if (this.header === undefined) this.header = this.#parseHeader(record);
    else if ("hash" in record) this.#keepContent(record, text);
    else if ("asset" in record && this.header.namesAssets) this.#keepAsset(record);
    else if ("turnlog" in record) throw this.#error("a second log starts here, and a file can hold only one");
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
    if (text === lastChecked?.text && this.#versions().includes(lastChecked.game)) return lastChecked.record;
    // A long line is screened before it is parsed. For any other, parsing is the quicker way to tell what it is.
    const long = isLong(text);
    if (long && !(this.header && text.includes('"hash"'))) throw this.#error(OVER_LONG_LINE);
    if (long) this.#screen(text);
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      if (this.header === undefined) throw this.#brokenHeader(text, unterminated);
      if (unterminated && this.#count < this.header.events) throw this.#cutShort(this.header);
      throw this.#error("this line is not valid JSON");
    }
    if (!isObject(value)) throw this.header ? this.#error("this line is not a JSON object") : this.#notALog();
    if (long && !("hash" in value)) throw this.#error(OVER_LONG_LINE);
    if (!long && "hash" in value) this.#screen(text);
    return value;
  }

  /** Until the first event says which rules apply, content has only to suit one version of them. */
  #versions(): Registry {
    return this.start ? [this.start.game] : this.#games.filter(({ id }) => id === this.header?.game);
  }

  #screen(text: string): void {
    let problem: string | undefined;
    for (const game of this.#versions()) {
      const found = screenContent(game, text);
      if (found === undefined) return;
      problem ??= found;
    }
    // A game may have gone on with the content of newer rules, which comes before the event that says so.
    if (problem !== undefined)
      throw this.#error(problem, this.start && "If a newer Turnlog wrote it, update.");
  }

  #parseHeader({ turnlog, game, save, events }: JsonObject): LogHeader {
    if (turnlog === undefined) throw this.#notALog();
    if (!isCount(turnlog)) throw this.#error('"turnlog" in the header must be a whole number, at least 1');
    if (turnlog > LOG_FORMAT) {
      throw this.#error(
        `this log has format ${turnlog}, which is newer than this Turnlog reads (${LOG_FORMAT})`,
        "Update Turnlog to open it.",
      );
    }
    if (typeof game !== "string") throw this.#error('"game" in the header must be text');
    if (typeof save !== "string") throw this.#error('"save" in the header must be text');
    if (!isCount(events)) throw this.#error('"events" in the header must be a whole number, at least 1');
    this.#findGame(game);
    return { namesAssets: turnlog > 1, game, save, events };
  }

  #keepContent({ hash, content }: JsonObject, text: string): void {
    if (typeof hash !== "string" || !isObject(content)) {
      throw this.#error('a content line needs a "hash" and a "content" object');
    }
    const found = { hash, content, line: this.#line, text: isLong(text) ? undefined : text };
    this.assets.expect(content);
    if (this.start) this.#checkContent(this.start.game, found);
    else this.#awaitingStart.push(found);
  }

  #keepAsset(record: JsonObject): void {
    const problem = this.assets.add(record);
    if (problem !== undefined) throw this.#error(problem);
  }

  #parseEvent(record: JsonObject, header: LogHeader): LoggedEvent {
    const game = this.start?.game ?? this.#gameStartedBy(record, header);
    const event = parseEvent(game, record, this.#count);
    if (typeof event === "string") {
      throw this.#error(record.revision === this.#count ? `at revision ${this.#count}, ${event}` : event);
    }
    if (this.#count === header.events) {
      throw this.#error(`the header counts ${countOf(header.events, "event")}, but there are more`);
    }
    if (isEngineEvent(event) && event.type === "GameStarted") {
      if (event.data.game !== header.game) {
        throw this.#error(`the header says "${header.game}", but the game started is "${event.data.game}"`);
      }
      for (const found of this.#awaitingStart.splice(0)) this.#checkContent(game, found);
      this.start = headStartedBy(game, event, this.contentOf);
    }
    const hash = contentNamedBy(event);
    if (hash !== undefined) this.contentOf(hash);
    this.#count++;
    return event;
  }

  #gameStartedBy({ data }: JsonObject, header: LogHeader): Plugin {
    return this.#findGame(
      header.game,
      isObject(data) && typeof data.rules === "number" ? data.rules : undefined,
    );
  }

  #findGame(id: string, rules?: number): Plugin {
    try {
      return findGame(this.#games, id, rules);
    } catch (error) {
      throw error instanceof TurnlogError ? this.#error(error.message, error.nextStep) : error;
    }
  }

  #checkContent(game: Plugin, { hash, content, line, text }: ContentLine): void {
    if (game === lastChecked?.game && text === lastChecked.text) {
      this.#checked.set(hash, lastChecked.pinned);
      return;
    }
    const [problem] = contentErrors(game, content);
    if (problem) throw new LogError(this.#file, line, `the content is not valid: ${problem.message}`);
    const pinned = pinContent(content);
    if (pinned.hash !== hash) {
      throw new LogError(this.#file, line, "the content does not match its hash, so it was changed");
    }
    this.#checked.set(hash, pinned);
    if (text !== undefined) lastChecked = { text, record: { hash, content: pinned.content }, game, pinned };
  }

  #brokenHeader(text: string, unterminated: boolean): LogError {
    // Spread over lines by a formatter, or run together by line ends that are bare carriage returns.
    if (/^\s*\{\s*("turnlog"[^}]*\}\s*\{|$)/.test(text)) {
      return this.#error(
        "this is not a Turnlog log, which has one JSON object on each line",
        HOW_TO_GET_A_LOG,
      );
    }
    if (!/^\s*\{\s*"turnlog"/.test(text)) return this.#notALog();
    return unterminated
      ? this.#error("the log is cut short: it ends inside its header", COPY_AGAIN)
      : this.#error("the header is not valid JSON");
  }

  #notALog(): LogError {
    return this.#error('this is not a Turnlog log, which starts with {"turnlog":1,...}', HOW_TO_GET_A_LOG);
  }

  #cutShort({ events }: LogHeader): LogError {
    return this.#error(
      `the log is cut short: it ends after ${this.#count} of its ${countOf(events, "event")}`,
      COPY_AGAIN,
    );
  }

  #error(cause: string, nextStep?: string): LogError {
    return new LogError(this.#file, this.#line, cause, nextStep);
  }
}

function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 1;
}
