/** A region in which every battle's result is known: the starter's Smite always wins, and its Splash never does. */
import { Playthrough, packsOf } from "@turnlog/testing";

export const SMALL_REGION = `
game: league
extends: [league-core]
moves:
  Smite: { type: normal, power: 900, priority: 1, never_misses: true, pp: 40 }
items:
  Pass: { use: key }
  Ember Scroll: { price: 100, use: { kind: machine, move: ember } }
x-plain: &plain
  types: [normal]
  base_stats: { hp: 50, attack: 50, defense: 50, special_attack: 50, special_defense: 50, speed: 50 }
  base_exp: 60
  growth_rate: medium_fast
  moves: [tackle]
species:
  Pup:
    <<: *plain
    starter: true
    moves: [smite, splash, growl, leer]
    learnset: { 6: bite }
    teachable: [ember]
    evolves:
      - { into: blazehound, item: fire-stone }
      - { into: sagehound, knows: ember }
      - { into: hound, level: 9 }
  Hound: *plain
  Blazehound: *plain
  Sagehound: *plain
  Mouse: { <<: *plain, moves: [scratch], evolves: [{ into: rat, friendship: 75 }] }
  Rat: *plain
places:
  Home: { kind: town, shop: [potion, ember-scroll, fire-stone], ways: field }
  Field:
    kind: route
    wild: [{ species: mouse, level: 3 }]
    trainers: [kid]
    finds: [potion]
    ways: { to: city, item: pass, closed: A guard is in the way. }
  City: { kind: town, gym: boss, ways: { to: peak, badge: Top Badge } }
  Peak: { kind: route, trainers: [champ] }
trainers:
  Kid: { team: [{ species: mouse, level: 7 }], reward: pass, prize: 300, before: Hello!, after: Bye! }
  Boss: { team: [{ species: rat, level: 12 }, { species: rat, level: 12 }], badge: Top Badge, budget: 5 }
  Champ: { team: [{ species: hound, level: 14 }] }
campaign:
  money: 5000
  bag: { master-ball: 7 }
`;

let packs = null;

export function smallRegion() {
  packs ??= packsOf("league", SMALL_REGION);
  return packs;
}

export class Adventure extends Playthrough {
  constructor(opening) {
    super(smallRegion());
    if (opening) this.do(opening);
    else this.answer("Ada", "pup");
  }

  get campaign() {
    return this.head.state.campaign;
  }

  get starter() {
    return this.campaign.creatures[0];
  }

  /** Plays commands that must be accepted. */
  do(...commands) {
    for (const command of commands) {
      const { refused } = this.play(command);
      if (refused) throw new Error(refused);
    }
    return this;
  }

  go(place) {
    return this.do({ type: "go", place });
  }

  /** Makes one choice until the battle is over, and sends in whoever is next. */
  keepChoosing(choice) {
    while (this.head.state.phase === "battling") {
      const { refused } = this.play({ type: "choose", side: "player", choice });
      if (refused) this.auto(1);
    }
    return this;
  }

  /** It learns no move that it is offered. */
  beat(trainer) {
    this.do({ type: "challenge", trainer }).keepChoosing("move smite");
    while (this.campaign.offers.length > 0) this.do({ type: "decline-move" });
    return this;
  }

  catchOne() {
    return this.do({ type: "find-wild" }).keepChoosing("ball master-ball");
  }
}
