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

export function unnerveWorksAtOnce(battle: Battle): void {
  battle.onEvent("TryEatItem", battle.format, (_: unknown, eater: Pokemon) =>
    eater.foes().some((foe) => foe.hasAbility("unnerve")) ? false : undefined,
  );
}

export function lockOnEndsWithItsTarget(battle: Battle): void {
  battle.onEvent("BeforeSwitchIn", battle.format, ({ side }: Pokemon) => {
    side.foe.active[0]?.removeVolatile("lockon");
  });
}

export function curseMissesTheHidden(battle: Battle): void {
  battle.onEvent(
    "Invulnerability",
    battle.format,
    { priority: 2 },
    (foe: Pokemon, _: Pokemon, move: ActiveMove) =>
      move.id === "curse" && foe.isSemiInvulnerable() ? false : undefined,
  );
}

export function everyFailureCounts(battle: Battle): void {
  battle.onEvent("AfterMove", battle.format, (user: Pokemon, _: Pokemon, move: ActiveMove) => {
    const hasFailed = battle.log.slice(battle.lastMoveLine).some((line) => line.startsWith("|-fail|"));
    if (move.category === "Status" && hasFailed) user.moveThisTurnResult = false;
  });
}

export function powerIsAtLeastOne(battle: Battle): void {
  const run = battle.runEvent.bind(battle);
  battle.runEvent = (event, ...rest) => {
    const result: unknown = run(event, ...rest);
    return event === "BasePower" && result === 0 ? 1 : result;
  };
}

export function traceWaitsATurn(battle: Battle): void {
  dropHandlers(battle, (holder, { id }, name) => {
    if (id !== "trace" || name !== "onUpdate") return false;
    const active = battle.getAllActive();
    return (
      active.some(({ newlySwitched }) => newlySwitched) &&
      active.some((each) => each !== holder && each.ability !== each.baseAbility)
    );
  });
}

export function shellBellHealsAfterDelay(battle: Battle): void {
  const hit = battle.actions.trySpreadMoveHit.bind(battle.actions);
  battle.actions.trySpreadMoveHit = (targets, user, move, isDelayed) => {
    const result = hit(targets, user, move, isDelayed);
    if (isDelayed && user.hasItem("shellbell"))
      battle.singleEvent("AfterMoveSecondarySelf", user.getItem(), user.itemState, user, targets[0], move);
    return result;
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

export function stockpileCostsItsCount(battle: Battle): void {
  battle.onEvent("AfterMove", battle.format, ({ volatiles: { stockpile } }: Pokemon) => {
    if (stockpile) stockpile.def = stockpile.spd = -stockpile.layers;
  });
}

export function batteryDoesNothing(battle: Battle): void {
  dropHandlers(battle, (_, { id }) => id === "battery");
}

export function angerPointActsLast(battle: Battle): void {
  dropHandlers(battle, (_, { id }) => id === "angerpoint");
  battle.onEvent(
    "DamagingHit",
    battle.format,
    (_damage: number, target: Pokemon, _user: Pokemon, move: ActiveMove) => {
      if (target.hasAbility("angerpoint") && target.getMoveHitData(move).crit)
        battle.boost({ atk: 12 }, target, target, target.getAbility());
    },
  );
}

export function quashAlwaysFails(battle: Battle): void {
  battle.onEvent("AfterMove", battle.format, (user: Pokemon, _: Pokemon, move: ActiveMove) => {
    if (move.id === "quash") user.moveThisTurnResult = false;
  });
}

export function roundIsNeverDoubled(battle: Battle): void {
  battle.onEvent("ModifyMove", battle.format, (move: ActiveMove) => {
    if (move.sourceEffect === "round") move.sourceEffect = "";
  });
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

export function bindingEndsWithItsUser(battle: Battle): void {
  battle.onEvent("BeforeSwitchIn", battle.format, ({ side }: Pokemon) => {
    side.foe.active[0]?.removeVolatile("partiallytrapped");
  });
}
