import { countOf } from "@turnlog/core";
import type { PackProblem } from "@turnlog/packs";
import { Icon } from "@turnlog/stage";
import type { JSX } from "preact";
import { useStudio } from "../context/studio.ts";

const SHOWN = 50;

/** Always in sight, with the errors first. */
export function Problems(): JSX.Element {
  const { checked } = useStudio();
  const [errors = [], warnings = []] = ["error", "warning"].map((kind) =>
    checked?.problems.filter(({ severity }) => severity === kind),
  );
  const counts = [
    errors.length > 0 && countOf(errors.length, "error"),
    warnings.length > 0 && countOf(warnings.length, "warning"),
  ];
  const state = errors.length > 0 ? "error" : warnings.length > 0 ? "warning" : "fine";
  return (
    <section class={`panel problems ${state}`} aria-label="Problems">
      <p role="status">
        <Icon name={state === "fine" ? "check" : "info"} />
        {checked ? counts.filter(Boolean).join(" and ") || "No problems" : "Checking…"}
      </p>
      {state !== "fine" && <ProblemList problems={[...errors, ...warnings]} />}
    </section>
  );
}

/** In place of something that needs a sound pack. */
export function ErrorsFirst({ onChoose }: { readonly onChoose: () => void }): JSX.Element {
  const errors = useStudio().checked?.problems.filter(({ severity }) => severity === "error") ?? [];
  return (
    <div class="problems error">
      <p>Fix {errors.length === 1 ? "this" : "these"} first:</p>
      <ProblemList problems={errors} onChoose={onChoose} />
    </div>
  );
}

function ProblemList({
  problems,
  onChoose,
}: {
  readonly problems: readonly PackProblem[];
  readonly onChoose?: () => void;
}): JSX.Element {
  const { draft, select } = useStudio();
  const show = ({ file, line }: PackProblem): void => {
    select({ file, line });
    onChoose?.();
  };
  return (
    <ul>
      {problems.slice(0, SHOWN).map((problem) => (
        <li key={`${problem.file}:${problem.line}:${problem.column} ${problem.message}`}>
          <button
            type="button"
            class={problem.severity}
            disabled={!draft.has(problem.file)}
            onClick={() => show(problem)}
          >
            <span>{problem.message}</span>
            <small>
              {problem.file}, line {problem.line}
            </small>
          </button>
        </li>
      ))}
      {problems.length > SHOWN && <li class="empty">And {problems.length - SHOWN} more.</li>}
    </ul>
  );
}
