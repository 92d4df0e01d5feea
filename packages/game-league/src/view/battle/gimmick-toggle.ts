/** Terastallizing or Mega Evolving before a move, as a toggle that says what would change. */

import { type CreatureView, type Gimmick, megaOf, parseMoveChoice, rulebookOf } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { nameOf } from "@turnlog/core";
import type { Option } from "../parts/menus.ts";
import { outOn, type Sight, typeName, typeNames } from "../parts/sight.ts";

/** A creature is never offered both. */
export function gimmickOffered({ view }: Sight): Gimmick | undefined {
  const last = view.choices.findLast((choice) => choice.startsWith("move "));
  return last === undefined ? undefined : parseMoveChoice(last).gimmick;
}

interface Toggle extends Pick<Option, "label" | "key" | "aliases" | "detail" | "summary"> {
  /** What the creature is called while it is on. */
  readonly title: string;
}

export function toggleFor(gimmick: Gimmick, { view, content }: Sight): Toggle {
  const creature = outOn(view.sides.player, view.choosing ?? 0);
  return gimmick === "mega" ? mega(creature, content) : tera(creature, content);
}

function tera({ name, teraType, types }: CreatureView, content: Content): Toggle {
  const type = typeName(teraType ?? "", content);
  const keepsTypes = rulebookOf(content).type(teraType ?? "").data.boosts_once;
  const change = keepsTypes
    ? "Strengthens each type of move once"
    : `From ${typeNames(types, content).join("/")} to ${type}`;
  return {
    label: `Tera ${type}`,
    key: "t",
    aliases: ["Terastallize"],
    detail: `${change}, once a battle`,
    summary: [],
    title: `Tera ${type} ${name}`,
  };
}

function mega({ name, species, item, moves }: CreatureView, content: Content): Toggle {
  const form = megaOf({ species, item, moves: moves.map(({ id }) => id) }, rulebookOf(content));
  const ability = form?.abilities[0];
  const changes = form && [
    form.name,
    typeNames(form.types, content).join("/"),
    ability && nameOf(content.abilities, ability),
  ];
  return {
    label: "Mega Evolve",
    key: "m",
    detail: changes?.filter(Boolean).join(", "),
    summary: [],
    title: `Mega ${name}`,
  };
}
