# What matters only with two a side.
x-pledged: &pledged {kind: passing, turns: 1, quiet: true, description: Its ally's pledge waits to join its own.}

conditions:
  Helped:
    description: Its move this turn has 1.5× power.
    kind: passing
    turns: 1
    helpful: true
    start_text: "{target} is lent a hand."
    end_text: ""
    max_count: 2
    hooks: [&help {when: attacking, order: 25, multiply: {power: 1.5}}, {<<: *help, if: {at_least: {count: 2}}}]
  Luring:
    description: This turn, its foes must aim at it.
    kind: passing
    turns: 1
    helpful: true
    start_text: "All eyes are on {target}."
    end_text: ""
    hooks: [{when: targeting, watch: foes, order: 5, unless: {has: [carrying, carried]}, block: true}]
  Enraging:
    description: This turn, its foes must aim at it, unless powder does nothing to them.
    kind: passing
    turns: 1
    helpful: true
    start_text: "All eyes are on {target}."
    end_text: ""
    hooks:
      - {when: targeting, watch: foes, order: 5, unless: [{has: [carrying, carried]}, {watched: {type: grass}}, {watched: {ability: overcoat}}, {watched: {item: safety-goggles}}], block: true}
  Spotlit:
    description: This turn, its foes must aim at it.
    kind: passing
    turns: 1
    start_text: "All eyes are on {target}."
    end_text: ""
    hooks: [{when: targeting, watch: foes, order: 4, block: true}]
  In the Round: {kind: passing, turns: 1, quiet: true, description: Another has begun a round that it will join.}
  Fire-Pledged: *pledged
  Grass-Pledged: *pledged
  Water-Pledged: *pledged
