/** Building a team with no knowledge of its text. The team is always that text, so a builder keeps nothing. */
import * as Type from "typebox";
import type { TeamProblem } from "./capabilities.ts";
import type { DexListing } from "./dex.ts";
import { LISTINGS_AT_ONCE, searchListings } from "./dex-search.ts";
import { TurnlogError } from "./errors.ts";
import type { Badge } from "./looks.ts";
import type { Plugin } from "./plugin.ts";
import type { Random } from "./random.ts";
import { whole } from "./schema.ts";
import { listWords } from "./text.ts";

/** The field that says what a member is. Setting it one past the last member adds another. */
export const KIND_FIELD = "species";

/** A field whose value is one of a list. */
export interface SheetPick {
  readonly field: string;
  readonly label: string;
  readonly chosen: DexListing | null;
}

export interface SheetNumber {
  readonly field: string;
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
}

export interface SheetStat {
  readonly label: string;
  readonly total: number;
  /** What a player can put into it. */
  readonly effort: SheetNumber;
}

export interface MemberSheet {
  readonly listing: DexListing;
  readonly picks: readonly SheetPick[];
  readonly numbers: readonly SheetNumber[];
  readonly stats: readonly SheetStat[];
  readonly effortLeft: number;
  readonly problems: readonly string[];
}

export interface TeamSheet {
  readonly team: string;
  /** While the text has these, it cannot be edited in any other way, since that would lose the lines in question. */
  readonly unreadable: readonly TeamProblem[];
  readonly members: readonly MemberSheet[];
  readonly hasRoom: boolean;
  /** Those of the team as a whole. */
  readonly problems: readonly string[];
  /** What hurts more members than withstand it, the worst first. */
  readonly weaknesses: readonly {
    readonly badge: Badge;
    readonly weak: number;
    readonly resistant: number;
  }[];
}

export interface TeamEdit {
  /** `lead` puts the member first, `suggest` gives it a sensible set, and `fill` completes the team. */
  readonly action: (typeof ACTIONS)[number];
  readonly member: number;
  readonly field: string;
  readonly value: string;
}

/** A `format` is the id of one of the content's. An edit that cannot be made throws a `TurnlogError`. */
export interface Builder<Content> {
  sheet(team: string, format: string, content: Content): TeamSheet;
  edit(team: string, edit: TeamEdit, format: string, content: Content, random: Random): string;
  /** What the format allows in a member's field. One with no id empties it. */
  options(
    team: string,
    at: Pick<TeamEdit, "member" | "field">,
    format: string,
    content: Content,
  ): DexListing[];
}

const ACTIONS = ["set", "remove", "lead", "suggest", "fill"] as const;

const text = Type.String({ description: "text" });
const count = whole(0, undefined, { description: "a whole number" });
const teamFields = { team: text, format: Type.Optional(text) };

/** What a page asks, of a site or of its own back end. */
export const BUILDER_REQUESTS = {
  sheet: Type.Object({
    ...teamFields,
    action: Type.Optional(Type.Enum(ACTIONS, { description: listWords(ACTIONS, "or") })),
    member: Type.Optional(count),
    field: Type.Optional(text),
    value: Type.Optional(text),
  }),
  options: Type.Object({ ...teamFields, member: count, field: text, search: Type.Optional(text) }),
};

export type SheetRequest = Type.Static<typeof BUILDER_REQUESTS.sheet>;
export type OptionsRequest = Type.Static<typeof BUILDER_REQUESTS.options>;

export interface BuiltTeam extends TeamSheet {
  readonly format: string;
  /** Those that a team can be built for. */
  readonly formats: readonly { readonly id: string; readonly name: string }[];
}

export interface FoundOptions {
  readonly options: readonly DexListing[];
  /** How many more match. */
  readonly more: number;
}

export function buildTeam(game: Plugin, content: unknown, request: SheetRequest, random: Random): BuiltTeam {
  const { builder, format, formats } = builderOf(game, content, request.format);
  const { action, member = 0, field = "", value = "" } = request;
  const team = action
    ? builder.edit(request.team, { action, member, field, value }, format, content, random)
    : request.team;
  return { ...builder.sheet(team, format, content), format, formats };
}

export function findOptions(game: Plugin, content: unknown, request: OptionsRequest): FoundOptions {
  const { builder, format } = builderOf(game, content, request.format);
  const found = searchListings(builder.options(request.team, request, format, content), request.search ?? "");
  return { options: found.slice(0, LISTINGS_AT_ONCE), more: Math.max(0, found.length - LISTINGS_AT_ONCE) };
}

/** A team outlives the format that it was made for, and is then built for the usual one. */
function builderOf(
  { builder, teams, title }: Plugin,
  content: unknown,
  wanted: string | undefined,
): Pick<BuiltTeam, "format" | "formats"> & { readonly builder: Builder<unknown> } {
  const formats =
    teams?.formats(content).flatMap(({ id, name, dealsTeams }) => (dealsTeams ? [] : { id, name })) ?? [];
  const format = formats.find(({ id }) => id === wanted) ?? formats[0];
  if (!builder || !format) throw new TurnlogError(`${title} has no teams to build.`);
  return { builder, format: format.id, formats };
}
