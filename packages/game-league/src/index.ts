export { BOTS, think, USUAL_BOT } from "./bots/bots.ts";
export { exhibition } from "./bots/host.ts";
export { contentOf } from "./content-of.ts";
/** @public `packages/games/build.ts` finds it by its name. */
export { leagueForPlayers } from "./for-players.ts";
export { league } from "./game.ts";
export { Judge, type Networks } from "./judge/judge.ts";
export { battleRulesOf, winnerOf } from "./search/battle-rules.ts";
