/** What a hook changes about a move before it is aimed. */
import { type Handlers, type Hook, handleEach, parseRatio } from "@turnlog/battle-content";
import type { Context } from "../engine/context.ts";
import type { MoveUse } from "../engine/move-use.ts";
import type { Modify, TypeRule } from "../engine/rules.ts";
import { IGNORE, maskOf } from "../engine/traits.ts";
import { compileAmount } from "./amounts.ts";

type Change = (use: MoveUse, context: Context) => unknown;
type Settings = Omit<NonNullable<Hook["set"]>, "power" | "accuracy" | "damage" | "turns">;

function retyping(typeFor: (use: MoveUse) => TypeRule | undefined): Change {
  return (use, { holder }) => {
    use.type = typeFor(use) ?? use.type;
    use.retypedBy = holder;
  };
}

const SETTINGS: Handlers<Settings, Change> = {
  type: (id) => retyping(({ user }) => user.turn.rules.type(id)),
  type_from: (which) =>
    retyping(({ user: { types, creature, turn } }) =>
      which === "first-type" ? types[0] : creature.tera ? turn.rules.type(creature.tera.type) : undefined,
    ),
  category: (category) => (use) => Object.assign(use, { category }),
  // A move that is aimed at nobody cannot be given a target.
  reach: (reach) => (use) => use.reach !== undefined && Object.assign(use, { reach }),
  hits: (amount) => {
    const hits = compileAmount(amount);
    return (use, context) => Object.assign(use, { hits: Math.min(MOST_HITS, hits(use.user, context)) });
  },
  base_accuracy: (accuracy) => (use) => Object.assign(use, { accuracy }),
  effectiveness: (ratio) => (use) => Object.assign(use, { fixedEffectiveness: parseRatio(ratio) }),
  flag: (flag) => (use) => Object.assign(use, { flags: [...use.flags, flag] }),
  without_flag: (flag) => (use) => Object.assign(use, { flags: use.flags.filter((each) => each !== flag) }),
};

const MOST_HITS = 99;
const MOST_EFFECTIVE = 256;

export function compileSetUp({ ignore, set = {}, multiply = {} }: Hook): Modify | undefined {
  const changes = handleEach<Settings, Change>(SETTINGS, set);
  const times = multiply.effectiveness === undefined ? 1 : parseRatio(multiply.effectiveness);
  if (ignore === undefined && changes.length === 0 && multiply.effectiveness === undefined) return undefined;
  const ignores = maskOf(IGNORE, ignore);
  return (context) => {
    const { use } = context.user.turn;
    if (use === undefined) return;
    use.ignores |= ignores;
    use.effectivenessTimes = Math.min(MOST_EFFECTIVE, use.effectivenessTimes * times);
    for (const change of changes) change(use, context);
    if (use.ignores & IGNORE.types) use.type = undefined;
  };
}
