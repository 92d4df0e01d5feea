import { countOf } from "@turnlog/core";
import type { JSX } from "preact";
import type { DexProblem, DexSearch } from "../../../wire/dex.ts";

/** Errors stand open above the dex, and warnings fold away. */
export function Problems({
  found: { problems, errors, warnings },
}: {
  readonly found: DexSearch;
}): JSX.Element {
  const list = (severity: DexProblem["severity"], count: number): JSX.Element => {
    const shown = problems.filter((problem) => problem.severity === severity);
    return (
      <ul>
        {shown.map(({ where, message, excerpt }) => (
          <li key={where + message}>
            {where && <code>{where}</code>} {message}
            {excerpt.length > 0 && <pre>{excerpt.join("\n")}</pre>}
          </li>
        ))}
        {count > shown.length && <li>And {count - shown.length} more.</li>}
      </ul>
    );
  };
  return (
    <>
      {errors > 0 && (
        <div class="notice dex-problems" role="alert">
          <b>The pack has {countOf(errors, "error")}.</b> Until it is fixed, this is the dex as it last
          loaded.
          {list("error", errors)}
        </div>
      )}
      {warnings > 0 && (
        <details class="panel dex-problems">
          <summary>{countOf(warnings, "warning")}</summary>
          {list("warning", warnings)}
        </details>
      )}
    </>
  );
}
