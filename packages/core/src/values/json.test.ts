import fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalJson, hashText, printableJson, sameJson } from "./json.ts";

test("canonical JSON sorts keys as text, keeps list order and drops what is undefined", () => {
  expect(canonicalJson({ b: [2, 1], 10: null, 9: "é", a: undefined })).toBe('{"10":null,"9":"é","b":[2,1]}');
});

test("the hash is SHA-256", () => {
  expect(hashText("abc")).toBe("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
});

test("two values are the same exactly when their canonical JSON is", () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), (a, b) => {
      expect(sameJson(a, JSON.parse(canonicalJson(a)))).toBe(true);
      expect(sameJson(a, b)).toBe(canonicalJson(a) === canonicalJson(b));
    }),
  );
  expect(sameJson({ a: 1 }, { a: 1, b: 2 })).toBe(false);
  expect(sameJson([], {})).toBe(false);
});

test("printable JSON holds no control character, and reads back unchanged", () => {
  const text = "\u001b[2J\u009b\u007f\u202e";
  expect(printableJson(text)).toBe('"\\u001b[2J\\u009b\\u007f\\u202e"');
  expect(JSON.parse(printableJson(text))).toBe(text);
});
