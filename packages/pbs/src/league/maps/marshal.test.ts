import { dump, load, RubyClass, RubyHash, RubyModule, RubyObject, RubyStruct } from "@hyrious/marshal";
import { expect, test } from "vitest";
import { unmarshal } from "./marshal.ts";

const fileOf = (text) => Buffer.from(`\x04\x08${text}`, "latin1");

test("every kind of value that Ruby writes is read", () => {
  const object = (fields) => Object.assign(new RubyObject(Symbol.for("Thing")), fields);
  const shared = object({ [Symbol.for("@name")]: "é".repeat(200) });
  const bytes = dump([
    [null, true, false, 0, 122, 123, -123, -124, 70_000, -70_000, 2 ** 29, 2 ** 40, 1.5, /a/i],
    [shared, shared, new Map([[1, Array(300).fill(1)]]), new RubyHash([[1, 2]], 3)],
    [new RubyClass("A"), new RubyModule("B"), new RubyStruct(Symbol.for("C"), { [Symbol.for("d")]: 1 })],
    [{ userDefined: new Uint8Array(70_000) }, { userMarshal: [1] }, { wrapped: [2] }, { data: 3 }].map(
      object,
    ),
  ]);
  expect(unmarshal(bytes)).toEqual(load(bytes, { string: "binary", hash: "map", regexp: "wrap" }));
});

test("nested arrays that declare 30 million members each are refused", () => {
  expect(() => unmarshal(fileOf("[\x04\x80\xc3\xc9\x01".repeat(1000)))).toThrow(
    "declares more than it holds",
  );
});

test("nested arrays that each declare as much as the rest of the file are refused", () => {
  const file = fileOf("[\x03\x40\x42\x0f".repeat(1000) + "0".repeat(1_000_000));
  expect(() => unmarshal(file)).toThrow(/outside the bounds/);
});

test("more than a million objects are refused", () => {
  expect(() => unmarshal(fileOf(`[\x03\x40\x42\x0f${"{\0".repeat(1_000_000)}`))).toThrow(
    "more than any map can",
  );
});
