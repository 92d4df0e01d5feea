/**
 * A report's scene has each side's first fighter, and no parties. So the parties from before it are kept in step with
 * it and with its beats. A second fighter's HP moves only when it faints, or at the end of the step.
 */
import type { BattleScene, Beat, Figure, Party, Side } from "@turnlog/core";
import { healthOf } from "@turnlog/stage";

/** `ahead` is the whole scene that the step leads to. */
export function withParties(
  scene: BattleScene,
  beats: readonly Beat[],
  before: BattleScene,
  ahead: BattleScene,
): BattleScene {
  // A preview's parties have those who were then left out, and nobody in place.
  const { parties } = before.isPreview && !scene.isPreview ? ahead : before;
  if (parties === undefined) return scene;
  if (scene.isPreview) return { ...scene, parties };
  const partyOn = (side: Side): Party => {
    let party = parties[side];
    for (const beat of beats) {
      if (beat.kind === "faint" && beat.side === side) party = afterFaint(party, beat.position ?? 0);
      if (beat.kind !== "switch" || beat.side !== side) continue;
      const { name, position = 0 } = beat;
      const newcomer = ahead.parties?.[side].members.find((member) => member.name === name);
      party = afterSwitch(party, position, newcomer ? withHealth(newcomer, 1) : scene[side]);
    }
    return withFirst(party, scene[side]);
  };
  return { ...scene, parties: { player: partyOn("player"), opponent: partyOn("opponent") } };
}

function afterFaint(party: Party, position: number): Party {
  const fallen = party.actives?.[position];
  const members = party.members.map((member, index) => (index === fallen ? withHealth(member, 0) : member));
  return { ...party, members };
}

/** `newcomer` joins the members only if it has not been seen before. */
function afterSwitch(party: Party, position: number, newcomer: Figure): Party {
  const { members, active, actives = [active], unseen } = party;
  const seen = members.findIndex(
    (member, index) => member.name === newcomer.name && healthOf(member) > 0 && !actives.includes(index),
  );
  if (seen >= 0) return placed(party, position, seen);
  const joined = { ...party, members: [...members, newcomer], unseen: Math.max(0, unseen - 1) };
  return placed(joined, position, members.length);
}

/** One that looks like no member is the same fighter in another form. */
function withFirst(party: Party, first: Figure): Party {
  const { members, active, actives = [] } = party;
  const index =
    [active, ...actives, ...members.keys()].find((each) => {
      const member = members[each ?? -1];
      return member?.id === first.id && member.name === first.name;
    }) ?? active;
  const shown = { ...party, members: members.map((member, each) => (each === index ? first : member)) };
  if (index === active) return shown;
  // The two have swapped places.
  return placed(index === actives[1] ? placed(shown, 1, active) : shown, 0, index);
}

function placed(party: Party, position: number, index: number): Party {
  const actives = party.actives?.map((each, at) => (at === position ? index : each));
  return { ...party, active: position === 0 ? index : party.active, actives };
}

function withHealth(figure: Figure, share: 0 | 1): Figure {
  const gauges = figure.gauges.map((gauge) =>
    gauge.kind === "hp" ? { ...gauge, value: share * gauge.max } : gauge,
  );
  return { ...figure, gauges };
}
