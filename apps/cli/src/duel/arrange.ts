import {
  contentErrors,
  type Duellist,
  type Head,
  isRefusal,
  listWords,
  newestOfEach,
  pinContent,
  type Registry,
  type Side,
  TurnlogError,
} from "@turnlog/core";
import type { NewSave, SaveEntry, Saves } from "@turnlog/saves";

export type Duellists = Readonly<Record<Side, SaveEntry>>;

const OTHER_SAVES = "No duel was started. `turnlog saves` lists the saves to choose from.";

/** What a duel between two saves starts from, or an error that says why they cannot fight. */
export async function arrange(saves: Saves, { player, opponent }: Duellists): Promise<Omit<NewSave, "name">> {
  const first = (await saves.resume(player)).head;
  const second = (await saves.resume(opponent)).head;
  const { game } = first;
  if (!game.duels) throw hasNoDuels(player, first, saves.games);
  if (!second.game.duels) throw hasNoDuels(opponent, second, saves.games);
  if (second.game !== game) {
    const both = `"${player.name}" follows ${rulesOf(first)}, and "${opponent.name}" ${rulesOf(second)}`;
    throw new TurnlogError(`A duel needs one set of rules, but ${both}.`, { nextStep: OTHER_SAVES });
  }
  const arranged = game.duels.arrange(duellist(player, first), duellist(opponent, second));
  if (isRefusal(arranged)) throw new TurnlogError(arranged.refused, { nextStep: OTHER_SAVES });
  const pinned = pinContent(arranged.content);
  // Two sound packs can pass a limit together, and no reader would take the duel's log then.
  const [problem] = pinned.hash === first.pinned.hash ? [] : contentErrors(game, pinned.content);
  if (problem) {
    throw new TurnlogError(
      `The packs of "${player.name}" and "${opponent.name}" cannot be joined: ${problem.message}.`,
      { nextStep: OTHER_SAVES },
    );
  }
  return {
    game,
    pinned,
    opening: arranged.opening,
    duellists: { player: player.id, opponent: opponent.id },
  };
}

function duellist({ name }: SaveEntry, { state, pinned }: Head): Duellist<unknown, unknown> {
  return { name, state, content: pinned.content };
}

function hasNoDuels({ name }: SaveEntry, { game }: Head, games: Registry): TurnlogError {
  const titles = newestOfEach(games)
    .filter(({ duels }) => duels)
    .map(({ title }) => title);
  return new TurnlogError(
    `The save "${name}" is a ${game.title} game, and only ${listWords(titles, "and")} saves can duel.`,
    {
      nextStep: OTHER_SAVES,
    },
  );
}

function rulesOf({ game }: Head): string {
  return `version ${game.rules} of the ${game.title} rules`;
}
