import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { games } from "@turnlog/games";
import { filesIn, REPOSITORY, scratchFolder } from "@turnlog/testing";
import AdmZip from "adm-zip";
import { describe, expect, test } from "vitest";
import { inMemory, loadPacksIn } from "../src/index.ts";
import { assertReplaceable, fingerprintOf, loadPacks, makeBundle } from "../src/node/index.ts";
import { FIELDS, load, named, PNG, problemsOf, SVG } from "./scratch-pack.ts";

const MARSH = {
  "pack.yaml": "name: The Marsh\nspecies: {Onix: {base_stats: {speed: 1}}}",
  "species/mud.yaml": `species:\n  Mudlet: {sprite: art/flabébé.svg, ${FIELDS}}`,
  "species-2.yaml": `species:\n  Bogmaw: {sprite: art/bog.png, ${FIELDS}}`,
  "art/flabébé.svg": SVG,
  "art/bog.png": PNG,
};
const renamed = (files, rename) =>
  Object.fromEntries(Object.entries(files).map(([name, contents]) => [rename(name), contents]));
const inMarsh = (files) => renamed(files, (name) => `marsh/${name}`);

/** Names are written as they are given, and `edit` may change each entry's header. */
function zipOf(files, { encode = Buffer.from, edit = () => undefined } = {}) {
  const zip = new AdmZip({ noSort: true, decoder: { encode, decode: String } });
  for (const [index, [name, contents]] of Object.entries(files).entries()) {
    const entry = zip.addFile(String(index), Buffer.from(contents));
    entry.entryName = name;
    edit(entry.header, name, entry);
  }
  return zip.toBuffer();
}

const inAnotherCodePage = (name) => Buffer.from(name.replaceAll("é", "\xe9"), "latin1");

/** Adds Info-ZIP's Unicode Path field: its id and size, version 1, the checksum of the plain name, and the name. */
function stateInUnicode(entry, name) {
  const field = Buffer.concat([Buffer.from("up\0\0\x01\0\0\0\0"), Buffer.from(name)]);
  field.writeUInt16LE(field.length - 4, 2);
  field.writeUInt32LE(crc32(inAnotherCodePage(name)), 5);
  entry.extra = field;
}

const unzipped = (bytes) =>
  Object.fromEntries(
    new AdmZip(Buffer.from(bytes)).getEntries().map((entry) => [entry.entryName, entry.getData()]),
  );
const bundleOf = (files, path) => makeBundle(join(scratchFolder(files), path), "/out.zip", games).bytes;
const speedOf = ({ pinned }, id) => named(pinned.content.species, id).base_stats.speed;

