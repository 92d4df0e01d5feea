import { type Figure, gaugeText, type Party } from "@turnlog/core";
import type { JSX } from "preact";
import { Portrait } from "../art/portrait.tsx";
import { colourOf, shareOf } from "./bar.tsx";
import { Tags } from "./tags.tsx";

/** The share of its HP that a figure has left. */
export function healthOf({ gauges }: Figure): number {
  const hp = gauges.find(({ kind }) => kind === "hp");
  return hp ? shareOf(hp) : 1;
}

/** A whole party at a glance, and what lies on its side of the field. */
export function Bench({
  party: { name, members, active, actives = [active], unseen, tags },
}: {
  readonly party: Party;
}): JSX.Element {
  return (
    <>
      <ul class="bench" aria-label={`${name}'s party`}>
        {members.map((member, index) => (
          <PartySlot key={index} member={member} isActive={actives.includes(index)} />
        ))}
        {Array.from({ length: unseen }, (_, index) => (
          <li key={`unseen ${index}`} class="party-slot hidden" title="Not seen yet">
            <span class="unseen">Not seen yet</span>
          </li>
        ))}
      </ul>
      <Tags tags={tags} />
    </>
  );
}

function PartySlot({
  member,
  isActive,
}: {
  readonly member: Figure;
  readonly isActive: boolean;
}): JSX.Element {
  const { name, gauges, tags = [] } = member;
  const share = healthOf(member);
  const state =
    share === 0 ? ["down"] : [...gauges.map((gauge) => gaugeText(gauge)), ...tags.map(({ label }) => label)];
  const words = `${name}: ${state.join(", ")}`;
  const ails = !isActive && tags.some(({ tone }) => tone === "bad");
  return (
    <li
      class={`party-slot ${share === 0 ? "out" : colourOf(share)}${ails ? " ails" : ""}`}
      style={{ "--share": share }}
      title={words}
      aria-current={isActive}
    >
      <Portrait {...member} />
      <span class="unseen">{words}</span>
    </li>
  );
}
