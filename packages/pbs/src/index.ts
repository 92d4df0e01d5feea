export { convert } from "./convert.ts";
export { problemLines, REPORT_FILE, summaryLines } from "./report.ts";
export { readPbsFolder } from "./source-folder.ts";
export { checkVacant, writeFolder } from "./target-folder.ts";
