import type { Figure } from "@turnlog/core";
import type { ComponentChildren, JSX } from "preact";
import { looksOf } from "../art/looks.ts";
import { Bar } from "./bar.tsx";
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
        <Bar key={gauge.kind} gauge={gauge} />
      ))}
      <Tags tags={tags} />
      {children}
    </div>
  );
}

export function Badges({ badges }: { readonly badges: readonly string[] }): JSX.Element {
  return (
    <>
      {badges.map((badge) => (
        <span key={badge} class="badge" style={tintOf(badge)}>
          {badge}
        </span>
      ))}
    </>
  );
}

/** The style from which a sheet mixes the colours of a type. */
export function tintOf(badge: string): Record<string, number> {
  const { hue, chroma } = looksOf(badge);
  return { "--hue": hue, "--chroma": chroma };
}
