/** The page's address. It all stands in the fragment, so that it works from a file too. */
import { SIDES, type Side } from "@turnlog/core";
import { SOURCE_KINDS, type Source } from "./protocol.ts";

/** Where to open a log: at a revision, or at the start of a battle, given by its number. */
export interface Moment {
  readonly at?: number | undefined;
  readonly battle?: number | undefined;
  /** Whose analysis to show, if not the player's. */
  readonly side?: Side | undefined;
}

/** A pack's dex, at one of its tables or at an entry of that. */
export interface DexRoute {
  readonly page: "dex";
  readonly pack: string;
  readonly table?: string | undefined;
  readonly id?: string | undefined;
  readonly search?: string | undefined;
}

/** The studio's list of packs, or one pack at an entry, at a file or else at its settings. */
export interface StudioRoute {
  readonly page: "studio";
  readonly pack?: string | undefined;
  readonly table?: string | undefined;
  readonly id?: string | undefined;
  readonly file?: string | undefined;
}

export type Route =
  | DexRoute
  | StudioRoute
  | { readonly page: "home"; readonly search?: string | undefined; readonly part?: number | undefined }
  | { readonly page: "ladder"; readonly game?: string | undefined; readonly player?: string | undefined }
  | { readonly page: "team"; readonly pack: string }
  | { readonly page: "play"; readonly save: string }
  | ({ readonly page: "watch"; readonly source: Source } & Moment);

export function fragmentOf(route: Route): string {
  switch (route.page) {
    case "home": {
      const query = queryOf({
        search: route.search || undefined,
        page: route.part === 1 ? undefined : route.part,
      });
      return query && `#/${query}`;
    }
    case "ladder":
      return `#/ladder${queryOf({ game: route.game, player: route.player })}`;
    case "dex":
      return `#/dex/${encodeName(route.pack)}${queryOf({ table: route.table, id: route.id, search: route.search || undefined })}`;
    case "studio":
      if (route.pack === undefined) return "#/studio";
      return `#/studio/${encodeName(route.pack)}${queryOf({ table: route.table, id: route.id, file: route.file })}`;
    case "team":
      return `#/team/${encodeName(route.pack)}`;
    case "play":
      return `#/play/${encodeName(route.save)}`;
    case "watch":
      return `#/${route.source.kind}/${encodeName(route.source.name)}${momentQuery(route)}`;
  }
}

/** Anything that is no address of ours is the home page. */
export function parseRoute(fragment: string): Route {
  const [, page, encoded] = /^#\/(\w+)(?:\/([^?]+))?/.exec(fragment) ?? [];
  const name = encoded === undefined ? undefined : decodeName(encoded);
  const kind = SOURCE_KINDS.find((each) => each === page);
  if (name !== undefined && page === "play") return { page, save: name };
  if (name !== undefined && page === "team") return { page, pack: name };
  if (name !== undefined && kind) return { page: "watch", source: { kind, name }, ...parseMoment(fragment) };
  const query = queryIn(fragment);
  const text = (key: string): string | undefined => query.get(key) ?? undefined;
  const search = text("search");
  if (page === "ladder") return { page, game: text("game"), player: text("player") };
  if (page === "studio")
    return { page, pack: name, table: text("table"), id: text("id"), file: text("file") };
  if (name !== undefined && page === "dex")
    return { page, pack: name, table: text("table"), id: text("id"), search };
  return { page: "home", search, part: wholeIn(query, "page") || undefined };
}

export function parseMoment(fragment: string): Moment {
  const query = queryIn(fragment);
  const side = SIDES.find((each) => each === query.get("side"));
  return { at: wholeIn(query, "at"), battle: wholeIn(query, "battle"), side };
}

export function momentQuery({ at, battle, side }: Moment): string {
  return queryOf({ at, battle, side: side === "player" ? undefined : side });
}

function wholeIn(query: URLSearchParams, key: string): number | undefined {
  return /^\d+$/.test(query.get(key) ?? "") ? Number(query.get(key)) : undefined;
}

export function queryOf(values: Readonly<Record<string, string | number | undefined>>): string {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(values)) if (value !== undefined) query.set(key, String(value));
  return query.size === 0 ? "" : `?${query}`;
}

export function queryIn(fragment: string): URLSearchParams {
  return new URLSearchParams(/\?(.*)/.exec(fragment)?.[1]);
}

// `encodeURIComponent` throws on half a surrogate pair, and its inverse on a stray `%`. These never do.
function encodeName(name: string): string {
  return new URLSearchParams({ name }).toString().slice("name=".length);
}

function decodeName(encoded: string): string {
  return new URLSearchParams(`name=${encoded}`).get("name") ?? "";
}
