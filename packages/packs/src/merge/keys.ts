/**
 * Which written keys are content. As a compiler does, it reports a misspelt or misplaced key and then reads on
 * as if it had been mended, so that one slip gives one error.
 */
import { type ContentSchema, closestKey, listWords, memberSchema, type Plugin } from "@turnlog/core";
import { isManifestKey, MANIFEST_KEYS } from "../pack/manifest.ts";
import type { Problems } from "../problems/problems.ts";
import { asking, listing } from "../problems/suggest.ts";
import { quoted } from "../problems/wording.ts";
import { isNull, type MappingEntry, type Tree } from "../yaml/tree.ts";
import { schemaIn } from "./borrowing.ts";
import { type Branch, isWrittenAsMapping, type Slot, subjectOf } from "./draft.ts";
import { keyIn } from "./ids.ts";

/** Top-level keys that are the author's own, as a place for anchors or for an editor's `$schema`. */
export const PRIVATE_KEY = /^(x-|[_.$])/;

const KEYS_LISTED = 64;
const HOMES_NAMED = 2;

/** `borrowers` are the games that a pack may have been meant for, where it names none. */
export function contentMembersOf(
  branch: Branch,
  members: readonly MappingEntry[],
  borrowers: readonly Plugin[],
  problems: Problems,
): readonly MappingEntry[] {
  const { schema, parent } = branch.slot;
  if (schema["x-table"]) return withFieldsIndented(schema, members, problems);
  if (schema.properties === undefined) return members;
  const isEntry = parent?.slot.schema["x-table"] !== undefined;
  const isField = (key: string): boolean =>
    memberSchema(schema, key) !== undefined && !(isEntry && key === "id");
  if (members.every(({ key }) => isField(key))) return members;
  const written = new Set(members.map(({ key }) => key));
  const known = [
    ...Object.keys(schema.properties).filter(isField),
    ...(parent ? [] : Object.keys(MANIFEST_KEYS)),
  ];

  return members.flatMap((member) => {
    const { key, spot, value } = member;
    if (isField(key)) return [member];
    if (!parent && (isManifestKey(key) || PRIVATE_KEY.test(key))) return [];
    if (isEntry && parent.kind === "branch" && key === "id") {
      const repeatsKey =
        value.kind === "scalar" && keyIn(parent, value.text) === keyIn(parent, String(branch.slot.key));
      const message = `The id of ${subjectOf(branch.slot)} is the key above it. For what players see, use "name".`;
      if (!repeatsKey) problems.errorOnce(spot, () => message);
      return [];
    }
    const instead = Object.entries(schema["x-instead"] ?? {}).find(([tried]) => tried === key)?.[1];
    const guess = instead ? undefined : closestKey(key, known);
    if (!parent && member.isAnchored && guess === undefined) return [];
    problems.errorOnce(spot, () => {
      const advice = instead
        ? ` ${instead}`
        : adviceOn(member, branch.slot, guess, known) + gameWith(key, branch.slot, borrowers);
      return `Unknown key ${quoted(key)}${parent ? ` in ${subjectOf(branch.slot)}` : ""}.${advice}`;
    });
    // What it holds may be an entry that is used elsewhere, or a field that seems to be missing.
    if (guess === undefined && value.kind === "mapping" && !parent) {
      problems.gaps.addKeys([key, ...value.members.map((inner) => inner.key)]);
    }
    if (guess === "extends" || guess === "game") problems.gaps.addAnything();
    const meant = guess === undefined || written.has(guess) ? undefined : memberSchema(schema, guess);
    if (guess === undefined || meant === undefined || !isField(guess)) return [];
    written.add(guess);
    return [{ ...member, key: guess, value: fits(value, meant) ? value : { kind: "unreadable", spot } }];
  });
}

/** Whether a value bears out a guess at its key well enough to be checked under it. */
function fits(value: Tree, schema: ContentSchema): boolean {
  if (isWrittenAsMapping(schema)) return value.kind === "mapping";
  return value.kind === "list" && schema.type === "array";
}

