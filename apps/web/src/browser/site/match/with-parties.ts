/** Where a report's scene has no parties, those from before it are kept in step with who is fighting. */
import type { BattleScene, Beat, Figure, Party, Side } from "@turnlog/core";
import { healthOf } from "@turnlog/stage";

export function withParties(
  scene: BattleScene,
  beats: readonly Beat[],
  { parties }: BattleScene,
): BattleScene {
  if (scene.parties !== undefined || parties === undefined) return scene;
  const partyOn = (side: Side): Party => {
    const [party, fighter] = [parties[side], scene[side]];
    const hasSwitched = beats.some((beat) => beat.kind === "switch" && beat.side === side);
    const active = hasSwitched ? placeOfNewcomer(party, fighter) : placeOfFighter(party, fighter);
    const unseen = active < party.members.length ? party.unseen : Math.max(0, party.unseen - 1);
    return { ...party, active, unseen, members: party.members.toSpliced(active, 1, fighter) };
  };
  return { ...scene, parties: { player: partyOn("player"), opponent: partyOn("opponent") } };
}

/** One that has not been seen before joins at the end. */
function placeOfNewcomer({ members, active }: Party, { name }: Figure): number {
  const benched = members.findIndex(
    (member, index) => member.name === name && index !== active && healthOf(member) > 0,
  );
  if (benched >= 0) return benched;
  // A lead is on the stage before it is sent out.
  return members[active]?.name === name ? active : members.length;
}

/** It is where it was, in whatever form, unless it has turned out to be a teammate in disguise. */
function placeOfFighter({ members, active }: Party, { name }: Figure): number {
  const named = members.findIndex((member) => member.name === name);
  return members[active]?.name === name || named < 0 ? active : named;
}
