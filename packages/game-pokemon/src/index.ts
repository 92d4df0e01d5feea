export { pokemon } from "./game.ts";
