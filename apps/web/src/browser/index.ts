/** The parts that the studio builds its page from. */

export { dexEntryOf, trialStartOf } from "../service/dex.ts";
export type { Published } from "../wire/backend.ts";
export type { DexEntry } from "../wire/dex.ts";
export type { EditionStudio } from "../wire/edition.ts";
export { fragmentOf, type StudioRoute } from "../wire/route.ts";
export { keepErrorsWhole } from "../wire/worker-errors.ts";
export { Entry } from "./play/dex/entry.tsx";
export type { StudioProps } from "./published/studio-route.tsx";
export { runTurnlog } from "./run-turnlog.ts";
export { navigate } from "./shell/address.ts";
export { BackendProvider, useBackend } from "./shell/backend/backend.tsx";
export { request, Unreachable } from "./shell/backend/request.ts";
export { useRequest } from "./shell/backend/use-request.ts";
export { Form } from "./shell/form.tsx";
export { useGames } from "./shell/games-context.ts";
export { ErrorNotice, Notice, Pending } from "./shell/notice.tsx";
export { saveAs } from "./shell/save-as.ts";
export { Shell } from "./shell/shell.tsx";
export { Poster } from "./viewer/poster.tsx";
