import { held, type Line, line, nameOf, otherSide, type Side } from "@turnlog/core";
import { match } from "ts-pattern";
import type { Content } from "../model/content.ts";
import type { BattleEvent, DataOf } from "../model/events.ts";
import type { In } from "../model/state.ts";
import { abilityOf } from "../rules/abilities.ts";

type Names = Readonly<Record<Side, string>>;

export function narrateBattle(
  { hero, battle }: In<"battling">,
  event: BattleEvent,
  content: Content,
): Line[] {
  const enemy = nameOf(content.enemies, battle.enemy);
  const names: Names = { player: hero.name, opponent: `The ${enemy}` };
  const armour = nameOf(content.armours, hero.armour ?? "armour");
  return match<BattleEvent, Line[]>(event)
    .with({ type: "AbilityUsed" }, ({ data }) => [
      line(`${names[data.side]} uses ${abilityOf(data.ability, content).name}!`, "strong"),
      ...(data.cost > 0 ? [line(`It takes ${data.cost} mana.`, "effect")] : []),
    ])
    .with({ type: "DamageDealt" }, ({ data }) => {
      const covered =
        battle[otherSide(data.side)].conditions.block > 0 ||
        (data.side === "opponent" && hero.durability > 0);
      return narrateHit(data, names, armour, covered);
    })
    .with({ type: "ArmourWorn" }, ({ data }) =>
      data.durability === 0 ? [line(`The ${armour} breaks! The Merchant can repair it.`, "warning")] : [],
    )
    .with({ type: "PotionDrunk" }, ({ data }) => [
      line(`${hero.name} drinks the ${nameOf(content.potions, data.potion)}.`, "strong"),
    ])
    .with({ type: "TurnSkipped" }, ({ data }) => [line(`${names[data.side]} skips a turn.`, "quiet")])
    .with({ type: "AttackDodged" }, ({ data }) => [
      line(`${names[otherSide(data.side)]} dodges it!`, "warning"),
    ])
    .with({ type: "Healed" }, ({ data: { side, amount, drained } }) => [
      amount === 0
        ? line(`${names[side]} is already at full HP.`, "quiet")
        : line(`${names[side]} ${drained ? "drains" : "heals"} ${amount} HP.`, "healing"),
    ])
    .with({ type: "ManaRestored" }, ({ data }) => [
      line(`${names[data.side]} regains ${data.amount} mana.`, "effect"),
    ])
    .with({ type: "ConditionGained" }, ({ data }) => [
      line(`${names[data.side]} ${describeCondition(data)}.`, "warning"),
    ])
    .with({ type: "Fainted" }, ({ data }) => [line(`${names[data.side]} falls!`, "warning")])
    .with({ type: "Revived" }, ({ data }) => [
      line(`${names[data.side]} rises again with ${data.hp} HP!`, "healing"),
    ])
    .with({ type: "BattleEnded", data: { winner: null } }, () =>
      held(
        line(`Neither can wear the other down. ${hero.name} withdraws, and the battle is a draw.`, "warning"),
      ),
    )
    .with({ type: "BattleEnded" }, ({ data }) =>
      held(
        data.winner === "player"
          ? line(`${hero.name} has defeated the ${enemy}!`, "good")
          : line(`The ${enemy} has defeated ${hero.name}.`, "bad"),
      ),
    )
    .exhaustive();
}

function narrateHit(hit: DataOf<"DamageDealt">, names: Names, armour: string, covered: boolean): Line[] {
  const notes = [
    ...(hit.blocked > 0 ? [`${hit.blocked} blocked`] : []),
    ...(hit.absorbed > 0 ? [`${hit.absorbed} absorbed by the ${armour}`] : []),
    ...(hit.piercing && covered ? ["through every defence"] : []),
  ];
  const taken = `${names[otherSide(hit.side)]} takes ${hit.damage} damage${notes.length > 0 ? ` (${notes.join(", ")})` : ""}.`;
  return [line(hit.critical ? `A critical hit! ${taken}` : taken, "damage")];
}

function describeCondition({ condition, percent }: DataOf<"ConditionGained">): string {
  return match(condition)
    .with("stun", () => "is stunned")
    .with("dodge", () => "will dodge the next attack")
    .with("block", () => `will block ${percent}% of the next hit`)
    .with("critical", () => "readies a critical strike")
    .with("pierce", () => "readies a piercing strike")
    .with("revive", () => "will rise again after a fall")
    .with("wary", () => "is wary, and cannot be stunned next turn")
    .exhaustive();
}
