# Moves that take several turns, or land later.
moves:
  Bide:
    type: normal
    category: physical
    pp: 10
    priority: 1
    flags: [only-once, contact, no-sleep-talk, no-instruct, no-mirror]
    description: The user waits for two turns, and then returns double the damage that it took.
    reach: attacker
    never_misses: true
    ignore: [hiding, side-effects, side-effects-on-target]
    effects: [{chance: 100, say: ""}] # With a side effect ignored, nothing answers the attack once it is over.
    charge: biding
    hooks:
      - {when: charging, start: grievance}
      - {when: attacking, set: {flag: unblockable}}
      - {when: preparing, if: {count_of: grievance, at_most: {count: 0}}, end: grievance, block: true}
      - {when: attacking, set: {damage: {times: 2, of: count, count_of: grievance}}}
      - {when: after-move, unless: {has: biding}, end: grievance}
  Blast Burn: {type: fire, category: special, power: 150, accuracy: 90, pp: 5, flags: [no-instruct], effects: [{user: {start: recharging}}]}
  Bounce:
    type: flying
    category: physical
    power: 85
    accuracy: 85
    pp: 5
    flags: [contact, leaping, no-sleep-talk, only-once, no-assist, no-instruct]
    effects: [{chance: 30, inflict: paralysis}]
    charge: high-up
  Dig: {type: ground, category: physical, power: 80, pp: 10, flags: [contact, no-sleep-talk, only-once, no-assist, no-instruct], charge: underground}
  Dive: {type: water, category: physical, power: 80, pp: 10, flags: [contact, no-sleep-talk, only-once, no-assist, no-instruct], charge: underwater}
  Doom Desire: {type: steel, category: special, power: 140, pp: 5, flags: [unblockable, delayed, only-once, no-mirror], ignore: [side-effects-on-target], delay: foreseen, lands_in_full: true, description: Hits 2 turns later.}
  Eternabeam: {type: dragon, category: special, power: 160, accuracy: 90, pp: 5, flags: [no-instruct, no-metronome], effects: [{user: {start: recharging}}]}
  Fly: {type: flying, category: physical, power: 90, accuracy: 95, pp: 15, flags: [contact, leaping, no-sleep-talk, only-once, no-assist, no-instruct], charge: high-up}
  Freeze Shock:
    type: ice
    category: physical
    power: 140
    accuracy: 90
    pp: 5
    flags: [no-sleep-talk, only-once, no-instruct, no-metronome]
    effects: [{chance: 30, inflict: paralysis}]
    charge: charging
  Frenzy Plant: {type: grass, category: special, power: 150, accuracy: 90, pp: 5, flags: [no-instruct], effects: [{user: {start: recharging}}]}
  Future Sight: {type: psychic, category: special, power: 120, pp: 10, flags: [unblockable, delayed, only-once, no-mirror], ignore: [side-effects-on-target], delay: foreseen, lands_in_full: true, description: Hits 2 turns later.}
  Geomancy: {type: fairy, category: status, pp: 10, flags: [no-sleep-talk, no-instruct, no-mirror], charge: charging, effects: [{user: {stages: {special_attack: 2, special_defense: 2, speed: 2}}}]}
  Giga Impact: {type: normal, category: physical, power: 150, accuracy: 90, pp: 5, flags: [contact, no-instruct], effects: [{user: {start: recharging}}]}
  Hydro Cannon: {type: water, category: special, power: 150, accuracy: 90, pp: 5, flags: [no-instruct], effects: [{user: {start: recharging}}]}
  Hyper Beam: {type: normal, category: special, power: 150, accuracy: 90, pp: 5, flags: [no-instruct], effects: [{user: {start: recharging}}]}
  Ice Ball:
    type: ice
    category: physical
    power: 30
    accuracy: 90
    pp: 20
    flags: [contact, bullet, only-once, no-instruct]
    description: Goes on for up to 5 turns, with twice the power each time.
    hooks:
      - {when: landing, unless: {has: sleep, has_status: true}, start: rolling}
      - {when: attacking, if: {has: rolling}, set: {power: {of: count, count_of: rolling, steps: {1: 30, 2: 60, 3: 120, 4: 240, 5: 480}}}}
  Ice Burn:
    type: ice
    category: special
    power: 140
    accuracy: 90
    pp: 5
    flags: [no-sleep-talk, only-once, no-instruct, no-metronome]
    effects: [{chance: 30, inflict: burn}]
    charge: charging
  Meteor Assault: {type: fighting, category: physical, power: 150, pp: 5, flags: [no-instruct, no-metronome], effects: [{user: {start: recharging}}]}
  Meteor Beam:
    type: rock
    category: special
    power: 120
    accuracy: 90
    pp: 10
    flags: [no-sleep-talk, only-once, no-instruct]
    charge: charging
    hooks: [{when: charging, stages: {special_attack: 1}}]
  Outrage: {type: dragon, category: physical, power: 120, pp: 10, reach: random-foe, flags: [contact, no-instruct], effects: [{user: {start: rampage}}]}
  Petal Dance: {type: grass, category: special, power: 120, pp: 10, reach: random-foe, flags: [contact, dance, no-instruct], effects: [{unless: {called_by: ability}, user: {start: rampage}}]}
  Prismatic Laser: {type: psychic, category: special, power: 160, pp: 10, flags: [no-instruct], effects: [{user: {start: recharging}}]}
  Razor Wind: {type: normal, category: special, power: 80, pp: 10, reach: all-foes, critical: 1, flags: [spread, no-sleep-talk, only-once, no-instruct], charge: charging}
  Roar of Time: {type: dragon, category: special, power: 150, accuracy: 90, pp: 5, flags: [no-instruct], effects: [{user: {start: recharging}}]}
  Rock Wrecker: {type: rock, category: physical, power: 150, accuracy: 90, pp: 5, flags: [bullet, no-instruct], effects: [{user: {start: recharging}}]}
  Rollout:
    type: rock
    category: physical
    power: 30
    accuracy: 90
    pp: 20
    flags: [contact, only-once, no-instruct]
    description: Goes on for up to 5 turns, with twice the power each time.
    hooks:
      - {when: landing, unless: {has: sleep, has_status: true}, start: rolling}
      - {when: attacking, if: {has: rolling}, set: {power: {of: count, count_of: rolling, steps: {1: 30, 2: 60, 3: 120, 4: 240, 5: 480}}}}
  Skull Bash: {type: normal, category: physical, power: 130, pp: 10, flags: [contact, no-sleep-talk, only-once, no-instruct], charge: charging, hooks: [{when: charging, stages: {defense: 1}}]}
  Sky Attack:
    type: flying
    category: physical
    power: 140
    accuracy: 90
    pp: 5
    critical: 1
    flags: [no-sleep-talk, only-once, no-instruct]
    effects: [{chance: 30, inflict: flinch}]
    charge: charging
  Sky Drop:
    type: flying
    category: physical
    power: 60
    pp: 10
    flags: [contact, leaping, no-sleep-talk, only-once, no-assist, no-instruct]
    description: Carries a foe of under 200 kg out of reach, where it cannot act, and drops it next turn. A flying type lands unhurt.
    effects: [{if: {category: status}, unless: [{is: friendly}, {at_least: {weight: 200}}, {effective: none}], inflict: carried, user: {start: carrying}}]
    hooks:
      - {when: attacking, order: 9, unless: {has: carrying}, set: {category: status, without_flag: contact}, ignore: [accuracy, redirection]}
      - {when: landing, if: {category: physical}, unless: {foe: {has: carried}}, block: true}
      - {when: landing, if: {category: physical}, end: carrying, foe: {end: carried}}
      - {when: landing, if: {category: physical, foe: {type: flying}}, block: true}
      - {when: after-move, if: {category: physical}, end: carrying}
  Solar Beam:
    type: grass
    category: special
    power: 120
    pp: 10
    flags: [no-sleep-talk, only-once, no-instruct]
    description: Charges for a turn, except in sun. Half the power in other weather.
    charge: charging
    hooks:
      - {when: charging, if: {during: sun}, block: true}
      - {when: attacking, order: 40, if: {during: [rain, sandstorm, hail]}, multiply: {power: 1/2}}
  Solar Blade:
    type: grass
    category: physical
    power: 125
    pp: 10
    flags: [contact, no-sleep-talk, slicing, only-once, no-instruct]
    description: Charges for a turn, except in sun. Half the power in other weather.
    charge: charging
    hooks:
      - {when: charging, if: {during: sun}, block: true}
      - {when: attacking, order: 40, if: {during: [rain, sandstorm, hail]}, multiply: {power: 1/2}}
  Thrash: {type: normal, category: physical, power: 120, pp: 10, reach: random-foe, flags: [contact, no-instruct], effects: [{user: {start: rampage}}]}
  Uproar:
    type: normal
    category: special
    power: 90
    pp: 10
    reach: random-foe
    flags: [sound, no-sleep-talk, no-instruct]
    description: Goes on for 3 turns, in which nobody can sleep.
    effects: [{user: {start: uproar}}]
    hooks: [{when: landing, against: others, end: sleep, foe: {end: sleep}}]
