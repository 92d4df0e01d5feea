import { type Battle, type Creature, creatureAt } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import {
  fillTemplate,
  type Line,
  line,
  nameOf,
  type Onlooker,
  otherSide,
  type Side,
  type Tone,
} from "@turnlog/core";
import { sentence } from "./sight.ts";

/** Whom a pack's words are about. */
interface Cast {
  readonly target: Side;
  readonly user: Side;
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

  out(side: Side): Creature {
    return creatureAt(this.battle[side]);
  }

  who(side: Side): string {
    return this.called(this.out(side).member.build.name, side);
  }

  where(side: Side): string {
    if (this.viewer === "spectator") return this.called("side", side);
    return this.isOwn(side) ? "your side" : "the opposing side";
  }

  readonly say = (text: string, tone: Tone = "plain"): Line[] =>
    text === "" ? [] : [line(sentence(text), tone)];

  fill(template: string, { target, user, move }: Cast): string {
    const name = move ? nameOf(this.content.moves, move) : "the move";
    return fillTemplate(template, {
      target: this.who(target),
      user: this.who(user),
      foe: this.who(otherSide(user)),
      move: name,
    });
  }
}