describe("a zip of a pack's folder", () => {
  test.each([
    ["with no folder around it", zipOf(MARSH)],
    [
      "from macOS",
      zipOf({
        "marsh/": "",
        "marsh/.DS_Store": "\0",
        "__MACOSX/marsh/._pack.yaml": "\0\x05\x16\x07",
        ...renamed(MARSH, (name) => `marsh/${name.normalize("NFD")}`),
      }),
    ],
    ["from PowerShell", zipOf(renamed(MARSH, (name) => `marsh\\${name.replace("/", "\\")}`))],
    [
      "from Windows Explorer",
      zipOf(inMarsh(MARSH), { encode: (name) => Buffer.from(name.replaceAll("é", "\x82"), "latin1") }),
    ],
    [
      "in another code page, with its names in Unicode too",
      zipOf(inMarsh(MARSH), {
        encode: inAnotherCodePage,
        edit: (_, name, entry) => stateInUnicode(entry, name),
      }),
    ],
    ["with a sprite in another case", zipOf(renamed(MARSH, (name) => name.replace("bog.png", "Bog.PNG")))],
    ["two folders down", zipOf(renamed(MARSH, (name) => `./games/marsh/${name}`))],
  ])("%s gives the folder's content", (_, zip) => {
    const { pinned, layers } = load({ "marsh.zip": zip });
    expect(pinned.hash).toBe(load(inMarsh(MARSH), "marsh").pinned.hash);
    expect(layers.map(({ id }) => id)).toEqual(["pokemon-classic", "marsh"]);
  });

  test("opens with Zip64 records, which a tool that streams writes for any size", () => {
    const plain = zipOf(
      { "pack.yaml": "name: Wide" },
      { edit: (_, __, entry) => (entry.extra = Buffer.alloc(12)) },
    );
    const [entry, end] = [plain.indexOf("PK\x01\x02"), plain.indexOf("PK\x05\x06")];
    const field = entry + 46 + "pack.yaml".length;
    plain.writeUInt32LE(0x0008_0001, field);
    plain.writeUInt32LE(plain.readUInt32LE(entry + 24), field + 4);
    plain.writeUInt32LE(0xffff_ffff, entry + 24);
    const records = Buffer.alloc(76);
    records.write("PK\x06\x06");
    records.writeUInt32LE(1, 32);
    records.writeUInt32LE(entry, 48);
    records.write("PK\x06\x07", 56);
    records.writeUInt32LE(end, 64);
    plain.fill(0xff, end + 8, end + 20);
    const zip = Buffer.concat([plain.subarray(0, end), records, plain.subarray(end)]);
    expect(load({ "wide.zip": zip }).layers.at(-1).name).toBe("Wide");
  });

  test("opens in memory too", () => {
    const workspace = inMemory(new Map([["m.zip", zipOf(MARSH)]]), filesIn(join(REPOSITORY, "datapacks")));
    expect(speedOf(loadPacksIn(workspace, { references: ["m.zip"], games }), "onix")).toBe(1);
  });

  test("can be extended, found again and watched", () => {
    const folder = scratchFolder({ "m.zip": zipOf(MARSH), "top.yaml": "extends: m.zip" });
    const zip = join(folder, "m.zip");
    expect(loadPacks({ references: [zip], games }).references).toEqual([zip]);
    const loaded = loadPacks({ references: [join(folder, "top.yaml")], games });
    expect(speedOf(loaded, "onix")).toBe(1);
    expect(fingerprintOf(loaded.sources)).toBe(loaded.fingerprint);
    writeFileSync(zip, zipOf({ "pack.yaml": "name: Other" }));
    expect(fingerprintOf(loaded.sources)).not.toBe(loaded.fingerprint);
  });

  const good = zipOf(
    { "pack.yaml": `name: Mine\n${"#".repeat(200)}` },
    { edit: (header) => (header.method = 0) },
  );
  const withSize = (size) => {
    const bytes = zipOf({ "pack.yaml": "#".repeat(5000) });
    bytes.writeUInt32LE(size, bytes.indexOf("PK\x01\x02") + 24);
    return bytes;
  };
  test.each([
    [
      zipOf(inMarsh({ "a/b.yaml": "\nspecies: {Onix: {types: rok}}" })),
      "/marsh/a/b.yaml:2:25",
      'Unknown type "rok"',
    ],
    [good.subarray(0, -30), ":1:1", "damaged or cut short"],
    ["", ":1:1", "damaged or cut short"],
    [Buffer.from(good.toString("latin1").replace("Mine", "Nine"), "latin1"), "/pack.yaml:1:1", "damaged"],
    [withSize(2 ** 31), ":1:1", "at most 32 MiB"],
    [withSize(10), "/pack.yaml:1:1", "damaged"],
    [zipOf(MARSH, { edit: (header) => (header.flags |= 1) }), ":1:1", "encrypted"],
    [zipOf({ "pack.yaml": "a: b" }, { edit: (header) => (header.method = 14) }), "/pack.yaml:1:1", "Deflate"],
    [
      zipOf({ "a.yaml": "/etc" }, { edit: (header) => (header.attr = 0o120777 * 2 ** 16) }),
      ":1:1",
      "as a link",
    ],
    [zipOf({ "../a.yaml": "" }), ":1:1", '"../a.yaml", which leads outside'],
    [zipOf({ "C:\\a.yaml": "" }), ":1:1", "leads outside"],
    [zipOf({ "a/b.yaml": "", "a\\b.yaml": "" }), ":1:1", '"a/b.yaml" twice'],
    [zipOf({ [`${"a/".repeat(9000)}b.yaml`]: "" }), ":1:1", "nested at most 32 deep"],
    [zipOf({ "pack.yaml": "extends: ../beside.yaml" }), "/pack.yaml:1:10", "not in this zip"],
    [zipOf({ "pack.yaml": "species: {Onix: {sprite: ../beside.svg}}" }), "/pack.yaml:1:26", "outside"],
    [
      zipOf({ "pack.yaml": "species: {Onix: {sprite: a.svg}}", "a.svg": SVG.padEnd(300_000) }),
      "/pack.yaml:1:26",
      "at most 256 KiB",
    ],
    [zipOf({ "notes.txt": "" }), ":1:1", "it is not a pack"],
  ])("%#: a bad one gets one error, with its place", (zip, place, cause) => {
    const problems = problemsOf({ "m.zip": zip, "beside.yaml": "name: Beside", "beside.svg": SVG });
    expect(problems).toEqual([expect.stringContaining(cause)]);
    expect(problems[0].replaceAll("\\", "/").split(": error")[0]).toBe(`m.zip${place}`);
  });
});

