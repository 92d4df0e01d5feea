# Attacks whose power, type or success depends on the situation.
moves:
  Belch:
    type: poison
    category: special
    power: 120
    accuracy: 90
    pp: 10
    flags: [no-sleep-talk, no-copy]
    description: Can be used only once the user has eaten a berry.
    hooks: [{when: choosing, if: {ate_berry: false}, block: true}, {when: using, unless: {ate_berry: true}, block: true}]
  Blizzard:
    type: ice
    category: special
    power: 110
    accuracy: 70
    pp: 5
    flags: [spread]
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
  Fishious Rend:
    type: water
    category: physical
    power: 85
    pp: 10
    flags: [contact, bite]
    hooks:
      - {when: attacking, if: [{foe: {will_move: true}}, {foe: {just_entered: true}}], set: {power: {times: 2, of: power}}}
  Revenge:
    type: fighting
    category: physical
    power: 60
    pp: 10
    priority: -4
    flags: [contact]
    hooks: [{when: attacking, if: {at_least: {damage-taken: 1}, foe: {just_entered: false}}, set: {power: {times: 2, of: power}}}]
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
  Avalanche:
    type: ice
    category: physical
    power: 60
    pp: 10
    priority: -4
    flags: [contact]
    hooks: [{when: attacking, if: {at_least: {damage-taken: 1}, foe: {just_entered: false}}, set: {power: {times: 2, of: power}}}]
  Brine: {type: water, category: special, power: 65, pp: 10, hooks: [{when: attacking, order: 40, if: {foe: {hp_at_most: 1/2}}, multiply: {power: 2}}]}
  Dragon Energy:
    type: dragon
    category: special
    power: 150
    pp: 5
    flags: [spread]
    description: The less HP the user has, the less power.
    hooks: [{when: attacking, set: {power: {times: 150, of: hp-share}}}]
  Dream Eater: {type: psychic, category: special, power: 100, pp: 15, drain: 1/2, hooks: [{when: aiming, order: 50, unless: {foe: {has: sleep}}, block: true}]}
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
    flags: [spread]
    description: The less HP the user has, the less power.
    hooks: [{when: attacking, set: {power: {times: 150, of: hp-share}}}]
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
    hooks: [{when: using, unless: {first_move: true}, block: true}]
  False Swipe:
    type: normal
    category: physical
    power: 40
    pp: 40
    flags: [contact]
    description: Leaves the target at least 1 HP.
    hooks: [{when: taking-damage, watch: foe, order: 30, if: {by: attack}, endure: true}]
  Fell Stinger: {type: bug, category: physical, power: 50, pp: 25, flags: [contact], hooks: [{when: succeeded, if: {foe: {fainted: true}}, stages: {attack: 3}}]}
  First Impression: {type: bug, category: physical, power: 90, pp: 10, priority: 2, flags: [contact], hooks: [{when: using, unless: {first_move: true}, block: true}]}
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
    flags: [contact, punch, no-sleep-talk, no-copy]
    hooks:
      - {when: before-move, order: 2, end: flinch}
      - {when: before-move, order: 50, if: {was_hit_by: [physical, special]}, block: true, say: "{target} loses its focus!"}
  Freeze-Dry: {type: ice, category: special, power: 70, pp: 20, effects: [{chance: 10, inflict: freeze}], against: {water: 2}}
  Fury Cutter:
    type: bug
    category: physical
    power: 40
    accuracy: 95
    pp: 20
    flags: [contact]
    description: Twice the power for each use in a row, up to 160.
    hooks:
      - {when: landing, start: cutting-streak}
      - {when: attacking, if: {has: cutting-streak}, set: {power: {of: count, count_of: cutting-streak, steps: {1: 40, 2: 80, 3: 160}}}}
  Grass Knot:
    type: grass
    category: special
    pp: 20
    flags: [contact]
    description: "The heavier the target, the more power: from 20 to 120."
    hooks:
      - {when: attacking, set: {power: {of: weight, whose: foe, steps: {0: 20, 10: 40, 25: 60, 50: 80, 100: 100, 200: 120}}}}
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
  Hex: {type: ghost, category: special, power: 65, pp: 10, hooks: [{when: attacking, if: {foe: {has_status: true}}, set: {power: {times: 2, of: power}}}]}
  Hurricane:
    type: flying
    category: special
    power: 110
    accuracy: 70
    pp: 10
    effects: [{chance: 30, inflict: confusion}]
    hooks:
      - {when: attacking, if: {during: rain}, ignore: [accuracy]}
      - {when: attacking, order: 1, if: {during: sun}, multiply: {accuracy: 5/7}, alone: true}
  Last Resort: {type: normal, category: physical, power: 140, pp: 5, flags: [contact], hooks: [{when: using, unless: {used_other_moves: true}, block: true}]}
  Low Kick:
    type: fighting
    category: physical
    pp: 20
    flags: [contact]
    description: "The heavier the target, the more power: from 20 to 120."
    hooks:
      - {when: attacking, set: {power: {of: weight, whose: foe, steps: {0: 20, 10: 40, 25: 60, 50: 80, 100: 100, 200: 120}}}}
  Payback:
    type: dark
    category: physical
    power: 50
    pp: 10
    flags: [contact]
    description: Double power if the target has already used its move.
    hooks: [{when: attacking, if: {foe: {will_move: false, just_entered: false}}, set: {power: {times: 2, of: power}}}]
  Power Trip:
    type: dark
    category: physical
    power: 20
    pp: 10
    flags: [contact]
    description: 20 more power for each stage that the user has raised.
    hooks: [{when: attacking, set: {power: {times: 20, of: raised-stages, plus: 20}}}]
  Retaliate: {type: normal, category: physical, power: 70, pp: 5, flags: [contact], hooks: [{when: attacking, order: 40, if: {ally_fainted: true}, multiply: {power: 2}}]}
  Return: {type: normal, category: physical, pp: 20, flags: [contact], hooks: [{when: attacking, set: {power: {times: 2/5, of: friendship}}}]}
  Reversal:
    type: fighting
    category: physical
    pp: 15
    flags: [contact]
    description: "The less HP the user has, the more power: from 20 to 200."
    hooks:
      - {when: attacking, set: {power: {of: hp-share, steps: {0: 200, 2/48: 150, 5/48: 100, 10/48: 80, 17/48: 40, 33/48: 20}}}}
  Round: {type: normal, category: special, power: 60, pp: 15, flags: [sound]}
  Snore:
    type: normal
    category: special
    power: 50
    pp: 15
    flags: [sound, asleep]
    effects: [{chance: 30, inflict: flinch}]
    hooks: [{when: using, unless: {has: sleep}, block: true}]
  Spit Up:
    type: normal
    category: special
    pp: 10
    description: Spends the user's stockpile, for 100 power a helping.
    hooks:
      - {when: using, unless: {has: stockpiled}, block: true}
      - {when: attacking, set: {power: {times: 100, of: count, count_of: stockpiled}}}
      - {when: after-move, end: stockpiled}
  Splash: {type: normal, category: status, pp: 40, flags: [leaping], effects: [{say: "Nothing comes of it."}]}
  Stomping Tantrum:
    type: ground
    category: physical
    power: 75
    pp: 10
    flags: [contact]
    hooks: [{when: attacking, if: {failed_last_turn: true}, set: {power: {times: 2, of: power}}}]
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
      - {when: using, if: [{foe: {has: recharging}}], block: true}
      - {when: using, unless: {foe: {will_use: [physical, special]}}, block: true}
  Thunder:
    type: electric
    category: special
    power: 110
    accuracy: 70
    pp: 10
    effects: [{chance: 30, inflict: paralysis}]
    hooks:
      - {when: attacking, if: {during: rain}, ignore: [accuracy]}
      - {when: attacking, order: 1, if: {during: sun}, multiply: {accuracy: 5/7}, alone: true}
  Venoshock: {type: poison, category: special, power: 65, pp: 10, hooks: [{when: attacking, order: 40, if: {foe: {has: [poison, toxic]}}, multiply: {power: 2}}]}
  Water Spout:
    type: water
    category: special
    power: 150
    pp: 5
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
