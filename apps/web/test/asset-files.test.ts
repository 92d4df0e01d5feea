import { assetOf } from "@turnlog/core";
import { savesIn } from "@turnlog/testing";
import { expect, test, vi } from "vitest";
import { assetFilesOf } from "../src/publish/asset-files.ts";
import { editionAssets } from "../src/worker/edition-assets.ts";

const picturesOf = (count, size) =>
  new Map(
    Array.from({ length: count }, (_, index) =>
      Object.values(assetOf(Buffer.from(`<svg id="${index}"/>`.padEnd(size)))),
    ),
  );

function published(files, saves = savesIn()) {
  const fetchFile = vi.fn(async (address) => new Response(files[address]));
  return {
    fetchFile,
    saves,
    assets: editionAssets({ assetFiles: Object.keys(files), largeAssets: {} }, fetchFile, saves),
  };
}

test("2,000 pictures take at most 512 files, and showing one fetches only its own", async () => {
  const pictures = picturesOf(2000, 7000);
  const files = assetFilesOf(pictures);
  expect(files).toHaveLength(512);
  const { assets, fetchFile } = published(files);
  const [[name, uri]] = pictures;
  expect(await assets([name])).toEqual(new Map([[name, uri]]));
  expect(fetchFile).toHaveBeenCalledTimes(1);
});

test.each([
  ["an SVG with a byte order mark and accents", Buffer.from("\ufeff<svg><text>é😀</text></svg>\r\n")],
  ["an SVG that is not UTF-8", Buffer.from("<svg><text>é</text></svg>", "latin1")],
  ["a PNG", Buffer.from("\x89PNG\r\n\x1a\n", "latin1")],
])("%s arrives byte for byte", async (_, bytes) => {
  const { name, uri } = assetOf(bytes);
  const pictures = new Map([[name, uri]]);
  expect(await published(assetFilesOf(pictures)).assets([name])).toEqual(pictures);
});

test("a picture that could not be fetched is missing, and comes at the next try", async () => {
  const pictures = picturesOf(1, 0);
  const { assets, fetchFile } = published(assetFilesOf(pictures));
  fetchFile.mockRejectedValueOnce(new Error("Offline"));
  expect(await assets([...pictures.keys()])).toEqual(new Map());
  expect(await assets([...pictures.keys()])).toEqual(pictures);
});

test("a picture that the host has changed is missing, and the others in its file are not", async () => {
  const pictures = picturesOf(2, 0);
  const [[first], second] = pictures;
  const { assets } = published(assetFilesOf(pictures).map((file) => file.replace('\\"0', '\\"9')));
  expect(await assets([first, second[0]])).toEqual(new Map([second]));
});

test("a picture that was shown is still there in a version that lacks it, and one that was not is gone", async () => {
  const pictures = picturesOf(2, 0);
  const [shown] = pictures;
  const { assets, saves } = published(assetFilesOf(pictures));
  await assets([shown[0]]);
  const later = published([], savesIn(saves.store));
  await expect.poll(() => later.assets([...pictures.keys()]), { timeout: 10_000 }).toEqual(new Map([shown]));
});

test("a small game's pictures share one file, and those shown together are stored in one batch", async () => {
  const pictures = picturesOf(40, 2000);
  const files = assetFilesOf(pictures);
  expect(files).toHaveLength(1);
  const { assets, saves } = published(files);
  const keep = vi.spyOn(saves.assets, "keep");
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  for (const name of pictures.keys()) await assets([name]);
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  expect(keep.mock.calls.map(([names]) => names)).toEqual([[...pictures.keys()]]);
});
