/** How an item looks. Its icon follows from what it does, so a pack's own items have one too. */

import type { Item } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { type Card, entry, type Icon, looksFromName, TINTS, type Tint } from "@turnlog/core";
import { descriptionOf } from "./descriptions.ts";
import { moveFacts } from "./move-details.ts";
import { typeBadges } from "./sight.ts";

export function itemCard(item: Item, content: Content, value?: string): Card {
  return { icon: iconOf(item, content), value, text: aboutItem(item, content) };
}

/** What it does, and for a scroll what its move does. */
export function aboutItem({ id, use }: Item, content: Content): string {
  const description = descriptionOf("items", id, content);
  return use?.move === undefined ? description : `${description} ${moveFacts(use.move, content)}`.trim();
}

function iconOf({ id, name, use, berry, hooks = [] }: Item, content: Content): Icon {
  const own: Tint = { hue: looksFromName(name).hue, chroma: 0.16 };
  const ofType = (type: string | undefined): Tint =>
    (type === undefined ? undefined : typeBadges([type], content)[0]?.looks) ?? own;
  if (berry) return { shape: "berry", tint: own };
  switch (use?.kind) {
    case "medicine":
      if (use.revive !== undefined) return { shape: "feather", tint: TINTS.yellow };
      return { shape: use.heal === undefined ? "vial" : "bottle", tint: own };
    case "ball":
      return { shape: "ball", tint: own };
    case "machine":
      return { shape: "scroll", tint: ofType(entry(content.moves, use.move ?? "").type) };
    case "evolution": {
      const way = content.species.flatMap(({ evolves = [] }) => evolves).find(({ item }) => item === id);
      return { shape: "gem", tint: ofType(way && entry(content.species, way.into).types[0]) };
    }
    case "key":
      return { shape: "key", tint: TINTS.yellow };
    case undefined: {
      const types = hooks.flatMap((hook) => (hook.if ?? []).flatMap(({ move_type = [] }) => move_type));
      return { shape: "charm", tint: ofType(types[0]) };
    }
  }
}
