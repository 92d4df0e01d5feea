import type { ContentSchema } from "@turnlog/core";
import { isNull, type Mapping, type MappingEntry, type Tree } from "./tree.ts";

/** `{Yes: a, No: b}` as the list that it is short for: `[{key: Yes, value: a}, {key: No, value: b}]`. */
export function listOfPairs(map: Mapping, names: NonNullable<ContentSchema["x-pairs"]>): Tree {
  const items = map.members.map(({ key, spot, value }): Tree => {
    const member = (name: string, held: Tree): MappingEntry => ({
      key: name,
      spot,
      value: held,
      isAnchored: false,
    });
    const members = [
      member(names.key, { kind: "scalar", spot, text: key, isNull: false }),
      ...(isNull(value) ? [] : [member(names.value, value)]),
    ];
    return { kind: "mapping", spot, members };
  });
  return { kind: "list", spot: map.spot, items };
}
