import type { Line } from "@turnlog/core";
import { Lines } from "@turnlog/stage";
import type { JSX } from "preact";

interface Props {
  readonly lines: readonly Line[];
  /** The stage shows most of it, as in a fight, so it waits until details are asked for. */
  readonly isOnStage: boolean;
}

/** Where things stand. */
export function Status({ lines, isOnStage }: Props): JSX.Element {
  if (isOnStage) {
    return (
      <>
        <div class="status notes">
          <Lines lines={lines.filter(({ aside, holds }) => aside || holds)} />
        </div>
        <div class="status on-request">
          <Lines lines={lines.filter(({ aside, holds }) => !aside && !holds)} />
        </div>
      </>
    );
  }
  return (
    <div class="status">
      <Lines lines={lines.filter(({ tone, gauge }) => tone !== "heading" && gauge === undefined)} />
    </div>
  );
}
