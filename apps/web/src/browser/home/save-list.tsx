import { countOf } from "@turnlog/core";
import { currentGames } from "@turnlog/games";
import type { SaveListing } from "@turnlog/saves";
import type { JSX } from "preact";
import { fragmentOf } from "../../route.ts";
import { Badges } from "../stage/nameplate.tsx";

export function SaveList({ saves }: { readonly saves: readonly SaveListing[] }): JSX.Element {
  if (saves.length === 0) {
    return (
      <p class="empty">
        None yet. Start a game above, or in a terminal with <code>turnlog play</code>.
      </p>
    );
  }
  return (
    <ul class="saves">
      {saves.map(({ name, game, status, summary, events, lastPlayed }) => (
        <li key={name}>
          <div class="who">
            <b>
              <bdi>{name}</bdi>
            </b>{" "}
            <Badges badges={[currentGames.find(({ id }) => id === game)?.title ?? game]} />
            <small>{summary}</small>
          </div>
          <small class="when">
            {events !== null && countOf(events, "event")}
            {lastPlayed !== null &&
              ` · ${new Date(lastPlayed).toLocaleDateString("en", { dateStyle: "medium" })}`}
          </small>
          <div class="row">
            {status !== "unreadable" && (
              <a
                class="button"
                href={fragmentOf({ page: "watch", source: { kind: "save", name } })}
                aria-label={`Watch ${name}`}
              >
                Watch
              </a>
            )}
            {status === "playing" && (
              <a
                class="button primary"
                href={fragmentOf({ page: "play", save: name })}
                aria-label={`Continue ${name}`}
              >
                Continue
              </a>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
