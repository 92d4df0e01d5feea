# Attacks whose power, type or success depends on the situation.
x-brawn: &brawn [{of: attack}, {of: special-attack}]

moves:
  Acrobatics:
    type: flying
    category: physical
    power: 55
    pp: 15
    flags: [contact]
    hooks: [{when: attacking, if: {holds: nothing}, set: {power: {times: 2, of: power}}}]
  Assurance:
    type: dark
    category: physical
    power: 60
    pp: 10
    flags: [contact]
    hooks: [{when: attacking, if: {foe: {was_hurt: true}}, set: {power: {times: 2, of: power}}}]
  Aura Wheel:
    type: electric
    category: physical
    power: 110
    pp: 10
    flags: [no-metronome]
    effects: [{chance: 100, user: {stages: {speed: 1}}}]
    description: Raises the user's Speed by 1. Only its own species can use it, and it is dark from the hangry form.
    hooks:
      - {when: using, order: 20, unless: {shape_flagged: [full-belly, hangry]}, block: true}
      - {when: attacking, order: 1, if: {shape_flagged: hangry}, set: {type: dark}}
  Avalanche:
    type: ice
    category: physical
    power: 60
    pp: 10
    priority: -4
    flags: [contact]
    hooks: [{when: attacking, if: {this_turn: {hit_by_other: true}}, set: {power: {times: 2, of: power}}}]
  Beak Blast:
    type: flying
    category: physical
    power: 100
    pp: 15
    priority: -3
    flags: [bullet, no-copy, no-sleep-talk, no-assist, no-instruct, no-me-first, no-metronome, no-mirror]
    description: Goes last. Until then, contact with the user burns the attacker.
    hooks: [{when: readying, start: heated-beak}, {when: after-move, end: heated-beak}]
  Belch:
    type: poison
    category: special
    power: 120
    accuracy: 90
    pp: 10
    flags: [no-sleep-talk, no-copy, no-assist, no-instruct, no-me-first, no-metronome, no-mirror]
    description: Can be used only once the user has eaten a berry.
    hooks: [{when: choosing, if: {ate_berry: false}, block: true}, {when: using, unless: {ate_berry: true}, block: true}]
  Blizzard:
    type: ice
    category: special
    power: 110
    accuracy: 70
    pp: 5
    reach: all-foes
    flags: [spread, wind]
    effects: [{chance: 10, inflict: freeze}]
    hooks: [{when: attacking, if: {during: hail}, ignore: [accuracy]}]
  Bolt Beak:
    type: electric
    category: physical
    power: 85
    pp: 10
    flags: [contact]
    hooks:
      - {when: attacking, if: [{foe: {will_move: true}}, {foe: {just_entered: true}}], set: {power: {times: 2, of: power}}}
  Brine: {type: water, category: special, power: 65, pp: 10, hooks: [{when: attacking, order: 40, if: {foe: {hp_at_most: 1/2}}, multiply: {power: 2}}]}
  Burn Up:
    type: fire
    category: special
    power: 130
    pp: 5
    flags: [thaws-user]
    description: Only a fire type can use it, and it then loses that type.
    effects: [{unless: [{user: {is: terastallized}}, {user: {trait: fixed-types}}], user: {start: burnt-out, end: [overgrown, haunted]}}]
    hooks: [{when: using, order: 20, unless: {type: fire}, user: {start: excused}, block: true}]
  Crush Grip:
    type: normal
    category: physical
    pp: 5
    flags: [contact]
    description: "The more HP the target has, the more power: up to 120."
    hooks: # The share of HP is rounded to 4096ths first.
      - {when: attacking, set: {power: {times: 4096, of: hp-share, whose: foe}}}
      - {when: attacking, set: {power: {times: 120, of: power, plus: 20}}}
      - {when: attacking, set: {power: {times: 1/4096, of: power}}}
  Dark Void:
    type: dark
    category: status
    accuracy: 50
    pp: 10
    reach: all-foes
    flags: [spread, reflectable]
    effects: [{inflict: sleep}]
    description: Puts the foes to sleep. Only its own species can use it.
    hooks: [{when: using, order: 20, unless: [{shape_flagged: dark-void}, {called_by: [ability, condition]}], block: true}]
  Dragon Energy:
    type: dragon
    category: special
    power: 150
    pp: 5
    reach: all-foes
    flags: [spread, no-metronome]
    description: The less HP the user has, the less power.
    hooks: [{when: attacking, set: {power: {times: 150, of: hp-share}}}]
  Dream Eater: {type: psychic, category: special, power: 100, pp: 15, flags: [healing], drain: 1/2, hooks: [{when: aiming, order: 50, unless: {foe: {has: sleep}}, block: true}]}
  Echoed Voice:
    type: normal
    category: special
    power: 40
    pp: 15
    flags: [sound]
    description: 40 more power for each turn in a row that it is used, up to 200.
    hooks:
      - {when: using, order: 20, start: echo}
      - {when: attacking, if: {during: echo}, set: {power: {times: 40, of: count, count_of: echo, at_most: 200}}}
  Electro Ball:
    type: electric
    category: special
    pp: 10
    flags: [bullet]
    description: "The faster the user is than the target, the more power: from 40 to 150."
    hooks: [{when: attacking, set: {power: {of: speed-ratio, steps: {0: 40, 1: 60, 2: 80, 3: 120, 4: 150}}}}]
  Eruption:
    type: fire
    category: special
    power: 150
    pp: 5
    reach: all-foes
    flags: [spread]
    description: The less HP the user has, the less power.
    hooks: [{when: attacking, set: {power: {times: 150, of: hp-share}}}]
  Expanding Force:
    type: psychic
    category: special
    power: 80
    pp: 10
    description: On Psychic Terrain, a grounded user hits both foes with it, at 1.5× power.
    hooks: [{when: attacking, order: 40, if: {during: psychic-terrain, on_ground: true}, set: {reach: all-foes}, multiply: {power: 1.5}}]
  Facade:
    type: normal
    category: physical
    power: 70
    pp: 20
    flags: [contact]
    hooks: [{when: attacking, order: 40, if: {has: [burn, poison, toxic, paralysis]}, multiply: {power: 2}}]
  Fake Out:
    type: normal
    category: physical
    power: 40
    pp: 10
    priority: 3
    flags: [contact]
    effects: [{chance: 100, inflict: flinch}]
    hooks: &only-at-first [{when: using, if: [{first_move: false}, {called_by: move, move_is: last-used}], block: true}]
  False Swipe:
    type: normal
    category: physical
    power: 40
    pp: 40
    flags: [contact]
    description: Leaves the target at least 1 HP.
    hooks: [{when: taking-damage, watch: foe, order: 30, if: {by: attack}, endure: true}]
  Fell Stinger: {type: bug, category: physical, power: 50, pp: 25, flags: [contact], hooks: [{when: succeeded, if: {foe: {fainted: true}}, stages: {attack: 3}}]}
  First Impression: {type: bug, category: physical, power: 90, pp: 10, priority: 2, flags: [contact], hooks: *only-at-first}
  Fishious Rend:
    type: water
    category: physical
    power: 85
    pp: 10
    flags: [contact, bite]
    hooks:
      - {when: attacking, if: [{foe: {will_move: true}}, {foe: {just_entered: true}}], set: {power: {times: 2, of: power}}}
  Flail:
    type: normal
    category: physical
    pp: 15
    flags: [contact]
    description: "The less HP the user has, the more power: from 20 to 200."
    hooks:
      - {when: attacking, set: {power: {of: hp-share, steps: {0: 200, 2/48: 150, 5/48: 100, 10/48: 80, 17/48: 40, 33/48: 20}}}}
  Focus Punch:
    type: fighting
    category: physical
    power: 150
    pp: 20
    priority: -3
    flags: [contact, punch, no-sleep-talk, no-copy, no-assist, no-instruct, no-me-first, no-metronome, no-mirror]
    hooks:
      - {when: before-move, order: 2, end: flinch}
      - {when: before-move, order: 50, if: [{was_hit_by: [physical, special]}, {doubles: true, was_hit_by: status}], block: true, say: "{target} loses its focus!"}
  Freeze-Dry: {type: ice, category: special, power: 70, pp: 20, effects: [{chance: 10, inflict: freeze}], against: {water: 2}}
  Frustration:
    type: normal
    category: physical
    pp: 20
    flags: [contact]
    description: "The less friendship the user has, the more power: up to 102."
    hooks: [{when: attacking, set: {power: {times: 2/5, of: friendship-lacking}}}]
  Fury Cutter:
    type: bug
    category: physical
    power: 40
    accuracy: 95
    pp: 20
    flags: [contact, slicing]
    description: Twice the power for each use in a row, up to 160.
    hooks:
      - {when: landing, start: cutting-streak}
      - {when: attacking, if: {has: cutting-streak}, set: {power: {of: count, count_of: cutting-streak, steps: {1: 40, 2: 80, 3: 160}}}}
  Fusion Bolt:
    type: electric
    category: physical
    power: 100
    pp: 5
    description: Twice the power straight after Fusion Flare.
    hooks: [{when: attacking, order: 40, if: {during: fusion-heat}, multiply: {power: 2}}, {when: succeeded, start: fusion-charge}]
  Fusion Flare:
    type: fire
    category: special
    power: 100
    pp: 5
    flags: [thaws-user]
    description: Twice the power straight after Fusion Bolt.
    hooks: [{when: attacking, order: 40, if: {during: fusion-charge}, multiply: {power: 2}}, {when: succeeded, start: fusion-heat}]
  Grass Knot:
    type: grass
    category: special
    pp: 20
    flags: [contact]
    description: "The heavier the target, the more power: from 20 to 120."
    hooks:
      - {when: attacking, set: {power: {of: weight, whose: foe, steps: {0: 20, 10: 40, 25: 60, 50: 80, 100: 100, 200: 120}}}}
  Grassy Glide:
    type: grass
    category: physical
    power: 70
    pp: 20
    flags: [contact]
    hooks: [{when: attacking, if: {during: grassy-terrain, on_ground: true}, add: {priority: 1}}]
  Gyro Ball:
    type: steel
    category: physical
    pp: 5
    flags: [contact, bullet]
    description: "The slower the user is than the target, the more power: up to 150."
    hooks: [{when: attacking, set: {power: {times: 25, of: speed-ratio, whose: foe, plus: 1, at_most: 150}}}]
  Heat Crash:
    type: fire
    category: physical
    pp: 10
    flags: [contact, stomping]
    description: "The more the user outweighs the target, the more power: from 40 to 120."
    hooks: [{when: attacking, set: {power: {of: weight-ratio, steps: {0: 40, 2: 60, 3: 80, 4: 100, 5: 120}}}}]
  Heavy Slam:
    type: steel
    category: physical
    pp: 10
    flags: [contact, stomping]
    description: "The more the user outweighs the target, the more power: from 40 to 120."
    hooks: [{when: attacking, set: {power: {of: weight-ratio, steps: {0: 40, 2: 60, 3: 80, 4: 100, 5: 120}}}}]
  Hex: {type: ghost, category: special, power: 65, pp: 10, hooks: [{when: attacking, if: [{foe: {has_status: true}}, {foe: {has: sleep}}], set: {power: {times: 2, of: power}}}]}
  Hidden Power:
    type: normal
    category: special
    power: 60
    pp: 15
    description: Its type depends on which of the user's IVs are odd.
    hooks:
      - {when: attacking, order: 1, set: {type: fighting}}
      - {when: attacking, order: 1, if: {at_least: {iv-parity: 1}}, set: {type: flying}}
      - {when: attacking, order: 1, if: {at_least: {iv-parity: 2}}, set: {type: poison}}
      - {when: attacking, order: 1, if: {at_least: {iv-parity: 3}}, set: {type: ground}}
      - {when: attacking, order: 1, if: {at_least: {iv-parity: 4}}, set: {type: rock}}
      - {when: attacking, order: 1, if: {at_least: {iv-parity: 5}}, set: {type: bug}}
      - {when: attacking, order: 1, if: {at_least: {iv-parity: 6}}, set: {type: ghost}}
      - {when: attacking, order: 1, if: {at_least: {iv-parity: 7}}, set: {type: steel}}
      - {when: attacking, order: 1, if: {at_least: {iv-parity: 8}}, set: {type: fire}}
      - {when: attacking, order: 1, if: {at_least: {iv-parity: 9}}, set: {type: water}}
      - {when: attacking, order: 1, if: {at_least: {iv-parity: 10}}, set: {type: grass}}
      - {when: attacking, order: 1, if: {at_least: {iv-parity: 11}}, set: {type: electric}}
      - {when: attacking, order: 1, if: {at_least: {iv-parity: 12}}, set: {type: psychic}}
      - {when: attacking, order: 1, if: {at_least: {iv-parity: 13}}, set: {type: ice}}
      - {when: attacking, order: 1, if: {at_least: {iv-parity: 14}}, set: {type: dragon}}
      - {when: attacking, order: 1, if: {at_least: {iv-parity: 15}}, set: {type: dark}}
  Hold Back:
    type: normal
    category: physical
    power: 40
    pp: 40
    flags: [contact]
    description: Leaves the target at least 1 HP.
    hooks: [{when: taking-damage, watch: foe, order: 30, if: {by: attack}, endure: true}]
  Hurricane:
    type: flying
    category: special
    power: 110
    accuracy: 70
    pp: 10
    flags: [wind]
    effects: [{chance: 30, inflict: confusion}]
    hooks:
      - {when: attacking, if: {foe: {during: rain}}, ignore: [accuracy]}
      - {when: attacking, order: 1, if: {foe: {during: sun}}, multiply: {accuracy: 5/7}, alone: true}
  Lash Out:
    type: dark
    category: physical
    power: 75
    pp: 5
    flags: [contact]
    hooks: [{when: attacking, order: 40, if: {this_turn: {lowered: true}}, multiply: {power: 2}}]
  Last Resort: {type: normal, category: physical, power: 140, pp: 5, flags: [contact], hooks: [{when: using, unless: {used_other_moves: true}, block: true}]}
  Low Kick:
    type: fighting
    category: physical
    pp: 20
    flags: [contact]
    description: "The heavier the target, the more power: from 20 to 120."
    hooks:
      - {when: attacking, set: {power: {of: weight, whose: foe, steps: {0: 20, 10: 40, 25: 60, 50: 80, 100: 100, 200: 120}}}}
  Magnitude:
    type: ground
    category: physical
    pp: 30
    reach: all-others
    flags: [spread]
    ignore: [varying-power]
    description: Its power is rolled, from 10 to 150.
    hooks: [{when: attacking, set: {power: {of: roll, steps: {0: 10, 5: 30, 15: 50, 35: 70, 65: 90, 85: 110, 95: 150}}}}]
  Payback:
    type: dark
    category: physical
    power: 50
    pp: 10
    flags: [contact]
    description: Double power if the target has already used its move.
    hooks: [{when: attacking, if: {foe: {will_move: false, just_entered: false}}, set: {power: {times: 2, of: power}}}]
  Photon Geyser:
    type: psychic
    category: special
    power: 100
    pp: 5
    flags: [no-metronome]
    ignore: [abilities]
    description: Ignores abilities, and is physical if the user's Attack is above its Sp. Atk.
    hooks: [{when: attacking, order: 1, if: {above: *brawn}, set: {category: physical}}]
  Power Trip:
    type: dark
    category: physical
    power: 20
    pp: 10
    flags: [contact]
    description: 20 more power for each stage that the user has raised.
    hooks: [{when: attacking, set: {power: {times: 20, of: raised-stages, plus: 20}}}]
  Pursuit:
    type: dark
    category: physical
    power: 40
    pp: 20
    flags: [contact]
    description: A foe that is called back is hit first, at twice the power and without fail.
    hooks:
      - {when: readying, start: pursuing}
      - {when: attacking, if: {foe: {is: withdrawing}}, ignore: [accuracy], set: {power: {times: 2, of: power}}}
  Retaliate: {type: normal, category: physical, power: 70, pp: 5, flags: [contact], hooks: [{when: attacking, order: 40, if: {ally_fainted: true}, multiply: {power: 2}}]}
  Return: {type: normal, category: physical, pp: 20, flags: [contact], hooks: [{when: attacking, set: {power: {times: 2/5, of: friendship}}}]}
  Revelation Dance:
    type: normal
    category: special
    power: 90
    pp: 15
    flags: [dance]
    description: "Its type is the user's first."
    hooks: [{when: attacking, order: 1, set: {type_from: first-type}}]
  Revenge:
    type: fighting
    category: physical
    power: 60
    pp: 10
    priority: -4
    flags: [contact]
    hooks: [{when: attacking, if: {this_turn: {hit_by_other: true}}, set: {power: {times: 2, of: power}}}]
  Reversal:
    type: fighting
    category: physical
    pp: 15
    flags: [contact]
    description: "The less HP the user has, the more power: from 20 to 200."
    hooks:
      - {when: attacking, set: {power: {of: hp-share, steps: {0: 200, 2/48: 150, 5/48: 100, 10/48: 80, 17/48: 40, 33/48: 20}}}}
  Rising Voltage:
    type: electric
    category: special
    power: 70
    pp: 20
    hooks: [{when: attacking, if: {during: electric-terrain, foe: {on_ground: true}}, set: {power: {times: 2, of: power}}}]
  Secret Power:
    type: normal
    category: physical
    power: 70
    pp: 20
    description: 30% chance to paralyse. A terrain gives it another side effect.
    effects:
      - {chance: 30, unless: {during: [grassy-terrain, misty-terrain, psychic-terrain]}, inflict: paralysis}
      - {chance: 30, if: {during: grassy-terrain}, inflict: sleep}
      - {chance: 30, if: {during: misty-terrain}, stages: {special_attack: -1}}
      - {chance: 30, if: {during: psychic-terrain}, stages: {speed: -1}}
  Shell Side Arm:
    type: poison
    category: special
    power: 90
    pp: 10
    effects: [{chance: 20, inflict: poison}]
    description: 20% chance to poison. It is physical, and makes contact, if that would deal more.
    hooks:
      - when: attacking
        order: 1
        against: others
        if: [{foe: {is: picked}, at_least: {physical-lead: 1}}, {foe: {is: picked}, at_least: {physical-lead: 0}, at_most: {roll: 49}}]
        set: {category: physical, flag: contact}
  Shell Trap:
    type: fire
    category: special
    power: 150
    pp: 5
    priority: -3
    reach: all-foes
    flags: [spread, no-copy, no-sleep-talk, no-assist, no-instruct, no-me-first, no-metronome, no-mirror]
    description: Works only if a foe's physical attack hits the user first, and then at once.
    hooks:
      - {when: readying, start: shell-trap}
      - {when: using, order: 20, if: {count_of: shell-trap, at_most: {count: 1}}, user: {start: excused}, block: true}
  Snore:
    type: normal
    category: special
    power: 50
    pp: 15
    flags: [sound, asleep, no-metronome]
    effects: [{chance: 30, inflict: flinch}]
    hooks: [{when: using, unless: {has: sleep}, block: true}]
  Spit Up:
    type: normal
    category: special
    pp: 10
    flags: [no-mirror]
    description: Spends the user's stockpile, for 100 power a helping.
    hooks:
      - {when: using, unless: {has: stockpiled}, block: true}
      - {when: attacking, set: {power: {times: 100, of: count, count_of: stockpiled}}}
      - {when: after-move, end: stockpiled}
  Splash: {type: normal, category: status, pp: 40, flags: [leaping, no-mirror], effects: [{say: "Nothing comes of it."}]}
  Stomping Tantrum:
    type: ground
    category: physical
    power: 75
    pp: 10
    flags: [contact]
    description: Twice the power if the user's last move failed.
    hooks: [{when: attacking, if: {failed_last_turn: true}, unless: {has: excused}, set: {power: {times: 2, of: power}}}]
  Stored Power:
    type: psychic
    category: special
    power: 20
    pp: 10
    description: 20 more power for each stage that the user has raised.
    hooks: [{when: attacking, set: {power: {times: 20, of: raised-stages, plus: 20}}}]
  Sucker Punch:
    type: dark
    category: physical
    power: 70
    pp: 5
    priority: 1
    flags: [contact]
    description: Fails unless the target is about to attack. Priority +1.
    hooks:
      - {when: using, order: 20, if: [{foe: {has: recharging}}], block: true}
      - {when: using, order: 20, unless: [{foe: {will_use: [physical, special]}}, {foe: {will_use_move: me-first}}], block: true}
  Terrain Pulse:
    type: normal
    category: special
    power: 50
    pp: 10
    flags: [pulse]
    description: On a terrain, a grounded user gives it twice the power and the terrain's type.
    hooks:
      - {when: attacking, order: 1, if: {during: electric-terrain, on_ground: true}, set: {type: electric, power: 100}}
      - {when: attacking, order: 1, if: {during: grassy-terrain, on_ground: true}, set: {type: grass, power: 100}}
      - {when: attacking, order: 1, if: {during: misty-terrain, on_ground: true}, set: {type: fairy, power: 100}}
      - {when: attacking, order: 1, if: {during: psychic-terrain, on_ground: true}, set: {type: psychic, power: 100}}
  Thunder:
    type: electric
    category: special
    power: 110
    accuracy: 70
    pp: 10
    effects: [{chance: 30, inflict: paralysis}]
    hooks:
      - {when: attacking, if: {foe: {during: rain}}, ignore: [accuracy]}
      - {when: attacking, order: 1, if: {foe: {during: sun}}, multiply: {accuracy: 5/7}, alone: true}
  Trump Card:
    type: normal
    category: special
    never_misses: true
    pp: 5
    flags: [contact]
    description: "The less PP it has left, the more power: from 40 to 200."
    hooks: [{when: attacking, set: {power: {of: last-move-pp, steps: {0: 200, 1: 80, 2: 60, 3: 50, 4: 40}}}}]
  Venoshock: {type: poison, category: special, power: 65, pp: 10, hooks: [{when: attacking, order: 40, if: {foe: {has: [poison, toxic]}}, multiply: {power: 2}}]}
  Water Spout:
    type: water
    category: special
    power: 150
    pp: 5
    reach: all-foes
    flags: [spread]
    description: The less HP the user has, the less power.
    hooks: [{when: attacking, set: {power: {times: 150, of: hp-share}}}]
  Weather Ball:
    type: normal
    category: special
    power: 50
    pp: 10
    flags: [bullet]
    description: In any weather, it has twice the power and the weather's type.
    hooks:
      - {when: attacking, order: 1, if: {during: sun}, set: {type: fire, power: 100}}
      - {when: attacking, order: 1, if: {during: rain}, set: {type: water, power: 100}}
      - {when: attacking, order: 1, if: {during: sandstorm}, set: {type: rock, power: 100}}
      - {when: attacking, order: 1, if: {during: hail}, set: {type: ice, power: 100}}
  Wring Out:
    type: normal
    category: special
    pp: 5
    flags: [contact]
    description: "The more HP the target has, the more power: up to 120."
    hooks: # The share of HP is rounded to 4096ths first.
      - {when: attacking, set: {power: {times: 4096, of: hp-share, whose: foe}}}
      - {when: attacking, set: {power: {times: 120, of: power, plus: 20}}}
      - {when: attacking, set: {power: {times: 1/4096, of: power}}}
