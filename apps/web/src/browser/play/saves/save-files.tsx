/** A save goes out and in as its ordinary log. */
import type { JSX } from "preact";
import type { Backend, Published } from "../../../wire/backend.ts";
import { navigate } from "../../shell/address.ts";
import { useBackend } from "../../shell/backend/backend.tsx";
import { useRequest } from "../../shell/backend/use-request.ts";
import { FilePicker } from "../../shell/drop-target.tsx";
import { ErrorNotice } from "../../shell/notice.tsx";
import { saveAs } from "../../shell/save-as.ts";

export async function exportSave(backend: Backend, name: string): Promise<void> {
  const { text } = await backend.log({ kind: "save", name });
  saveLog(name, [await new Response(text).blob()]);
}

export async function download(name: string, text: AsyncIterable<string>): Promise<void> {
  const pieces: string[] = [];
  for await (const piece of text) pieces.push(piece);
  saveLog(name, pieces);
}

function saveLog(name: string, parts: BlobPart[]): void {
  saveAs(`${name}.jsonl`, "application/jsonl", parts);
}

export function ExportSave({ name }: { readonly name: string }): JSX.Element {
  const backend = useBackend();
  const { busy, error, send } = useRequest();
  return (
    <>
      <button
        type="button"
        class="button"
        aria-label={`Export save ${name}`}
        aria-disabled={busy}
        onClick={() => send(() => exportSave(backend, name))}
      >
        Export save
      </button>
      {error !== undefined && <ErrorNotice error={error} />}
    </>
  );
}

export function ImportSave({ published }: { readonly published: Published }): JSX.Element {
  const backend = useBackend();
  const { busy, error, send } = useRequest();
  const take = async (file: File): Promise<void> => {
    await backend.upload(file);
    navigate({ page: "play", save: (await published.importSave(file.name)).name });
  };
  return (
    <>
      <FilePicker label={busy ? "Importing…" : "Import save"} onFile={(file) => send(() => take(file))} />
      {error !== undefined && <ErrorNotice error={error} />}
    </>
  );
}
