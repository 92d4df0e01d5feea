export { Answers } from "./answers.ts";
export { renderLines } from "./lines.ts";
export type { Progress } from "./progress.ts";
export { renderQuestion } from "./question.ts";
export { renderStatus, renderSteps } from "./screen.ts";
export { bar, type Style } from "./style.ts";
export { renderTable } from "./table.ts";
export { type Launcher, type Streams, Terminal } from "./terminal.ts";
export { padEnd, padStart, printable, widthOf, wrap } from "./text.ts";
