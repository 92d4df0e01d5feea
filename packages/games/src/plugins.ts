/**
 * The games as tests and scripts get them. Bundles get `dist/plugins.js` in its place, through the `precompiled`
 * condition: compiling schemas costs start-up time, and a strict page may not do it at all.
 */
import { type Plugin, toPlugin } from "@turnlog/core";
import { gameList } from "./list.ts";
import { validatorFor } from "./validators.ts";

export const plugins: readonly Plugin[] = gameList.map((game) => toPlugin(game, validatorFor));
