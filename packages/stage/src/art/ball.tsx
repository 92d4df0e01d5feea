import type { JSX } from "preact";

interface Props {
  /** It is in the air now, and not lying where it fell. */
  readonly isThrown: boolean;
  readonly holds: boolean;
}

/** Whatever a game catches creatures with, drawn as a round lantern. */
export function Ball({ isThrown, holds }: Props): JSX.Element {
  return (
    <svg
      class={`ball${isThrown ? " thrown" : ""}${holds ? "" : " fails"}`}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <circle cx="12" cy="12" r="11" fill="#5b4be0" />
      <ellipse cx="12" cy="12" rx="5.5" ry="11" fill="#ffd166" />
      <path d="M12 7c3 3.5 3 8.5 0 8.5S9 10.5 12 7z" fill="#fff" stroke="none" />
      {holds && <path class="sparks" d="M12-3v-5M1 0l-3-4M23 0l3-4" />}
    </svg>
  );
}
