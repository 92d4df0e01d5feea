import type { Plugin } from "@turnlog/core";
import { type Branch, find } from "../merge/draft.ts";
import type { Pack } from "../pack/pack.ts";
import type { Problems } from "../problems/problems.ts";
import { crossCheck, faultOf } from "./cross-checks.ts";
import { Faults } from "./faults.ts";
import { reportDanglingReferences } from "./references.ts";
import { reportSchemaErrors } from "./schema-errors.ts";

/** Checks the merged result, and reports each problem where the author wrote it. */
export function checkContent(
  game: Plugin,
  content: unknown,
  root: Branch,
  packs: readonly Pack[],
  problems: Problems,
  finder: Faults = new Faults(game),
): void {
  const malformed = finder.malformedIn(content);
  const dangling = finder.danglingIn(content);
  reportSchemaErrors(root, malformed, problems);
  reportDanglingReferences(root, dangling, packs, problems);
  const faults = [...malformed.map(faultOf), ...dangling];
  for (const { severity, path, message } of crossCheck(game, content, faults, finder)) {
    // What a whole table lacks may be in the part that could not be read.
    if (problems.gaps.exist && (path.length < 2 || severity === "warning")) continue;
    problems.add(severity, find(root, path).draft.spot, message);
  }
}