describe("a bundle", () => {
  const files = {
    ...inMarsh(MARSH),
    "hard.yaml": "extends: marsh\nspecies: {Mudlet: {base_stats: {speed: 2}}}",
  };

  test.each(["knight-classic", "lantern-league"])("of %s plays as that does", (id) => {
    const { bytes, packs } = makeBundle(id, "/out.zip", games);
    expect(load({ "any.name": bytes }).pinned.hash).toBe(packs.pinned.hash);
  });

  test("plays the same unpacked, zipped again or bundled again", () => {
    const bytes = bundleOf(files, "hard.yaml");
    const { hash } = load(files, "hard.yaml").pinned;
    expect(load(inMarsh(unzipped(bytes)), "marsh").pinned.hash).toBe(hash);
    expect(load({ "again.zip": zipOf(inMarsh(unzipped(bytes))) }).pinned.hash).toBe(hash);
    expect(bundleOf({ "hard.zip": bytes }, "hard.zip")).toEqual(bytes);
  });

  test("plays with its own copy of a pack that comes with Turnlog", () => {
    const older = unzipped(bundleOf(files, "hard.yaml"));
    older["1-pokemon-classic/species.yaml"] = String(older["1-pokemon-classic/species.yaml"]).replace(
      /speed: \d+/g,
      "speed: 7",
    );
    expect(speedOf(load({ "old.zip": zipOf(older) }), "pikachu")).toBe(7);
  });

  test("layers as its pack does, with what they share applied once", () => {
    const all = {
      ...files,
      "fast.yaml": "extends: marsh\nspecies: {Bogmaw: {base_stats: {speed: 99}}}",
      "plain.yaml": "species: {Pikachu: {base_stats: {speed: 3}}}",
    };
    const bundles = { "hard.zip": bundleOf(all, "hard.yaml"), "fast.zip": bundleOf(all, "fast.yaml") };
    const layered = load({ ...all, ...bundles }, "hard.zip", "fast.zip", "plain.yaml");
    expect(["onix", "mudlet", "bogmaw", "pikachu"].map((id) => speedOf(layered, id))).toEqual([1, 2, 99, 3]);
    expect(layered.warnings).toEqual([]);
  });

  test("of format 1 keeps opening, and is written again byte for byte", () => {
    const path = join(import.meta.dirname, "../../../test/fixtures/bundle-1/marsh.zip");
    const { bytes, packs } = makeBundle(path, "/out.zip", games);
    expect(packs.layers.map(({ id }) => id)).toEqual(["pokemon-classic", "marsh", "hard"]);
    expect(speedOf(packs, "mudlet")).toBe(2);
    expect(packs.pinned.assets.get(named(packs.pinned.content.species, "mudlet").sprite)).toMatch(
      /^data:image\/svg/,
    );
    const hashOf = (zip) => createHash("sha256").update(zip).digest("hex");
    expect(hashOf(bytes)).toBe(hashOf(readFileSync(path)));
  });

  const pack = { id: "a", path: "a", builtin: false, extends: [] };
  test.each([
    [{ format: 2 }, "Update Turnlog"],
    [{ format: 1, packs: [] }, "is damaged"],
    [{ format: 1, packs: [{ ...pack, path: "../a" }] }, "is damaged"],
    [{ format: 1, packs: [{ ...pack, extends: ["a"] }] }, "is damaged"],
    [{ format: 1, packs: [{ ...pack, path: "pokemon-classic" }] }, "lacks its pack"],
  ])("with the index %j is refused", (index, cause) => {
    const zip = zipOf({ "turnlog-bundle.json": JSON.stringify(index), "a/pack.yaml": "name: A" });
    expect(problemsOf({ "b.zip": zip })).toEqual([expect.stringContaining(cause)]);
  });

  test("is not made of a pack that works only where it lies", () => {
    const stray = inMarsh({ "pack.yaml": "species: {Onix: {sprite: ../marsh/a.svg}}", "a.svg": SVG });
    expect(() => bundleOf(stray, "marsh")).toThrow(/pack.yaml:1:26: error: The sprite .* is outside/);
  });

  test("replaces only an earlier bundle", () => {
    const folder = scratchFolder({ "bundle.zip": bundleOf(files, "marsh"), "mine.zip": zipOf(MARSH) });
    expect(() => assertReplaceable(join(folder, "bundle.zip"))).not.toThrow();
    expect(() => assertReplaceable(join(folder, "mine.zip"))).toThrow("is not a bundle");
    expect(() => assertReplaceable(folder)).toThrow("is not a bundle");
    expect(() => assertReplaceable(join(folder, "new.yaml"))).toThrow("not a .yaml file");
    expect(() => assertReplaceable(join(folder, "new.html"))).toThrow("not a .html file");
  });
});
