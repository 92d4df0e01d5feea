moves:
  Alluring Voice:
    type: fairy
    category: special
    power: 80
    pp: 10
    flags: [sound]
    description: "Confuses a target that had a stat raised this turn."
    effects: [{chance: 100, if: {this_turn: {raised: true}}, inflict: confusion}]
  Aqua Step: {type: water, category: physical, power: 80, pp: 10, flags: [contact, dance], effects: [{chance: 100, user: {stages: {speed: 1}}}]}
  Armor Cannon: {type: fire, category: special, power: 120, pp: 5, flags: [no-metronome], effects: [{user: {stages: {defense: -1, special_defense: -1}}}]}
  Bitter Malice: {type: ghost, category: special, power: 75, pp: 10, effects: [{chance: 100, stages: {attack: -1}}]}
  Blazing Torque:
    type: fire
    category: physical
    power: 80
    pp: 10
    flags: [no-copy, no-encore, no-sleep-talk, no-assist, no-instruct, no-me-first, no-metronome, no-mimic, no-mirror, no-sketch]
    effects: [{chance: 30, inflict: burn}]
  Chilling Water: {type: water, category: special, power: 50, pp: 20, flags: [no-metronome], effects: [{chance: 100, stages: {attack: -1}}]}
  Combat Torque:
    type: fighting
    category: physical
    power: 100
    pp: 10
    flags: [no-copy, no-encore, no-sleep-talk, no-assist, no-instruct, no-me-first, no-metronome, no-mimic, no-mirror, no-sketch]
    effects: [{chance: 30, inflict: paralysis}]
  Dire Claw: {type: poison, category: physical, power: 80, pp: 15, flags: [contact], effects: [{chance: 50, inflict_one_of: [poison, paralysis, sleep]}]}
  Esper Wing: {type: psychic, category: special, power: 80, pp: 10, critical: 1, effects: [{chance: 100, user: {stages: {speed: 1}}}]}
  Fillet Away:
    type: normal
    category: status
    pp: 10
    flags: [snatchable, no-metronome, no-mirror]
    description: Costs half of the user's max HP, and raises its Attack, Sp. Atk and Speed by 2.
    effects: [{user: {pay: 1/2, stages: {attack: 2, special_attack: 2, speed: 2}}}]
    hooks: [{when: using, order: 20, if: {hp_at_most: 1/2}, block: true}]
  Headlong Rush: {type: ground, category: physical, power: 120, pp: 5, flags: [contact, punch], effects: [{user: {stages: {defense: -1, special_defense: -1}}}]}
  Lumina Crash: {type: psychic, category: special, power: 80, pp: 10, effects: [{chance: 100, stages: {special_defense: -2}}]}
  Magical Torque:
    type: fairy
    category: physical
    power: 100
    pp: 10
    flags: [no-copy, no-encore, no-sleep-talk, no-assist, no-instruct, no-me-first, no-metronome, no-mimic, no-mirror, no-sketch]
    effects: [{chance: 30, inflict: confusion}]
  Make It Rain: {type: steel, category: special, power: 120, pp: 5, reach: all-foes, flags: [spread, no-metronome], effects: [{user: {stages: {special_attack: -1}}}]}
  Malignant Chain: {type: poison, category: special, power: 100, pp: 5, effects: [{chance: 50, inflict: toxic}]}
  Mountain Gale: {type: ice, category: physical, power: 100, accuracy: 85, pp: 10, effects: [{chance: 30, inflict: flinch}]}
  Mystical Power: {type: psychic, category: special, power: 70, accuracy: 90, pp: 10, effects: [{chance: 100, user: {stages: {special_attack: 1}}}]}
  Noxious Torque:
    type: poison
    category: physical
    power: 100
    pp: 10
    flags: [no-copy, no-encore, no-sleep-talk, no-assist, no-instruct, no-me-first, no-metronome, no-mimic, no-mirror, no-sketch]
    effects: [{chance: 30, inflict: poison}]
  Pounce: {type: bug, category: physical, power: 50, pp: 20, flags: [contact, no-metronome], effects: [{chance: 100, stages: {speed: -1}}]}
  Power Shift: {type: normal, category: status, pp: 10, flags: [snatchable, no-metronome, no-mirror], effects: [{user: {flip_stats: [attack, defense]}}]}
  Psyshield Bash: {type: psychic, category: physical, power: 70, accuracy: 90, pp: 10, flags: [contact], effects: [{chance: 100, user: {stages: {defense: 1}}}]}
  Shelter: {type: steel, category: status, pp: 10, flags: [snatchable, no-mirror], effects: [{user: {stages: {defense: 2}}}]}
  Spicy Extract: {type: grass, category: status, never_misses: true, pp: 15, flags: [reflectable, no-metronome], effects: [{stages: {attack: 2, defense: -2}}]}
  Spin Out: {type: steel, category: physical, power: 100, pp: 5, flags: [contact], effects: [{user: {stages: {speed: -2}}}]}
  Springtide Storm:
    type: fairy
    category: special
    power: 100
    accuracy: 80
    pp: 5
    reach: all-foes
    flags: [spread, wind, no-metronome]
    effects: [{chance: 30, stages: {attack: -1}}]
  Syrup Bomb: {type: grass, category: special, power: 60, accuracy: 85, pp: 10, flags: [bullet], effects: [{chance: 100, inflict: syrupy}]}
  Take Heart: {type: psychic, category: status, pp: 15, flags: [snatchable, no-mirror], effects: [{user: {stages: {special_attack: 1, special_defense: 1}, cure: self}}]}
  Tidy Up:
    type: normal
    category: status
    pp: 10
    flags: [no-metronome, no-mirror]
    description: Clears all decoys and hazards, and raises the user's Attack and Speed by 1.
    target: user
    effects:
      - {against: others, foe: {end: &clutter [substitute, stealth-rock, spikes, toxic-spikes, sticky-web]}}
      - {user: {end: *clutter, stages: {attack: 1, speed: 1}}}
  Torch Song: {type: fire, category: special, power: 80, pp: 10, flags: [sound], effects: [{chance: 100, user: {stages: {special_attack: 1}}}]}
  Trailblaze: {type: grass, category: physical, power: 50, pp: 20, flags: [contact, no-metronome], effects: [{chance: 100, user: {stages: {speed: 1}}}]}
  Triple Arrows: {type: fighting, category: physical, power: 90, pp: 10, critical: 1, effects: [{chance: 50, stages: {defense: -1}}, {chance: 30, inflict: flinch}]}
  Victory Dance: {type: fighting, category: status, pp: 10, flags: [dance, snatchable, no-mirror], effects: [{user: {stages: {attack: 1, defense: 1, speed: 1}}}]}
  Wicked Torque:
    type: dark
    category: physical
    power: 80
    pp: 10
    flags: [no-copy, no-encore, no-sleep-talk, no-assist, no-instruct, no-me-first, no-metronome, no-mimic, no-mirror, no-sketch]
    effects: [{chance: 10, inflict: sleep}]
