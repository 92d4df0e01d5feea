/** The packs that come with Turnlog. This file and the bundle that holds it both lie three folders below its root. */
export const DATAPACKS: URL = new URL("../../../datapacks", import.meta.url);
