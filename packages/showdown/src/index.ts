export { speedTrial } from "./speed.ts";
