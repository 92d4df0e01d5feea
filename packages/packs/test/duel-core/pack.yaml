game: duel
extends: []
types:
  grass: { category: special }
moves:
  Vine Whip: { type: grass, power: 1, hooks: { when: hit, inflict: Bad Burn } }
conditions:
  Bad Burn: { kind: status, lingers: true, holds: { times: 2, plus: 1 } }
