import type { Card } from "@turnlog/core";
import type { JSX } from "preact";
import { ItemIcon } from "../art/item-icon.tsx";
import { looksOf, tintStyle } from "../art/looks.ts";
import { Portrait } from "../art/portrait.tsx";
import { Bar, labelOf } from "../scenes/bar.tsx";
import { Badges } from "../scenes/nameplate.tsx";
import { Tags } from "../scenes/tags.tsx";

interface Props {
  readonly name: string;
  readonly card: Card;
}

/** The face of a choice, and the head of a sheet. */
export function CardView({ name, card }: Props): JSX.Element {
  const { figure, icon, text } = card;
  const value = card.value ?? (figure?.level === undefined ? undefined : `Lv ${figure.level}`);
  const tint = icon?.tint ?? (figure?.badges[0] && looksOf(figure.badges[0]));
  return (
    <div class={figure ? "card card-figure" : "card"} style={tint && tintStyle(tint)}>
      <div class="card-picture">{figure ? <Portrait {...figure} /> : icon && <ItemIcon {...icon} />}</div>
      <div class="card-head">
        <b>
          <bdi>{name}</bdi>
        </b>{" "}
        {figure && <Badges badges={figure.badges} />} <Tags tags={figure?.tags} />
        {value && <span class="card-value"> {value} </span>}
      </div>
      {figure && figure.gauges.length > 0 && (
        <div class="card-gauges">
          {figure.gauges.map((gauge) => (
            <Bar key={labelOf(gauge)} gauge={gauge} />
          ))}
        </div>
      )}
      {(text || figure?.caption) && <small>{text || figure?.caption}</small>}
    </div>
  );
}
