export { playInShowdown } from "./speed.ts";
