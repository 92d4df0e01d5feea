import { Dialog, IconButton, useLoaded } from "@turnlog/stage";
import { ErrorNotice, fragmentOf, useGames, useRequest } from "@turnlog/web/browser";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PackListing } from "../folders/browser-packs.ts";
import type { Desk } from "./desk.ts";
import { downloadPack } from "./downloads.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function OwnPacks({ desk }: { readonly desk: Desk }): JSX.Element | null {
  const games = useGames();
  const packs = useLoaded(() => desk.list(), []);
  const [doomed, setDoomed] = useState<PackListing>();
  const { error = packs.error, send } = useRequest();
  const download = (id: string): void => send(async () => downloadPack(await desk.open(id)));
  const remove = async (id: string): Promise<void> => {
    setDoomed(undefined);
    await desk.remove(id);
    packs.refresh();
  };
  if (!packs.value?.length && error === undefined) return null;
  return (
    <section class="panel saves" aria-label="Your games">
      <h2>Your games, in this browser</h2>
      {error !== undefined && <ErrorNotice error={error} />}
      <ul>
        {packs.value?.map((pack) => (
          <li key={pack.id}>
            <span class="who">
              <b>
                <bdi>{pack.name}</bdi>
              </b>
              <small>
                {[games.find(({ id }) => id === pack.game)?.title, WHEN.format(pack.editedAt)]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </span>
            <span class="row">
              <IconButton icon="download" label={`Download ${pack.name}`} onClick={() => download(pack.id)} />
              <IconButton icon="bin" label={`Delete ${pack.name}`} onClick={() => setDoomed(pack)} />
              <a class="button primary" href={fragmentOf({ page: "studio", pack: pack.id })}>
                Open
              </a>
            </span>
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog title={`Delete ${doomed.name}?`} onClose={() => setDoomed(undefined)}>
          <div class="naming">
            <p>This cannot be undone. Games that you have published stay as they are.</p>
            <div class="row">
              <button type="button" class="button" onClick={() => download(doomed.id)}>
                Download it first
              </button>
              <button type="button" class="button primary" onClick={() => send(() => remove(doomed.id))}>
                Delete for good
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </section>
  );
}
