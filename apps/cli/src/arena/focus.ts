import { type Entry, findEntry, listWords, TurnlogError, toId, toLooseId } from "@turnlog/core";
import { didYouMean } from "@turnlog/packs";

const MOST_CHOICES = 40;

/** The id of the species that `--focus` names. */
export function focusAmong(
  entrants: readonly Entry[],
  given: string | undefined,
  noun = "species",
): string | undefined {
  if (given === undefined) return undefined;
  const wanted = toId(given);
  const isWanted = (spelling: string): boolean => toLooseId(spelling) === toLooseId(given);
  const found =
    findEntry(entrants, wanted) ??
    entrants.find(({ name }) => toId(name) === wanted) ??
    entrants.find(({ id, name }) => isWanted(id) || isWanted(name));
  if (found) return found.id;
  const ids = entrants.map(({ id }) => id);
  throw new TurnlogError(`These packs have no ${noun} "${given}".${didYouMean(wanted, ids)}`, {
    nextStep:
      ids.length <= MOST_CHOICES
        ? `Give --focus ${listWords(ids, "or")}.`
        : `Without --focus, --json lists every ${noun}.`,
  });
}
