/** What the page and the terminal both say about a match. */
import { otherSide, type Side } from "@turnlog/core";
import {
  type Invitation,
  isPractice,
  type MatchState,
  type MatchSummary,
  RATED_PER_PAIR,
} from "@turnlog/online/protocol";

export const CHOICE_DELAYED =
  "The site cannot take that just now. It is being sent again. If the site is down, you lose no time.";
export const CHOICE_BARRED = "Something that the other side has not shown prevents that. Choose again.";

/** Whether the site's answer to a choice is that the seat must choose again. */
export function isBarred(answer: MatchState, { step, part }: Pick<MatchState, "step" | "part">): boolean {
  return answer.step === step && answer.part === part && answer.choices.length > 0;
}

export function nameAt({ players }: MatchSummary, seat: Side): string {
  return players[seat]?.name ?? "Nobody";
}

/** `ash vs misty`, or `ash's challenge` while the other seat is free. */
export function titleOf({ players: { player, opponent } }: MatchSummary): string {
  return opponent ? `${player.name} vs ${opponent.name}` : `${player.name}'s challenge`;
}

/** `Singles, random teams, level 50, rated`. */
export function termsOf(match: MatchSummary): string {
  const { format, randomTeams, level, rated, status } = match;
  // Whether an open match will be rated depends on who takes it.
  const stakes = status !== "open" && (rated ? "rated" : "not rated");
  const teams = randomTeams && !isPractice(match) && level > 0 && "random teams";
  return [format.name, teams, level > 0 && `level ${level}`, stakes].filter(Boolean).join(", ");
}

/** `ash challenges you`. */
export function invitationOf(invitation: Invitation): string {
  return `${nameAt(invitation, "player")} ${invitation.rematchOf === null ? "challenges you" : "offers a rematch"}`;
}

/** How a match ended, as told to whoever has `seat`. */
export function resultOf(match: MatchSummary, seat: Side | null = null): string {
  const { ending, winner } = match;
  if (ending === "expired") return "Nobody joined in time.";
  if (ending === "cancelled") return "The match was cancelled.";
  if (ending === "declined") return "The challenge was declined.";
  if (winner === null) return ending === "timeout" ? "A draw: both ran out of time." : "A draw.";
  const who = (side: Side, you: string): string => (side === seat ? you : nameAt(match, side));
  const won = `${who(winner, "You")} won`;
  if (ending === "played") return `${won}.`;
  return `${won}: ${who(otherSide(winner), "you")} ${ending === "timeout" ? "ran out of time" : "forfeited"}.`;
}

/** `Ratings: ash +16, misty -16.` Or why there are none. Nothing for practice, or until the match has been rated. */
export function ratingsOf(match: MatchState): string | undefined {
  const { ratingChanges: changes } = match;
  if (changes === null)
    return match.rated || isPractice(match) ? undefined : `Not rated: ${whyUnrated(match)}.`;
  const changeAt = (side: Side): string =>
    `${nameAt(match, side)} ${changes[side] < 0 ? "-" : "+"}${Math.round(Math.abs(changes[side]))}`;
  return `Ratings: ${changeAt("player")}, ${changeAt("opponent")}.`;
}

/** The first step starts the battle, so a forfeit that is the second came before any turn. */
function whyUnrated({ step, ending }: MatchState): string {
  return step === 2 && ending !== "played"
    ? "no turn was played"
    : `only ${RATED_PER_PAIR} matches a day count between the same two players`;
}

export function forfeitQuestion({ rated, step }: MatchState): string {
  return rated && step > 1 ? "Give up this match? It counts as a loss on the ladder." : "Give up this match?";
}

/** `1:05` */
export function clockText(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
