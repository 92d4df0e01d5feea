/** `show --step`: one answer to a screen, on the terminal's second screen, as a pager does. */
import { beforeEnding, printable, suspend, type Terminal, wrap } from "@turnlog/terminal";
import type { OpenedLog } from "../source/log-file.ts";
import { withProgress } from "../source/progress.ts";
import { type Passage, passagesOf } from "../transcript/passages.ts";
import { renderAnswers, renderNarration, renderStanding } from "../transcript/transcript.ts";
import { KEY_HELP, type Navigation, navigationsFrom } from "./keys.ts";
import { Reel } from "./reel.ts";

const ENTER_SCREEN = "\u001b[?1049h\u001b[?25l";
const LEAVE_SCREEN = "\u001b[?25h\u001b[?1049l";
const CLEAR_SCREEN = "\u001b[H\u001b[J";
const USUAL_HEIGHT = 24;

export async function stepThrough(
  source: OpenedLog,
  battle: number | undefined,
  terminal: Terminal,
): Promise<void> {
  const { stdin, stdout } = terminal.streams;
  const { length } = await source.open();
  const reel = new Reel(async () =>
    passagesOf(withProgress(await source.open(), "Reading", terminal), battle),
  );
  const first = await reel.at(0);
  if (first !== undefined) {
    const screen = new Screen(reel, first, length - 1, terminal);
    const leave = (): void => {
      stdout.write(LEAVE_SCREEN);
      stdin.setRawMode?.(false);
    };
    stdin.setRawMode?.(true);
    stdout.on("resize", screen.draw).write(ENTER_SCREEN);
    const callOff = beforeEnding(leave);
    try {
      screen.draw();
      for await (const navigation of navigationsFrom(stdin)) await screen.follow(navigation);
    } finally {
      callOff();
      stdout.off("resize", screen.draw);
      leave();
      stdin.pause();
    }
  }
  if (reel.failure) throw reel.failure;
}

class Screen {
  readonly #reel: Reel;
  readonly #lastRevision: number;
  readonly #terminal: Terminal;
  #passage: Passage;
  #index = 0;
  #scrolled = 0;
  #atEnd = false;

  constructor(reel: Reel, first: Passage, lastRevision: number, terminal: Terminal) {
    this.#reel = reel;
    this.#passage = first;
    this.#lastRevision = lastRevision;
    this.#terminal = terminal;
  }

  async follow(navigation: Exclude<Navigation, "quit">): Promise<void> {
    if (navigation === "scroll down") this.#scrolled++;
    else if (navigation === "scroll up") this.#scrolled--;
    else if (navigation === "suspend") this.#suspend();
    else await this.#goTo(await this.#target(navigation));
    this.draw();
  }

  readonly draw = (): void => {
    const { streams, style } = this.#terminal;
    const passage = this.#passage;
    const rows = [
      ...renderAnswers(passage, style),
      ...renderNarration(passage, style),
      ...renderStanding(passage.after, style),
    ].flatMap((row) => wrap(row, style.width).split("\n"));
    const height = ("rows" in streams.stdout && Number(streams.stdout.rows)) || USUAL_HEIGHT;
    const room = Math.max(1, height - 1);
    this.#scrolled = Math.max(0, Math.min(this.#scrolled, rows.length - room));
    const shown = Array.from({ length: room }, (_, row) => rows[this.#scrolled + row] ?? "");
    const bar = this.#bar(rows.length > room).slice(0, style.width - 1);
    streams.stdout.write(`${CLEAR_SCREEN}${shown.join("\n")}\n${style.colors.inverse(printable(bar))}`);
  };

  #suspend(): void {
    const { stdin, stdout } = this.#terminal.streams;
    stdout.write(LEAVE_SCREEN);
    suspend(stdin);
    stdout.write(ENTER_SCREEN);
  }

  #bar(scrolls: boolean): string {
    const { after, battle } = this.#passage;
    const ending = this.#reel.failure ? "damaged after this" : "the end";
    const place = [
      `Revision ${after.revision}/${this.#lastRevision}`,
      ...(this.#atEnd ? [ending] : battle === undefined ? [] : [`battle ${battle}`]),
    ];
    return ` ${place.join(", ")} | ${scrolls ? "↑/↓ more  " : ""}${KEY_HELP} `;
  }

  #target(
    navigation: Exclude<Navigation, "quit" | "suspend" | "scroll down" | "scroll up">,
  ): number | Promise<number> {
    switch (navigation) {
      case "forward":
        return this.#index + 1;
      case "back":
        return this.#index - 1;
      case "next battle":
        return this.#reel.battleStart(this.#index, 1);
      case "previous battle":
        return this.#reel.battleStart(this.#index, -1);
      case "start":
        return 0;
      case "end":
        return this.#reel.end(this.#index);
    }
  }

  async #goTo(index: number): Promise<void> {
    const passage = await this.#reel.at(index);
    if (passage === undefined) return;
    this.#passage = passage;
    this.#index = index;
    this.#scrolled = 0;
    this.#atEnd = (await this.#reel.at(index + 1)) === undefined;
  }
}
