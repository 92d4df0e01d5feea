/** Changes to one Showdown battle. Each makes it follow League's rule in one known difference, and in nothing else. */
import type { Battle, Pokemon } from "@pkmn/sim";

export type Adjustment = (battle: Battle) => void;

type ActiveMove = NonNullable<Battle["activeMove"]>;
type Handler = Parameters<Battle["getCallback"]>;

function dropHandlers(battle: Battle, isDropped: (...handler: Handler) => boolean): void {
  const find = battle.getCallback.bind(battle);
  battle.getCallback = (...handler) => (isDropped(...handler) ? undefined : find(...handler));
}

export function itemsWaitAfterMagicRoom(battle: Battle): void {
  dropHandlers(
    battle,
    (_, { effectType }, name) =>
      name === "onResidual" && effectType === "Item" && "magicroom" in battle.field.pseudoWeather,
  );
}

export function powerIsAtLeastOne(battle: Battle): void {
  const run = battle.runEvent.bind(battle);
  battle.runEvent = (event, ...rest) => {
    const result: unknown = run(event, ...rest);
    return event === "BasePower" && result === 0 ? 1 : result;
  };
}

export function klutzStopsWhiteHerb(battle: Battle): void {
  battle.onEvent("UseItem", battle.format, (_: unknown, holder: Pokemon) =>
    holder.item === "whiteherb" && holder.hasAbility("klutz") ? false : undefined,
  );
}

export function calledMovesKeepTheirPriority(battle: Battle): void {
  battle.onEvent("ModifyMove", battle.format, (move: ActiveMove, user: Pokemon) => {
    if (!move.sourceEffect || move.hasBounced) return;
    move.priority = battle.runEvent(
      "ModifyPriority",
      user,
      null,
      move,
      battle.dex.moves.get(move.id).priority,
    );
  });
}

export function everyHitIsAsAccurate(battle: Battle): void {
  let first: number | true = true;
  battle.onEvent(
    "Accuracy",
    battle.format,
    { priority: -1 },
    (accuracy: number | true, _foe: Pokemon, _user: Pokemon, move: ActiveMove) => {
      if (!move.hit) first = accuracy;
      return move.multiaccuracy ? first : accuracy;
    },
  );
}

export function batteryDoesNothing(battle: Battle): void {
  dropHandlers(battle, (_, { id }) => id === "battery");
}

export function lifeOrbSparesAFailedDelay(battle: Battle): void {
  battle.onEvent(
    "Damage",
    battle.format,
    (_damage: number, _to: Pokemon, _from: Pokemon, cause: { id: string }) => {
      const move = battle.activeMove;
      return cause.id === "lifeorb" && move?.flags.futuremove && move.hitTargets?.length === 0
        ? false
        : undefined;
    },
  );
}
