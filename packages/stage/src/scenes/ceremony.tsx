import type { Beat, Staging } from "@turnlog/core";
import type { JSX } from "preact";
import { looksOf, tintStyle } from "../art/looks.ts";
import { Medal } from "../art/medal.tsx";
import { Portrait } from "../art/portrait.tsx";

type StagedMilestone = Beat & { readonly kind: "milestone"; readonly staging: Staging };

export function isStaged(beat: Beat): beat is StagedMilestone {
  return beat.kind === "milestone" && beat.staging !== undefined;
}

/** A milestone that takes the whole stage. With no motion it shows how it ends. */
export function Ceremony({ text, staging }: StagedMilestone): JSX.Element {
  if (staging.kind === "chapter") {
    return (
      <div class="ceremony ceremony-chapter" aria-hidden="true">
        <b>{text}</b>
      </div>
    );
  }
  const badge = staging.kind === "award" ? staging.award : staging.into.badges[0];
  return (
    <div
      class={`ceremony ceremony-${staging.kind}`}
      style={badge && tintStyle(looksOf(badge))}
      aria-hidden="true"
    >
      {staging.kind === "award" ? (
        <>
          <div class="ceremony-collection">
            {staging.collection.map((each, index) => (
              <span key={index}>{each && <Medal badge={each} />}</span>
            ))}
          </div>
          <div class="ceremony-spot">
            <Medal badge={staging.award} />
          </div>
          <div class="ceremony-party">
            {staging.figures.map((figure, index) => (
              <Portrait key={index} {...figure} />
            ))}
          </div>
        </>
      ) : (
        <div class="ceremony-spot">
          <div class="ceremony-before">
            <Portrait {...staging.from} />
          </div>
          <div class="ceremony-after">
            <Portrait {...staging.into} />
          </div>
        </div>
      )}
      <b>{text}</b>
    </div>
  );
}
