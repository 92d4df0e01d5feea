# Moves for battles with two a side.
x-joined: &joined {when: attacking, if: {has: [fire-pledged, grass-pledged, water-pledged]}, ignore: [user-types], set: {power: 150}}

moves:
  After You:
    type: normal
    category: status
    pp: 15
    never_misses: true
    ignore: [decoys]
    flags: [unblockable, no-metronome, no-mirror]
    description: With two a side, the target moves next.
    effects: [{hurry: next}]
  Ally Switch:
    type: psychic
    category: status
    pp: 15
    flags: [no-mirror]
    priority: 2
    effects: [{user: {swap_positions: true}}]
  Aromatic Mist:
    type: fairy
    category: status
    never_misses: true
    pp: 20
    reach: ally
    ignore: [decoys]
    flags: [unblockable, no-mirror]
    description: Raises the ally's Sp. Def by 1.
    effects: [{stages: {special_defense: 1}}]
  Coaching:
    type: fighting
    category: status
    never_misses: true
    pp: 10
    reach: ally
    ignore: [decoys]
    flags: [unblockable, no-mirror]
    description: Raises the ally's Attack and Defense by 1.
    effects: [{stages: {attack: 1, defense: 1}}]
  Fire Pledge:
    type: fire
    category: special
    power: 80
    pp: 10
    description: With an ally's Grass Pledge it has 150 power and leaves a sea of fire, and with Water Pledge a rainbow.
    effects: [{if: {user: {has: grass-pledged}}, inflict: sea-of-fire}, {if: {user: {has: water-pledged}}, user: {start: rainbow}}]
    hooks:
      - {when: preparing, order: 4, if: {ally: {will_use_move: [grass-pledge, water-pledge]}}, ally: {start: fire-pledged, hurry: next}, block: true}
      - {when: attacking, order: 1, if: {has: water-pledged}, set: {type: water}}
      - *joined
  Follow Me:
    type: normal
    category: status
    pp: 20
    flags: [no-copy, no-assist, no-metronome, no-mirror]
    priority: 2
    description: With two a side, the foes must aim at the user this turn.
    effects: [{user: {start: luring}}]
    hooks: [{when: using, order: 20, if: {doubles: false}, block: true}]
  Grass Pledge:
    type: grass
    category: special
    power: 80
    pp: 10
    description: With an ally's Fire Pledge it has 150 power and leaves a sea of fire, and with Water Pledge a swamp.
    effects: [{if: {user: {has: fire-pledged}}, inflict: sea-of-fire}, {if: {user: {has: water-pledged}}, inflict: swamp}]
    hooks:
      - {when: preparing, order: 4, if: {ally: {will_use_move: [fire-pledge, water-pledge]}}, ally: {start: grass-pledged, hurry: next}, block: true}
      - {when: attacking, order: 1, if: {has: fire-pledged}, set: {type: fire}}
      - *joined
  Helping Hand:
    type: normal
    category: status
    never_misses: true
    pp: 20
    reach: ally
    flags: [unblockable, no-copy, no-assist, no-metronome, no-mirror]
    priority: 5
    ignore: [decoys, hiding]
    description: The ally's move this turn has 1.5× power.
    effects: [{if: [{will_move: true}, {just_entered: true}], inflict: helped}]
  Hold Hands:
    type: normal
    category: status
    never_misses: true
    pp: 40
    reach: ally
    flags: [unblockable, no-sleep-talk, no-copy, no-assist, no-instruct, no-metronome, no-mirror]
    description: It is only for show.
    effects: [{say: "{user} and {target} hold hands."}]
  Instruct:
    type: psychic
    category: status
    never_misses: true
    pp: 15
    flags: [no-instruct, no-metronome, no-mirror]
    ignore: [decoys]
    description: The target uses its last move again, at once.
    effects:
      - if: {at_least: {last-move-pp: 1}}
        unless: [{last_move_flag: no-instruct}, {last_move: [counter, mirror-coat, pursuit]}, {will_use_move: [focus-punch, beak-blast, shell-trap]}]
        pick_move: {from: own-last, in_full: true}
  Quash:
    type: dark
    category: status
    pp: 15
    flags: [no-metronome]
    description: With two a side, the target moves last.
    effects: [{hurry: last}]
  Rage Powder:
    type: bug
    category: status
    pp: 20
    priority: 2
    flags: [powder, no-copy, no-assist, no-metronome, no-mirror]
    description: With two a side, the foes must aim at the user this turn, unless powder does nothing to them.
    effects: [{user: {start: enraging}}]
    hooks: [{when: using, order: 20, if: {doubles: false}, block: true}]
  Spotlight:
    type: normal
    category: status
    never_misses: true
    pp: 15
    priority: 3
    flags: [no-copy, reflectable, no-assist, no-metronome, no-mirror]
    description: "This turn, the target's foes must aim at it."
    effects: [{if: {doubles: true}, inflict: spotlit}]
  Water Pledge:
    type: water
    category: special
    power: 80
    pp: 10
    description: With an ally's Fire Pledge it has 150 power and leaves a rainbow, and with Grass Pledge a swamp.
    effects: [{if: {user: {has: fire-pledged}}, user: {start: rainbow}}, {if: {user: {has: grass-pledged}}, inflict: swamp}]
    hooks:
      - {when: preparing, order: 4, if: {ally: {will_use_move: [fire-pledge, grass-pledge]}}, ally: {start: water-pledged, hurry: next}, block: true}
      - {when: attacking, order: 1, if: {has: grass-pledged}, set: {type: grass}}
      - *joined
  Flame Burst:
    type: fire
    category: special
    power: 70
    pp: 15
    description: The target's ally loses 1/16 of its max HP.
    effects: [{if: {is: friendly}, user: {damage: 1/16}}]
    hooks: [{when: any-time, order: 1, against: foes, if: {any_foe: {is: aimed-at}, foe: {is_not: aimed-at}}, foe: {damage: 1/16}}]
  Pollen Puff:
    type: bug
    category: special
    power: 90
    pp: 15
    flags: [bullet]
    description: Aimed at the ally, it restores half of that one's max HP instead.
    effects: [{if: {is: friendly}, heal: 1/2}]
    hooks:
      - {when: attacking, order: 1, if: {foe: {is: friendly}}, ignore: [damage, decoys]}
      - {when: landing, order: 30, if: {foe: {is: friendly, hp_at_least: 1}}, say: "{foe} has all its HP."}
      - {when: using, if: {has: heal-blocked, foe: {is: friendly}}, block: true}
  Round:
    type: normal
    category: special
    power: 60
    pp: 15
    flags: [sound]
    description: Others who chose it this turn use it next, at twice the power.
    hooks:
      - {when: preparing, against: others, if: {foe: {will_use_move: round}}, foe: {start: in-the-round, hurry: next}}
      - {when: attacking, if: {has: in-the-round}, set: {power: {times: 2, of: power}}}
