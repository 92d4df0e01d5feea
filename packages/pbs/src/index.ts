export { type Import, importAsJson, importGame } from "./import.ts";
export { problemLines, REPORT_FILE } from "./report.ts";
