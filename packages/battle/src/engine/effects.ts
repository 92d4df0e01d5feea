/** Running one effect: its tests, its chance, and then its actions. */
import type { Context } from "./context.ts";
import type { Fighter } from "./fighter.ts";
import type { EffectRule } from "./rules.ts";

const ALWAYS = 100;

/**
 * Gives whether it did anything, or nothing if it did not apply. `reachesFoe` is false when a decoy or the like
 * keeps its actions from the user's foe.
 */
export function runEffect(
  effect: EffectRule,
  subject: Fighter,
  context: Context,
  chance: number | undefined,
  reachesFoe: boolean,
): boolean | undefined {
  if (effect.against !== undefined || (context.hasManyFoes && effect.involvesFoe))
    return runAgainstEach(effect, subject, context, chance, reachesFoe);
  if (effect.applies !== undefined && !effect.applies(subject, context)) return undefined;
  return act(effect, subject, context, chance, reachesFoe, undefined);
}

function runAgainstEach(
  effect: EffectRule,
  subject: Fighter,
  context: Context,
  chance: number | undefined,
  reachesFoe: boolean,
): boolean | undefined {
  const { foe: usual, user } = context;
  const fitting = candidatesOf(effect, context).filter((each) => {
    context.foe = each;
    return effect.applies?.(subject, context) ?? true;
  });
  const isDrawn = effect.against === "random-foe" && fitting.length > 1;
  const [first, ...rest] = isDrawn ? fitting.splice(user.turn.random.int(0, fitting.length - 1), 1) : fitting;
  context.foe = first ?? usual;
  const done = first && act(effect, subject, context, chance, reachesFoe, rest);
  context.foe = usual;
  return done;
}

function candidatesOf({ against, inOrder }: EffectRule, { user, watched }: Context): readonly Fighter[] {
  if (against === "watched") return [watched];
  if (against === "across") return [user.foe];
  if (inOrder !== undefined) return inOrder(user.others);
  const all = against === "others" ? user.others : user.foes;
  const standing = (against === "ally" ? (user.ally ? [user.ally] : []) : all).filter(
    ({ isDown }) => !isDown,
  );
  // What is on the foe's side can be reached even with nobody standing there, as it can in a single battle.
  return standing.length > 0 || against !== undefined ? standing : [user.foe];
}

/** `moreFoes` get what is under `foe`, after `context.foe`. */
function act(
  effect: EffectRule,
  subject: Fighter,
  context: Context,
  chance: number | undefined,
  reachesFoe: boolean,
  moreFoes: readonly Fighter[] | undefined,
): boolean | undefined {
  const { say, start, onSubject, onUser, onFoe } = effect;
  const { user, hook } = context;
  const { turn } = user;
  if (chance !== undefined && chance < ALWAYS && !turn.random.chance(chance, ALWAYS)) return undefined;
  const hasActions =
    start !== undefined || onSubject !== undefined || onUser !== undefined || onFoe !== undefined;
  if (!hasActions && say === undefined && !hook?.shows) {
    hook?.modify?.(context);
    return false;
  }
  if (!turn.enter(context, subject, say)) return undefined;
  const reachesSubject = reachesFoe || subject === user;
  let done = start === undefined ? !hasActions : reachesSubject && start(subject, context);
  if (done || start === undefined) {
    if (reachesSubject && onSubject?.(subject, context)) done = true;
    if (onUser?.(user, context)) done = true;
    if (reachesFoe && onFoe !== undefined) {
      if (onFoe(context.foe, context)) done = true;
      for (const foe of moreFoes ?? NOBODY) {
        context.foe = foe;
        if (onFoe(foe, context)) done = true;
      }
    }
    hook?.modify?.(context);
    if (hook?.shows || (say !== undefined && (done || hook?.modify !== undefined))) turn.announce();
  }
  turn.leave();
  return done;
}

const NOBODY: readonly Fighter[] = [];
