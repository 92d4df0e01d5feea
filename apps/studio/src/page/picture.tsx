import { assetOf, countOf } from "@turnlog/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useStudio } from "../studio.ts";

export function Picture({ path }: { readonly path: string }): JSX.Element {
  const bytes = useStudio().draft.bytes(path);
  const asset = useMemo(() => bytes && assetOf(bytes), [bytes]);
  if (bytes === undefined)
    return <p class="empty">The pack has no such file. Undo brings back one that was deleted.</p>;
  return (
    <figure class="picture-file">
      {asset ? <img src={asset.uri} alt={path} /> : <p>A game can show only PNG and SVG pictures.</p>}
      <figcaption>{countOf(Math.ceil(bytes.length / 1024), "KiB", "KiB")}</figcaption>
    </figure>
  );
}
