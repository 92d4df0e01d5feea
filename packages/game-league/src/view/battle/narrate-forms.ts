/** A creature becoming something else, changing places or coming back, in words. */

import { activeAt, type DataOf } from "@turnlog/battle";
import { type Line, nameOf } from "@turnlog/core";
import { typeName } from "../parts/sight.ts";
import type { Teller } from "./teller.ts";

export function terastallized(data: DataOf<"Terastallized">, teller: Teller): Line[] {
  const type = typeName(data.type, teller.content);
  return teller.say(`${teller.who(data)} Terastallized into the ${type} type!`, "effect");
}

export function formChanged(data: DataOf<"FormChanged">, teller: Teller): Line[] {
  if (teller.nameAt(data) !== teller.out(data).member.build.name) return [];
  const how = data.gimmick === "mega" ? "Mega Evolved into" : "became";
  return teller.say(`${teller.who(data)} ${how} ${nameOf(teller.content.species, data.species)}!`, "effect");
}

export function transformed(data: DataOf<"Transformed">, teller: Teller): Line[] {
  const model = nameOf(teller.content.species, data.species);
  return teller.say(`${teller.who(data)} transformed into ${model}!`, "effect");
}

export function unmasked(data: DataOf<"Unmasked">, teller: Teller): Line[] {
  const { side, position } = data;
  const { name } = teller.out(data).member.build;
  const { team } = teller.battle[side];
  const mask = team[activeAt(teller.battle[side], position).guise?.as ?? -1]?.member.build.name ?? name;
  return teller.say(`${teller.called(mask, side)} was ${name} in disguise!`, "effect");
}

export function positionsSwapped({ side }: DataOf<"PositionsSwapped">, teller: Teller): Line[] {
  return teller.say(`${teller.who({ side })} and ${teller.nameAt({ side, position: 1 })} swapped places!`);
}

export function revived({ side, index }: DataOf<"Revived">, teller: Teller): Line[] {
  const name = teller.battle[side].team[index]?.member.build.name;
  if (name === undefined) return [];
  return teller.say(`${teller.called(name, side)} was revived!`, teller.isOwn(side) ? "healing" : "plain");
}
