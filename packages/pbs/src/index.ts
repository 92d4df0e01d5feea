export { type Import, importAsJson, importFiles } from "./import.ts";
export { problemLines, REPORT_FILE } from "./report.ts";
export { pbsFolderAmong } from "./source-folder.ts";
