/** The parts that the studio builds its page from. */
export type { DexEntry } from "../dex-protocol.ts";
export { dexEntryOf, trialStartOf } from "../service/dex.ts";
export { keepErrorsWhole } from "../worker/errors.ts";
export { looksOf, tintStyle } from "./art/looks.ts";
export { Portrait } from "./art/portrait.tsx";
export { useRequest } from "./backend/use-request.ts";
export { useGames } from "./games-context.ts";
export { Badges } from "./stage/nameplate.tsx";
export { Dialog } from "./ui/dialog.tsx";
export { Icon, IconButton } from "./ui/icon.tsx";
export { ErrorNotice, Notice, Pending } from "./ui/notice.tsx";
export { Segments } from "./ui/segments.tsx";
export { useLoaded } from "./ui/use-loaded.ts";
