import { type BattleScene, fightersOn, type Party, type Side } from "@turnlog/core";
import type { JSX } from "preact";
import { Portrait } from "../art/portrait.tsx";
import type { Frame } from "../playback/frame.ts";
import { Bench } from "./bench.tsx";
import { Effects } from "./effects.tsx";
import { Fighter } from "./fighter.tsx";
import { Badges, Nameplate } from "./nameplate.tsx";

interface Props {
  readonly party: Party;
  readonly side: Side;
}

/** A side's fighters in a row, each with its own nameplate. */
export function Rank({
  scene,
  party,
  side,
  frame,
}: Props & { readonly scene: BattleScene; readonly frame: Frame }): JSX.Element {
  return (
    <>
      <div class={`reserve ${side}`}>
        <Bench party={party} />
      </div>
      <div class={`fighter-row ${side}`}>
        {fightersOn(scene, side).map((figure, position) => (
          <div key={position} class="post">
            {figure && (
              <>
                <Nameplate key={party.actives?.[position]} figure={figure} />
                <div class="footing">
                  <Fighter {...{ figure, side, position, frame }} />
                  <Effects {...{ side, position, frame }} />
                </div>
              </>
            )}
          </div>
        ))}
      </div>
    </>
  );
}

/** A whole party, before anybody fights. */
export function Roster({ party: { name, members }, side }: Props): JSX.Element {
  return (
    <section class={`team-preview ${side}`} aria-label={`${name}'s team`}>
      <b>
        <bdi>{name}</bdi>
      </b>
      <ul>
        {members.map((member, index) => (
          <li key={index}>
            <Portrait {...member} />
            <bdi>{member.name}</bdi>
            <span>
              <Badges badges={member.badges} />
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
