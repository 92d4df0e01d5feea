import { Dialog, storage } from "@turnlog/stage";
import { ErrorNotice, useGames, useRequest } from "@turnlog/web/browser";
import { usualEditionId } from "@turnlog/web/publish";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Desk } from "./desk.ts";
import { downloadGame, downloadPack, loadedPacks, type Release } from "./downloads.ts";
import { ErrorsFirst } from "./problems.tsx";
import type { Session } from "./session.ts";
import { Starters } from "./starters.tsx";

const NEXT_STEPS: Readonly<Record<Release["as"], string>> = {
  html: "Open it to play, or send it to a friend. It needs no connection.",
  zip: 'Upload it to itch.io as an HTML project, and tick "This file will be played in the browser".',
};

interface Props {
  readonly desk: Desk;
  readonly session: Session;
  readonly onClose: () => void;
}

export function PublishDialog({ desk, session, onClose }: Props): JSX.Element {
  const { checked } = session.studio;
  const games = useGames();
  // A game that is retitled is still the one whose saves its players have.
  const idKey = `turnlog-published ${desk.published.edition.id} ${session.pack.key}`;
  const [id, setId] = useState(storage()?.getItem(idKey) ?? "");
  const [title, setTitle] = useState(checked?.name ?? "");
  const [made, setMade] = useState<{ readonly file: string; readonly as: Release["as"] }>();
  const { busy, error, send } = useRequest();
  const publish = (as: Release["as"]): void =>
    send(async () => {
      const packs = await loadedPacks(session, games);
      const named = title.trim() || (checked?.name ?? "");
      const release = { as, title: named, id: id.trim() || usualEditionId(packs, named) };
      setMade({ as, file: await downloadGame(packs, release, desk.addressOf("kit")) });
      setId(release.id);
      storage()?.setItem(idKey, release.id);
    });
  return (
    <Dialog title="Publish your game" onClose={onClose}>
      <div class="naming publishing">
        {checked?.ok === false ? (
          <ErrorsFirst onChoose={onClose} />
        ) : (
          <>
            <label>
              Title
              <input
                value={title}
                autocomplete="off"
                onInput={({ currentTarget }) => setTitle(currentTarget.value)}
              />
            </label>
            <Starters />
            <button type="button" class="offered first" aria-disabled={busy} onClick={() => publish("html")}>
              <b>Download the game</b>
              <small>One file that a friend can open in any browser</small>
            </button>
            <button type="button" class="offered" aria-disabled={busy} onClick={() => publish("zip")}>
              <b>Download it for a web site</b>
              <small>A zip for itch.io, or for any file host</small>
            </button>
          </>
        )}
        {error !== undefined && <ErrorNotice error={error} />}
        <p role="status" class={made && !busy ? "made" : undefined}>
          {busy && "Making it…"}
          {made && !busy && (
            <>
              <b>{made.file} is in your downloads.</b> {NEXT_STEPS[made.as]}
            </>
          )}
        </p>
        <button type="button" class="offered" onClick={() => downloadPack(session)}>
          <b>Download the pack</b>
          <small>Your own files, as a backup or to go on with elsewhere</small>
        </button>
        <details>
          <summary>Players keep their saves when you publish again</summary>
          <label>
            Their browsers know the game by this id
            <input
              value={id}
              placeholder="Made from its first title"
              onInput={({ currentTarget }) => setId(currentTarget.value)}
            />
            <small>If you publish from another browser under a new title, give the same id there.</small>
          </label>
        </details>
      </div>
    </Dialog>
  );
}
