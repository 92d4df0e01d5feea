import { isAssetName } from "@turnlog/core";
import { Icon, Portrait } from "@turnlog/stage";
import { ErrorNotice, useRequest } from "@turnlog/web/browser";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useStudio } from "../context/studio.ts";
import { useAnswer } from "../editor/use-answer.ts";
import { assetFile } from "./asset-file.ts";
import { fitPicture } from "./fit-picture.ts";
import type { ControlProps } from "./form.ts";
import { RemoveButton } from "./remove-button.tsx";

export function PictureInput({ form: { sheet, page }, path, schema, value }: ControlProps): JSX.Element {
  const { draft } = useStudio();
  const { busy, error, send } = useRequest();
  const [isHovering, setHovering] = useState(false);
  const id = String(sheet.base.at(-1));
  const key = String(path.at(-1));
  const asset = useAnswer((workshop) => workshop.valueAt(path.map(String)), path.join(" "));
  const take = (file: File | undefined): void => {
    if (file === undefined) return;
    send(async () => {
      const change = assetFile(draft, id, await fitPicture(file, schema["x-image"]));
      sheet.set(path, change.path, { files: [change] });
    });
  };
  const onDrag = (event: DragEvent): void => {
    event.preventDefault();
    setHovering(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer?.files[0]);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file input inside does the same by keyboard
    <div
      class={isHovering ? "picture-input hovering" : "picture-input"}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <Portrait
        id={id}
        badges={page?.badges ?? []}
        sprite={typeof asset === "string" && isAssetName(asset) ? asset : undefined}
      />
      <div>
        <label class="button">
          <Icon name="file" />
          {busy
            ? "Fitting it…"
            : `Choose ${key === "sprite" ? "a picture" : `the ${key.replaceAll("_", " ")}`}`}
          <input
            type="file"
            accept="image/*"
            class="unseen"
            onChange={({ currentTarget }) => {
              take(currentTarget.files?.[0]);
              // Otherwise choosing the same file again would not count as a change.
              currentTarget.value = "";
            }}
          />
        </label>
        <small>Or drop one here. A drawing or a photo of any size will do.</small>
        {error !== undefined && <ErrorNotice error={error} />}
      </div>
      {value !== undefined && <RemoveButton what="the picture" onClick={() => sheet.set(path, undefined)} />}
    </div>
  );
}
