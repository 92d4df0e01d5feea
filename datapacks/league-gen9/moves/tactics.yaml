x-needs-a-move: &needs-a-move {when: using, unless: {any_other: {will_move: true}}, block: true}

moves:
  Axe Kick:
    type: fighting
    category: physical
    power: 120
    accuracy: 90
    pp: 10
    flags: [contact, crashing]
    effects: [{chance: 30, inflict: {condition: confusion, count_from: {of: roll, steps: {0: 3, 33: 4, 67: 5}}}}]
    hooks: [{when: failed, damage: 1/2}]
  Bitter Blade: {type: fire, category: physical, power: 90, pp: 10, drain: 1/2, flags: [contact, healing, slicing]}
  Burning Bulwark:
    type: fire
    category: status
    pp: 10
    priority: 4
    flags: [guard, no-copy, no-assist, no-mirror]
    description: Blocks attacks this turn, and contact burns the attacker. Likely to fail if repeated.
    effects: [{user: {start: burning-guard}}, {user: {start: guard-streak}}]
    hooks: [*needs-a-move]
  Ceaseless Edge:
    type: dark
    category: physical
    power: 65
    accuracy: 90
    pp: 15
    flags: [contact, slicing]
    hooks: [{when: succeeded, order: 1, against: across, if: {fainted: false}, unless: {ability: sheer-force}, foe: {inflict: spikes}}, {when: attacking, if: {ability: sheer-force}, multiply: {power: 1.3}}]
  Chilly Reception: {type: ice, category: status, pp: 10, flags: [no-metronome, no-mirror], target: field, effects: [{start: snow}, {user: {switch_out: chosen}}]}
  Chloroblast:
    type: grass
    category: special
    power: 150
    accuracy: 95
    pp: 5
    description: Costs the user half its max HP if it hits.
    hooks: [{when: succeeded, order: 1, unless: {ability: rock-head}, damage: {times: 1/2, round: nearest}}]
  Doodle:
    type: normal
    category: status
    pp: 10
    reach: one-foe
    flags: [unblockable, no-metronome, no-mirror]
    target: foe
    description: The user and its ally take the target's ability.
    effects: [{unless: [{ability: wonder-guard}, {trait: decoy}], user: {copy_ability: true}, ally: {copy_ability: true}}]
  Dragon Cheer:
    type: dragon
    category: status
    pp: 15
    reach: ally
    flags: [unblockable, no-mirror]
    ignore: [decoys]
    description: Raises the ally's chance of a critical hit, and more for a dragon.
    effects:
      - {if: {type: dragon}, unless: {has: focused}, inflict: {condition: cheered, count: 2}}
      - {unless: [{type: dragon}, {has: focused}], inflict: cheered}
  Ice Spinner: {type: ice, category: physical, power: 80, pp: 15, flags: [contact], description: "Ends the terrain.", hooks: [{when: succeeded, order: 1, if: {fainted: false}, end_kind: terrain}]}
  Lunar Blessing:
    type: psychic
    category: status
    pp: 5
    reach: user-and-ally
    flags: [unblockable, healing, snatchable, no-mirror]
    description: The user and its ally regain 1/4 of their max HP, and lose any status.
    effects: [{heal: {times: 1/4, round: nearest-down}, cure: self}]
  Matcha Gotcha:
    type: grass
    category: special
    power: 80
    accuracy: 90
    pp: 15
    reach: all-foes
    drain: 1/2
    flags: [spread, thaws-user, thaws-target, healing]
    effects: [{chance: 20, inflict: burn}]
  Mortal Spin:
    type: poison
    category: physical
    power: 30
    pp: 15
    reach: all-foes
    flags: [contact, spread]
    effects: [{chance: 100, inflict: poison}]
    description: Poisons the foes, frees the user, and clears the hazards on its side.
    hooks: [{when: succeeded, order: 1, if: {fainted: false}, end: [seeded, bound, stealth-rock, spikes, toxic-spikes, sticky-web]}]
  Order Up:
    type: dragon
    category: physical
    power: 80
    pp: 10
    flags: [no-metronome, no-mirror]
    description: With a commander inside, it raises the user's Attack, Defense or Speed by 1.
    hooks:
      - {when: attacking, if: {ability: sheer-force}, multiply: {power: 1.3}}
      - {when: succeeded, if: {has: commanded, count_of: commanded, at_most: {count: 1}}, stages: {attack: 1}}
      - {when: succeeded, if: {count_of: commanded, at_least: {count: 2}, at_most: {count: 2}}, stages: {defense: 1}}
      - {when: succeeded, if: {count_of: commanded, at_least: {count: 3}}, stages: {speed: 1}}
  Psychic Noise: {type: psychic, category: special, power: 75, pp: 10, flags: [sound], effects: [{chance: 100, inflict: {condition: heal-blocked, turns: 2}}]}
  Revival Blessing: {type: normal, category: status, pp: 1, flags: [healing, no-metronome, no-mirror, no-sketch], effects: [{user: {revive: true}}]}
  Salt Cure: {type: rock, category: physical, power: 40, pp: 15, flags: [no-metronome], effects: [{chance: 100, inflict: salted}]}
  Shed Tail:
    type: normal
    category: status
    pp: 10
    flags: [no-metronome, no-mirror]
    description: The user pays half its max HP and switches out, leaving a decoy for its replacement.
    target: user
    effects:
      - if: {can_be_replaced: true, above: [{of: hp, minus: {of: one}}, 0.4999]}
        unless: {has: [substitute, commanded]}
        start: substitute
        user: {start: shed-tail, pay: {times: 1/2, round: up}, switch_out: chosen}
  Silk Trap:
    type: bug
    category: status
    pp: 10
    priority: 4
    flags: [guard, no-metronome, no-mirror]
    description: Blocks attacks this turn, and contact lowers the attacker's Speed by 1. Likely to fail if repeated.
    effects: [{user: {start: silken-guard}}, {user: {start: guard-streak}}]
    hooks: [*needs-a-move]
  Snowscape: {type: ice, category: status, pp: 10, flags: [no-metronome, no-mirror], effects: [{start: snow}]}
  Stone Axe:
    type: rock
    category: physical
    power: 65
    accuracy: 90
    pp: 15
    flags: [contact, slicing]
    hooks: [{when: succeeded, order: 1, against: across, if: {fainted: false}, unless: {ability: sheer-force}, foe: {inflict: stealth-rock}}, {when: attacking, if: {ability: sheer-force}, multiply: {power: 1.3}}]
  Supercell Slam: {type: electric, category: physical, power: 100, accuracy: 95, pp: 15, flags: [contact, stomping, crashing], hooks: [{when: failed, damage: 1/2}]}
  Wave Crash: {type: water, category: physical, power: 120, pp: 10, recoil: 33/100, flags: [contact]}
