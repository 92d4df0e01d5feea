import { ASSET_KINDS, type AssetKind, assetOf, MEDIA, sizeInWords, TurnlogError } from "@turnlog/core";
import { Icon } from "@turnlog/stage";
import { ErrorNotice, useRequest } from "@turnlog/web/browser";
import type { JSX } from "preact";
import { useStudio } from "../context/studio.ts";
import { assetFile } from "./asset-file.ts";
import type { ControlProps } from "./form.ts";
import { RemoveButton } from "./remove-button.tsx";

export function SoundInput({ form: { sheet }, path, schema, value }: ControlProps): JSX.Element {
  const { draft } = useStudio();
  const { error, send } = useRequest();
  const take = (file: File): void =>
    send(async () => {
      const uri = await soundIn(file, schema["x-sound"] ?? "sound");
      const change = assetFile(draft, file.name.replace(/\.\w+$/, ""), uri);
      sheet.set(path, change.path, { files: [change] });
    });
  return (
    <div class="row">
      <label class="button">
        <Icon name="sound" />
        Choose a sound
        <input
          type="file"
          accept="audio/*"
          class="unseen"
          onChange={({ currentTarget }) => {
            for (const file of currentTarget.files ?? []) take(file);
            // Otherwise choosing the same file again would not count as a change.
            currentTarget.value = "";
          }}
        />
      </label>
      {sheet.isWritten(path) && <small>{String(value)}</small>}
      {value !== undefined && <RemoveButton what="the sound" onClick={() => sheet.set(path, undefined)} />}
      {error !== undefined && <ErrorNotice error={error} />}
    </div>
  );
}

async function soundIn(file: File, kind: AssetKind): Promise<string> {
  const { limit } = ASSET_KINDS[kind];
  if (file.size > limit)
    throw new TurnlogError(`${file.name} is too large. A ${kind} can have at most ${sizeInWords(limit)}.`);
  const uri = assetOf(new Uint8Array(await file.arrayBuffer()))?.uri;
  if (uri?.startsWith("data:audio/")) return uri;
  throw new TurnlogError(`${file.name} is not ${MEDIA.audio.formats} sound.`);
}
