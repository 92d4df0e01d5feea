import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGzip, type ZlibOptions } from "node:zlib";
import { type Log, writeLog } from "@turnlog/core";
import { checkLogSize } from "../wire/protocol.ts";

/** A whole log's text, gzipped as it is read. It fails on one that is too large for a browser. */
export function packLog(log: Log, options: ZlibOptions = {}): Promise<Buffer> {
  return pipeline(Readable.from(withinLimit(log)), createGzip(options), buffer);
}

async function* withinLimit(log: Log): AsyncGenerator<string> {
  let size = 0;
  for await (const piece of writeLog(log)) {
    size += Buffer.byteLength(piece);
    checkLogSize(size, log.save);
    yield piece;
  }
}
