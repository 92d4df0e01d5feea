import { countOf } from "@turnlog/core";
import { Dialog } from "@turnlog/stage";
import type { JSX } from "preact";
import type { Imported } from "./worker.ts";

/** The report in the pack has them all. */
const PROBLEMS_SHOWN = 100;

interface Props {
  readonly imported: Imported;
  readonly onClose: () => void;
}

export function ImportReport({ imported: { name, summary, problems, report }, onClose }: Props): JSX.Element {
  return (
    <Dialog title={`${name} is imported`} onClose={onClose}>
      <div class="import-report">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <section aria-label="Report" tabIndex={0}>
          <pre>{summary.join("\n")}</pre>
          {problems.length > 0 && (
            <details>
              <summary>{countOf(problems.length, "problem")} in the game's own files</summary>
              <pre>{problems.slice(0, PROBLEMS_SHOWN).join("\n")}</pre>
            </details>
          )}
        </section>
        <div class="row">
          <button type="button" class="button primary" onClick={onClose}>
            Open it
          </button>
          <small>Every item is listed in the pack's {report}.</small>
        </div>
      </div>
    </Dialog>
  );
}
