import type { PackProblem } from "@turnlog/packs";
import type { JSX } from "preact";
import { useStudio } from "../context/studio.ts";

/** A field's problems, each with a way to its line. */
export function Notes({ problems }: { readonly problems: readonly PackProblem[] }): JSX.Element | null {
  const { select } = useStudio();
  if (problems.length === 0) return null;
  return (
    <ul class="notes">
      {problems.map(({ severity, message, file, line }) => (
        <li key={message} class={severity}>
          {message}{" "}
          <button type="button" class="link" onClick={() => select({ file, line })}>
            Line {line}
          </button>
        </li>
      ))}
    </ul>
  );
}
