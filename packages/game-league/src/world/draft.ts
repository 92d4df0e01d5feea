import type { Random } from "@turnlog/core";
import { type Rulebook, rulebookOf } from "../battle/rulebook.ts";
import type { Content } from "../content/content.ts";
import type { Event } from "../events.ts";
import { evolve } from "../evolve.ts";
import { campaignIn, type State } from "../state.ts";
import type { Campaign, Companion } from "./campaign.ts";

/** A commit in the making. Each event is folded as it is emitted, so that every rule sees what went before. */
export class Draft {
  readonly events: Event[] = [];
  readonly content: Content;
  readonly rules: Rulebook;
  readonly random: Random;
  #state: State;

  constructor(state: State, content: Content, random: Random) {
    this.#state = state;
    this.content = content;
    this.rules = rulebookOf(content);
    this.random = random;
  }

  get state(): State {
    return this.#state;
  }

  get campaign(): Campaign {
    const campaign = campaignIn(this.#state);
    if (campaign === undefined) throw new TypeError("No campaign has started.");
    return campaign;
  }

  companion(number: number): Companion {
    const companion = this.campaign.creatures[number];
    if (companion === undefined) throw new RangeError(`The player has no creature ${number}.`);
    return companion;
  }

  /** It gives nothing, so that a rule can read `refusal ?? draft.emit(event)`. */
  emit(...events: readonly Event[]): undefined {
    this.events.push(...events);
    this.#state = events.reduce(evolve, this.#state);
  }
}
