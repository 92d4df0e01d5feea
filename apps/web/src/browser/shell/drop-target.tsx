import { Icon } from "@turnlog/stage";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

interface Props {
  readonly onFile: (file: File) => void;
}

/** Takes a file that is dropped anywhere in the window. */
export function DropTarget({
  onFile,
  children,
}: Props & { readonly children: ComponentChildren }): JSX.Element {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      const [file] = event.type === "drop" ? event.dataTransfer.files : [];
      if (file) onFile(file);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [onFile]);
  return (
    <>
      {children}
      {hovering && <div class="drop-veil">Drop the log to watch it</div>}
    </>
  );
}

export function FilePicker({
  onFile,
  label = "Open a log file",
}: Props & { readonly label?: string }): JSX.Element {
  return (
    <label class="button">
      <Icon name="file" />
      {label}
      <input
        type="file"
        class="unseen"
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) onFile(file);
          // Otherwise picking the same file again, once it is mended, would not count as a change.
          input.value = "";
        }}
      />
    </label>
  );
}
