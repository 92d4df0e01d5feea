import { type Battle, type Creature, creatureAt } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import {
  fillTemplate,
  type Line,
  line,
  nameOf,
  type Onlooker,
  type Side,
  type Spot,
  type Tone,
} from "@turnlog/core";
import { sentence } from "../parts/sight.ts";
import { aimedFrom, seemingAt } from "../parts/spots.ts";

/** Whom a pack's words are about. */
interface Cast {
  readonly target: Spot;
  readonly user: Spot;
  /** As the user would name it in a choice. */
  readonly foe?: number | undefined;
  readonly move: string | null | undefined;
}

/** Puts names to the battle as it is just before an event. */
export class Teller {
  readonly battle: Battle;
  readonly content: Content;
  readonly viewer: Onlooker;

  constructor(battle: Battle, content: Content, viewer: Onlooker) {
    this.battle = battle;
    this.content = content;
    this.viewer = viewer;
  }

  isOwn(side: Side): boolean {
    return side === this.viewer;
  }

  called(name: string, side: Side): string {
    if (this.viewer === "spectator") return `${this.battle[side].trainer}'s ${name}`;
    if (this.battle[side].isWild) return `the wild ${name}`;
    // Both sides may have the same species, so the other's is always marked.
    return this.isOwn(side) ? name : `the opposing ${name}`;
  }

  /** Whoever is really there. Names must come from `nameAt`. */
  out({ side, position }: Spot): Creature {
    return creatureAt(this.battle[side], position);
  }

  nameAt(spot: Spot): string {
    return seemingAt(this.battle, spot, this.viewer).member.build.name;
  }

  who(spot: Spot): string {
    return this.called(this.nameAt(spot), spot.side);
  }

  where(side: Side): string {
    if (this.viewer === "spectator") return this.called("side", side);
    return this.isOwn(side) ? "your side" : "the opposing side";
  }

  readonly say = (text: string, tone: Tone = "plain"): Line[] =>
    text === "" ? [] : [line(sentence(text), tone)];

  fill(template: string, { target, user, foe, move }: Cast): string {
    const name = move ? nameOf(this.content.moves, move) : "the move";
    return fillTemplate(template, {
      target: this.who(target),
      user: this.who(user),
      foe: this.who(aimedFrom(user, foe)),
      move: name,
    });
  }
}
