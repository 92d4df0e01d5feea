export { importAsJson, importFiles } from "./import.ts";
export type { Import } from "./league/result.ts";
export { problemLines, REPORT_FILE } from "./pokemon/report.ts";
export { pbsFolderAmong } from "./read/source-folder.ts";
