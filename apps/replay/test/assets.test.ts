import { assetOf, assetsNamedBy, readLog, sceneAt, stepsOf, verifyLog } from "@turnlog/core";
import { games } from "@turnlog/games";
import { bundledPack, collect, letBotPlay, logText, savesIn } from "@turnlog/testing";
import { expect, test } from "vitest";

const open = (text) => readLog([Buffer.from(text)], "x.jsonl", games);

async function exported(pack, prompts) {
  const saves = savesIn();
  const { game, pinned } = bundledPack(pack);
  const { session } = await saves.start({ name: "a", seed: "assets", game, pinned });
  await letBotPlay(session, prompts);
  return { pinned, text: await logText(await saves.log(session.save)) };
}

test.each(["lantern-isles", "lantern-league", "knight-classic", "swingy-classic"])(
  "a log of %s carries the pictures of all its scenes, and not all of the pack's",
  async (pack) => {
    const { pinned, text } = await exported(pack, 12);
    const log = await open(text);
    const shown = assetsNamedBy((await collect(stepsOf(log))).map(({ after }) => sceneAt(after)));
    expect(shown).not.toEqual([]);
    expect(await log.assets(shown)).toEqual(new Map(shown.map((name) => [name, pinned.assets.get(name)])));
    expect((await log.assets([...pinned.assets.keys()])).size).toBeLessThan(pinned.assets.size);
    expect(text).toMatch(/^\{"turnlog":2,/);
    expect(await logText(await open(text))).toBe(text);
  },
);

test("a log whose content names no picture is format 1", async () => {
  expect((await exported("pokemon-classic", 3)).text).toMatch(/^\{"turnlog":1,/);
});

test("a log verifies without its pictures", async () => {
  const { text } = await exported("knight-classic", 5);
  expect(await verifyLog(await open(text.replace(/^\{"asset".*\n/gm, "")))).toMatchObject({ ok: true });
});

const other = assetOf(Buffer.from("<svg/>"));
const asUri = (type, text) => `data:${type};base64,${btoa(text)}`;

test.each([
  ["another picture", { uri: other.uri }, "the asset does not match its hash"],
  ["a page", { uri: asUri("text/html", "<svg/>") }, "the asset is not an SVG, PNG, JPEG or WebP picture"],
  [
    "a page under a picture's type",
    { uri: asUri("image/png", "<html>") },
    "the asset is not an SVG, PNG, JPEG or WebP",
  ],
  ["an address", { uri: "https://example.com/a.png" }, "the asset is not an SVG, PNG, JPEG or WebP picture"],
  ["bad base64", { uri: "data:image/png;base64,=a=" }, "the asset is not an SVG, PNG, JPEG or WebP picture"],
  ["too much", { uri: asUri("image/svg+xml", "<svg/>".padEnd(640 * 1024 + 1)) }, "over the limit of 640 KiB"],
  ["no picture", { uri: 7 }, 'an asset line needs an "asset" and a "uri"'],
  ["a stranger", { asset: other.name, uri: other.uri }, "no content before this line names this asset"],
])("an asset line that holds %s is refused at that line", async (_, change, cause) => {
  const lines = (await exported("knight-classic", 0)).text.split("\n");
  const changed = lines.with(2, JSON.stringify({ ...JSON.parse(lines[2]), ...change }));
  await expect(open(changed.join("\n"))).rejects.toThrow(new RegExp(`x.jsonl:3: .*${cause}`));
});
