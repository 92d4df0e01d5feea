import type { Badge, Figure } from "@turnlog/core";
import type { ComponentChildren, JSX } from "preact";
import { looksOf, tintStyle } from "../art/looks.ts";
import { Bar, labelOf } from "./bar.tsx";
import { Tags } from "./tags.tsx";

interface Props {
  readonly figure: Figure;
  /** What goes at its foot. */
  readonly children?: ComponentChildren;
}

export function Nameplate({ figure, children }: Props): JSX.Element {
  const { name, caption, level, badges, gauges, tags } = figure;
  return (
    <div class="nameplate">
      <div class="name">
        <bdi>{name}</bdi> {level !== undefined && <small>Lv {level}</small>}
      </div>
      <div class="about">
        <Badges badges={badges} /> <bdi>{caption}</bdi>
      </div>
      {gauges.map((gauge) => (
        <Bar key={labelOf(gauge)} gauge={gauge} />
      ))}
      <Tags tags={tags} />
      {children}
    </div>
  );
}

export function Badges({ badges }: { readonly badges: readonly Badge[] }): JSX.Element {
  return (
    <>
      {badges.map((badge) => (
        <span key={badge.label} class="badge" style={tintStyle(looksOf(badge))}>
          {badge.label}
        </span>
      ))}
    </>
  );
}
