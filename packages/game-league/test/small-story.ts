/** A region for stories, in which the starter's Smite wins every battle and its Swoon loses every one. */
import { Playthrough, packsOf } from "@turnlog/testing";

const PLAIN = {
  types: ["normal"],
  base_stats: { hp: 50, attack: 50, defense: 50, special_attack: 50, special_defense: 50, speed: 50 },
  base_exp: 60,
  growth_rate: "medium_fast",
  moves: ["splash"],
};

const REGION = {
  extends: ["league-core"],
  moves: {
    Smite: { type: "normal", power: 900, priority: 1, never_misses: true, pp: 40 },
    Swoon: {
      type: "normal",
      category: "status",
      priority: 1,
      pp: 40,
      target: "user",
      effects: [{ faint: true }],
    },
  },
  items: { Pass: { use: "key" }, Shell: {}, Coin: { price: 10 } },
  species: {
    Pup: { ...PLAIN, starter: true, moves: ["smite", "swoon", "splash", "growl"], teachable: ["ember"] },
    Mouse: PLAIN,
    Owl: PLAIN,
  },
  places: {
    Home: { kind: "town", ways: ["field"] },
    Field: { kind: "route", wild: [{ species: "mouse", level: 3 }], ways: ["city"] },
    City: { kind: "town", gym: "boss" },
  },
  trainers: { Boss: { team: [{ species: "mouse", level: 7 }], badge: "Top Badge", bot: "greedy" } },
  campaign: { money: 500, bag: { "master-ball": 9, potion: 1, revive: 1 } },
};

const asPack = (story) =>
  typeof story === "string"
    ? `game: league\nextends: []\n${story}`
    : JSON.stringify({ game: "league", extends: [], ...story }, null, 1);

/** The region with stories, each given as YAML or as data, laid over it. */
export const storyPacks = (...stories) => packsOf("league", ...[REGION, ...stories].map(asPack));

export class Tale extends Playthrough {
  constructor(story, ...opening) {
    super(storyPacks(story));
    this.answer(...(opening.length > 0 ? opening : ["Ada", "pup"]));
  }

  get campaign() {
    return this.head.state.campaign;
  }

  get labels() {
    return this.prompt.choices.map(({ label }) => label);
  }

  get party() {
    return this.campaign.party.map((number) => this.campaign.creatures[number].build.name);
  }

  /** What is told from here on, as these answers are given. */
  told(...answers) {
    const from = this.lines.length;
    return this.answer(...answers)
      .lines.slice(from)
      .map(({ text }) => text)
      .filter(Boolean);
  }
}
