x-half: &half {when: any-time, if: {hp_at_most: 1/2}, unless: {has: heal-blocked}, consume: true}
x-resist: &resist {when: defending, order: 20, unless: {trait: decoy}, consume: true, multiply: {damage: 1/2}}
x-pinch: &pinch {when: any-time, if: [{hp_at_most: 1/4}, {hp_at_most: 1/2, ability: gluttony}], consume: true}
x-tonic: &tonic {when: any-time, if: [{hp_at_most: 1/4}, {hp_at_most: 1/2, ability: gluttony}], unless: {has: heal-blocked}, consume: true}
x-prick: &prick {when: hit, order: 20, unless: {foe: {ability: magic-guard}}, consume: true, foe: {damage: 1/8}}
x-last-prick: &last-prick {when: hit, order: 20, unless: [{foe: {ability: magic-guard}}, {any_foe: {ability: [unnerve, as-one-glastrier, as-one-spectrier]}}], lose_item: spent, foe: {damage: 1/8}}
x-ripe: &ripe {when: eaten, if: {ability: ripen}, start: ripened}

items:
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
    hooks: [{when: any-time, if: {has: [sleep], has_status: true}, consume: true}, {when: eaten, end: [sleep]}]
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
  Occa Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: fire, effective: super}}, *ripe]}
  Passho Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: water, effective: super}}, *ripe]}
  Wacan Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: electric, effective: super}}, *ripe]}
  Rindo Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: grass, effective: super}}, *ripe]}
  Yache Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: ice, effective: super}}, *ripe]}
  Chople Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: fighting, effective: super}}, *ripe]}
  Kebia Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: poison, effective: super}}, *ripe]}
  Shuca Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: ground, effective: super}}, *ripe]}
  Coba Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: flying, effective: super}}, *ripe]}
  Payapa Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: psychic, effective: super}}, *ripe]}
  Tanga Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: bug, effective: super}}, *ripe]}
  Charti Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: rock, effective: super}}, *ripe]}
  Kasib Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: ghost, effective: super}}, *ripe]}
  Haban Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: dragon, effective: super}}, *ripe]}
  Colbur Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: dark, effective: super}}, *ripe]}
  Babiri Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: steel, effective: super}}, *ripe]}
  Roseli Berry: {price: 80, berry: true, hooks: [{<<: *resist, if: {move_type: fairy, effective: super}}, *ripe]}
  Figy Berry:
    price: 400
    berry: true
    description: Once, at 1/4 of its HP or less, restores 1/3. It confuses a holder whose nature lowers Attack.
    hooks: [*tonic, {when: eaten, heal: 1/3}, {when: eaten, if: {nature_lowers: attack}, inflict: confusion}]
  Wiki Berry:
    price: 400
    berry: true
    description: Once, at 1/4 of its HP or less, restores 1/3. It confuses a holder whose nature lowers Sp. Atk.
    hooks: [*tonic, {when: eaten, heal: 1/3}, {when: eaten, if: {nature_lowers: special_attack}, inflict: confusion}]
  Mago Berry:
    price: 400
    berry: true
    description: Once, at 1/4 of its HP or less, restores 1/3. It confuses a holder whose nature lowers Speed.
    hooks: [*tonic, {when: eaten, heal: 1/3}, {when: eaten, if: {nature_lowers: speed}, inflict: confusion}]
  Aguav Berry:
    price: 400
    berry: true
    description: Once, at 1/4 of its HP or less, restores 1/3. It confuses a holder whose nature lowers Sp. Def.
    hooks: [*tonic, {when: eaten, heal: 1/3}, {when: eaten, if: {nature_lowers: special_defense}, inflict: confusion}]
  Iapapa Berry:
    price: 400
    berry: true
    description: Once, at 1/4 of its HP or less, restores 1/3. It confuses a holder whose nature lowers Defense.
    hooks: [*tonic, {when: eaten, heal: 1/3}, {when: eaten, if: {nature_lowers: defense}, inflict: confusion}]
  Chilan Berry:
    price: 400
    berry: true
    hooks: [{when: defending, order: 20, if: {move_type: normal}, unless: {trait: decoy}, consume: true, multiply: {damage: 1/2}}, *ripe]
  Custap Berry:
    price: 400
    berry: true
    description: Once, at 1/4 of its HP or less, its holder goes first within its priority.
    hooks: [{when: attacking, if: [{hp_at_most: 1/4}, {hp_at_most: 1/2, ability: gluttony}], unless: {at_least: {amount: 1}}, consume: true, add: {haste: 2}}]
  Enigma Berry:
    price: 400
    berry: true
    description: "Once, a super effective hit restores 1/4 of its max HP."
    hooks: [{when: hit, order: 0, if: {effective: super}, unless: {has: heal-blocked}, consume: true, heal: 1/4}]
  Jaboca Berry:
    price: 400
    berry: true
    description: Once, a physical attacker loses 1/8 of its max HP.
    hooks:
      - {<<: *last-prick, if: {category: physical, ability: ripen, fainted: true, foe: {fainted: false}}, foe: {damage: 1/4}}
      - {<<: *last-prick, if: {category: physical, fainted: true, foe: {fainted: false}}}
      - {<<: *prick, if: {category: physical, ability: ripen, foe: {fainted: false}}, foe: {damage: 1/4}}
      - {<<: *prick, if: {category: physical, foe: {fainted: false}}}
  Rowap Berry:
    price: 400
    berry: true
    description: Once, a special attacker loses 1/8 of its max HP.
    hooks:
      - {<<: *last-prick, if: {category: special, ability: ripen, fainted: true, foe: {fainted: false}}, foe: {damage: 1/4}}
      - {<<: *last-prick, if: {category: special, fainted: true, foe: {fainted: false}}}
      - {<<: *prick, if: {category: special, ability: ripen, foe: {fainted: false}}, foe: {damage: 1/4}}
      - {<<: *prick, if: {category: special, foe: {fainted: false}}}
  Kee Berry:
    price: 400
    berry: true
    description: "Once, a physical hit raises its Defense by 1."
    hooks: [{when: struck, if: {category: physical}, consume: true}, {when: eaten, stages: {defense: 1}}]
  Maranga Berry:
    price: 400
    berry: true
    description: "Once, a special hit raises its Sp. Def by 1."
    hooks: [{when: struck, if: {category: special}, consume: true}, {when: eaten, stages: {special_defense: 1}}]
  Lansat Berry:
    price: 400
    berry: true
    description: "Once, at 1/4 of its HP or less, raises its chance of a critical hit."
    hooks: [*pinch, {when: eaten, start: focused}]
  Starf Berry: {price: 400, berry: true, description: "Once, at 1/4 of its HP or less, raises a random stat by 2.", hooks: [*pinch, {when: eaten, stages: {random: 2}}]}
  Micle Berry:
    price: 400
    berry: true
    description: "Once, at 1/4 of its HP or less, gives its next move 1.2× accuracy."
    hooks: [{<<: *pinch, when: end-of-turn, order: 99}, {when: eaten, start: sharp-eyed}]
  Leppa Berry:
    price: 400
    berry: true
    description: Restores 10 PP to a move that has run out.
    use: {kind: medicine, pp: 10}
    hooks: [{when: any-time, if: {at_most: {least-pp: 0}}, consume: true}, {when: eaten, unless: {ability: ripen}, gain_pp: 10}, {when: eaten, if: {ability: ripen}, gain_pp: 20}]
  Belue Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
  Bluk Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
  Cornn Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
  Durin Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
  Grepa Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
  Hondew Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
  Kelpsy Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
  Magost Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
  Nanab Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
  Nomel Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
  Pamtre Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
  Pinap Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
  Pomeg Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
  Qualot Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
  Rabuta Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
  Razz Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
  Spelon Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
  Tamato Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
  Watmel Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
  Wepear Berry: {price: 80, berry: true, description: "It is of use only to Natural Gift."}
