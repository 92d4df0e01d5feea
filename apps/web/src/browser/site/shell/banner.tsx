import { Backdrop } from "@turnlog/stage";
import type { ComponentChildren, JSX } from "preact";

interface Props {
  /** Decides the landscape. */
  readonly scenery: string;
  readonly children: ComponentChildren;
}

/** A few words before a landscape, for a page that has no battle to show. */
export function Banner({ scenery, children }: Props): JSX.Element {
  return (
    <div class="site-banner">
      <Backdrop place={scenery} />
      <div class="words">{children}</div>
    </div>
  );
}
