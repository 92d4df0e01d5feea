export { battleRulesOf, winnerOf } from "./battle-rules.ts";
export { BOTS, think, USUAL_BOT } from "./bots/bots.ts";
export { contentOf } from "./content-of.ts";
export { league } from "./game.ts";
export { exhibition } from "./host.ts";
export { Judge, type Networks } from "./judge/judge.ts";
