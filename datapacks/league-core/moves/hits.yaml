# Several hits, and fixed damage.
moves:
  Arm Thrust: {type: fighting, category: physical, power: 15, pp: 20, hits: 2-5, flags: [contact]}
  Barrage: {type: normal, category: physical, power: 15, accuracy: 85, pp: 20, hits: 2-5, flags: [bullet]}
  Beat Up:
    type: dark
    category: physical
    pp: 10
    description: One hit for each healthy teammate, whose base Attack decides its power.
    hooks: [{when: attacking, set: {hits: {of: healthy-team}, power: {times: 1/10, of: teammate-attack, plus: 5}}}]
  Bone Rush: {type: ground, category: physical, power: 25, accuracy: 90, pp: 10, hits: 2-5}
  Bonemerang: {type: ground, category: physical, power: 50, accuracy: 90, pp: 10, hits: 2}
  Bullet Seed: {type: grass, category: physical, power: 25, pp: 30, hits: 2-5, flags: [bullet]}
  Comet Punch: {type: normal, category: physical, power: 18, accuracy: 85, pp: 15, hits: 2-5, flags: [contact, punch]}
  Counter:
    type: fighting
    category: physical
    pp: 20
    reach: attacker
    pays_back: physical
    priority: -5
    flags: [contact, no-copy, no-assist, no-me-first, no-metronome, no-mirror]
    description: Returns double the damage of a physical attack taken this turn. Goes last.
    hooks:
      - {when: attacking, set: {damage: {times: 2, of: damage-taken}}}
      - {when: using, unless: {was_hit_by: [physical]}, block: true}
  Double Hit: {type: normal, category: physical, power: 35, accuracy: 90, pp: 10, hits: 2, flags: [contact]}
  Double Iron Bash: {type: steel, category: physical, power: 60, pp: 5, hits: 2, flags: [contact, punch, no-metronome], effects: [{chance: 30, inflict: flinch}]}
  Double Kick: {type: fighting, category: physical, power: 30, pp: 30, hits: 2, flags: [contact]}
  Double Slap: {type: normal, category: physical, power: 15, accuracy: 85, pp: 10, hits: 2-5, flags: [contact]}
  Dragon Darts: {type: dragon, category: physical, power: 50, pp: 10, reach: split, hits: 2}
  Dragon Rage: {type: dragon, category: special, pp: 10, hooks: [{when: attacking, set: {damage: 40}}]}
  Dual Chop: {type: dragon, category: physical, power: 40, accuracy: 90, pp: 15, hits: 2, flags: [contact]}
  Dual Wingbeat: {type: flying, category: physical, power: 40, accuracy: 90, pp: 10, hits: 2, flags: [contact]}
  Endeavor:
    type: normal
    category: physical
    pp: 5
    flags: [contact, only-once]
    description: Cuts the target's HP to the user's.
    hooks:
      - {when: attacking, set: {damage: {of: hp-lead, whose: foe}}}
      - {when: aiming, order: 50, if: {at_least: {hp-lead: 0}}, block: true}
  Final Gambit:
    type: fighting
    category: special
    pp: 5
    flags: [only-once, no-mirror]
    description: The user faints, and deals as much damage as it had HP.
    effects: [{user: {faint: true}}]
    hooks:
      - {when: attacking, set: {damage: {of: hp}}}
      - {when: taking-damage, watch: foe, order: 1, if: {by: attack}, faint: true} # It falls before its target does.
  Fissure:
    type: ground
    category: physical
    accuracy: 30
    pp: 5
    flags: [one-hit]
    description: Knocks the target out. 1% more accurate for each level above it, and useless against a higher level.
    hooks:
      - {when: aiming, order: 50, if: [{foe: {at_least: {level-lead: 1}}}], block: true}
      - {when: attacking, set: {accuracy: {of: level-lead, plus: 30}}}
      - {when: attacking, set: {damage: {of: max-hp, whose: foe}}}
  Fury Attack: {type: normal, category: physical, power: 15, accuracy: 85, pp: 20, hits: 2-5, flags: [contact]}
  Fury Swipes: {type: normal, category: physical, power: 18, accuracy: 80, pp: 15, hits: 2-5, flags: [contact]}
  Gear Grind: {type: steel, category: physical, power: 50, accuracy: 85, pp: 15, hits: 2, flags: [contact]}
  Guillotine:
    type: normal
    category: physical
    accuracy: 30
    pp: 5
    flags: [contact, one-hit]
    description: Knocks the target out. 1% more accurate for each level above it, and useless against a higher level.
    hooks:
      - {when: aiming, order: 50, if: [{foe: {at_least: {level-lead: 1}}}], block: true}
      - {when: attacking, set: {accuracy: {of: level-lead, plus: 30}}}
      - {when: attacking, set: {damage: {of: max-hp, whose: foe}}}
  Horn Drill:
    type: normal
    category: physical
    accuracy: 30
    pp: 5
    flags: [contact, one-hit]
    description: Knocks the target out. 1% more accurate for each level above it, and useless against a higher level.
    hooks:
      - {when: aiming, order: 50, if: [{foe: {at_least: {level-lead: 1}}}], block: true}
      - {when: attacking, set: {accuracy: {of: level-lead, plus: 30}}}
      - {when: attacking, set: {damage: {of: max-hp, whose: foe}}}
  Icicle Spear: {type: ice, category: physical, power: 25, pp: 30, hits: 2-5}
  Metal Burst:
    type: steel
    category: physical
    pp: 10
    reach: attacker
    flags: [no-me-first]
    description: Returns 1.5× the damage of the last attack taken this turn.
    hooks:
      - {when: attacking, set: {damage: {times: 1.5, of: damage-taken}}}
      - {when: using, unless: {was_hit_by: [physical, special]}, block: true}
  Mirror Coat:
    type: psychic
    category: special
    pp: 20
    reach: attacker
    pays_back: special
    flags: [no-copy, no-assist, no-me-first, no-metronome, no-mirror]
    priority: -5
    description: Returns double the damage of a special attack taken this turn. Goes last.
    hooks:
      - {when: attacking, set: {damage: {times: 2, of: damage-taken}}}
      - {when: using, unless: {was_hit_by: [special]}, block: true}
  Natures Madness:
    name: Nature's Madness
    type: fairy
    category: special
    accuracy: 90
    pp: 10
    flags: [no-metronome]
    hooks: [{when: attacking, set: {damage: {times: 1/2, of: hp, whose: foe}}}]
  Night Shade: {type: ghost, category: special, pp: 15, hooks: [{when: attacking, set: {damage: {of: level}}}]}
  Pin Missile: {type: bug, category: physical, power: 25, accuracy: 95, pp: 20, hits: 2-5}
  Psywave:
    type: psychic
    category: special
    pp: 15
    description: Deals from half to one and a half times the user's level.
    hooks: [{when: attacking, set: {damage: {of: level, per: spread-roll}}}]
  Rock Blast: {type: rock, category: physical, power: 25, accuracy: 90, pp: 10, hits: 2-5, flags: [bullet]}
  Scale Shot: {type: dragon, category: physical, power: 25, accuracy: 90, pp: 20, hits: 2-5, hooks: [{when: succeeded, order: 1, stages: {defense: -1, speed: 1}}]}
  Seismic Toss: {type: fighting, category: physical, pp: 20, flags: [contact], hooks: [{when: attacking, set: {damage: {of: level}}}]}
  Sheer Cold:
    type: ice
    category: special
    accuracy: 30
    pp: 5
    flags: [one-hit]
    description: Knocks the target out. 1% more accurate for each level above it, and useless against a higher level.
    hooks:
      - {when: aiming, order: 50, if: [{foe: {at_least: {level-lead: 1}}}, {foe: {type: ice}}], block: true}
      - {when: attacking, set: {accuracy: {of: level-lead, plus: 20}}}
      - {when: attacking, if: {type: ice}, set: {accuracy: {of: level-lead, plus: 30}}}
      - {when: attacking, set: {damage: {of: max-hp, whose: foe}}}
  Sonic Boom: {type: normal, category: special, accuracy: 90, pp: 20, hooks: [{when: attacking, set: {damage: 20}}]}
  Spike Cannon: {type: normal, category: physical, power: 20, pp: 15, hits: 2-5}
  Super Fang: {type: normal, category: physical, accuracy: 90, pp: 10, flags: [contact], hooks: [{when: attacking, set: {damage: {times: 1/2, of: hp, whose: foe}}}]}
  Surging Strikes: {type: water, category: physical, power: 25, pp: 5, critical: 3, hits: 3, flags: [contact, punch, no-metronome]}
  Synchronoise: {type: psychic, category: special, power: 120, pp: 10, reach: all-others, flags: [spread], description: Works only on a target that shares a type with the user., hooks: [{when: aiming, order: 50, if: {shares_type: false}, block: true}]}
  Tail Slap: {type: normal, category: physical, power: 25, accuracy: 85, pp: 10, hits: 2-5, flags: [contact]}
  Triple Axel:
    type: ice
    category: physical
    power: 20
    accuracy: 90
    pp: 10
    hits: 3
    each_hit_can_miss: true
    ignore: [uneven-accuracy]
    description: Hits up to three times, each time harder, and stops at a miss.
    flags: [contact]
    hooks: [{when: attacking, set: {power: {times: 20, of: hit-number}}}]
  Triple Kick:
    type: fighting
    category: physical
    power: 10
    accuracy: 90
    pp: 10
    hits: 3
    each_hit_can_miss: true
    ignore: [uneven-accuracy]
    description: Hits up to three times, each time harder, and stops at a miss.
    flags: [contact]
    hooks: [{when: attacking, set: {power: {times: 10, of: hit-number}}}]
  Twineedle: {type: bug, category: physical, power: 25, pp: 20, hits: 2, effects: [{chance: 20, inflict: poison}]}
  Water Shuriken: {type: water, category: special, power: 15, pp: 20, priority: 1, hits: 2-5}
