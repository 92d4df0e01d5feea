/** What a page asks of a game's `builder`, and the answers. */
import * as Type from "typebox";
import { type Builder, TEAM_ACTIONS, type TeamSheet } from "../capabilities/builder.ts";
import { TurnlogError } from "../failures/errors.ts";
import { listWords } from "../text/text.ts";
import type { Random } from "../values/random.ts";
import { whole } from "../values/schema.ts";
import type { DexListing } from "../view/dex.ts";
import { LISTINGS_AT_ONCE, searchListings } from "../view/dex-search.ts";
import type { Plugin } from "./plugin.ts";

const text = Type.String({ description: "text" });
const count = whole(0, undefined, { description: "a whole number" });
const teamFields = { team: text, format: Type.Optional(text) };

/** What a page asks, of a site or of its own back end. */
export const BUILDER_REQUESTS = {
  sheet: Type.Object({
    ...teamFields,
    action: Type.Optional(Type.Enum(TEAM_ACTIONS, { description: listWords(TEAM_ACTIONS, "or") })),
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
