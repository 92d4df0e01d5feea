import type { Rating, Sheet, SheetEntry } from "@turnlog/core";
import type { JSX } from "preact";
import { looksOf, tintStyle } from "../art/looks.ts";
import { Facts } from "../scenes/facts.tsx";
import { Badges } from "../scenes/nameplate.tsx";
import { CardView } from "./card.tsx";

/** All about whatever a question is about. */
export function SheetView({ sheet }: { readonly sheet: Sheet }): JSX.Element {
  const { title, ratings = [], entries = [], facts = [] } = sheet;
  return (
    <div class="profile">
      <CardView name={title} card={sheet} />
      {ratings.length > 0 && <Ratings ratings={ratings} />}
      {entries.length > 0 && (
        <ul class="profile-entries">
          {entries.map((entry) => (
            <Entry key={entry.name} {...entry} />
          ))}
        </ul>
      )}
      <Facts facts={facts} class="profile-facts" />
    </div>
  );
}

function Ratings({ ratings }: { readonly ratings: readonly Rating[] }): JSX.Element {
  return (
    <dl class="profile-ratings">
      {ratings.map(({ label, value, max }) => (
        <div key={label} style={{ "--share": Math.min(1, value / max) }}>
          <dt>{label}</dt>
          <dd>
            <span>{value}</span> <span class="track" />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Entry({ name, badges, value, text }: SheetEntry): JSX.Element {
  return (
    <li style={badges[0] && tintStyle(looksOf(badges[0]))}>
      <div class="card-head">
        <b>{name}</b> <Badges badges={badges} /> <span class="card-value">{value}</span>
      </div>
      <small>{text}</small>
    </li>
  );
}
