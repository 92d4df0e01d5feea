import { type Choice, type ChoicePrompt, EXIT_CHOICE } from "@turnlog/core";
import {
  type OfferedFormat,
  type QueueRequest,
  RANDOM_TEAM,
  type SignedIn,
  type SiteInfo,
  type TeamRequest,
} from "@turnlog/online/protocol";
import { type SiteClient, SiteError } from "@turnlog/online-client";
import type { Answers, Terminal } from "@turnlog/terminal";
import { choicesLeadingTo, menuAfter, questionAt, withConfirmations } from "@turnlog/web/submenus";
import { listProblems, type TeamText } from "../battle/team-text.ts";
import { ask } from "../play/ask.ts";

const HELP = [
  "Answer with a choice's number, its name, or the first letters of its name.",
  "At any question: exit leaves, help shows this. A match goes on without you, and so does its clock.",
].join("\n");

interface Parts {
  readonly client: SiteClient;
  readonly info: SiteInfo;
  readonly format: OfferedFormat;
  readonly team: TeamText;
  readonly terminal: Terminal;
  readonly answers: Answers;
  /** The account's. A guest has none. */
  readonly name?: string;
}

/** Somebody at a terminal, and the site that they are on. */
export class Visit {
  readonly client: SiteClient;
  readonly info: SiteInfo;
  readonly terminal: Terminal;
  readonly answers: Answers;
  readonly name: string | undefined;
  /** That of the matches that they start, and of the ladder that they see. */
  format: OfferedFormat;
  readonly #team: TeamText;

  constructor({ client, info, format, team, terminal, answers, name }: Parts) {
    this.client = client;
    this.info = info;
    this.terminal = terminal;
    this.answers = answers;
    this.name = name;
    this.format = format;
    this.#team = team;
  }

  as({ token, name }: SignedIn): Visit {
    return new Visit({ ...this, team: this.#team, client: this.client.withToken(token), name });
  }

  /** A script's answers are written in advance, so it gets no confirmations and no second tries. */
  get isScripted(): boolean {
    return !this.terminal.streams.stdin.isTTY;
  }

  /** A save's creatures are of all levels, and its owner has no text in which to mend that. */
  teamFor(isRandom: boolean): TeamRequest {
    return { team: isRandom ? RANDOM_TEAM : this.#team.text, adjustLevel: this.#team.pinned !== undefined };
  }

  get entry(): QueueRequest {
    return { ...this.teamFor(this.format.dealsTeams), format: this.format.id };
  }

  /** An address for other people. */
  link(path: string): string {
    return (this.info.publicUrl === null ? this.client.url : `${this.info.publicUrl}/`) + path;
  }

  /** Asks through any submenus until there is a command. An aborted `signal` counts as exit. */
  async ask<Command>(prompt: ChoicePrompt<Command>, signal?: AbortSignal): Promise<Command | "exit"> {
    const { terminal, answers } = this;
    const top = this.isScripted ? prompt : withConfirmations(prompt);
    for (let menu: number[] = []; ; ) {
      const asking = questionAt(top, menu);
      if (asking !== top) terminal.lines(asking.status);
      const action = await ask(asking, undefined, terminal, answers, { help: HELP, signal });
      if (action.kind === "exit") return "exit";
      if (action.kind === "view") {
        terminal.say(`Sign in at ${this.link("")} to go on in a browser.`);
      } else if (action.kind === "command") {
        const chosen = choicesLeadingTo(prompt, action.command).at(-1);
        if (!chosen?.unavailable) return action.command;
        terminal.say(chosen.detail ?? "Not now.", "warning");
      } else {
        if (action.kind === "query") terminal.lines(action.lines);
        menu = menuAfter(asking, menu, action);
      }
    }
  }

  /** A question that ends with Exit. */
  menu<Command>(
    question: string,
    choices: readonly Choice<Command>[],
    signal?: AbortSignal,
  ): Promise<Command | "exit"> {
    return this.ask({ kind: "choice", status: [], question, choices: [...choices, EXIT_CHOICE] }, signal);
  }

  /** Tells a person why the site refused, so that they can try something else. Anything worse is thrown. */
  async attempt<Result>(request: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof SiteError) || error.code === "signed-out") throw error;
      if (error.problems.length > 0) {
        throw new SiteError({ code: error.code, error: listProblems(this.#team, error.problems) });
      }
      if (this.isScripted) throw error;
      this.terminal.say(error.message, "warning");
      return undefined;
    }
  }
}
