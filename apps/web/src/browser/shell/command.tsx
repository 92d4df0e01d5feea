import type { JSX } from "preact";
import { respell } from "./backend/settings.ts";

/** Something to type. Write `turnlog ...`, and it is shown as this user runs Turnlog. */
export function Command({ children }: { readonly children: string }): JSX.Element {
  return <code>{respell(children)}</code>;
}
