import { setImmediate as nextTick } from "node:timers/promises";
import { botCommandAt, type GameCommand, promptAt, type Question } from "@turnlog/core";
import type { LoadedPacks } from "@turnlog/packs";
import type { Outcome, Session } from "@turnlog/saves";
import {
  type Answers,
  renderStatus,
  renderSteps,
  renderSubmenuStatus,
  type Terminal,
} from "@turnlog/terminal";
import { menuAfter, menuNamed, questionAt, reachable, withConfirmations } from "@turnlog/web/submenus";
import { ask } from "./ask.ts";
import type { BrowserView } from "./browser-view.ts";
import type { View } from "./options.ts";
import { withRescue } from "./rescue.ts";

type Menu = readonly number[];
/** The submenu in which to ask next, unless the player has left. */
type Next = { readonly menu: Menu } | "exit";

const AT_THE_TOP: Next = { menu: [] };

function isForBot(question: Question<GameCommand> | undefined): boolean {
  return question !== undefined && !(question.kind === "choice" && question.isWon);
}

/** A game at the terminal: show where things stand, get a command, save it, and only then tell the result. */
export class Conversation {
  readonly #session: Session;
  readonly #terminal: Terminal;
  #newPacks: LoadedPacks | undefined;
  /** The status that the screen ends with, while the bot plays. It may give several commands before anything happens. */
  #lastStatus: string | undefined;

  constructor(session: Session, terminal: Terminal, newPacks?: LoadedPacks) {
    this.#session = session;
    this.#terminal = terminal;
    this.#newPacks = newPacks;
  }

