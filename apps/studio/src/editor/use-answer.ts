import { useLayoutEffect, useState } from "preact/hooks";
import { useStudio } from "../context/studio.ts";
import type { Workshop } from "../workshop/workshop.ts";

/** Asks the workshop after each check. The last answer on this `subject` stays until the next, so that nothing flickers. */
export function useAnswer<Answer>(
  ask: (workshop: Workshop) => Promise<Answer>,
  subject: string,
): Answer | undefined {
  const { workshop, checked } = useStudio();
  const [last, setLast] = useState<{ readonly subject: string; readonly answer: Answer }>();
  useLayoutEffect(() => {
    let isWanted = true;
    ask(workshop).then(
      (answer) => isWanted && setLast({ subject, answer }),
      // A workshop that fails is reported by its check.
      () => undefined,
    );
    return () => {
      isWanted = false;
    };
  }, [checked, subject]);
  return last?.subject === subject ? last.answer : undefined;
}
