/** The validator's findings, said of what the author wrote and where they wrote it. */
import {
  type ContentSchema,
  capitalised,
  countOf,
  isOfOtherVariant,
  listWords,
  memberSchema,
  type SchemaProblem,
  variantConflict,
  variantName,
} from "@turnlog/core";
import { type Branch, type Draft, find, subjectOf, tagOf } from "../merge/draft.ts";
import { tableIn } from "../merge/fork.ts";
import { idsIn, NUMBER } from "../merge/ids.ts";
import type { Problems } from "../problems/problems.ts";
import type { Spot } from "../problems/spot.ts";
import { asking, closestPhrase } from "../problems/suggest.ts";
import { expected, quoted } from "../problems/wording.ts";

const CHOICES_BESIDE_A_GUESS = 8;

export function reportSchemaErrors(root: Branch, found: readonly SchemaProblem[], problems: Problems): void {
  const missing = new Map<Branch, string[]>();
  for (const problem of found) {
    const { draft, rest } = find(root, problem.path);
    const { keyword, propertyName } = problem.error;
    if (propertyName !== undefined) reportKey(draft, problems);
    else if (isOfOtherVariant(problem)) reportOtherVariant(draft, problems);
    else if (draft.kind === "broken") continue;
    else if (rest.length === 0) reportValue(draft, problem, problems);
    else if (keyword === "required" && draft.kind === "branch") {
      missing.set(draft, [...(missing.get(draft) ?? []), String(rest[0])]);
    } else reportUnwritten(draft, String(rest[0]), problem, problems);
  }
  for (const [branch, keys] of missing) reportMissing(root, branch, [...new Set(keys)], problems);
}

function reportKey({ slot }: Draft, problems: Problems): void {
  const map = slot.parent?.slot ?? slot;
  const keys = map.schema.propertyNames;
  const isListed = keys?.enum !== undefined || keys?.["x-expected"] !== undefined;
  const guess = guessAt(String(slot.key), keys);
  const rule = isListed ? ` It must be ${expected(keys)}.` : ` ${map.schema.description ?? ""}`.trimEnd();
  const advice = (guess && hasManyChoices(keys) ? "" : rule) + asking(guess);
  problems.errorOnce(
    slot.keySpot,
    () => `${quoted(String(slot.key))} cannot be a key in ${subjectOf(map)}.${advice}`,
  );
}

function reportOtherVariant({ slot: { parent, key, keySpot } }: Draft, problems: Problems): void {
  if (parent?.kind !== "branch") return;
  const conflict = variantConflict(parent.slot.schema, tagOf(parent), String(key));
  problems.errorOnce(keySpot, () => `${quoted(String(key))} ${conflict}.`);
}

function guessAt(written: string, schema: ContentSchema | undefined): string | undefined {
  return closestPhrase(written, (schema?.enum ?? []).map(String));
}

/** So many that a list of them would drown a guess. */
function hasManyChoices(schema: ContentSchema | undefined): boolean {
  return (schema?.enum?.length ?? 0) > CHOICES_BESIDE_A_GUESS;
}

