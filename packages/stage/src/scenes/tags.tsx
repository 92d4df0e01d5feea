import type { Tag } from "@turnlog/core";
import type { JSX } from "preact";

/** What affects a figure, a side or the field. */
export function Tags({ tags = [] }: { readonly tags: readonly Tag[] | undefined }): JSX.Element | null {
  if (tags.length === 0) return null;
  return (
    <ul class="tags">
      {tags.map(({ label, tone, detail }) => (
        <li key={label} class={`tag tag-${tone}`} title={detail}>
          {label}
        </li>
      ))}
    </ul>
  );
}
