import { diceFor } from "@turnlog/core";
import { bodyOf, queryOf } from "@turnlog/http";
import { randomSeed, type SaveEntry } from "@turnlog/saves";
import { Hono } from "hono";
import { type DexEntry, LISTINGS_AT_ONCE } from "../../dex-protocol.ts";
import { named } from "../play.ts";
import { Rejection } from "../rejection.ts";
import { type Asked, REQUESTS } from "../requests.ts";
import type { Services } from "../services.ts";
import { searchDex } from "./search.ts";

export function dexRoutes(services: Services): Hono {
  return new Hono()
    .get("/", (context) => {
      const { pack, table, search = "", limit = LISTINGS_AT_ONCE } = queryOf(context, REQUESTS.dex);
      return context.json(searchDex(services.dexes.open(pack), table, search, limit));
    })
    .get("/entry", (context) => context.json(entryOf(services, queryOf(context, REQUESTS.dexEntry))))
    .post("/trials", async (context) =>
      context.json(await startTrial(services, await bodyOf(context, REQUESTS.dexTrial)), 201),
    );
}

function entryOf({ dexes }: Services, asked: Asked<"dexEntry">): DexEntry {
  const { table, listing } = dexes.find(asked);
  const details = table.detailsOf(listing.id);
  const trial = table.trialOf?.(listing.id);
  return {
    ...listing,
    ...details,
    sections: details.sections.filter((section) => section.kind === "text" || section.items.length > 0),
    trial: trial && { usualLevel: trial.usualLevel, maxLevel: trial.maxLevel },
  };
}

function startTrial({ dexes, library: { saves } }: Services, asked: Asked<"dexTrial">): Promise<SaveEntry> {
  const { pack, table, listing } = dexes.find(asked);
  const trial = table.trialOf?.(listing.id);
  if (trial === undefined) throw new Rejection(422, `${listing.name} cannot be tried in battle.`);
  if (pack.problems.some(({ severity }) => severity === "error")) {
    throw new Rejection(422, "The pack has errors, so the battle would lack your edits.", "Fix them first.");
  }
  const { level = trial.usualLevel, seed = randomSeed() } = asked;
  if (level < 1 || level > trial.maxLevel)
    throw new Rejection(400, `"level" must be from 1 to ${trial.maxLevel}.`);
  const { game, pinned, references } = pack.loaded;
  const opening = trial.opening(level, diceFor(seed).bot(0));
  return named(saves, undefined, "trial", (name) =>
    saves.start({ name, game, pinned, seed, packs: references, opening }),
  );
}
