export { copyStore } from "./copy.ts";
export { expandHome } from "./home.ts";
export { openStore } from "./open.ts";
export { hidePasswords } from "./server/address.ts";
