x-not-twice: &not-twice {when: choosing, if: {move_is: last-used}, block: true}
x-sure-in-rain: &sure-in-rain {when: attacking, if: {foe: {during: rain}}, ignore: [accuracy]}
x-brawn: &brawn [{of: attack}, {of: special-attack}]

moves:
  Aqua Cutter: {type: water, category: physical, power: 70, pp: 20, critical: 1, flags: [slicing]}
  Barb Barrage:
    type: poison
    category: physical
    power: 60
    pp: 10
    effects: [{chance: 50, inflict: poison}]
    hooks: [{when: attacking, order: 40, if: {foe: {has: [poison, toxic]}}, multiply: {power: 2}}]
  Bleakwind Storm:
    type: flying
    category: special
    power: 100
    accuracy: 80
    pp: 10
    reach: all-foes
    flags: [spread, wind]
    effects: [{chance: 30, stages: {speed: -1}}]
    hooks: [*sure-in-rain]
  Blood Moon: {type: normal, category: special, power: 140, pp: 5, description: "Cannot be chosen twice in a row.", hooks: [*not-twice]}
  Collision Course:
    type: fighting
    category: physical
    power: 100
    pp: 5
    flags: [contact, no-metronome]
    hooks: [{when: attacking, order: 40, if: {effective: super}, multiply: {power: 5461/4096}}]
  Comeuppance:
    type: dark
    category: physical
    pp: 10
    reach: attacker
    flags: [contact, no-me-first, no-metronome]
    description: Returns 1.5× the damage of the last attack taken this turn.
    hooks:
      - {when: attacking, set: {damage: {times: 1.5, of: damage-taken}}}
      - {when: using, unless: {was_hit_by: [physical, special]}, block: true}
  Double Shock:
    type: electric
    category: physical
    power: 120
    pp: 5
    flags: [contact, no-metronome]
    description: Only an electric type can use it, and it then loses that type.
    effects: [{unless: [{user: {is: terastallized}}, {user: {trait: fixed-types}}], user: {start: discharged, end: [overgrown, haunted]}}]
    hooks: [{when: using, order: 20, unless: {type: electric}, user: {start: excused}, block: true}]
  Electro Drift:
    type: electric
    category: special
    power: 100
    pp: 5
    flags: [contact, no-metronome]
    hooks: [{when: attacking, order: 40, if: {effective: super}, multiply: {power: 5461/4096}}]
  Electro Shot:
    type: electric
    category: special
    power: 130
    pp: 10
    flags: [no-sleep-talk, only-once, no-instruct]
    description: Raises the user's Sp. Atk by 1, and charges for a turn, except in rain.
    charge: charging
    hooks:
      - {when: charging, stages: {special_attack: 1}}
      - {when: charging, if: {during: rain}, block: true}
      - {when: attacking, if: {ability: sheer-force}, multiply: {power: 1.3}}
  Fickle Beam:
    type: dragon
    category: special
    power: 80
    pp: 5
    description: "30% chance of twice the power."
    hooks: [{when: attacking, order: 40, if: {at_most: {roll: 29}}, multiply: {power: 2}}]
  Flower Trick: {type: grass, category: physical, power: 70, never_misses: true, pp: 10, critical: 3}
  Gigaton Hammer: {type: steel, category: physical, power: 160, pp: 5, description: "Cannot be chosen twice in a row.", hooks: [*not-twice]}
  Glaive Rush: {type: dragon, category: physical, power: 120, pp: 5, flags: [contact], effects: [{user: {start: exposed}}]}
  Hard Press:
    type: steel
    category: physical
    pp: 10
    flags: [contact]
    description: "The more HP the target has, the more power: up to 100."
    hooks: # The share of HP is rounded to 4096ths first.
      - {when: attacking, set: {power: {times: 4096, of: hp-share, whose: foe}}}
      - {when: attacking, set: {power: {times: 100, of: power, plus: 20}}}
      - {when: attacking, set: {power: {times: 1/4096, of: power}}}
  Hydro Steam:
    type: water
    category: special
    power: 80
    pp: 15
    flags: [thaws-user, thaws-target]
    description: Sun makes it 1.5× as strong, in place of halving it.
    hooks: [{when: attacking, if: {during: sun}, set: {flag: sun-fed}, multiply: {raw_damage: 1.5}}]
  Hyper Drill: {type: normal, category: physical, power: 100, pp: 5, flags: [contact, unblockable, no-metronome]}
  Infernal Parade:
    type: ghost
    category: special
    power: 60
    pp: 15
    effects: [{chance: 30, inflict: burn}]
    hooks: [{when: attacking, if: [{foe: {has_status: true}}, {foe: {has: sleep}}], set: {power: {times: 2, of: power}}}]
  Ivy Cudgel:
    type: grass
    category: physical
    power: 100
    pp: 10
    critical: 1
    description: Its type is that of the user's mask.
    hooks:
      - {when: attacking, order: 1, if: {shape_flagged: wellspring-mask}, set: {type: water}}
      - {when: attacking, order: 1, if: {shape_flagged: hearthflame-mask}, set: {type: fire}}
      - {when: attacking, order: 1, if: {shape_flagged: cornerstone-mask}, set: {type: rock}}
  Jet Punch: {type: water, category: physical, power: 60, pp: 15, priority: 1, flags: [contact, punch, no-metronome]}
  Kowtow Cleave: {type: dark, category: physical, power: 85, never_misses: true, pp: 10, flags: [contact, slicing]}
  Last Respects:
    type: ghost
    category: physical
    power: 50
    pp: 10
    description: 50 more power for each time that a teammate has fainted.
    hooks: [{when: attacking, set: {power: {times: 50, of: faints, plus: 50}}}]
  Mighty Cleave: {type: rock, category: physical, power: 95, pp: 5, flags: [contact, unblockable, slicing]}
  Population Bomb: {type: normal, category: physical, power: 20, accuracy: 90, pp: 10, hits: 10, each_hit_can_miss: true, ignore: [uneven-accuracy], description: "Hits up to ten times, and stops at a miss.", flags: [contact, slicing, no-metronome]}
  Psyblade:
    type: psychic
    category: physical
    power: 80
    pp: 15
    flags: [contact, slicing]
    hooks: [{when: attacking, order: 40, if: {during: electric-terrain}, multiply: {power: 1.5}}]
  Rage Fist:
    type: ghost
    category: physical
    power: 50
    pp: 10
    flags: [contact, punch, no-metronome]
    description: 50 more power for each hit that the user has taken, up to 350.
    hooks: [{when: attacking, set: {power: {times: 50, of: times-hit, plus: 50, at_most: 350}}}]
  Raging Bull:
    type: normal
    category: physical
    power: 90
    pp: 10
    flags: [contact, no-metronome]
    description: Ends the target's screens. Its type is that of the user's breed.
    hooks:
      - {when: landing, foe: {end: [reflect, light-screen, aurora-veil]}}
      - {when: attacking, order: 1, if: {shape_flagged: combat-breed}, set: {type: fighting}}
      - {when: attacking, order: 1, if: {shape_flagged: blaze-breed}, set: {type: fire}}
      - {when: attacking, order: 1, if: {shape_flagged: aqua-breed}, set: {type: water}}
  Raging Fury: {type: fire, category: physical, power: 120, pp: 10, reach: random-foe, flags: [no-metronome], effects: [{user: {start: rampage}}]}
  Ruination: {type: dark, category: special, accuracy: 90, pp: 10, flags: [no-metronome], hooks: [{when: attacking, set: {damage: {times: 1/2, of: hp, whose: foe}}}]}
  Sandsear Storm:
    type: ground
    category: special
    power: 100
    accuracy: 80
    pp: 10
    reach: all-foes
    flags: [spread, wind]
    effects: [{chance: 20, inflict: burn}]
    hooks: [*sure-in-rain]
  Tachyon Cutter: {type: steel, category: special, power: 50, never_misses: true, pp: 10, hits: 2, flags: [slicing]}
  Temper Flare:
    type: fire
    category: physical
    power: 75
    pp: 10
    flags: [contact]
    description: Twice the power if the user's last move failed.
    hooks: [{when: attacking, if: {failed_last_turn: true}, unless: {has: excused}, set: {power: {times: 2, of: power}}}]
  Tera Blast:
    type: normal
    category: special
    power: 80
    pp: 10
    flags: [pressured]
    description: Once the user has Terastallized, it has the Tera type, and is physical if Attack is above Sp. Atk.
    effects: [{if: {move_type: stellar}, user: {stages: {attack: -1, special_attack: -1}}}]
    hooks:
      - {when: attacking, order: 6, if: {is: terastallized}, set: {type_from: tera-type, without_flag: converted}}
      - {when: attacking, order: 1, if: {is: terastallized, above: *brawn}, set: {category: physical}}
      - {when: attacking, if: {move_type: stellar}, set: {power: 100}}
  Tera Starstorm:
    type: normal
    category: special
    power: 120
    pp: 5
    flags: [no-copy, no-assist, no-metronome, no-mimic, no-sketch]
    description: From the stellar form it is stellar, hits both foes, and is physical if Attack is above Sp. Atk.
    hooks:
      - {when: attacking, order: 1, if: {flagged: stellar-form}, set: {type: stellar, reach: all-foes}}
      - {when: attacking, order: 1, if: {flagged: stellar-form, above: *brawn}, set: {category: physical}}
  Thunderclap:
    type: electric
    category: special
    power: 70
    pp: 5
    priority: 1
    description: Fails unless the target is about to attack. Priority +1.
    hooks:
      - {when: using, order: 20, if: {foe: {has: recharging}}, block: true}
      - {when: using, order: 20, unless: [{foe: {will_use: [physical, special]}}, {foe: {will_use_move: me-first}}], block: true}
  Triple Dive: {type: water, category: physical, power: 30, accuracy: 95, pp: 10, hits: 3, flags: [contact]}
  Twin Beam: {type: psychic, category: special, power: 40, pp: 10, hits: 2, flags: [no-metronome]}
  Upper Hand:
    type: fighting
    category: physical
    power: 65
    pp: 15
    priority: 3
    flags: [contact]
    effects: [{chance: 100, inflict: flinch}]
    description: Makes the target flinch. Fails unless it is about to use an attack with priority.
    hooks: [{when: using, order: 20, unless: {foe: {will_use: [physical, special], at_least: {chosen-priority: 1}}}, block: true}]
  Wildbolt Storm:
    type: electric
    category: special
    power: 100
    accuracy: 80
    pp: 10
    reach: all-foes
    flags: [spread, wind]
    effects: [{chance: 20, inflict: paralysis}]
    hooks: [*sure-in-rain]
