/** What a site tells anybody of itself and its pack. */
import { diceFor, isAssetName } from "@turnlog/core";
import { findSprite, Rejection, rulesOf, type SiteInfo, type TeamRequest } from "@turnlog/online";
import { randomSeed } from "@turnlog/saves";
import { Hono } from "hono";
import type { Site } from "../site.ts";

const DATA_URI = /^data:([^;,]+);base64,(.*)$/s;

export function packRoutes({ settings, contents }: Site): Hono {
  const { game, pinned, title, publicUrl, invite, turnSeconds } = settings;
  const { teams } = rulesOf(game);
  const info: SiteInfo = {
    game: game.id,
    title,
    publicUrl: publicUrl?.origin ?? null,
    needsInvite: invite !== undefined,
    turnSeconds,
    bots: teams.bots,
  };
  return new Hono()
    .get("/site", (context) => context.json(info))
    .get("/teams/random", (context) => {
      const team = teams.random(pinned.content, diceFor(randomSeed()).bot(0));
      return context.json({ team: teams.write(team, pinned.content) } satisfies TeamRequest);
    })
    .get("/sprites/:content{[0-9a-f]{64}}/:key", async (context) => {
      const { content, key } = context.req.param();
      // A match may outlive its server's pack. The key is a hash of the picture, so only who has seen one can ask.
      const pack = await contents.load(content).catch(() => undefined);
      const sprite = (pack && findSprite(pack, key)) ?? "";
      const uri = isAssetName(sprite) ? (await contents.assets.find([sprite])).get(sprite) : sprite;
      const [, type, base64] = DATA_URI.exec(uri ?? "") ?? [];
      if (type === undefined || base64 === undefined)
        throw new Rejection("not-found", "There is no such sprite.");
      const headers = { "Content-Type": type, "Cache-Control": "public, max-age=31536000, immutable" };
      return context.body(Buffer.from(base64, "base64"), 200, headers);
    });
}
