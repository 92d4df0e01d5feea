import { messageOf } from "@turnlog/core";
import { Notice } from "@turnlog/web/browser";
import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { useStudio } from "../context/studio.ts";

/** The middle pane. If it cannot draw what a pack holds, the rest of the studio stays, so that the author can mend that. */
export function Editing({
  view,
  children,
}: {
  readonly view: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { checked, selected } = useStudio();
  const [crash, recover] = useErrorBoundary();
  useLayoutEffect(() => {
    if (crash) recover();
  }, [view, checked, selected]);
  return (
    <section class={`panel editing as-${view.toLowerCase()}`} aria-label="Editor">
      {crash ? (
        <Notice error={`This cannot be drawn: ${messageOf(crash)}`} nextStep="Undo, or edit it as YAML." />
      ) : (
        children
      )}
    </section>
  );
}
