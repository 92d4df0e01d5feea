import { isObject, type Path, TurnlogError } from "@turnlog/core";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useStudio } from "../context/studio.ts";
import { useAnswer } from "../editor/use-answer.ts";
import { PackText } from "../yaml/pack-text.ts";
import { schemaAt } from "../yaml/values.ts";
import { contentOf } from "./entries.ts";
import { Notes } from "./notes.tsx";
import { Sheet } from "./sheet.ts";

/** Nothing until the workshop has answered, and an error while the YAML there cannot be read. */
export function useSheet(base: Path, isInherited: boolean): Sheet | TurnlogError | undefined {
  const studio = useStudio();
  const { draft, checked } = studio;
  const answer = useAnswer(
    async (workshop) => ({ merged: await workshop.valueAt(base.map(String)) }),
    base.join(" "),
  );
  const opened = useRef<unknown>(undefined);
  if (answer === undefined) return undefined;
  opened.current ??= answer.merged;
  try {
    const content = contentOf(studio);
    const own = new PackText(draft, content).get(base);
    const from = schemaAt(content, base)["x-inherits"]?.from;
    const inherits = isInherited || (from !== undefined && isObject(own) && own[from] !== undefined);
    // What is all the pack's own is shown without waiting for a check.
    return new Sheet({
      draft,
      content,
      base,
      problems: checked?.problems ?? [],
      ...(inherits ? { merged: answer.merged, opened: opened.current ?? {} } : { merged: undefined }),
    });
  } catch (error) {
    if (error instanceof TurnlogError) return error;
    throw error;
  }
}

export function Unreadable({ error }: { readonly error: TurnlogError }): JSX.Element {
  const problems = useStudio().checked?.problems.filter(({ severity }) => severity === "error") ?? [];
  return (
    <div class="unreadable">
      <p>
        {error.message} {error.nextStep}
      </p>
      <Notes problems={problems.slice(0, 3)} />
    </div>
  );
}
