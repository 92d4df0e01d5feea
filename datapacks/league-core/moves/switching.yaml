# Switching, traps and hazards.
x-driving-out: &driving-out
  description: Forces the target out, or ends the battle if it is wild and of no higher level. Priority -6.
  effects: [{if: {wild: true, at_most: {level-lead: 0}}, flee: forced}, {switch_out: random}]

moves:
  Anchor Shot: {type: steel, category: physical, power: 80, pp: 20, flags: [contact], effects: [{chance: 100, inflict: trapped}]}
  Baton Pass: {type: normal, category: status, pp: 40, flags: [no-mirror], effects: [{user: {switch_out: passing}}]}
  Bind: {type: normal, category: physical, power: 15, accuracy: 85, pp: 20, flags: [contact], effects: [{inflict: bound}]}
  Block: {type: normal, category: status, never_misses: true, pp: 5, flags: [unblockable, reflectable], effects: [{inflict: trapped}]}
  Circle Throw: {type: fighting, category: physical, power: 60, accuracy: 90, pp: 10, priority: -6, flags: [contact, no-copy, no-assist], <<: *driving-out}
  Clamp: {type: water, category: physical, power: 35, accuracy: 85, pp: 15, flags: [contact], effects: [{inflict: bound}]}
  Defog:
    type: flying
    category: status
    never_misses: true
    pp: 15
    flags: [reflectable]
    ignore: [decoys]
    description: Lowers evasion by 1, and clears the target's screens, all hazards and the terrain.
    effects:
      - {unless: {has: substitute}, stages: {evasion: -1}}
      - {if: {has: substitute, user: {ability: infiltrator}}, stages: {evasion: -1}}
      - {end: [stealth-rock, spikes, toxic-spikes, sticky-web, reflect, light-screen, aurora-veil, safeguard, mist]}
      - {user: {end: [stealth-rock, spikes, toxic-spikes, sticky-web], end_kind: terrain}}
  Dragon Tail: {type: dragon, category: physical, power: 60, accuracy: 90, pp: 10, priority: -6, flags: [contact, no-copy, no-assist], <<: *driving-out}
  Fire Spin: {type: fire, category: special, power: 35, accuracy: 85, pp: 15, effects: [{inflict: bound}]}
  Flip Turn: {type: water, category: physical, power: 60, pp: 20, flags: [contact], effects: [{user: {switch_out: chosen}}]}
  Infestation: {type: bug, category: special, power: 20, pp: 20, flags: [contact], effects: [{inflict: bound}]}
  Magma Storm: {type: fire, category: special, power: 100, accuracy: 75, pp: 5, effects: [{inflict: bound}]}
  Mean Look: {type: normal, category: status, never_misses: true, pp: 5, flags: [unblockable, reflectable], effects: [{inflict: trapped}]}
  Parting Shot:
    type: dark
    category: status
    pp: 20
    flags: [sound, reflectable]
    description: Lowers the target's Attack and Sp. Atk by 1, and the user then switches out.
    effects: [{stages: {attack: -1, special_attack: -1}}, {if: {ability: mirror-armor}, user: {switch_out: chosen}}]
    hooks: [{when: succeeded, switch_out: chosen}]
  Rapid Spin:
    type: normal
    category: physical
    power: 50
    pp: 40
    flags: [contact]
    description: Raises the user's Speed by 1, frees it, and clears the hazards on its side.
    effects: [{chance: 100, user: {stages: {speed: 1}}}]
    hooks:
      - {when: succeeded, order: 1, if: {fainted: false}, end: [seeded, bound, stealth-rock, spikes, toxic-spikes, sticky-web]}
  Roar: {type: normal, category: status, never_misses: true, pp: 20, priority: -6, flags: [sound, unblockable, no-copy, reflectable, no-assist], <<: *driving-out}
  Sand Tomb: {type: ground, category: physical, power: 35, accuracy: 85, pp: 15, effects: [{inflict: bound}]}
  Snap Trap: {type: grass, category: physical, power: 35, pp: 15, flags: [contact, no-metronome], effects: [{inflict: bound}]}
  Spider Web: {type: bug, category: status, never_misses: true, pp: 10, flags: [reflectable], effects: [{inflict: trapped}]}
  Spikes: {type: ground, category: status, pp: 20, flags: [pressured, reflectable, no-mirror], description: "Foes that come in on the ground lose 1/8 to 1/4 of their max HP, by the layers.", effects: [{inflict: spikes}]}
  Spirit Shackle: {type: ghost, category: physical, power: 80, pp: 10, effects: [{chance: 100, inflict: trapped}]}
  Stealth Rock: {type: rock, category: status, pp: 20, flags: [pressured, reflectable, no-mirror], effects: [{inflict: stealth-rock}]}
  Sticky Web: {type: bug, category: status, pp: 20, flags: [reflectable, no-mirror], effects: [{inflict: sticky-web}]}
  Teleport: {type: psychic, category: status, pp: 20, flags: [no-mirror], priority: -6, description: "The user switches out, or flees if it is wild. Priority -6.", effects: [{if: {wild: true}, user: {flee: willing}}, {user: {switch_out: chosen}}]}
  Thousand Waves: {type: ground, category: physical, power: 90, pp: 10, reach: all-foes, flags: [spread, no-metronome], effects: [{if: {user: {fainted: false}}, inflict: trapped}]}
  Thunder Cage: {type: electric, category: special, power: 80, accuracy: 90, pp: 15, flags: [no-metronome], effects: [{inflict: bound}]}
  Toxic Spikes: {type: poison, category: status, pp: 20, flags: [pressured, reflectable, no-mirror], description: "Poisons foes that come in on the ground, badly with two layers.", effects: [{inflict: toxic-spikes}]}
  U-turn: {type: bug, category: physical, power: 70, pp: 20, flags: [contact], effects: [{user: {switch_out: chosen}}]}
  Volt Switch: {type: electric, category: special, power: 70, pp: 20, effects: [{user: {switch_out: chosen}}]}
  Whirlpool: {type: water, category: special, power: 35, accuracy: 85, pp: 15, effects: [{inflict: bound}]}
  Whirlwind: {type: normal, category: status, never_misses: true, pp: 20, priority: -6, flags: [unblockable, no-copy, wind, reflectable, no-assist], ignore: [decoys], <<: *driving-out}
  Wrap: {type: normal, category: physical, power: 15, accuracy: 90, pp: 20, flags: [contact], effects: [{inflict: bound}]}
  Court Change:
    type: normal
    category: status
    pp: 10
    target: field
    description: Screens, hazards and the like change sides.
    effects:
      - swap_sides: [mist, light-screen, reflect, aurora-veil, safeguard, tailwind, lucky-chant, spikes, toxic-spikes, stealth-rock, sticky-web, rainbow, sea-of-fire, swamp]
  Fairy Lock: {type: fairy, category: status, pp: 10, effects: [{start: fairy-lock}]}
  Jaw Lock:
    type: dark
    category: physical
    power: 80
    pp: 10
    flags: [contact, bite]
    description: "Neither the user nor the target can switch out."
    effects:
      - {inflict: bitten}
      - {inflict: trapped}
  Octolock: {type: fighting, category: status, pp: 15, effects: [{inflict: octolocked}], hooks: [{when: aiming, order: 50, if: {foe: {type: ghost}}, block: true}]}
