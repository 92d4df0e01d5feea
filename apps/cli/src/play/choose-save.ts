import {
  aside,
  type ChoicePrompt,
  commandChoice,
  countOf,
  EXIT_CHOICE,
  line,
  newestOfEach,
  type Plugin,
} from "@turnlog/core";
import type { LoadedPacks } from "@turnlog/packs";
import { listSaves, type Saves } from "@turnlog/saves";
import type { Answers, Terminal } from "@turnlog/terminal";
import { ask } from "./ask.ts";
import type { PlayOptions } from "./options.ts";
import { loadPacksFromDisk } from "./packs-on-disk.ts";

const MOST_SAVES_OFFERED = 8;

export interface SaveChoice {
  readonly game: Plugin | undefined;
  /** Absent for a new game. */
  readonly save?: string | undefined;
  /** The packs of `--pack`, if they had to be loaded to learn their game. */
  readonly packs?: LoadedPacks | undefined;
}

/** Offers the saves that fit the command line, if there are any. Nothing when the player leaves instead. */
export async function chooseSave(
  saves: Saves,
  named: Plugin | undefined,
  { pack, seed }: PlayOptions,
  terminal: Terminal,
  answers: Answers,
): Promise<SaveChoice | undefined> {
  const unfinished = (await listSaves(saves)).filter(({ status }) => status === "playing");
  if (unfinished.length === 0) return { game: named };
  const packs = pack && (await loadPacksFromDisk(pack, saves.games, named));
  const game = packs?.game ?? named;
  const fitting = unfinished.filter(
    (save) => save.game === (game?.id ?? save.game) && save.seed === (seed ?? save.seed),
  );
  if (fitting.length === 0) return { game, packs };

  const offered = game ? [game] : newestOfEach(saves.games);
  const hidden = fitting.length - MOST_SAVES_OFFERED;
  const prompt: ChoicePrompt<SaveChoice> = {
    kind: "choice",
    status: [
      ...(hidden > 0
        ? [
            line(
              `${countOf(hidden, "older save is", "older saves are")} listed by: ${terminal.command("saves")}`,
              "quiet",
            ),
          ]
        : []),
      ...(pack ? [line("A save that you continue will adopt these packs.", "warning")] : []),
      ...(game ? [] : offered).flatMap(({ title, pitch }) => (pitch ? aside(`${title} is ${pitch}.`) : [])),
    ],
    question: "Continue a save, or start anew?",
    choices: [
      ...fitting
        .slice(0, MOST_SAVES_OFFERED)
        .map(({ name, game: id, summary }, index) =>
          commandChoice<SaveChoice>(
            name,
            { game, save: name },
            { badges: [{ label: id }], detail: summary, aliases: index === 0 ? ["continue"] : [] },
          ),
        ),
      ...offered.map((each, index) =>
        commandChoice<SaveChoice>(
          `New ${each.title} game`,
          { game: each },
          { aliases: index === 0 ? [each.id, "new", "new game"] : [each.id] },
        ),
      ),
      EXIT_CHOICE,
    ],
  };
  terminal.lines(prompt.status);
  for (;;) {
    const action = await ask(prompt, {}, terminal, answers);
    if (action.kind === "command") return { ...action.command, packs };
    if (action.kind === "exit") return undefined;
    terminal.say("Choose a game first.");
  }
}