function reportValue(draft: Draft, { error, message }: SchemaProblem, problems: Problems): void {
  const report = (spot: Spot, predicate: string): void =>
    problems.errorOnce(spot, () => `${capitalised(subjectOf(draft.slot))} ${predicate}`);
  const { schema } = draft.slot;
  const limit = Number(error.params.limit);
  if (draft.kind === "leaf") {
    const { text } = draft.scalar;
    if (error.keyword === "maxLength") {
      report(draft.spot, `${message}, and it has ${[...text].length}. Shorten it.`);
    } else if (error.keyword === "minLength") {
      report(draft.spot, `${message}.`);
    } else if (error.keyword === "pattern" && !schema["x-expected"]) {
      report(draft.spot, `${message}. ${schema.description ?? ""}`.trimEnd());
    } else {
      const guess = guessAt(text, schema);
      const given = NUMBER.test(text) && text.length < 20 ? text : quoted(text);
      const rule = guess && hasManyChoices(schema) ? "cannot be" : `must be ${expected(schema)}, not`;
      report(draft.spot, `${rule} ${given}.${asking(guess)}`);
    }
  } else if (draft.kind === "sequence" && error.keyword === "uniqueItems") {
    const repeated = draft.items[Math.max(Number(error.params.i), Number(error.params.j))] ?? draft;
    const what = repeated.kind === "leaf" ? quoted(repeated.scalar.text) : "the same item";
    if (repeated.kind !== "broken") report(repeated.spot, `has ${what} twice. Remove one.`);
  } else if (draft.kind === "sequence" && error.keyword === "maxItems") {
    const count = draft.items.length;
    report(
      draft.spot,
      `can have at most ${countOf(limit, "item")}, and it has ${count}. Remove ${count - limit}.`,
    );
  } else if (draft.kind === "sequence" && error.keyword === "minItems") {
    report(draft.spot, `needs at least ${countOf(limit, "item")}.`);
  } else if (draft.kind === "branch" && error.keyword === "maxItems") {
    const count = countOf(draft.children.size, "entry", "entries");
    report(draft.spot, `${message}, and with the packs under it it has ${count}.`);
  } else {
    report(draft.spot, `${message}.`);
  }
}

/** An entry's id and default name come from its key. Anything else unwritten is a default that does not fit. */
function reportUnwritten(
  { slot, spot }: Draft,
  key: string,
  { message }: SchemaProblem,
  problems: Problems,
): void {
  const subject = subjectOf(slot);
  if (key === "id") problems.errorOnce(slot.keySpot, () => `The id of ${subject} ${message}. Shorten it.`);
  else if (key === "name") {
    problems.errorOnce(slot.keySpot, () => `The name of ${subject} ${message}. Give it a shorter "name".`);
  } else problems.error(spot, `"${key}" in ${subject} ${message}.`);
}

function reportMissing(root: Branch, branch: Branch, keys: readonly string[], problems: Problems): void {
  const { slot } = branch;
  const subject = capitalised(subjectOf(slot));
  const unwritten = keys.filter((key) => {
    const removal = branch.removed?.get(key);
    const rule = expected(memberSchema(slot.schema, key) ?? {});
    if (removal) problems.error(removal.spot, `${subject} cannot do without "${key}". It must be ${rule}.`);
    return removal === undefined;
  });
  const [first, second] = unwritten;
  if (first === undefined || mayBeCompletedElsewhere(branch, problems)) return;
  const names = listWords(unwritten.map(quoted), "and");
  const rule = second ? "" : `, which must be ${expected(memberSchema(slot.schema, first) ?? {})}`;
  const isOfVariant = unwritten.some((key) => !slot.schema.required?.includes(key));
  const reason = isOfVariant ? ` has ${variantName(slot.schema, tagOf(branch))}, so it` : "";
  problems.errorOnce(
    slot.keySpot,
    () => `${subject}${reason} needs ${names}${rule}.${overrideGuess(root, branch, problems)}`,
  );
}

function mayBeCompletedElsewhere({ slot }: Draft, problems: Problems): boolean {
  const { parent, key } = slot;
  if (parent?.slot.parent === undefined || parent.slot.schema["x-table"])
    return problems.gaps.mayHold(String(key));
  return mayBeCompletedElsewhere(parent, problems);
}

/** A new entry that lacks most of its keys is often a misspelt override. */
function overrideGuess(root: Branch, { slot: { parent, key }, pack }: Branch, { speller }: Problems): string {
  if (parent?.kind !== "branch" || !parent.slot.schema["x-table"]) return "";
  const inherited = idsIn(tableIn(root, parent), (entry) => entry.pack !== pack);
  return asking(speller.closest(String(key), inherited));
}
