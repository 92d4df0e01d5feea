import { bodyOf, limitBody, queryOf } from "@turnlog/http";
import { PACK_BYTES } from "@turnlog/packs";
import { type Guarded, Rejection } from "@turnlog/web";
import { type Context, Hono } from "hono";
import * as Type from "typebox";
import { PARTS, type SentFile, type SentFiles, type SentOutcome } from "../folders/disk-protocol.ts";
import type { StoredFile } from "../folders/folder.ts";
import type { PackOnDisk } from "./pack-on-disk.ts";

const TEXT = Type.String({ description: "text" });
const PART = Type.Object({ part: Type.Enum(PARTS, { description: PARTS.join(" or ") }) });
const FILE = Type.Object({ path: TEXT, basedOn: TEXT });
const KNOWN = Type.Object({
  known: Type.Array(Type.Tuple([TEXT, TEXT]), { description: "a list of paths with their versions" }),
});

/** The pack's files. Even reading them needs the token. */
export function packRoutes(pack: PackOnDisk): Hono<Guarded> {
  const write = async (context: Context, bytes: Uint8Array | undefined): Promise<Response> => {
    const { path, basedOn } = queryOf(context, FILE);
    const outcome = await pack.write(path, bytes, basedOn || undefined);
    const sent: SentOutcome =
      outcome.kind === "written"
        ? outcome
        : { kind: "changed", theirs: outcome.theirs && toSend(outcome.theirs) };
    return context.json(sent);
  };
  return new Hono<Guarded>()
    .use((context, next) => {
      if (context.get("writable")) return next();
      throw new Rejection(
        401,
        "The studio needs the token in its start-up address.",
        "Open the whole address that the terminal printed.",
      );
    })
    .get("/", (context) => context.json(pack.served))
    .use((context, next) => {
      if (context.req.query("pack") === pack.served.path) return next();
      const nextStep = "Stop it, and run turnlog studio for this page's pack again.";
      throw new Rejection(409, `The studio's server is now for another pack, ${pack.served.path}.`, nextStep);
    })
    .use(
      limitBody(PACK_BYTES, () => {
        throw new Rejection(413, `A pack can hold at most ${PACK_BYTES / 1024 ** 2} MiB.`);
      }),
    )
    .get("/stamp", (context) => context.json(pack.stamp(queryOf(context, PART).part)))
    .post("/changes", async (context) => {
      const { known } = await bodyOf(context, KNOWN);
      const changed = pack.read(queryOf(context, PART).part, new Map(known));
      const sent: SentFiles = [...changed].map(([path, file]) => ({ path, file: file && toSend(file) }));
      return context.json(sent);
    })
    .put("/file", async (context) => write(context, new Uint8Array(await context.req.arrayBuffer())))
    .delete("/file", (context) => write(context, undefined));
}

function toSend({ bytes, version }: StoredFile): SentFile {
  return { base64: Buffer.from(bytes).toString("base64"), version };
}
