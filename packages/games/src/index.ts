import { newestOfEach, type Plugin, type Registry } from "@turnlog/core";
import { plugins } from "#plugins";

export const games: Registry = plugins;

/** For the tests and build scripts that go through the games one by one. */
export const currentGames: readonly Plugin[] = newestOfEach(games);
