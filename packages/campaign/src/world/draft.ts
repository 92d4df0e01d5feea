import { rulebookOf } from "@turnlog/battle";
import type { Random } from "@turnlog/core";
import type { CampaignRules, Content } from "../content/content.ts";
import { type Adventure, type AdventureEvent, evolveAdventure } from "./adventure.ts";
import type { Campaign, Companion } from "./campaign.ts";

/** A commit in the making. Each event is folded as it is emitted, so that every rule sees what went before. */
export class Draft {
  readonly events: AdventureEvent[] = [];
  readonly content: Content;
  readonly rules: CampaignRules;
  readonly random: Random;
  #state: Adventure;

  constructor(state: Adventure, content: Content, random: Random) {
    this.#state = state;
    this.content = content;
    this.rules = rulebookOf(content);
    this.random = random;
  }

  get state(): Adventure {
    return this.#state;
  }

  get campaign(): Campaign {
    if (!("campaign" in this.#state)) throw new TypeError("No campaign has started.");
    return this.#state.campaign;
  }

  companion(number: number): Companion {
    const companion = this.campaign.creatures[number];
    if (companion === undefined) throw new RangeError(`The player has no creature ${number}.`);
    return companion;
  }

  /** It gives nothing, so that a rule can read `refusal ?? draft.emit(event)`. */
  emit(...events: readonly AdventureEvent[]): undefined {
    this.events.push(...events);
    this.#state = events.reduce(evolveAdventure, this.#state);
  }
}
