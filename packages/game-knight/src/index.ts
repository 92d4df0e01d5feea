export { knight, knightRules1 } from "./game.ts";
