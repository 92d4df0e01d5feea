# What works turn after turn.
moves:
  Aqua Ring: {type: water, category: status, pp: 20, flags: [snatchable, no-mirror], effects: [{user: {start: aqua-ring}}]}
  Destiny Bond:
    type: ghost
    category: status
    pp: 5
    flags: [no-copy, no-assist, no-metronome, no-mirror]
    description: If an attack knocks the user out before it moves again, the attacker faints too.
    effects: [{user: {start: destiny-bond}}]
    hooks: [{when: using, if: {has: destiny-bond}, end: destiny-bond, block: true}]
  Electrify: {type: electric, category: status, never_misses: true, pp: 20, description: "The target's move is electric this turn.", effects: [{if: [{will_move: true}, {just_entered: true}], inflict: electrified}]}
  Foresight: &identifying {type: normal, category: status, never_misses: true, pp: 40, flags: [reflectable], ignore: [decoys], effects: [{inflict: identified}]}
  Ingrain: {type: grass, category: status, pp: 20, flags: [snatchable, no-mirror], effects: [{user: {start: rooted}}]}
  Leech Seed:
    type: grass
    category: status
    accuracy: 90
    pp: 10
    flags: [reflectable]
    description: Each turn, the user saps 1/8 of the target's max HP. Grass types are immune.
    effects: [{inflict: seeded}]
    hooks: [{when: aiming, order: 50, if: {foe: {type: grass}}, block: true}]
  Magnet Rise: {type: electric, category: status, pp: 10, flags: [leaping, snatchable, no-mirror], description: "The user is off the ground for 5 turns.", effects: [{unless: {has: [knocked-down, rooted]}, user: {start: floating}}]}
  Nightmare: {type: ghost, category: status, pp: 15, description: "A sleeping target loses 1/4 of its max HP each turn, until it wakes.", effects: [{if: {has: sleep}, inflict: nightmare}]}
  Odor Sleuth: *identifying
  Perish Song:
    type: normal
    category: status
    pp: 5
    flags: [sound, no-mirror]
    description: Everybody on the field faints after 3 more turns, unless they leave.
    target: field
    effects:
      - {inflict: perishing}
      - {against: others, unless: [{foe: {trait: hiding}}, {foe: {ability: soundproof}}], foe: {inflict: perishing}}
  Smack Down:
    type: rock
    category: physical
    power: 50
    pp: 15
    description: Brings the target down to the ground.
    effects:
      - {if: {has: high-up}, cancel_move: true}
      - {if: [{has: [high-up, floating, lifted]}, {on_ground: false}], inflict: knocked-down}
      - {end: [high-up, floating, lifted]}
  Substitute:
    type: normal
    category: status
    pp: 10
    flags: [snatchable, no-mirror]
    description: The user pays 1/4 of its max HP for a decoy, which takes hits in its place.
    effects: [{unless: {hp_at_most: 1/4}, user: {start: substitute, pay: 1/4}}]
  Grudge:
    type: ghost
    category: status
    pp: 5
    flags: [no-mirror]
    description: "If an attack knocks the user out before it moves again, that attack loses all its PP."
    effects: [{user: {start: grudge}}]
  Miracle Eye:
    type: psychic
    category: status
    never_misses: true
    pp: 40
    flags: [reflectable]
    ignore: [decoys]
    effects: [{unless: {has: identified}, inflict: seen-through}]
  Powder: {type: bug, category: status, pp: 20, priority: 1, flags: [powder, reflectable], ignore: [decoys], effects: [{inflict: powdered}]}
  Telekinesis:
    type: psychic
    category: status
    never_misses: true
    pp: 15
    flags: [leaping, reflectable]
    effects: [{unless: [{flagged: earthbound}, {has: [knocked-down, rooted]}], inflict: lifted}]
  Thousand Arrows:
    type: ground
    category: physical
    power: 90
    pp: 10
    reach: all-foes
    flags: [spread, no-metronome]
    description: Hits what is off the ground too, and brings it down.
    effects:
      - {if: {has: high-up}, cancel_move: true}
      - {if: [{has: [high-up, floating, lifted]}, {on_ground: false}], inflict: knocked-down}
      - {end: [high-up, floating, lifted]}
    hooks:
      - {when: attacking, order: 80, if: {move_type: ground}, ignore: [type-immunity]}
      - {when: attacking, order: 80, if: {move_type: ground, foe: {type: flying, on_ground: false}}, set: {effectiveness: 1}}
