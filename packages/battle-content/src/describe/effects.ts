/** An effect or a hook as one clause. */
import type { Effect, Hook } from "../effects.ts";
import type { Test } from "../tests.ts";
import { type Statement, statementsOf } from "./actions.ts";
import { elided, phrase, possessive, series, thirdPerson } from "./english.ts";
import { changesOf, isOwnDefense, ofOneMove } from "./modifiers.ts";
import { fillIn, MOVE_WORDINGS, WORDINGS } from "./occasions.ts";
import { testsText } from "./tests.ts";
import { about, aboutThird, anyOf, type Voice } from "./voice.ts";

const CERTAIN = 100;
const WATCHING = {
  both: "either creature",
  ally: "its ally",
  side: "it or its ally",
  foes: "a foe",
  others: "another creature",
  all: "any creature",
};

export function effectText(effect: Effect, voice: Voice): string {
  const statements = allStatementsOf(effect, voice);
  if (statements.length === 0) return "";
  const [only] = effect.if ?? [];
  const isImplied = effect.lose_item === "eaten" && effect.if?.length === 1 && only?.holds === "berry";
  const tests = isImplied ? { ...effect, if: [{ ...only, holds: undefined }] } : effect;
  return qualified(statementsText(statements, effect.chance), tests, voice);
}

export function hookText(hook: Hook, voice: Voice): string {
  const isOwnMove = voice.isMove && hook.watch === undefined;
  const wording = (isOwnMove ? MOVE_WORDINGS[hook.when] : undefined) ?? WORDINGS[hook.when];
  const changes = changesOf(hook, voice);
  const changed = wording === MOVE_WORDINGS.attacking ? ofOneMove(changes) : series(elided(changes), "and");
  const change = isOwnDefense(hook) ? WORDINGS.always.change : wording.change;
  const modifiers = [
    hook.block && wording.block,
    hook.endure && "{it} cannot be knocked out {by}",
    changes.length > 0 && change?.replace("{changes}", () => changed),
  ].filter((template) => typeof template === "string");
  // An item that is used up as it changes something says so in one word.
  const isOnce = hook.consume === true && modifiers.length > 0;
  const statements = allStatementsOf(isOnce ? { ...hook, consume: false } : hook, voice);
  if (modifiers.length + statements.length === 0) return "";

  const watched = hook.watch === undefined ? voice.subject : { ...WATCHING, foe: voice.other }[hook.watch];
  const only = hook.if?.length === 1 ? hook.if[0] : undefined;
  const template = modifiers.length > 0 ? modifiers.join(" and ") : wording.when;
  const [opening, rest] = fillIn(template, only ?? {}, { ...voice, subject: watched });
  const tests = { if: only ? [rest] : hook.if, unless: hook.unless };
  if (modifiers.length === 0) {
    const done = statementsText(statements, hook.chance);
    if (voice.isMove) return qualified(phrase(opening && `${opening},`, done), tests, voice);
    const lead = qualified(opening, { if: tests.if }, voice).replace(/^(when .*) if /, "$1 and ");
    return qualified(phrase(lead && `${lead},`, done), { unless: tests.unless }, voice);
  }
  const odds = (hook.chance ?? CERTAIN) < CERTAIN && `${hook.chance}% of the time,`;
  const main = qualified(
    phrase(isOnce && "once,", odds, opening.replace(/cannot use moves$/, "cannot move")),
    tests,
    voice,
  );
  return statements.length === 0
    ? main
    : `${main}: ${hook.block ? "instead, " : ""}${statementsText(statements)}`;
}

export function allStatementsOf(effect: Effect, voice: Voice): Statement[] {
  return [
    ...statementsOf(effect, voice),
    ...statementsOf(effect.user ?? {}, about("user", voice)),
    ...statementsOf(effect.ally ?? {}, aboutThird(`${possessive(voice.user)} ally`, voice)),
    ...statementsOf(effect.foe ?? {}, about("foe", voice)),
  ];
}

export function statementsText(statements: readonly Statement[], chance = CERTAIN): string {
  const orders = statements.flatMap((statement) =>
    "order" in statement ? (statement.short ?? statement.order) : [],
  );
  const isAllOrders = orders.length === statements.length;
  if (chance < CERTAIN && isAllOrders) return `${chance}% chance to ${series(orders, "and")}`;
  const clauses = statements.map((statement, index) => {
    if ("order" in statement) return phrase(chance < CERTAIN && "this", thirdPerson(statement.order));
    const before = statements[index - 1];
    return before && "who" in before && before.who === statement.who
      ? statement.does
      : `${statement.who} ${statement.does}`;
  });
  const text = clauses.join(clauses.some((clause) => clause.includes(" and ")) ? ", and " : " and ");
  return phrase(chance < CERTAIN && `${chance}% chance that`, text);
}

function qualified(clause: string, tests: Pick<Effect, "if" | "unless">, voice: Voice): string {
  const [first, ...others] = tests.if ?? [];
  const { during, ...rest }: Test = others.length === 0 ? (first ?? {}) : {};
  const wanted = testsText(during ? [rest] : (tests.if ?? []), voice);
  const unwanted = testsText(tests.unless ?? [], voice);
  const text = phrase(clause, during && `in ${anyOf("conditions", during, voice)}`, wanted && `if ${wanted}`);
  return unwanted === "" ? text : `${text}${wanted === "" ? "" : ","} unless ${unwanted}`;
}
