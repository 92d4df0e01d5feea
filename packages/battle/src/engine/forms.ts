import { type Species, STAGES } from "@turnlog/battle-content";
import { altered } from "../state/drafts.ts";
import type { DataOf, Gimmick, Source } from "../state/events.ts";
import { changeAbility, changeTypes, endTypeChanges, restartAbility } from "./abilities.ts";
import { isDisguised, unmask } from "./disguise.ts";
import type { Fighter } from "./fighter.ts";
import { megaOf, teraTypeOf } from "./gimmicks.ts";
import { AT } from "./hook-points.ts";
import { runOwnHooks } from "./hooks.ts";
import { setStage } from "./stages.ts";
import { TRAIT } from "./traits.ts";

const BORROWED_PP = 5;

export function useGimmick(fighter: Fighter, gimmick: Gimmick): void {
  const { turn, seat, creature } = fighter;
  if (gimmick === "mega") {
    const form = megaOf(creature.brought.build, turn.rules);
    tellForm(fighter, form ?? fighter.species.data, { lasting: true, gimmick });
    return;
  }
  const { teraForm } = fighter.species;
  const { guise } = fighter.active;
  const shown = guise && fighter.side.team[guise.as]?.member.build.species;
  if (shown && turn.rules.species(shown).teraForm) unmask(fighter);
  turn.emit({
    type: "Terastallized",
    data: fighter.at({ side: seat, type: teraTypeOf(creature, turn.rules) }),
  });
  endTypeChanges(fighter, true);
  if (teraForm) tellForm(fighter, teraForm, { lasting: true });
}

/** The form of its own species that has this flag. With no flag, the one that it was brought in. */
export function ownFormOf({ creature, turn }: Fighter, flag: string | undefined): string | undefined {
  const { kin } = turn.rules.species(creature.brought.build.species);
  return kin.find(({ flags }) => flag === undefined || flags?.includes(flag))?.id;
}

export function changeForm(fighter: Fighter, species: string, lasting: boolean): boolean {
  if (fighter.hp === 0 || fighter.isTransformed || fighter.species.data.id === species) return false;
  tellForm(fighter, fighter.turn.rules.species(species).data, { lasting });
  return true;
}

function tellForm(
  fighter: Fighter,
  form: Species,
  how: Pick<DataOf<"FormChanged">, "lasting" | "gimmick">,
): void {
  const { turn, seat, creature, abilityId } = fighter;
  const stats = turn.rules.statsOf(altered(creature.member.build, { species: form.id }));
  const [first] = form.abilities;
  const keepsAbility = !how.gimmick && abilityId !== null && form.abilities.includes(abilityId);
  const ability = how.lasting && !keepsAbility ? first : undefined;
  if (ability !== undefined && fighter.ability) runOwnHooks(AT.departing, fighter.ability, fighter);
  if (how.lasting) unmask(fighter);
  const data = {
    side: seat,
    species: form.id,
    stats: how.lasting ? stats : { ...stats, hp: fighter.stats.hp },
    ...how,
    ...(ability !== undefined && { ability }),
  };
  const wereStilled = turn.areAbilitiesStilled;
  turn.emit({ type: "FormChanged", data: fighter.at(data) });
  endTypeChanges(fighter);
  if (ability !== undefined) restartAbility(fighter, wereStilled);
}

/** It takes all but the other's HP, level, status and item. */
export function transform(fighter: Fighter, model: Fighter, source: Source): boolean {
  const { turn, seat } = fighter;
  const isBarred = (each: Fighter): boolean => each.hp === 0 || each.isTransformed || isDisguised(each);
  if (isBarred(fighter) || isBarred(model) || model.traits & TRAIT.decoy) return false;
  const { tera } = fighter.creature;
  const isBoundToTera = model.species.hasTeraKin;
  if ((isBoundToTera && (tera || model.creature.tera)) || (tera && turn.rules.type(tera.type).boostsOnce))
    return false;
  const moves = [...model.moves];
  const data = {
    side: seat,
    species: model.species.data.id,
    stats: { ...model.stats, hp: fighter.stats.hp },
    moves,
    pp: moves.map((id) => Math.min(BORROWED_PP, turn.rules.move(id).data.pp)),
    timesHit: model.creature.timesHit,
  };
  turn.emit({ type: "Transformed", data: fighter.at(data) });
  turn.gather();
  changeTypes(fighter, model.active.types ?? model.species.data.types, true);
  for (const stat of STAGES) setStage(fighter, stat, model.active.stages[stat], source);
  // An ability that it had already loses what it has kept track of, and does not start again.
  if (fighter.ability?.id === model.abilityId) runOwnHooks(AT.departing, fighter.ability, fighter);
  else changeAbility(fighter, model.abilityId, model, true);
  return true;
}
