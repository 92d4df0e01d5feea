# Draining, recoil and healing.
x-half-spent: &half-spent
  - {when: any-time, order: 1, if: {at_most: {hit-number: 1}}, damage: &half {times: 1/2, round: nearest}}
  - {when: failed, damage: *half}
  - {when: using, order: 70, unless: {any_other: {is: aimed-at}}, damage: *half}
  # A last creature that cannot afford it faints before its target does, and so loses.
  - {when: taking-damage, watch: others, order: 99, if: {by: attack, can_be_replaced: false, above: [1/2, {of: hp, minus: one}], watched: {can_be_replaced: false, above: [{of: amount}, {of: hp, minus: one}]}}, damage: *half}

x-unhurt: &unhurt {if: {hp_at_least: 1}, say: "{target} has all its HP."}
moves:
  Absorb: {type: grass, category: special, power: 20, pp: 25, flags: [healing], drain: 1/2}
  Aromatherapy: {type: grass, category: status, pp: 5, flags: [snatchable, no-mirror], effects: [{user: {cure: team}}]}
  Brave Bird: {type: flying, category: physical, power: 120, pp: 15, recoil: 33/100, flags: [contact]}
  Double-Edge: {type: normal, category: physical, power: 120, pp: 15, recoil: 33/100, flags: [contact]}
  Drain Punch: {type: fighting, category: physical, power: 75, pp: 10, drain: 1/2, flags: [contact, punch, healing]}
  Draining Kiss: {type: fairy, category: special, power: 50, pp: 10, drain: 3/4, flags: [contact, healing]}
  Explosion: {type: normal, category: physical, power: 250, pp: 5, reach: all-others, flags: [explosive, spread, only-once], hooks: [{when: using, order: 50, faint: true}]}
  Flare Blitz: {type: fire, category: physical, power: 120, pp: 15, recoil: 33/100, flags: [contact, thaws-user], effects: [{chance: 10, inflict: burn}]}
  Floral Healing: {type: fairy, category: status, never_misses: true, pp: 10, flags: [healing, reflectable, no-mirror], description: "The target regains half its max HP, or 2/3 on Grassy Terrain.", effects: [*unhurt, {unless: {during: grassy-terrain}, heal: {times: 1/2, round: up}}, {if: {during: grassy-terrain}, heal: {times: 2732/4096, round: nearest-down}}]}
  Giga Drain: {type: grass, category: special, power: 75, pp: 10, flags: [healing], drain: 1/2}
  Head Charge: {type: normal, category: physical, power: 120, pp: 15, recoil: 1/4, flags: [contact]}
  Head Smash: {type: rock, category: physical, power: 150, accuracy: 80, pp: 5, recoil: 1/2, flags: [contact]}
  Heal Bell: {type: normal, category: status, pp: 5, flags: [sound, snatchable, no-mirror], effects: [{user: {cure: team}}]}
  Heal Block: {type: psychic, category: status, pp: 15, reach: all-foes, flags: [spread, reflectable], effects: [{inflict: heal-blocked}]}
  Heal Order: {type: bug, category: status, pp: 10, flags: [healing, snatchable, no-mirror], effects: [{user: {heal: {times: 1/2, round: nearest}}}]}
  Heal Pulse:
    type: psychic
    category: status
    never_misses: true
    pp: 10
    flags: [pulse, healing, reflectable, no-mirror]
    description: The target regains half its max HP.
    effects:
      - *unhurt
      - {unless: {user: {ability: mega-launcher}}, heal: {times: 1/2, round: up}}
      - {if: {user: {ability: mega-launcher}}, heal: {times: 3/4, round: nearest-down}}
  Healing Wish: {type: psychic, category: status, pp: 10, flags: [healing, snatchable, no-mirror], description: "The user faints, and the next hurt creature to come in is fully restored.", effects: [{if: {can_be_replaced: true}, user: {start: healing-wish}}, {if: {can_be_replaced: true}, user: {faint: true}}]}
  High Jump Kick: {type: fighting, category: physical, power: 130, accuracy: 90, pp: 10, flags: [contact, leaping, crashing], hooks: [{when: failed, damage: 1/2}]}
  Horn Leech: {type: grass, category: physical, power: 75, pp: 10, drain: 1/2, flags: [contact, healing]}
  Jump Kick: {type: fighting, category: physical, power: 100, accuracy: 95, pp: 10, flags: [contact, leaping, crashing], hooks: [{when: failed, damage: 1/2}]}
  Leech Life: {type: bug, category: physical, power: 80, pp: 10, drain: 1/2, flags: [contact, healing]}
  Life Dew:
    type: water
    category: status
    pp: 10
    reach: user-and-ally
    flags: [unblockable, healing, snatchable, no-metronome, no-mirror]
    ignore: [decoys]
    description: The user and its ally regain 1/4 of their max HP.
    effects: [{heal: {times: 1/4, round: nearest}}]
  Light of Ruin: {type: fairy, category: special, power: 140, accuracy: 90, pp: 5, flags: [no-metronome], recoil: 1/2}
  Lunar Dance:
    type: psychic
    category: status
    pp: 10
    flags: [dance, healing, snatchable, no-mirror]
    description: The user faints, and the next creature to come in has its HP, status and PP restored.
    effects: [{if: {can_be_replaced: true}, user: {start: lunar-dance}}, {if: {can_be_replaced: true}, user: {faint: true}}]
  Mega Drain: {type: grass, category: special, power: 40, pp: 15, flags: [healing], drain: 1/2}
  Memento:
    type: dark
    category: status
    pp: 10
    description: The user faints, and lowers the target's Attack and Sp. Atk by 2.
    effects: [{stages: {attack: -2, special_attack: -2}, user: {faint: true}}]
    hooks: [{when: landing, if: {foe: {trait: decoy}}, block: true}]
  Milk Drink: {type: normal, category: status, pp: 10, flags: [healing, snatchable, no-mirror], effects: [{user: {heal: {times: 1/2, round: nearest}}}]}
  Mind Blown:
    type: fire
    category: special
    power: 150
    pp: 5
    reach: all-others
    flags: [explosive, spread, no-metronome]
    description: "Costs the user half its max HP, hit or miss."
    hooks: *half-spent
  Misty Explosion:
    type: fairy
    category: special
    power: 100
    pp: 5
    reach: all-others
    flags: [explosive, spread]
    hooks:
      - {when: using, order: 50, faint: true}
      - {when: attacking, order: 40, if: {during: misty-terrain, on_ground: true}, multiply: {power: 1.5}}
  Moonlight:
    type: fairy
    category: status
    pp: 5
    flags: [healing, snatchable, no-mirror]
    description: "The user regains half its max HP: 2/3 in sun, and 1/4 in other weather."
    effects:
      - *unhurt
      - {unless: {during: [sun, rain, sandstorm, hail]}, user: {heal: 1/2}}
      - {if: {during: sun}, user: {heal: {times: 2732/4096, round: nearest-down}}}
      - {if: {during: [rain, sandstorm, hail]}, user: {heal: {times: 1/4, round: nearest-down}}}
  Morning Sun:
    type: normal
    category: status
    pp: 5
    flags: [healing, snatchable, no-mirror]
    description: "The user regains half its max HP: 2/3 in sun, and 1/4 in other weather."
    effects:
      - *unhurt
      - {unless: {during: [sun, rain, sandstorm, hail]}, user: {heal: 1/2}}
      - {if: {during: sun}, user: {heal: {times: 2732/4096, round: nearest-down}}}
      - {if: {during: [rain, sandstorm, hail]}, user: {heal: {times: 1/4, round: nearest-down}}}
  Oblivion Wing: {type: flying, category: special, power: 80, pp: 10, flags: [healing], drain: 3/4}
  Pain Split: {type: normal, category: status, never_misses: true, pp: 20, effects: [{share_hp: true}]}
  Parabolic Charge: {type: electric, category: special, power: 65, pp: 20, reach: all-others, drain: 1/2, flags: [spread, healing]}
  Present:
    type: normal
    category: physical
    accuracy: 90
    pp: 15
    ignore: [varying-power]
    description: Has 40, 80 or 120 power, or one time in five heals the target by 1/4 of its max HP.
    effects: [{if: &gift {at_most: {roll: 19}}, heal: {times: 1/4, round: nearest}}]
    hooks:
      - {when: attacking, if: *gift, ignore: [damage, decoys]}
      - {when: landing, order: 30, if: {<<: *gift, foe: {hp_at_least: 1}}, block: true}
      - {when: attacking, set: {power: {of: roll, steps: {0: 40, 60: 80, 90: 120}}}}
  Recover: {type: normal, category: status, pp: 10, flags: [healing, snatchable, no-mirror], effects: [{user: {heal: {times: 1/2, round: nearest}}}]}
  Refresh: {type: normal, category: status, pp: 20, flags: [snatchable, no-mirror], effects: [{if: {has: [burn, poison, toxic, paralysis]}, user: {cure: self}}]}
  Rest:
    type: psychic
    category: status
    pp: 10
    flags: [healing, snatchable, no-mirror]
    description: The user sleeps for 2 turns, and is fully restored.
    effects: [{user: {inflict: {condition: sleep, count: 3, replace: true}, heal: 100%}}]
    hooks: [{when: using, order: 20, if: [{hp_at_least: 1}, {has: sleep}, {ability: [insomnia, vital-spirit]}], block: true}]
  Roost:
    type: flying
    category: status
    pp: 10
    flags: [healing, snatchable, no-mirror]
    description: The user regains half its max HP, and is not of the flying type for the rest of the turn.
    effects: [{unless: {hp_at_least: 1}, user: {start: roosting, heal: {times: 1/2, round: nearest}}}]
  Self-Destruct: {type: normal, category: physical, power: 200, pp: 5, reach: all-others, flags: [explosive, spread, only-once], hooks: [{when: using, order: 50, faint: true}]}
  Shore Up: {type: ground, category: status, pp: 10, flags: [healing, snatchable, no-mirror], description: "The user regains half its max HP, or 2/3 in a sandstorm.", effects: [*unhurt, {unless: {during: sandstorm}, user: {heal: 1/2}}, {if: {during: sandstorm}, user: {heal: {times: 2732/4096, round: nearest-down}}}]}
  Slack Off: {type: normal, category: status, pp: 10, flags: [healing, snatchable, no-mirror], effects: [{user: {heal: {times: 1/2, round: nearest}}}]}
  Soft-Boiled: {type: normal, category: status, pp: 10, flags: [healing, snatchable, no-mirror], effects: [{user: {heal: {times: 1/2, round: nearest}}}]}
  Steel Beam:
    type: steel
    category: special
    power: 140
    accuracy: 95
    pp: 5
    flags: [no-metronome]
    description: "Costs the user half its max HP, hit or miss."
    hooks: *half-spent
  Strength Sap:
    type: grass
    category: status
    pp: 10
    flags: [healing, reflectable]
    description: The user regains as much HP as the target has Attack, and lowers that by 1.
    effects: [{unless: {bottomed: attack}, user: {heal: {of: attack, whose: foe}}, foe: {stages: {attack: -1}}}]
    hooks: [{when: landing, if: {foe: {trait: decoy}}, block: true}]
  Struggle:
    type: normal
    category: physical
    power: 50
    never_misses: true
    pp: 1
    reach: random-foe
    flags: [contact, no-encore, no-sleep-talk, no-copy, no-assist, no-instruct, no-me-first, no-metronome, no-mimic, no-mirror, no-sketch]
    description: Used when no other move can be. It has no type, and costs the user 1/4 of its max HP.
    ignore: [types]
    hooks: [{when: succeeded, order: 1, pay: {times: 1/4, round: nearest}}]
  Submission: {type: fighting, category: physical, power: 80, accuracy: 80, pp: 20, recoil: 1/4, flags: [contact]}
  Swallow:
    type: normal
    category: status
    pp: 10
    flags: [healing, snatchable, no-mirror]
    description: Spends the user's stockpile to regain 1/4, 1/2 or all of its max HP.
    effects:
      - {if: {count_of: stockpiled, at_most: {count: 1}}, user: {heal: {times: 1/4, round: nearest-down}}}
      - {if: {count_of: stockpiled, at_least: {count: 2}, at_most: {count: 2}}, user: {heal: 1/2}}
      - {if: {count_of: stockpiled, at_least: {count: 3}}, user: {heal: 100%}}
      - {user: {end: stockpiled}}
    hooks: [{when: using, unless: {has: stockpiled}, block: true}]
  Synthesis:
    type: grass
    category: status
    pp: 5
    flags: [healing, snatchable, no-mirror]
    description: "The user regains half its max HP: 2/3 in sun, and 1/4 in other weather."
    effects:
      - *unhurt
      - {unless: {during: [sun, rain, sandstorm, hail]}, user: {heal: 1/2}}
      - {if: {during: sun}, user: {heal: {times: 2732/4096, round: nearest-down}}}
      - {if: {during: [rain, sandstorm, hail]}, user: {heal: {times: 1/4, round: nearest-down}}}
  Take Down: {type: normal, category: physical, power: 90, accuracy: 85, pp: 20, recoil: 1/4, flags: [contact]}
  Volt Tackle: {type: electric, category: physical, power: 120, pp: 15, recoil: 33/100, flags: [contact], effects: [{chance: 10, inflict: paralysis}]}
  Wild Charge: {type: electric, category: physical, power: 90, pp: 15, recoil: 1/4, flags: [contact]}
  Wish: {type: normal, category: status, pp: 10, flags: [healing, snatchable, no-mirror], description: "After the next turn, whoever is out regains half the user's max HP.", effects: [{user: {start: wish}}]}
  Wood Hammer: {type: grass, category: physical, power: 120, pp: 15, recoil: 33/100, flags: [contact]}
