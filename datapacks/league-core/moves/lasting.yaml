# Protection, and what works turn after turn.
moves:
  Aqua Ring: {type: water, category: status, pp: 20, effects: [{user: {start: aqua-ring}}]}
  Destiny Bond:
    type: ghost
    category: status
    pp: 5
    description: If an attack knocks the user out before it moves again, the attacker faints too.
    effects: [{user: {start: destiny-bond}}]
    hooks: [{when: using, if: {has: destiny-bond}, end: destiny-bond, block: true}]
  Detect:
    type: fighting
    category: status
    pp: 5
    priority: 4
    flags: [guard]
    description: Goes first, and blocks moves this turn. Likely to fail if repeated.
    effects: [{user: {start: protected}}, {user: {start: guard-streak}}]
    hooks: [{when: using, if: {foe: {will_move: false}}, block: true}]
  Endure:
    type: normal
    category: status
    pp: 10
    priority: 4
    flags: [guard]
    description: Goes first, and survives any hit this turn. Likely to fail if repeated.
    effects: [{user: {start: enduring}}, {user: {start: guard-streak}}]
    hooks: [{when: using, if: {foe: {will_move: false}}, block: true}]
  Feint:
    type: normal
    category: physical
    power: 30
    pp: 10
    priority: 2
    flags: [unblockable]
    description: Gets past protection, and ends it. Priority +2.
    hooks:
      - {when: landing, if: {foe: {has: [protected, spiked-guard, quick-guard, wide-guard]}}, foe: {end: [protected, spiked-guard, quick-guard, wide-guard, guard-streak]}}
  Ingrain: {type: grass, category: status, pp: 20, effects: [{user: {start: rooted}}]}
  Leech Seed:
    type: grass
    category: status
    accuracy: 90
    pp: 10
    description: Each turn, the user saps 1/8 of the target's max HP. Grass types are immune.
    effects: [{inflict: seeded}]
    hooks: [{when: aiming, order: 50, if: {foe: {type: grass}}, block: true}]
  Magnet Rise: {type: electric, category: status, pp: 10, flags: [leaping], description: "The user is off the ground for 5 turns.", effects: [{unless: {has: [knocked-down, rooted]}, user: {start: floating}}]}
  Perish Song:
    type: normal
    category: status
    pp: 5
    flags: [sound]
    description: Both creatures faint after 3 more turns, unless they leave.
    target: field
    effects:
      - {inflict: perishing}
      - {unless: [{foe: {trait: hiding}}, {foe: {ability: soundproof}}], foe: {inflict: perishing}}
  Protect:
    type: normal
    category: status
    pp: 10
    priority: 4
    flags: [guard]
    description: Goes first, and blocks moves this turn. Likely to fail if repeated.
    effects: [{user: {start: protected}}, {user: {start: guard-streak}}]
    hooks: [{when: using, if: {foe: {will_move: false}}, block: true}]
  Quick Guard:
    type: fighting
    category: status
    pp: 15
    priority: 3
    description: Blocks priority moves this turn.
    effects: [{user: {start: quick-guard}}, {user: {start: guard-streak}}]
    hooks: [{when: using, if: {foe: {will_move: false}}, block: true}]
  Smack Down:
    type: rock
    category: physical
    power: 50
    pp: 15
    description: Brings the target down to the ground.
    effects:
      - {if: {has: high-up}, inflict: knocked-down, cancel_move: true}
      - {if: {on_ground: false}, inflict: knocked-down}
      - {end: [high-up, floating]}
  Spiky Shield:
    type: grass
    category: status
    pp: 10
    priority: 4
    flags: [guard]
    description: Blocks moves this turn, and contact costs the attacker 1/8 of its max HP. Likely to fail if repeated.
    effects: [{user: {start: spiked-guard}}, {user: {start: guard-streak}}]
    hooks: [{when: using, if: {foe: {will_move: false}}, block: true}]
  Substitute:
    type: normal
    category: status
    pp: 10
    description: The user pays 1/4 of its max HP for a decoy, which takes hits in its place.
    effects: [{unless: {hp_at_most: 1/4}, user: {start: substitute, pay: 1/4}}]
  Wide Guard:
    type: rock
    category: status
    pp: 10
    priority: 3
    description: Blocks spread moves this turn.
    effects: [{user: {start: wide-guard}}, {user: {start: guard-streak}}]
    hooks: [{when: using, if: {foe: {will_move: false}}, block: true}]
