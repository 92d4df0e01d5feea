import { assetOf, countOf } from "@turnlog/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useStudio } from "../context/studio.ts";

export function Picture({ path }: { readonly path: string }): JSX.Element {
  const bytes = useStudio().draft.bytes(path);
  const asset = useMemo(() => bytes && assetOf(bytes), [bytes]);
  if (bytes === undefined)
    return <p class="empty">The pack has no such file. Undo brings back one that was deleted.</p>;
  return (
    <figure class="picture-file">
      {asset?.uri.startsWith("data:image/") && <img src={asset.uri} alt={path} />}
      {asset?.uri.startsWith("data:audio/") && <p>A sound. Play the game to hear it.</p>}
      {!asset && <p>A game cannot use this file. It is too large, or of a type that packs do not take.</p>}
      <figcaption>{countOf(Math.ceil(bytes.length / 1024), "KiB", "KiB")}</figcaption>
    </figure>
  );
}
