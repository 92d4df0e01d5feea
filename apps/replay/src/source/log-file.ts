import { randomUUID } from "node:crypto";
import { type FileHandle, open, unlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { explainFileError, type Log, type Registry, readLog } from "@turnlog/core";

const CHUNK_BYTES = 256 * 1024;

/** Where a log comes from. Close it when done. */
export interface OpenedLog {
  /** What the user called it. */
  readonly name: string;
  /** A save may still grow. A file or a pipe is all there. */
  readonly isSave: boolean;
  /** Only a store knows that of a save. */
  readonly isFork?: boolean;
  /** The log from its start. A pipe can be read again only if it was opened with `rereadable`. */
  open(): Promise<Log>;
  close(): Promise<void>;
}

export interface SourceOptions {
  readonly rereadable?: boolean;
}

export async function fileSource(path: string, games: Registry, options: SourceOptions): Promise<OpenedLog> {
  const file = await open(path).catch((error: unknown) => {
    throw explainFileError(error, `Cannot read ${path}`);
  });
  if ((await file.stat()).isFile()) return seekableSource(path, file, games);
  // A named pipe, or a shell's <(...).
  return pipeSource(path, file.createReadStream(), games, options);
}

export async function pipeSource(
  name: string,
  pipe: AsyncIterable<string | Uint8Array>,
  games: Registry,
  { rereadable }: SourceOptions,
): Promise<OpenedLog> {
  const chunks = bytesOf(pipe, name);
  if (rereadable) return seekableSource(name, await spool(chunks, name), games);
  return {
    name,
    isSave: false,
    open: () => readLog(chunks, name, games),
    // A pipe that is left half read would keep the process alive.
    close: async () => void (await chunks.return(undefined)),
  };
}

/** Every reading goes through one handle, so it sees the same file even if that is replaced meanwhile. */
function seekableSource(name: string, file: FileHandle, games: Registry): OpenedLog {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for (let position = 0; ; ) {
      const { buffer, bytesRead } = await file.read({ buffer: Buffer.allocUnsafe(CHUNK_BYTES), position });
      if (bytesRead === 0) return;
      position += bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
  }
  return {
    name,
    isSave: false,
    open: () => readLog(bytesOf(chunks(), name), name, games),
    close: () => file.close(),
  };
}

async function* bytesOf(
  chunks: AsyncIterable<string | Uint8Array>,
  name: string,
): AsyncGenerator<Uint8Array> {
  try {
    for await (const chunk of chunks) yield typeof chunk === "string" ? Buffer.from(chunk) : chunk;
  } catch (error) {
    throw explainFileError(error, `Cannot read ${name}`);
  }
}

/** The copy loses its name as soon as it is open, so that not even a kill leaves it behind. */
async function spool(chunks: AsyncIterable<Uint8Array>, name: string): Promise<FileHandle> {
  const path = join(tmpdir(), `turnlog-${randomUUID()}.jsonl`);
  let file: FileHandle | undefined;
  try {
    file = await open(path, "wx+", 0o600);
    await unlink(path);
    await writeFile(file, chunks);
    return file;
  } catch (error) {
    await file?.close();
    throw explainFileError(error, `Cannot keep a copy of ${name} in ${tmpdir()}`);
  }
}
