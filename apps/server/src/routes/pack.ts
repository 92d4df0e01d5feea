/** What a site tells anybody of itself and its pack. */
import {
  BUILDER_REQUESTS,
  buildTeam,
  type DexTable,
  diceFor,
  findOptions,
  isAssetName,
  isShownToPlayers,
  pageOfEntry,
  type Random,
  searchTables,
  TurnlogError,
} from "@turnlog/core";
import { bodyOf, queryOf } from "@turnlog/http";
import {
  findSprite,
  Rejection,
  rulesOf,
  type SiteInfo,
  type TeamRequest,
  withSpritePaths,
} from "@turnlog/online";
import { randomSeed } from "@turnlog/saves";
import { type Context, Hono } from "hono";
import { compress } from "hono/compress";
import { offeredFormat } from "../site/opening.ts";
import type { Site } from "../site/site.ts";
import type { Caller } from "./caller.ts";
import type { RateLimits } from "./limits.ts";
import { REQUESTS } from "./requests.ts";

const DATA_URI = /^data:([^;,]+);base64,(.*)$/s;

export function packRoutes({ settings, contents }: Site, limits: RateLimits): Hono<Caller> {
  const { game, pinned, title, publicUrl, invite, turnSeconds, formats } = settings;
  const { content } = pinned;
  const { teams } = rulesOf(game);
  const info: SiteInfo = {
    game: game.id,
    title,
    publicUrl: publicUrl?.origin ?? null,
    needsInvite: invite !== undefined,
    turnSeconds,
    bots: teams.bots,
    formats: formats.map(({ id, name, description = null, dealsTeams }) => ({
      id,
      name,
      description,
      dealsTeams,
    })),
  };
  const dice = (): Random => diceFor(randomSeed()).bot(0);
  const isOffered = ({ id }: { readonly id?: string | undefined }): boolean =>
    formats.some((each) => each.id === id && !each.dealsTeams);
  const builtFor = (id: string | undefined): string | undefined =>
    isOffered({ id }) ? id : formats.find(isOffered)?.id;
  let tables: readonly DexTable<unknown>[] | undefined;
  const dex = (): readonly DexTable<unknown>[] => {
    tables ??= game.dex?.tables(content).filter(isShownToPlayers) ?? [];
    return tables;
  };

  /** The work reads only the pack, so whatever the game refuses is the request's fault. */
  async function answer(context: Context<Caller>, work: () => object): Promise<Response> {
    await limits.count("questions to the builder and the dex", context.get("spender"));
    try {
      return context.json(withSpritePaths(work(), pinned));
    } catch (error) {
      const isGames = error instanceof TurnlogError && !(error instanceof Rejection);
      throw isGames ? new Rejection("bad-request", error.message) : error;
    }
  }

  return new Hono<Caller>()
    .get("/site", (context) => context.json(info))
    .get("/pack", compress(), async (context) => {
      await limits.count("logs and long stories", context.get("spender"));
      return context.json({ game: game.id, hash: pinned.hash, content });
    })
    .get("/dex", (context) => {
      const query = queryOf(context, REQUESTS.dex);
      return answer(context, () => searchTables(dex(), query));
    })
    .get("/dex/entry", (context) => {
      const { table: wanted, id } = queryOf(context, REQUESTS.dexEntry);
      const table = dex().find((each) => each.id === wanted);
      const listing = table?.listings.find((each) => each.id === id);
      if (!table || !listing) throw new Rejection("not-found", "The dex has no such entry.");
      return answer(context, () => pageOfEntry(table, listing));
    })
    .post("/builder", async (context) => {
      const request = await bodyOf(context, BUILDER_REQUESTS.sheet);
      return answer(context, () => {
        const built = buildTeam(game, content, { ...request, format: builtFor(request.format) }, dice());
        return { ...built, formats: built.formats.filter(isOffered) };
      });
    })
    .post("/builder/options", async (context) => {
      const request = await bodyOf(context, BUILDER_REQUESTS.options);
      return answer(context, () =>
        findOptions(game, content, { ...request, format: builtFor(request.format) }),
      );
    })
    .get("/teams/random", (context) => {
      const { id } = offeredFormat(settings, queryOf(context, REQUESTS.format).format);
      return answer(
        context,
        (): TeamRequest => ({ team: teams.write(teams.random(content, dice(), undefined, id), content) }),
      );
    })
    .get("/sprites/:hash{[0-9a-f]{64}}/:key", async (context) => {
      const { hash, key } = context.req.param();
      // A match may outlive its server's pack. The key is a hash of the picture, so only who has seen one can ask.
      const pack = await contents.load(hash).catch(() => undefined);
      const sprite = (pack && findSprite(pack, key)) ?? "";
      const uri = isAssetName(sprite) ? (await contents.assets.find([sprite])).get(sprite) : sprite;
      const [, type, base64] = DATA_URI.exec(uri ?? "") ?? [];
      if (type === undefined || base64 === undefined)
        throw new Rejection("not-found", "There is no such sprite.");
      const headers = { "Content-Type": type, "Cache-Control": "public, max-age=31536000, immutable" };
      return context.body(Buffer.from(base64, "base64"), 200, headers);
    });
}
