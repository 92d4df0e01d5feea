import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { checkLimits, listZip, readZip, topFolderOf, zipOf } from "./pack-files.ts";

test("a pack comes out of its zip as it went in", () => {
  const files = new Map([
    ["pack.yaml", Uint8Array.of(1)],
    ["sprites/café.png", Uint8Array.of(2)],
  ]);
  const zip = zipOf("marsh", files);
  const read = readZip(zip, listZip(zip));
  expect(topFolderOf([...read.keys()])).toBe("marsh/");
  expect([...read]).toEqual([...files].map(([path, bytes]) => [`marsh/${path}`, bytes]));
});

test("hidden files, and names that lead outside, stay in the zip", () => {
  const names = ["pack.yaml", "../up.yaml", "/root.yaml", "__MACOSX/pack.yaml", ".git/a.yaml"];
  const zip = zipSync(Object.fromEntries(names.map((name) => [name, new Uint8Array()])));
  expect(listZip(zip).map(({ path }) => path)).toEqual(["pack.yaml"]);
});

test("files past a limit are refused by their stated sizes, and the refusal names the limit", () => {
  const MEBIBYTE = 1024 ** 2;
  expect(() => checkLimits([{ path: "a.yaml", size: 32 * MEBIBYTE }])).not.toThrow();
  expect(() => readZip(new Uint8Array(), [{ path: "a.yaml", size: 32 * MEBIBYTE + 1 }])).toThrow(
    "at most 32 MiB",
  );
  expect(() => checkLimits([{ path: "a.png", size: 65 * MEBIBYTE }])).toThrow("at most 64 MiB");
  expect(() => checkLimits(Array(2001).fill({ path: "a.png", size: 1 }))).toThrow("at most 2,000 files");
});
