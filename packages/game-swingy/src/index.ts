export { swingy } from "./game.ts";
