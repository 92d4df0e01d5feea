import { countOf, newestOfEach } from "@turnlog/core";
import type { SaveListing } from "@turnlog/saves";
import { Badges } from "@turnlog/stage";
import type { JSX } from "preact";
import type { FoundSaves } from "../../../wire/protocol.ts";
import { fragmentOf } from "../../../wire/route.ts";
import { useBackend } from "../../shell/backend/backend.tsx";
import { Command } from "../../shell/command.tsx";
import { useGames } from "../../shell/games-context.ts";
import { ExportSave } from "./save-files.tsx";

export const SAVES_AT_ONCE = 10;

/** Which part of the list is on show. */
export interface Browsing {
  readonly search: string;
  /** Counted from 1. */
  readonly part: number;
}

interface Props {
  readonly found: FoundSaves;
  readonly browsing: Browsing;
  readonly onBrowse: (browsing: Browsing) => void;
}

export function SaveList({ found, browsing, onBrowse }: Props): JSX.Element {
  const { saves, total, search: searched } = found;
  const { search } = browsing;
  const { terminal } = useBackend();
  const searchable = total > SAVES_AT_ONCE || search !== "" || searched !== "";
  if (total === 0 && !searchable) {
    return (
      <p class="empty">
        None yet. Start a game above
        {terminal && (
          <>
            , or in a terminal with <Command>turnlog play</Command>
          </>
        )}
        .
      </p>
    );
  }
  return (
    <>
      {searchable && (
        <input
          type="search"
          class="save-search"
          aria-label="Search the saves"
          placeholder="Search by name, game or standing"
          value={search}
          onInput={({ currentTarget }) => onBrowse({ search: currentTarget.value, part: 1 })}
        />
      )}
      {total === 0 && (
        <p class="empty" role="status">
          No save matches “<bdi>{searched}</bdi>”.
        </p>
      )}
      <ul class="saves">
        {saves.map((save) => (
          <SaveRow key={save.name} save={save} />
        ))}
      </ul>
      {total > SAVES_AT_ONCE && <Pager found={found} browsing={browsing} onBrowse={onBrowse} />}
    </>
  );
}

function Pager({ found: { saves, offset, total }, browsing, onBrowse }: Props): JSX.Element {
  const turn = (label: string, part: number): JSX.Element => {
    const exists = part >= 1 && (part - 1) * SAVES_AT_ONCE < total;
    return (
      <button
        type="button"
        class="button"
        aria-disabled={!exists}
        onClick={() => exists && onBrowse({ ...browsing, part })}
      >
        {label}
      </button>
    );
  };
  return (
    <nav class="pager" aria-label="Pages of saves">
      {turn("Newer", browsing.part - 1)}
      <small role="status">
        {offset + 1}–{offset + saves.length} of {total.toLocaleString("en")}
      </small>
      {turn("Older", browsing.part + 1)}
    </nav>
  );
}

function SaveRow({ save }: { readonly save: SaveListing }): JSX.Element {
  const { name, game, status, summary, events, lastPlayed } = save;
  const { published } = useBackend();
  const title = newestOfEach(useGames()).find(({ id }) => id === game)?.title ?? game;
  return (
    <li>
      <div class="who">
        <b>
          <bdi>{name}</bdi>
        </b>{" "}
        {!published?.edition.cover && <Badges badges={[{ label: title }]} />}
        <small>{summary}</small>
      </div>
      <small class="when">
        {events !== null && countOf(events, "event")}
        {lastPlayed !== null &&
          ` · ${new Date(lastPlayed).toLocaleDateString("en", { dateStyle: "medium" })}`}
      </small>
      <div class="row">
        {published && status !== "unreadable" && <ExportSave name={name} />}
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
  );
}
