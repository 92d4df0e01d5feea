/** Battles against the usual bot, and the teams for them. */
import {
  type BuiltTeam,
  buildTeam,
  diceFor,
  type FoundOptions,
  findOptions,
  type Side,
  teamDice,
} from "@turnlog/core";
import { randomSeed, type SaveEntry } from "@turnlog/saves";
import { Rejection } from "../wire/rejection.ts";
import type { Asked } from "../wire/requests.ts";
import { named } from "./play.ts";
import type { PinnedPack, Services } from "./services.ts";

/** For one seed, the battle that `turnlog battle` starts. With no team, the player's is random too. */
export async function startBattle(services: Services, asked: Asked<"battle">): Promise<SaveEntry> {
  const { game, pinned, references } = await packOf(services, asked);
  const { teams } = game;
  const { content } = pinned;
  const format = teams?.format(content, asked.format);
  if (!teams || !format) throw new Rejection(422, "This pack has no battles between teams in that format.");
  const { seed = randomSeed() } = asked;
  const reading = asked.team === undefined ? undefined : teams.read(asked.team, content, format.id);
  const problems = reading && ("team" in reading ? reading.refusals : reading.problems);
  if (problems?.length) throw new Rejection(422, problems.map(({ message }) => message).join("\n"));
  const own = reading && "team" in reading ? reading.team : undefined;
  const level = own === undefined ? undefined : teams.levelOf(own);
  const dealt = (side: Side): unknown =>
    teams.random(content, teamDice(diceFor(seed), side), level, format.id);
  const opening = teams.opening(
    { player: own ?? dealt("player"), opponent: dealt("opponent") },
    undefined,
    format.id,
  );
  const { saves } = services.library;
  return named(saves, asked.save, "battle", (name) =>
    saves.start({ name, game, pinned, seed, packs: references, opening }),
  );
}

export async function buildTeamIn(services: Services, asked: Asked<"team">): Promise<BuiltTeam> {
  const { game, pinned } = await packOf(services, asked);
  return buildTeam(game, pinned.content, asked, diceFor(randomSeed()).bot(0));
}

export async function findOptionsIn(services: Services, asked: Asked<"teamOptions">): Promise<FoundOptions> {
  const { game, pinned } = await packOf(services, asked);
  return findOptions(game, pinned.content, asked);
}

async function packOf({ packs }: Services, { pack }: { readonly pack: string }): Promise<PinnedPack> {
  return (await packs.dex(pack)).loaded;
}
