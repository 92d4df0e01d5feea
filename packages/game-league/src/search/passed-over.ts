/** What a creature's choices say of the moves that it has not shown. */
import { type CreatureView, type MoveRule, type Rulebook, type SeatView, worthOf } from "@turnlog/battle";
import { otherSide } from "@turnlog/core";

/** `worthOf` is rough, so an attack may seem better by this much and yet not be. */
const LEEWAY = 1.15;

/** Tells whether a player who hits hard could have had a move, and yet have used the attacks that were seen. */
export function couldHaveBeenPassedOver(
  shown: CreatureView,
  view: SeatView,
  rules: Rulebook,
): (move: string) => boolean {
  const species = rules.species(shown.species).data;
  const forceOf = (move: MoveRule, { types }: CreatureView): number =>
    types.reduce(
      (force, id) => force * (move.type.against[rules.type(id).index] ?? 1),
      worthOf(move, species),
    );
  const uses = shown.moves
    .map(({ id }) => rules.move(id))
    .filter(({ category }) => category !== "status")
    .map((used) => ({ used, targets: possibleTargetsOf(used, shown, view) }));
  return (id) => {
    const move = rules.move(id);
    return (
      move.category === "status" ||
      uses.every(({ used, targets }) =>
        targets.some((target) => forceOf(move, target) <= LEEWAY * forceOf(used, target)),
      )
    );
  };
}

/** A view has no history, so it is sure only of a move that was just used on one who was out already. */
function possibleTargetsOf(used: MoveRule, user: CreatureView, { seat, sides }: SeatView): CreatureView[] {
  const { team, positions } = sides[seat];
  const other = sides[otherSide(seat)];
  const isOut = (place: number): boolean => positions.some(({ index }) => index === place);
  const isLatest = other.positions.some(
    ({ index, lastMove }) => other.team[index] === user && lastMove === used.id,
  );
  const isSure = isLatest && positions.every(({ tries }) => tries > 0);
  return team.filter(({ timesHit }, place) => isOut(place) || (!isSure && timesHit > 0));
}
