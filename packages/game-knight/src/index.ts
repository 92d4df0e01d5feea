export { knight } from "./game.ts";
