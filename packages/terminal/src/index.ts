export { Answers } from "./answers.ts";
export { beforeEnding } from "./ending.ts";
export { renderLines } from "./lines.ts";
export { renderQuestion } from "./question.ts";
export { renderStatus, renderSteps } from "./screen.ts";
export type { Style } from "./style.ts";
export { CAN_SUSPEND, suspend } from "./suspend.ts";
export { type Streams, Terminal } from "./terminal.ts";
export { printable, widthOf, wrap } from "./text.ts";
