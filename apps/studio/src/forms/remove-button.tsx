import { Icon } from "@turnlog/stage";
import type { JSX } from "preact";

export function RemoveButton({
  what,
  onClick,
}: {
  readonly what: string;
  readonly onClick: () => void;
}): JSX.Element {
  return (
    <button
      type="button"
      class="small-round"
      aria-label={`Remove ${what}`}
      title="Remove"
      onClick={({ currentTarget }) => {
        // This button is about to go, and the keyboard should go on from near it.
        currentTarget.parentElement?.parentElement
          ?.closest<HTMLElement>("fieldset")
          ?.focus({ preventScroll: true });
        onClick();
      }}
    >
      <Icon name="close" />
    </button>
  );
}
