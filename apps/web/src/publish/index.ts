/** Publishing needs nothing of Node, so the command line and the studio share it. */
export { type Contents, oneGame, packIdOf, usualEditionId } from "./contents.ts";
export type { Publication } from "./edition-of.ts";
export { type Icon, iconFor, readIcon } from "./icon.ts";
export type { Kit } from "./kit.ts";
export { type Imprint, imprintOf, publishedFile } from "./published-page.ts";
export { FILES_FOLDER, publishedSite, publishedZip } from "./published-site.ts";
