x-lock: &lock {when: using, order: 0, if: {move_is: known}, start: choice-lock}
x-unlock: &unlock {when: entering, end: choice-lock}
x-herb: &herb {if: {at_least: {lowered-stages: 1}}, consume: true, reset_stages: lowered}
x-half: &half {when: any-time, if: {hp_at_most: 1/2}, consume: true}
x-pinch: &pinch {when: any-time, if: [{hp_at_most: 1/4}, {hp_at_most: 1/2, ability: gluttony}], consume: true}
x-resist: &resist {when: defending, order: 20, unless: {trait: decoy}, consume: true, multiply: {damage: 1/2}}

items:
  # Stronger attacks
  Life Orb:
    price: 4000
    suits: [physical, special, status]
    hooks:
      - {when: attacking, order: 20, multiply: {damage: 5324/4096}}
      - {when: succeeded, if: {category: [physical, special]}, damage: 1/10}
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
    hooks: [{when: attacking, chance: 20, add: {haste: 2}, say: "{target}'s Quick Claw gives it a head start!"}]
  Power Herb: {price: 4000, hooks: [{when: charging, order: 20, consume: true, block: true}]}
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
    hooks:
      - {when: defending, if: {hits_stat: special_defense}, multiply: {defense: 1.5}}
      - {when: choosing, if: {category: status}, block: true}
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
      - {when: succeeded, watch: foe, if: {category: [physical, special]}, lose_item: dropped}
  Heavy-Duty Boots: {price: 4000, immune_to: [stealth-rock, spikes, toxic-spikes, sticky-web]}
  Safety Goggles: {price: 4000, immune_to: [sandstorm, hail], hooks: [{when: targeted, if: {flag: powder}, block: true}]}
  Shed Shell: {price: 4000, traits: [untrappable]}
  Smoke Ball: {price: 4000, description: "Its holder always gets away from a wild creature.", traits: [escapes, slips-traps]}
  White Herb:
    price: 4000
    description: "Once, it undoes all lowered stages."
    hooks:
      - {when: after-move, watch: both, <<: *herb}
      - {when: entering, watch: both, order: 20, <<: *herb}
      - {when: end-of-turn, order: 29, <<: *herb}

  # HP over time
  Leftovers: {price: 4000, suits: [physical, special, status], hooks: [{when: end-of-turn, order: 5, heal: 1/16}]}
  Black Sludge:
    price: 4000
    description: After each turn, a poison type regains 1/16 of its max HP, and any other loses 1/8.
    hooks:
      - {when: end-of-turn, order: 5, if: {type: poison}, heal: 1/16}
      - {when: end-of-turn, order: 5, unless: {type: poison}, damage: 1/8}
  Shell Bell: {price: 4000, hooks: [{when: succeeded, order: 20, heal: {times: 1/8, of: damage-dealt}}]}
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

  # Berries
  Sitrus Berry: {price: 400, suits: [physical, special, status], berry: true, use: {kind: medicine, heal: 1/4}, hooks: [*half, {when: eaten, heal: 1/4}]}
  Oran Berry: {price: 80, berry: true, use: {kind: medicine, heal: 10}, hooks: [*half, {when: eaten, heal: 10}]}
  Lum Berry:
    price: 400
    suits: [physical, special, status]
    berry: true
    use: {kind: medicine, cure_all: true}
    description: From the bag, it ends any status. Held, it is eaten to cure any status or confusion.
    hooks:
      - {when: received, order: 20, if: {condition_kind: status}, consume: true}
      - {when: any-time, if: [{has_status: true}, {has: confusion}], consume: true}
      - {when: eaten, cure: self, end: confusion}
  Cheri Berry:
    price: 80
    berry: true
    use: {kind: medicine, cure: paralysis}
    hooks: [{when: any-time, if: {has: [paralysis]}, consume: true}, {when: eaten, end: [paralysis]}]
  Chesto Berry:
    price: 80
    berry: true
    use: {kind: medicine, cure: sleep}
    hooks: [{when: any-time, if: {has: [sleep]}, consume: true}, {when: eaten, end: [sleep]}]
  Pecha Berry:
    price: 80
    berry: true
    use: {kind: medicine, cure: [poison, toxic]}
    hooks: [{when: any-time, if: {has: [poison, toxic]}, consume: true}, {when: eaten, end: [poison, toxic]}]
  Rawst Berry: {price: 80, berry: true, use: {kind: medicine, cure: burn}, hooks: [{when: any-time, if: {has: [burn]}, consume: true}, {when: eaten, end: [burn]}]}
  Aspear Berry:
    price: 80
    berry: true
    use: {kind: medicine, cure: freeze}
    hooks: [{when: any-time, if: {has: [freeze]}, consume: true}, {when: eaten, end: [freeze]}]
  Persim Berry:
    price: 80
    berry: true
    hooks: [{when: any-time, if: {has: [confusion]}, consume: true}, {when: eaten, end: [confusion]}]
  Liechi Berry: {price: 400, berry: true, description: "Once, at 1/4 of its HP or less, raises its Attack by 1.", hooks: [*pinch, {when: eaten, stages: {attack: 1}}]}
  Ganlon Berry: {price: 400, berry: true, description: "Once, at 1/4 of its HP or less, raises its Defense by 1.", hooks: [*pinch, {when: eaten, stages: {defense: 1}}]}
  Petaya Berry: {price: 400, berry: true, description: "Once, at 1/4 of its HP or less, raises its Sp. Atk by 1.", hooks: [*pinch, {when: eaten, stages: {special_attack: 1}}]}
  Apicot Berry: {price: 400, berry: true, description: "Once, at 1/4 of its HP or less, raises its Sp. Def by 1.", hooks: [*pinch, {when: eaten, stages: {special_defense: 1}}]}
  Salac Berry: {price: 400, berry: true, description: "Once, at 1/4 of its HP or less, raises its Speed by 1.", hooks: [*pinch, {when: eaten, stages: {speed: 1}}]}
  Occa Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: fire, effective: super}}]}
  Passho Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: water, effective: super}}]}
  Wacan Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: electric, effective: super}}]}
  Rindo Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: grass, effective: super}}]}
  Yache Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: ice, effective: super}}]}
  Chople Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: fighting, effective: super}}]}
  Kebia Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: poison, effective: super}}]}
  Shuca Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: ground, effective: super}}]}
  Coba Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: flying, effective: super}}]}
  Payapa Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: psychic, effective: super}}]}
  Tanga Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: bug, effective: super}}]}
  Charti Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: rock, effective: super}}]}
  Kasib Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: ghost, effective: super}}]}
  Haban Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: dragon, effective: super}}]}
  Colbur Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: dark, effective: super}}]}
  Babiri Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: steel, effective: super}}]}
  Roseli Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: fairy, effective: super}}]}
