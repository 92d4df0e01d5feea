import { Icon, navigate, useRequest } from "@turnlog/web/browser";
import type { JSX } from "preact";
import type { Desk } from "./desk.ts";
import { type GivenFiles, pickedFiles, useDrop } from "./dropped-files.ts";
import { packIn } from "./given-pack.ts";

export interface Bringing {
  readonly error: unknown;
  readonly shown: JSX.Element | null;
  bring(files: GivenFiles): void;
}

export function useBringing(desk: Desk): Bringing {
  const { busy, error, send } = useRequest();
  const bring = (given: GivenFiles | Promise<GivenFiles>): void =>
    send(async () => {
      const { name, files } = await packIn(await given);
      navigate({ page: "studio", pack: await desk.create(name, name, files) });
    });
  const isHovering = useDrop(bring);
  const shown =
    busy || isHovering ? <div class="drop-veil">{busy ? "Opening…" : "Drop a pack to open it"}</div> : null;
  return { error, shown, bring };
}

export function BringPack({ bringing }: { readonly bringing: Bringing }): JSX.Element {
  const onChange = (event: { currentTarget: HTMLInputElement }): void =>
    bringing.bring(pickedFiles(event.currentTarget));
  return (
    <div class="drop-hint">
      <label class="button">
        <Icon name="file" />
        Open a zip
        <input type="file" class="unseen" accept=".zip,.yaml,.yml" onChange={onChange} />
      </label>
      <label class="button">
        Open a folder
        <input
          type="file"
          class="unseen"
          ref={(input) => input?.setAttribute("webkitdirectory", "")}
          onChange={onChange}
        />
      </label>
      <p>or drop one anywhere: a pack, or a Pokémon Essentials game to import.</p>
    </div>
  );
}
