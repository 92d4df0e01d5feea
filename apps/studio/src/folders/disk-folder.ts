/** The page's side of the folder that `turnlog studio` serves. */
import { fromBase64 } from "@exodus/bytes/base64.js";
import { TurnlogError } from "@turnlog/core";
import { request, Unreachable } from "@turnlog/web/browser";
import type { Part, SentFile, SentFiles, SentOutcome, ServedPack } from "./disk-protocol.ts";
import type { Folder, StoredFile } from "./folder.ts";

const LOOK_EVERY_MILLISECONDS = 600;

export function servedPack(): Promise<ServedPack> {
  return ask("api/pack");
}

export function diskFolder({ path: pack }: ServedPack, part: Part): Folder {
  const addressOf = (route: string, query: Record<string, string> = {}): string =>
    `api/pack/${route}?${new URLSearchParams({ pack, part, ...query })}`;
  return {
    async read(known) {
      const files = await ask<SentFiles>(addressOf("changes"), {
        method: "POST",
        body: JSON.stringify({ known: [...known] }),
      });
      return new Map(files.map(({ path, file }) => [path, file && received(file)]));
    },
    async write(path, bytes, basedOn = "") {
      // A blob is sent without holding up the page.
      const init = bytes ? { method: "PUT", body: new Blob([bytes.slice()]) } : { method: "DELETE" };
      const outcome = await ask<SentOutcome>(addressOf("file", { path, basedOn }), init);
      return outcome.kind === "written"
        ? { kind: "written", version: outcome.version }
        : { kind: "changed", theirs: outcome.theirs && received(outcome.theirs) };
    },
    // Asking works on every file system, and also tells when the server has gone or is back.
    watch(listener) {
      let last: string | undefined = "";
      const look = async (): Promise<void> => {
        const stamp = await ask<string>(addressOf("stamp")).catch(() => undefined);
        if (timer === undefined) return;
        if (stamp !== last) listener();
        last = stamp;
        timer = setTimeout(look, LOOK_EVERY_MILLISECONDS);
      };
      let timer: ReturnType<typeof setTimeout> | undefined = setTimeout(look, LOOK_EVERY_MILLISECONDS);
      return () => {
        clearTimeout(timer);
        timer = undefined;
      };
    },
  };
}

function received({ base64, version }: SentFile): StoredFile {
  return { bytes: fromBase64(base64), version };
}

async function ask<Answer>(address: string, init?: RequestInit): Promise<Answer> {
  const response = await request(address, init).catch((error: unknown) => {
    if (!(error instanceof Unreachable)) throw error;
    const nextStep = "Run turnlog studio again, and open the address that it prints.";
    throw new TurnlogError("The studio's server has stopped.", { nextStep, cause: error });
  });
  return response.json();
}
