import { readAnswer } from "@turnlog/core";
import type { Session } from "@turnlog/saves";
import type { Answers } from "@turnlog/terminal";
import type { Cursor, WebServer } from "@turnlog/web";
import type { Cli } from "../context/cli.ts";

const WHILE_AWAY = "Type view to take it back, or exit to leave.";

/** A terminal game's other view. Its server starts on first use, and stays until the game is left. */
export class BrowserView {
  readonly #cli: Cli;
  #server: WebServer | undefined;

  constructor(cli: Cli) {
    this.#cli = cli;
  }

  /** Moves the game to the browser, and waits. Returns where it comes back, or "exit" if the player left. */
  async lend(session: Session, menu: readonly number[], answers: Answers): Promise<Cursor | "exit"> {
    const { openBrowser, startWebServer } = await import("@turnlog/web");
    const { terminal, env } = this.#cli;
    const { id, name } = session.save;
    this.#server ??= await startWebServer({
      saves: await this.#cli.saves(),
      command: (...words) => terminal.command(...words),
    });
    const { handover } = this.#server;
    const address = this.#server.addressOf({ page: "play", save: name });
    handover.pass(id, "browser", { revision: session.head.revision, menu });
    const returned = new AbortController();
    handover.once("change", () => returned.abort());

    terminal.say(`The game is in the browser: ${address}`, "strong");
    terminal.say(WHILE_AWAY, "quiet");
    if (!handover.isWatched(id)) await openBrowser(address, env);
    const typed = await this.#awaitWord(session, answers, returned.signal);
    if (!returned.signal.aborted) handover.takeBack(typed === "view" ? "console" : "nobody");
    return handover.status?.holder === "console" ? handover.status : "exit";
  }

  async close(): Promise<void> {
    this.#server?.handover.takeBack("nobody");
    await this.#server?.close();
  }

  async #awaitWord({ head }: Session, answers: Answers, signal: AbortSignal): Promise<"view" | "exit"> {
    const remind = (): void => this.#cli.terminal.say(`The game is in the browser. ${WHILE_AWAY}`, "warning");
    for (;;) {
      const answer = await answers.next({ signal, askAgain: remind });
      if (answer === undefined) return "exit";
      const { kind } = readAnswer(
        { kind: "choice", status: [], question: "", choices: [] },
        answer,
        head.game.reservedKeys,
      );
      if (kind === "view" || kind === "exit") return kind;
      remind();
    }
  }
}
