import { writeFileSync } from "node:fs";
import { PAGE, referencePage } from "./page.ts";

writeFileSync(PAGE, referencePage());
