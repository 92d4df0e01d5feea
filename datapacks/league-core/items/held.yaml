x-lock: &lock {when: using, order: 0, if: {move_is: known}, start: choice-lock}
x-unlock: &unlock {when: entering, end: choice-lock}
x-herb: &herb {if: {at_least: {lowered-stages: 1}}, consume: true, reset_stages: lowered}

x-settled: &settled {when: any-time, unless: {is: arriving}}
x-calling: &calling {move: [assist, copycat, me-first, metronome, mirror-move, nature-power, sleep-talk]}

items:
  # Stronger attacks
  Life Orb:
    price: 4000
    suits: [physical, special, status]
    description: Its attacks deal 1.3× damage, and each costs it 1/10 of its max HP.
    hooks:
      - {when: attacking, order: 20, multiply: {damage: 5324/4096}}
      - {when: succeeded, if: {category: [physical, special]}, unless: {is: dragged}, damage: 1/10}
      - {when: failed, if: {flag: delayed}, damage: 1/10}
  Choice Band:
    price: 4000
    suits: [physical]
    description: Its physical attacks deal 1.5× damage, but it is locked into its first move.
    hooks: [{when: attacking, order: 20, if: {category: physical}, multiply: {offense: 1.5}}, *lock, *unlock]
  Choice Specs:
    price: 4000
    suits: [special]
    description: Its special attacks deal 1.5× damage, but it is locked into its first move.
    hooks: [{when: attacking, order: 20, if: {category: special}, multiply: {offense: 1.5}}, *lock, *unlock]
  Choice Scarf:
    price: 4000
    suits: [physical, special]
    description: It has 1.5× Speed, but is locked into its first move.
    hooks: [{when: always, multiply: {speed: 1.5}}, *lock, *unlock]
  Expert Belt:
    price: 4000
    suits: [physical, special, status]
    hooks: [{when: attacking, order: 20, if: {effective: super}, multiply: {damage: 1.2}}]
  Muscle Band: {price: 4000, hooks: [{when: attacking, order: 20, if: {category: physical}, multiply: {power: 4505/4096}}]}
  Wise Glasses: {price: 4000, hooks: [{when: attacking, order: 20, if: {category: special}, multiply: {power: 4505/4096}}]}
  Scope Lens: &keen {price: 4000, hooks: [{when: attacking, add: {critical: 1}}]}
  Razor Claw: *keen
  Wide Lens: {price: 4000, hooks: [{when: attacking, order: 20, multiply: {accuracy: 4505/4096}}]}
  Kings Rock:
    name: King's Rock
    price: 5000
    description: Its attacks have a 10% chance to make the foe flinch.
    hooks: [{when: side-effect, unless: [{move_inflicts: flinch}, {ability: stench}], chance: 10, foe: {inflict: flinch}}]
  Quick Claw:
    price: 4000
    description: Its holder has a 20% chance to go first within its priority.
    hooks: [{when: attacking, if: {at_most: {amount: 0}}, chance: 20, add: {haste: 2}, say: "{target}'s Quick Claw gives it a head start!"}]
  Power Herb: {price: 4000, description: "Once, a move needs no turn to charge.", hooks: [{when: charging, order: 20, unless: {move: bide}, consume: true, block: true}]}
  Silk Scarf: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: normal}, multiply: {power: 1.2}}]}
  Charcoal: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: fire}, multiply: {power: 1.2}}]}
  Mystic Water: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: water}, multiply: {power: 1.2}}]}
  Miracle Seed: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: grass}, multiply: {power: 1.2}}]}
  Magnet: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: electric}, multiply: {power: 1.2}}]}
  Never-Melt Ice: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: ice}, multiply: {power: 1.2}}]}
  Black Belt: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: fighting}, multiply: {power: 1.2}}]}
  Poison Barb: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: poison}, multiply: {power: 1.2}}]}
  Soft Sand: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: ground}, multiply: {power: 1.2}}]}
  Sharp Beak: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: flying}, multiply: {power: 1.2}}]}
  Twisted Spoon: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: psychic}, multiply: {power: 1.2}}]}
  Silver Powder: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: bug}, multiply: {power: 1.2}}]}
  Hard Stone: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: rock}, multiply: {power: 1.2}}]}
  Spell Tag: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: ghost}, multiply: {power: 1.2}}]}
  Dragon Fang: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: dragon}, multiply: {power: 1.2}}]}
  Black Glasses: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: dark}, multiply: {power: 1.2}}]}
  Metal Coat: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: steel}, multiply: {power: 1.2}}]}

  # Taking hits
  Focus Sash:
    price: 4000
    suits: [physical, special, status]
    description: Once, at full HP, it survives any hit.
    hooks: [{when: taking-damage, order: 50, if: {by: [attack, self-hit], hp_at_least: 1}, consume: true, endure: true}]
  Assault Vest:
    price: 4000
    suits: [physical, special]
    description: Its holder has 1.5× Sp. Def, but can choose only attacks.
    hooks:
      - {when: defending, if: {hits_stat: special_defense}, multiply: {defense: 1.5}}
      - {when: choosing, if: {category: status}, unless: {move: me-first}, block: true}
  Eviolite: {price: 4000, hooks: [{when: defending, if: {can_evolve: true}, multiply: {defense: 1.5}}]}
  Rocky Helmet:
    price: 4000
    suits: [physical, special, status]
    hooks: [{when: hit, order: 2, if: {flag: contact}, foe: {damage: 1/6}}]
  Bright Powder: {price: 4000, hooks: [{when: defending, order: 20, multiply: {accuracy: 0.9}}]}
  Weakness Policy:
    price: 1000
    description: Once, a super effective hit raises its Attack and Sp. Atk by 2.
    hooks:
      - {when: hit, if: {effective: super, at_least: {power: 1}}, consume: true, stages: {attack: 2, special_attack: 2}}
  Air Balloon:
    price: 4000
    description: It is off the ground until an attack hits it.
    traits: [airborne]
    hooks:
      - {when: entering, say: "{target} hangs from an Air Balloon."}
      - {when: hit, lose_item: dropped}
      - {when: side-effect, watch: foe, unless: {move: [pollen-puff, present]}, lose_item: dropped} # behind a decoy too
  Heavy-Duty Boots: {price: 4000, immune_to: [stealth-rock, spikes, toxic-spikes, sticky-web]}
  Safety Goggles: {price: 4000, immune_to: [sandstorm, hail], hooks: [{when: targeted, if: {flag: powder}, block: true}]}
  Shed Shell: {price: 4000, traits: [untrappable]}
  Smoke Ball: {price: 4000, description: "Its holder always gets away from a wild creature.", traits: [escapes, slips-traps]}
  White Herb:
    price: 4000
    description: "Once, it undoes all lowered stages."
    hooks:
      - {when: after-move, watch: all, <<: *herb}
      - {when: entering, watch: all, order: 22, <<: *herb}
      - {when: end-of-turn, order: 29, <<: *herb}
      - {when: gained, if: {trait: no-item, at_least: {lowered-stages: 1}}, lose_item: spent} # wasted, as in Showdown

  # HP over time
  Leftovers: {price: 4000, suits: [physical, special, status], hooks: [{when: end-of-turn, order: 5, heal: 1/16}]}
  Black Sludge:
    price: 4000
    description: After each turn, a poison type regains 1/16 of its max HP, and any other loses 1/8.
    hooks:
      - {when: end-of-turn, order: 5, if: {type: poison}, heal: 1/16}
      - {when: end-of-turn, order: 5, unless: {type: poison}, damage: 1/8}
  Shell Bell: {price: 4000, description: Its holder regains 1/8 of the damage that its attacks deal., hooks: [{when: succeeded, order: 20, unless: [{flag: delayed}, {is: dragged}], heal: {times: 1/8, of: damage-dealt}}]}
  Big Root:
    price: 4000
    description: Draining, Aqua Ring and Ingrain restore 1.3× the HP.
    hooks:
      - {when: healing, if: [{by: drain}, {by_condition: [aqua-ring, rooted]}, {by_move: strength-sap}], multiply: {healing: 5324/4096}}
  Flame Orb: {price: 4000, hooks: [{when: end-of-turn, order: 28, inflict: burn}]}
  Toxic Orb: {price: 4000, hooks: [{when: end-of-turn, order: 28, inflict: toxic}]}

  # Longer conditions
  Damp Rock: {price: 4000, hooks: [{when: inflicting, if: {condition: rain}, set: {turns: 8}}]}
  Heat Rock: {price: 4000, hooks: [{when: inflicting, if: {condition: sun}, set: {turns: 8}}]}
  Smooth Rock: {price: 4000, hooks: [{when: inflicting, if: {condition: sandstorm}, set: {turns: 8}}]}
  Icy Rock: {price: 4000, hooks: [{when: inflicting, if: {condition: hail}, set: {turns: 8}}]}
  Light Clay: {price: 4000, hooks: [{when: inflicting, if: {condition: [reflect, light-screen, aurora-veil]}, set: {turns: 8}}]}
  Terrain Extender: {price: 4000, hooks: [{when: inflicting, if: {condition_kind: terrain}, set: {turns: 8}}]}
  Grip Claw: {price: 4000, hooks: [{when: inflicting, if: {condition: bound}, set: {turns: 8}}]}

  # And the rest
  Absorb Bulb: {price: 4000, hooks: [{when: hit, order: 20, if: {move_type: water}, consume: true, stages: {special_attack: 1}}]}
  Cell Battery: {price: 4000, hooks: [{when: hit, order: 20, if: {move_type: electric}, consume: true, stages: {attack: 1}}]}
  Luminous Moss: {price: 4000, hooks: [{when: hit, order: 20, if: {move_type: water}, consume: true, stages: {special_defense: 1}}]}
  Snowball: {price: 4000, hooks: [{when: hit, order: 20, if: {move_type: ice}, consume: true, stages: {attack: 1}}]}
  Adrenaline Orb:
    price: 4000
    description: "Once, Intimidate raises its Speed by 1."
    hooks: [{when: stage-changing, order: 3, if: {by_ability: intimidate}, unless: [{maxed: speed}, {bottomed: attack}], consume: true, stages: {speed: 1}}]
  Berry Juice: {price: 4000, use: {kind: medicine, heal: 20}, hooks: [{when: any-time, if: {hp_at_most: 1/2}, unless: {has: heal-blocked}, consume: true, heal: 20}]}
  Binding Band: {price: 4000, description: "Its binding moves take 1/6 of max HP each turn, and not 1/8."}
  Blunder Policy:
    price: 4000
    description: "Once, a miss raises its Speed by 2."
    hooks: [{when: missing, unless: {flag: one-hit}, consume: true, stages: {speed: 2}}]
  Destiny Knot:
    price: 4000
    description: "A creature that infatuates its holder is infatuated too."
    hooks: [{when: received, if: {condition: infatuation, by_foe: true}, foe: {inflict: infatuation}}]
  Eject Button:
    price: 4000
    description: Once, its holder switches out when an attack hits it.
    hooks:
      - when: struck
        order: 5
        if: {can_be_replaced: true, fainted: false}
        unless:
          - {is: withdrawing}
          - {any_other: {is: withdrawing, is_not: cause}}
          - {foe: {is: withdrawing, ability: [emergency-exit, wimp-out], hp_at_most: 1/2}}
          - {has: [carrying, carried]}
          - {flag: delayed}
        switch_out: chosen
        user: {consume: true}
        foe: {switch_out: cancelled}
  Eject Pack:
    price: 4000
    description: Once, its holder switches out when one of its stats falls.
    hooks:
      - {when: after-action, if: {is: freshly-lowered}, unless: {any_other: {last_move: parting-shot, is: withdrawing}}, start: ejecting}
      - {when: after-action, order: 20, if: {has: ejecting, can_be_replaced: true}, unless: [{is: withdrawing}, {any_other: {is: withdrawing, used_item: true}}], end: ejecting, switch_out: chosen, user: {consume: true}}
  Red Card:
    price: 4000
    description: Once, a creature that hits its holder is forced out.
    hooks: [{when: struck, order: 15, if: {is_not: dragged, foe: {is: cause, fainted: false, can_be_replaced: true, is_not: dragged}}, unless: {move: struggle, foe: {hp_at_most: 1/4}}, consume: true, foe: {switch_out: random}}]
  Electric Seed:
    price: 4000
    description: Once, Electric Terrain raises its holder's Defense by 1.
    hooks:
      - {when: entering, order: 15, if: {during: electric-terrain}, consume: true, stages: {defense: 1}}
      - {when: inflicting, watch: all, order: 15, if: {condition: electric-terrain}, consume: true, stages: {defense: 1}}
  Grassy Seed:
    price: 4000
    description: Once, Grassy Terrain raises its holder's Defense by 1.
    hooks:
      - {when: entering, order: 15, if: {during: grassy-terrain}, consume: true, stages: {defense: 1}}
      - {when: inflicting, watch: all, order: 15, if: {condition: grassy-terrain}, consume: true, stages: {defense: 1}}
  Misty Seed:
    price: 4000
    description: Once, Misty Terrain raises its holder's Sp. Def by 1.
    hooks:
      - {when: entering, order: 15, if: {during: misty-terrain}, consume: true, stages: {special_defense: 1}}
      - {when: inflicting, watch: all, order: 15, if: {condition: misty-terrain}, consume: true, stages: {special_defense: 1}}
  Psychic Seed:
    price: 4000
    description: Once, Psychic Terrain raises its holder's Sp. Def by 1.
    hooks:
      - {when: entering, order: 15, if: {during: psychic-terrain}, consume: true, stages: {special_defense: 1}}
      - {when: inflicting, watch: all, order: 15, if: {condition: psychic-terrain}, consume: true, stages: {special_defense: 1}}
  Room Service:
    price: 4000
    description: Once, Trick Room lowers its holder's Speed by 1.
    hooks: [{when: entering, order: 15, if: {during: trick-room}, consume: true, stages: {speed: -1}}, {<<: *settled, if: {during: trick-room}, consume: true, stages: {speed: -1}}]
  Float Stone: {price: 4000, hooks: [{when: always, order: 20, multiply: {weight: 1/2}}]}
  Focus Band:
    price: 4000
    description: "10% chance to survive a hit with 1 HP."
    hooks: [{when: taking-damage, order: 50, if: {by: [attack, self-hit]}, chance: 10, endure: true}]
  Lagging Tail: {price: 4000, description: "Its holder moves last within its priority.", hooks: [{when: attacking, order: 20, if: {at_least: {amount: 0}, at_most: {amount: 0}}, add: {haste: -1}}]}
  Full Incense: {price: 4000, description: "Its holder moves last within its priority.", hooks: [{when: attacking, order: 20, if: {at_least: {amount: 0}, at_most: {amount: 0}}, add: {haste: -1}}]}
  Lax Incense: {price: 4000, hooks: [{when: defending, order: 20, multiply: {accuracy: 0.9}}]}
  Iron Ball:
    price: 4000
    description: Its holder is held to the ground, and has half Speed.
    traits: [grounded]
    hooks:
      - {when: always, multiply: {speed: 1/2}}
      - {when: defending, order: 80, if: {move_type: ground, type: flying}, unless: [{has: [rooted, knocked-down]}, {during: gravity}], set: {effectiveness: 1}}
  Macho Brace: &brace {price: 4000, traits: [always-held], hooks: [{when: always, multiply: {speed: 1/2}}]}
  Power Anklet: *brace
  Power Band: *brace
  Power Belt: *brace
  Power Bracer: *brace
  Power Lens: *brace
  Power Weight: *brace
  Mail: {price: 4000, description: "It cannot be swapped away.", hooks: [{when: losing-item, unless: {move: [knock-off, thief, covet]}, block: true}, {when: landing, if: {move: [trick, switcheroo, bestow]}, block: true}]}
  Mental Herb:
    price: 4000
    description: Once, it ends infatuation, a taunt, an encore, torment, a disabled move or a block on healing.
    hooks: [{when: any-time, if: {has: &minded [infatuation, taunted, encored, tormented, disabled, heal-blocked]}, consume: true, end: *minded}]
  Metronome:
    price: 4000
    description: A move deals 20% more damage for each use in a row, up to double.
    hooks:
      - {when: received, if: {condition: [charging, high-up, underground, underwater, vanished]}, start: wound-up}
      - {when: after-move, if: {move_is: landed}, start: on-beat}
      - when: preparing
        unless: [*calling, {has: wound-up}, {has: on-beat, count_of: on-beat, at_most: {turns-left: 1}}, {count_of: on-beat, at_least: {count: 2}}]
        end: beat
      - {when: preparing, if: {has: wound-up}, unless: {has: beat}, start: beat}
      - {when: preparing, unless: *calling, start: beat}
      - {when: attacking, order: 20, if: {count_of: beat, at_least: {count: 2}, at_most: {count: 2}}, multiply: {damage: 4915/4096}}
      - {when: attacking, order: 20, if: {count_of: beat, at_least: {count: 3}, at_most: {count: 3}}, multiply: {damage: 5734/4096}}
      - {when: attacking, order: 20, if: {count_of: beat, at_least: {count: 4}, at_most: {count: 4}}, multiply: {damage: 6553/4096}}
      - {when: attacking, order: 20, if: {count_of: beat, at_least: {count: 5}, at_most: {count: 5}}, multiply: {damage: 7372/4096}}
      - {when: attacking, order: 20, if: {count_of: beat, at_least: {count: 6}}, multiply: {damage: 2}}
  Protective Pads:
    price: 4000
    description: "Making contact does its holder no harm."
    hooks: [{when: attacking, order: 20, if: {flag: contact}, set: {flag: padded, without_flag: contact}}]
  Razor Fang:
    price: 4000
    description: Its attacks have a 10% chance to make the foe flinch.
    hooks: [{when: side-effect, unless: [{move_inflicts: flinch}, {ability: stench}], chance: 10, foe: {inflict: flinch}}]
  Ring Target:
    price: 4000
    description: "Its holder's types give it no immunity."
    hooks: [{when: defending, order: 70, unless: {move_type: ground, ability: levitate}, ignore: [type-immunity]}]
  Sticky Barb:
    price: 4000
    description: Its holder loses 1/8 of its max HP each turn. It sticks to an empty-handed creature that makes contact.
    hooks: [{when: end-of-turn, order: 28, damage: 1/8}, {when: hit, order: 0, if: {flag: contact}, lose_item: stolen}]
  Throat Spray: {price: 4000, hooks: [{when: succeeded, if: {flag: sound}, consume: true, stages: {special_attack: 1}}]}
  Utility Umbrella: {price: 4000, description: "Sun and rain do nothing to its holder, or for it.", overlooks: [sun, rain]}
  Zoom Lens: {price: 4000, hooks: [{when: attacking, order: 20, if: {foe: {will_move: false}}, multiply: {accuracy: 1.2}}]}
