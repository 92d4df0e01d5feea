import { assetOf, extensionOf } from "@turnlog/core";
import { logText, savesIn } from "@turnlog/testing";
import { expect, test } from "vitest";
import { oneGame } from "../src/publish/contents.ts";
import { editionOf } from "../src/publish/edition-of.ts";
import { editionAssets } from "../src/worker/edition-assets.ts";
import { atHome, soundingStory, wav } from "./sounding-story.ts";

const [CRY, HOME, BATTLE] = [1, 9, 10].map((seconds) => assetOf(wav(seconds)));

test("a log carries the backdrops and cries that it shows, and no music", async () => {
  const saves = savesIn();
  const session = await atHome(saves);
  await session.play({ type: "challenge", trainer: "boss" });
  const lines = (await logText(await saves.log(session.save))).trim().split("\n");
  const carried = lines.flatMap((line) => JSON.parse(line).uri ?? []);
  expect(carried.filter((uri) => extensionOf(uri) === "wav")).toEqual([CRY.uri]);
  expect(carried.map((uri) => /id="(\w+)"/.exec(atob(uri.split(",")[1]))?.[1] ?? "cry").sort()).toEqual([
    "back",
    "cry",
    "front",
    "gym",
    "home",
    "title",
  ]);
});

test("a published tune is a file of its own, which is fetched only for itself", async () => {
  const files = [];
  const place = (_name, _type, bytes) => String(files.push(bytes) - 1);
  const edition = editionOf({ ...oneGame(soundingStory(), "Tale"), icon: {} }, place, "");
  const fetched = [];
  const fetchFile = async (address) => fetched.push(address) && new Response(files[address]);
  const assets = editionAssets(edition, fetchFile, savesIn());
  expect(Object.keys(edition.largeAssets)).toEqual([BATTLE.name, HOME.name]);
  expect([...(await assets([edition.cover.backdrop])).keys()]).toEqual([edition.cover.backdrop]);
  expect((await assets([HOME.name])).get(HOME.name)).toBe(HOME.uri);
  expect(fetched).toEqual([...edition.assetFiles, edition.largeAssets[HOME.name]]);
});

test.each(
  [
    ["cry.wav", wav(33), 'The sound "cry.wav" is 258 KiB, and a sound can be at most 256 KiB.'],
    ["home.wav", wav(525), 'The tune "home.wav" is 4.1 MiB, and a tune can be at most 4 MiB.'],
    ["home.wav", "<svg/>", 'The tune "home.wav" is not an Ogg, MP3, WAV or M4A sound inside.'],
    ["home.svg", "<svg/>".padEnd(640 * 1024 + 1), "is 641 KiB, and a backdrop can be at most 640 KiB."],
  ].map(([name, file, message]) => ({ name, file, message })),
)("$message", ({ name, file, message }) => {
  expect(() => soundingStory({ [name]: file })).toThrow(message);
});