function adviceOn(
  member: MappingEntry,
  slot: Slot,
  guess: string | undefined,
  known: readonly string[],
): string {
  const homes = homesIn(slot.schema, member.key);
  if (guess === undefined) return homeOf(member, slot) || listing("keys here", new Set(known), KEYS_LISTED);
  return asking(guess) + (homes && ` If not, it belongs under ${homes}, indented further.`);
}

/** Where a key would be right, one level further in or out, or in a list beside this one. */
function homeOf({ key, value }: MappingEntry, { schema, parent }: Slot): string {
  const entryOf = Object.entries(schema.properties ?? {}).find(
    ([, { items, "x-table": noun }]) => noun && items && isEntry(value, items),
  );
  const homes = homesIn(schema, key) || (entryOf && `"${entryOf[0]}:"`);
  if (homes) return ` It belongs under ${homes}, indented further.`;
  const outer = (parent?.kind === "sequence" ? parent.slot.parent : parent)?.slot.schema;
  if (outer?.["x-table"] ? isEntry(value, schema) : outer && memberSchema(outer, key)) {
    return " It seems to be indented too far.";
  }
  const beside = outer && parent?.kind === "sequence" ? homesIn(outer, key, schema) : "";
  return beside && ` It belongs under ${beside}, not "${parent?.slot.key}:".`;
}

/** The keys of a shape under which `key` would be right, in words. With `like`, only those that hold much the same. */
function homesIn({ properties = {} }: ContentSchema, key: string, like?: ContentSchema): string {
  const homes = Object.entries(properties).flatMap(([name, schema]) => {
    const inner = schema["x-table"] ? {} : (schema.items ?? schema);
    const isAlike = like === undefined || sharesMostKeys(like, inner);
    return inner.properties && memberSchema(inner, key) && isAlike ? `"${name}:"` : [];
  });
  return listWords(homes.slice(0, HOMES_NAMED), "or");
}

function sharesMostKeys({ properties = {} }: ContentSchema, other: ContentSchema): boolean {
  const keys = Object.keys(properties);
  return keys.filter((key) => memberSchema(other, key)).length * 2 > keys.length;
}

function gameWith(key: string, slot: Slot, games: readonly Plugin[]): string {
  const owner = games.find((game) => memberSchema(schemaIn(game, slot) ?? {}, key));
  return owner ? ` ${owner.title} has this key. To write for that game, add "game: ${owner.id}".` : "";
}

function isEntry(value: Tree, entry: ContentSchema): boolean {
  if (value.kind !== "mapping") return false;
  const fields = value.members.filter(({ key }) => memberSchema(entry, key));
  return fields.length * 2 > value.members.length;
}

/** Gives each field that stands level with the entries back to the entry above it. */
function withFieldsIndented(
  table: ContentSchema,
  members: readonly MappingEntry[],
  problems: Problems,
): MappingEntry[] {
  const entry = table.items ?? {};
  const isField = ({ key, value }: MappingEntry): boolean =>
    memberSchema(entry, key) !== undefined &&
    !isNull(value) &&
    !(value.kind === "mapping" && (value.members.length === 0 || isEntry(value, entry)));
  const groups: { readonly owner: MappingEntry; readonly strays: MappingEntry[] }[] = [];
  for (const member of members) {
    const last = groups.at(-1);
    if (last && isField(member)) last.strays.push(member);
    else groups.push({ owner: member, strays: [] });
  }
  return groups.map(({ owner, strays }) => {
    const [first] = strays;
    if (first === undefined) return owner;
    const name = `the ${table["x-table"]} ${quoted(owner.key)}`;
    problems.error(
      first.spot,
      `${quoted(first.key)} belongs to ${name}, so it must be indented further than that.`,
    );
    const own = owner.value.kind === "mapping" ? owner.value.members : [];
    return { ...owner, value: { kind: "mapping", spot: owner.spot, members: [...own, ...strays] } };
  });
}