  /** `browser` is where `view` moves the game to. It is closed when the player leaves. */
  async withPlayer(answers: Answers, browser: BrowserView, startIn: View = "console"): Promise<void> {
    await withRescue(this.#session, this.#terminal, async () => {
      await this.#converse(answers, browser, startIn);
      await this.#sayGoodbye();
    });
  }

  async #converse(answers: Answers, browser: BrowserView, startIn: View): Promise<void> {
    try {
      let next: Next = startIn === "gui" ? await this.#visit(browser, [], answers) : AT_THE_TOP;
      while (next !== "exit") {
        const question = await this.#nextQuestion("player");
        next = question ? await this.#settle(question, next.menu, answers, browser) : "exit";
      }
    } finally {
      await browser.close();
    }
  }

  async withBot(prompts: number): Promise<void> {
    let left = prompts;
    const interruption = new AbortController();
    const stop = (): void => {
      left = 0;
      interruption.abort();
    };
    process.once("SIGINT", stop);
    try {
      while (isForBot(await this.#nextQuestion("bot")) && left-- > 0) {
        const outcome = await this.#play(botCommandAt(this.#session.head), interruption.signal);
        if (outcome === "exit") break;
        if (outcome.kind === "refused") throw new Error(`The bot's answer was refused: ${outcome.reason}`);
        this.#tell(outcome);
      }
    } finally {
      process.off("SIGINT", stop);
    }
    await this.#sayGoodbye();
  }

  /** Shows where things stand. Nothing once the game is over. */
  async #nextQuestion(asked: "player" | "bot"): Promise<Question<GameCommand> | undefined> {
    // SQLite seldom yields, so without this a long run would be slow to see Ctrl-C or a closed pipe.
    await nextTick();
    await this.#terminal.drained();
    await this.#adoptNewPacks();
    const status = renderStatus(this.#session.head, this.#terminal.style);
    if (asked === "player" || status.join("\n") !== this.#lastStatus) this.#terminal.print(status);
    this.#lastStatus = status.join("\n");
    const prompt = promptAt(this.#session.head);
    if (prompt.kind === "over") return undefined;
    // A script's answers are written in advance, and an extra question would put them out of step.
    return this.#terminal.streams.stdin.isTTY ? withConfirmations(prompt) : prompt;
  }

  /** Asks, through any submenus and refusals, until the screen has to be drawn again. */
  async #settle(
    top: Question<GameCommand>,
    from: Menu,
    answers: Answers,
    browser: BrowserView,
  ): Promise<Next> {
    for (let menu = reachable(top, from), entered = true; ; ) {
      const asking = questionAt(top, menu);
      if (entered && asking !== top)
        this.#terminal.print(renderSubmenuStatus(asking, this.#session.head, this.#terminal.style));
      const action = await ask(asking, this.#session.head.game.reservedKeys, this.#terminal, answers);
      entered = action.kind === "submenu";
      if (action.kind === "exit") return "exit";
      if (action.kind === "command") {
        const outcome = await this.#play(action.command, answers.interrupted);
        if (outcome === "exit") return outcome;
        this.#tell(outcome);
        if (outcome.kind !== "refused") return this.#reopened(action.reopens);
      } else if (action.kind === "view") {
        return this.#visit(browser, menu, answers);
      } else if (await this.#session.catchUp()) {
        this.#tell({ kind: "behind" });
        return AT_THE_TOP;
      } else if (action.kind === "submenu") {
        menu = menuAfter(asking, menu, action);
      } else {
        if (action.kind === "query") this.#terminal.lines(action.lines);
        return { menu: menuAfter(asking, menu, action) };
      }
    }
  }

  /** Ctrl-C does not wait for an opponent to finish thinking. */
  async #play(command: GameCommand, interrupted: AbortSignal): Promise<Outcome | "exit"> {
    try {
      return await this.#session.play(command, interrupted);
    } catch (error) {
      if (!interrupted.aborted || error !== interrupted.reason) throw error;
      this.#terminal.say("That turn was not played, and you will be asked again.", "warning");
      return "exit";
    }
  }

  /** A script starts each command from the top, as `replay show` prints it. */
  #reopened(labels: readonly string[] | undefined): Next {
    if (labels === undefined || !this.#terminal.streams.stdin.isTTY) return AT_THE_TOP;
    const prompt = promptAt(this.#session.head);
    return prompt.kind === "choice" ? { menu: menuNamed(prompt, labels) } : AT_THE_TOP;
  }

  async #visit(browser: BrowserView, menu: Menu, answers: Answers): Promise<Next> {
    const cursor = await browser.lend(this.#session, menu, answers);
    await this.#session.catchUp();
    if (cursor === "exit") return cursor;
    this.#terminal.say("The game is back at the console.", "strong");
    return cursor.revision === this.#session.head.revision ? cursor : AT_THE_TOP;
  }

  async #adoptNewPacks(): Promise<void> {
    while (this.#newPacks) {
      const outcome = await this.#session.adopt(this.#newPacks.pinned, this.#newPacks.references);
      if (outcome === "later") return;
      if (outcome.kind === "behind") continue;
      this.#newPacks = undefined;
      if (outcome.kind === "refused") this.#terminal.say("The new packs were not adopted.", "warning");
      this.#tell(outcome);
    }
  }

  #tell(outcome: Outcome): void {
    if (outcome.kind === "played") {
      const news = renderSteps(outcome.steps, this.#terminal.style);
      if (news.length > 0) this.#lastStatus = undefined;
      this.#terminal.print(news);
    } else {
      const behind = "This save has moved on somewhere else, so that answer was not played. Caught up:";
      this.#terminal.lines([{ text: outcome.kind === "refused" ? outcome.reason : behind, tone: "warning" }]);
    }
  }

  async #sayGoodbye(): Promise<void> {
    await this.#session.confirmSaved();
    const { head, save } = this.#session;
    const terminal = this.#terminal;
    terminal.lines(head.game.goodbye(head.pinned.content, head.state));
    if (promptAt(head).kind === "over") {
      terminal.say(`This game is over. Replay it with: ${terminal.command("replay", "show", save.name)}`);
      return;
    }
    const stillToAdopt = this.#newPacks?.references.flatMap((pack) => ["--pack", pack]) ?? [];
    terminal.say(`Saved. Resume with: ${terminal.command("play", "--save", save.name, ...stillToAdopt)}`);
  }
}
