import {
  BLANK,
  countOf,
  fillTemplate,
  held,
  type Line,
  line,
  nameOf,
  paragraph,
  type Tone,
} from "@turnlog/core";
import { match } from "ts-pattern";
import type { Content } from "../model/content.ts";
import { type DataOf, type Event, isBattleEvent } from "../model/events.ts";
import { type Hero, heroOf, type State } from "../model/state.ts";
import { keysOf, missingKeys } from "../rules/keys.ts";
import { bossOf, locationOf } from "../rules/travel.ts";
import { narrateBattle } from "./narrate-battle.ts";

export function narrate(state: State, event: Event, content: Content): Line[] {
  if (isBattleEvent(event)) return state.phase === "battling" ? narrateBattle(state, event, content) : [];
  const hero = heroOf(state);
  const name = hero?.name ?? ("name" in state ? state.name : "The hero");
  const { story } = content;
  const tell = (text: string, tone?: Tone): Line[] =>
    paragraph(fillTemplate(text, { hero: name, boss: bossOf(content).name }), tone);
  const bought = (item: string, price: number): Line[] => [
    line(`${name} buys the ${item} for ${countOf(price, "coin")}.`, "good"),
  ];
  return match<typeof event, Line[]>(event)
    .with({ type: "HeroNamed" }, { type: "MerchantLeft" }, () => [])
    .with({ type: "HeroCreated" }, ({ data }) => [
      line(`${data.name} the ${nameOf(content.classes, data.class)} sets out.`, "strong"),
      ...held(...tell(story.send_off)),
    ])
    .with({ type: "LocationReached" }, ({ data }) => arrival(name, data, content))
    .with({ type: "MerchantVisited" }, () => [line("The Merchant", "heading"), ...tell(story.merchant)])
    .with({ type: "PotionBought" }, ({ data }) => bought(nameOf(content.potions, data.potion), data.price))
    .with({ type: "WeaponBought" }, ({ data }) => bought(nameOf(content.weapons, data.weapon), data.price))
    .with({ type: "ArmourBought" }, ({ data }) => bought(nameOf(content.armours, data.armour), data.price))
    .with({ type: "ArmourRepaired" }, ({ data }) => [
      line(`The Merchant repairs the armour for ${countOf(data.price, "coin")}.`, "good"),
    ])
    .with({ type: "CastleEntered" }, () => [
      line("The Castle", "heading"),
      ...held(...tell(story.castle)),
      ...paragraph(bossOf(content).description ?? "", "warning"),
    ])
    .with({ type: "BattleStarted" }, ({ data }) => [
      line(`Battle: ${nameOf(content.enemies, data.enemy)}`, "heading"),
    ])
    .with({ type: "ExperienceGained" }, ({ data }) => [line(`${name} gains ${data.amount} experience.`)])
    .with({ type: "CoinsGained" }, ({ data }) =>
      data.amount > 0 ? [line(`${name} finds ${countOf(data.amount, "coin")}.`)] : [],
    )
    .with({ type: "KeyDropped" }, ({ data }) => (hero ? held(keyLine(hero, data.key, content)) : []))
    .with({ type: "LevelGained" }, ({ data: { level, stats } }) =>
      held(
        line(
          `${name} reaches level ${level}: ${stats.hp} HP, ${stats.mana} mana, ${stats.damage} base damage!`,
          "good",
        ),
      ),
    )
    .with({ type: "HeroRested" }, () => [line("A rest restores all HP and mana.", "healing")])
    .with({ type: "GameWon" }, () => [BLANK, ...held(...tell(story.victory, "good"))])
    .with({ type: "HeroDied" }, () => [BLANK, ...held(...tell(story.defeat, "bad"))])
    .exhaustive();
}

function arrival(hero: string, { location, enemy }: DataOf<"LocationReached">, content: Content): Line[] {
  const { name, description = "" } = locationOf(location, content);
  const foe = nameOf(content.enemies, enemy);
  return [
    BLANK,
    line(`${hero} reaches ${name}, where the ${foe} lies in wait.`, "strong"),
    ...paragraph(description),
  ];
}

function keyLine(hero: Hero, key: string, content: Content): Line {
  const toGo = missingKeys(hero, content).filter(({ id }) => id !== key).length;
  const progress = toGo === 0 ? "That is the last: the castle is open!" : `${countOf(toGo, "key")} to go.`;
  return line(`It drops the ${nameOf(keysOf(content), key)}! ${progress}`, "good");
}
