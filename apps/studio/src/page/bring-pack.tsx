import { Icon } from "@turnlog/stage";
import { navigate, useRequest } from "@turnlog/web/browser";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ImportReport } from "../importing/import-report.tsx";
import type { Desk } from "./desk.ts";
import { type GivenFiles, pickedFiles, useDrop } from "./dropped-files.ts";
import { packOrGameIn } from "./given-pack.ts";

export interface Bringing {
  readonly error: unknown;
  readonly shown: JSX.Element | null;
  bring(files: GivenFiles): void;
}

export function useBringing(desk: Desk): Bringing {
  const { busy, error, send } = useRequest();
  const [report, setReport] = useState<JSX.Element | null>(null);
  const bring = (given: GivenFiles | Promise<GivenFiles>): void =>
    send(async () => {
      const { name, files, imported } = await packOrGameIn(await given, desk);
      const pack = await desk.create(name, name, files);
      const open = (): void => navigate({ page: "studio", pack });
      if (imported) setReport(<ImportReport imported={imported} onClose={open} />);
      else open();
    });
  const isHovering = useDrop(bring);
  const shown =
    busy || isHovering ? <div class="drop-veil">{busy ? "Opening…" : "Drop a pack to open it"}</div> : report;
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
