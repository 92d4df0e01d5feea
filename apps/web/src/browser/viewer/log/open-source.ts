import { type Registry, TurnlogError } from "@turnlog/core";
import type { Backend, Provenance } from "../../../wire/backend.ts";
import { checkLogSize, type Source } from "../../../wire/protocol.ts";
import { Timeline } from "./timeline.ts";

interface Opened extends Provenance {
  readonly timeline: Timeline;
}

/** `file` is the last one that was dropped or picked. */
export async function openSource(
  backend: Backend,
  source: Source,
  games: Registry,
  file?: File,
): Promise<Opened> {
  if (source.kind === "upload") {
    return { timeline: await Timeline.read(fileFor(source, file).stream(), source.name, games) };
  }
  if (source.kind === "save" && backend.published) {
    const save = await backend.published.wholeSave(source.name);
    return { timeline: await Timeline.ofSave(save, games), saveId: save.saveId, isFork: save.isFork };
  }
  const { text, ...provenance } = await backend.log(source);
  return { timeline: await Timeline.read(text, source.name, games), ...provenance };
}

export function fileFor({ name }: Source, file: File | undefined): File {
  if (file?.name !== name) {
    throw new TurnlogError(`This link is to "${name}", a file on your device.`, {
      nextStep: "Drop it on this page to open it.",
    });
  }
  checkLogSize(file.size, name);
  return file;
}
