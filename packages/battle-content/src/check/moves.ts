import { type ContentProblem, contentError, contentWarning, entry } from "@turnlog/core";
import type { Move } from "../content.ts";
import { categoryOf, dealsDamage } from "../move-defaults.ts";
import { type Context, effectProblems, holderProblems } from "./effects.ts";
import { inEach } from "./paths.ts";

const FOR_ATTACKS = ["power", "critical", "hits", "drain", "recoil", "offense", "defense"] as const;

export function moveProblems(move: Move, content: Context): ContentProblem[] {
  return [
    ...(categoryOf(move, content) === "status" ? statusMoveProblems(move) : attackProblems(move)),
    ...chargeProblems(move, content),
    ...delayProblems(move, content),
    ...inEach("effects", move.effects, (effect) => effectProblems(effect, "move", content)),
    ...holderProblems(move, "move", content),
  ];
}

// These are warnings, since a Pokémon pack's numbers can land on a League move of the same name.
function statusMoveProblems(move: Move): ContentProblem[] {
  const advice = move.category ? 'change its "category"' : 'give it "power"';
  const idle = FOR_ATTACKS.filter((key) => move[key] !== undefined).map((key) =>
    contentWarning(
      [key],
      `${move.name} is a status move, so "${key}" does nothing. Remove it, or ${advice}.`,
    ),
  );
  if (idle.length > 0 || move.effects?.length || move.hooks?.length) return idle;
  return [contentWarning([], `${move.name} does nothing, and always fails. Give it "power" or "effects".`)];
}

function attackProblems(move: Move): ContentProblem[] {
  const problems: ContentProblem[] = [];
  if (!dealsDamage(move)) {
    const message = `${move.name} is an attack with no power. Give it "power", a hook that sets its power or damage, or "category: status".`;
    problems.push(contentWarning(["category"], message));
  }
  if (move.target !== undefined && move.target !== "foe") {
    const message =
      'An attack is always aimed at the foe. Remove "target", and put what the user gets under "user".';
    problems.push(contentWarning(["target"], message));
  }
  if (move.each_hit_can_miss && move.hits === undefined) {
    problems.push(contentWarning(["each_hit_can_miss"], `${move.name} hits only once. Give it "hits".`));
  }
  return problems;
}

function chargeProblems({ charge, hooks }: Move, { conditions }: Context): ContentProblem[] {
  if (charge === undefined) {
    return inEach("hooks", hooks, ({ when }) =>
      when === "charging"
        ? [contentError(["when"], 'This move never charges. Give it "charge: charging".')]
        : [],
    );
  }
  const { name, kind, traits } = entry(conditions, charge);
  if (kind === "passing" && traits?.includes("locks-move")) return [];
  const message = `${name} would not bring the move back next turn. "charge" needs a passing condition with the trait "locks-move".`;
  return [contentError(["charge"], message)];
}

function delayProblems({ delay }: Move, { conditions }: Context): ContentProblem[] {
  if (delay === undefined) return [];
  const { name, hooks } = entry(conditions, delay);
  if (hooks?.some(({ land_move, user }) => land_move || user?.land_move)) return [];
  const message = `${name} never lands the move. "delay" needs a condition with "turns" and the hook {when: ended, land_move: true}.`;
  return [contentError(["delay"], message)];
}
