export { type Asking, askingAt } from "./asking.ts";
export { type ClientCommand, type Order, readCommand } from "./commands.ts";
export { toShowdownId, toText } from "./names.ts";
export { choicesFor } from "./orders.ts";
export { replayLines } from "./replay.ts";
export { requestLine } from "./request.ts";
export { linesOf } from "./story.ts";
