abilities:
  # Taking hits
  Levitate: {traits: [airborne, breakable]}
  Sturdy:
    traits: [breakable]
    description: At full HP it survives any hit. It is immune to one-hit moves.
    hooks:
      - {when: targeted, if: {flag: one-hit}, block: true}
      - {when: taking-damage, order: 40, if: {by: [attack, self-hit], hp_at_least: 1}, endure: true}
  Shell Armor: &armor {traits: [breakable], hooks: [{when: defending, ignore: [critical-hits]}]}
  Battle Armor: *armor
  Thick Fat: {traits: [breakable], hooks: [{when: defending, if: {move_type: [fire, ice]}, multiply: {offense: 1/2}}]}
  Heatproof:
    description: Fire moves have half power against it, and a burn hurts it half as much.
    traits: [breakable]
    hooks:
      - {when: defending, if: {move_type: fire}, multiply: {power: 1/2}, ignore: [least-power]}
      - {when: taking-damage, if: {by_condition: burn}, multiply: {damage: 1/2}}
  Solid Rock: &filter {traits: [breakable], hooks: [{when: defending, if: {effective: super}, multiply: {damage: 0.75}}]}
  Filter: *filter
  Multiscale: {traits: [breakable], hooks: [{when: defending, if: {hp_at_least: 1}, multiply: {damage: 1/2}}]}
  Marvel Scale:
    traits: [breakable]
    hooks: [{when: defending, if: {has_status: true, hits_stat: defense}, multiply: {defense: 1.5}}]
  Fluffy:
    traits: [breakable]
    hooks:
      - {when: defending, if: {move_type: fire}, multiply: {damage: 2}}
      - {when: defending, if: {flag: [contact, padded]}, multiply: {damage: 1/2}}
  Unaware:
    traits: [breakable]
    description: It ignores the foe's stat changes, except to Speed.
    hooks:
      - {when: attacking, ignore: [defense-stages, evasion-stages]}
      - {when: defending, ignore: [offense-stages, accuracy-stages]}
  Shield Dust: {traits: [breakable], hooks: [{when: defending, ignore: [side-effects-on-target]}]}
  Sand Veil:
    traits: [breakable]
    immune_to: [sandstorm]
    hooks: [{when: defending, if: {during: sandstorm}, multiply: {accuracy: 0.8}}]
  Snow Cloak: {traits: [breakable], immune_to: [hail], hooks: [{when: defending, if: {during: hail}, multiply: {accuracy: 0.8}}]}
  Tangled Feet: {traits: [breakable], hooks: [{when: defending, if: {has: confusion}, multiply: {accuracy: 1/2}}]}
  Fur Coat: {traits: [breakable], hooks: [{when: defending, if: {hits_stat: defense}, multiply: {defense: 2}}]}
  Ice Scales: {traits: [breakable], hooks: [{when: defending, if: {category: special}, multiply: {damage: 1/2}}]}
  Shadow Shield: {hooks: [{when: defending, if: {hp_at_least: 1}, multiply: {damage: 1/2}}]}
  Prism Armor: {hooks: [{when: defending, if: {effective: super}, multiply: {damage: 0.75}}]}
  Light Metal: {traits: [breakable], hooks: [{when: always, multiply: {weight: 1/2}}]}
  Heavy Metal: {traits: [breakable], hooks: [{when: always, multiply: {weight: 2}}]}
  Water Bubble:
    traits: [breakable]
    immune_to: [burn]
    description: Its water moves deal double damage, fire moves deal half to it, and it cannot be burned.
    hooks:
      - {when: attacking, if: {move_type: water}, multiply: {offense: 2}}
      - {when: defending, if: {move_type: fire}, multiply: {offense: 1/2}}
      - {when: any-time, if: {has: [burn]}, end: [burn]}
  Rock Head: {hooks: [{when: taking-damage, if: {by: recoil}, block: true}]}
  Magic Guard: {description: "It is hurt only by attacks.", hooks: [{when: taking-damage, unless: {by: [attack, self-hit]}, block: true}]}
  Poison Heal: {hooks: [{when: taking-damage, order: 5, if: {by_condition: [poison, toxic]}, heal: 1/8, block: true}]}

  # Absorbing moves
  Water Absorb: {traits: [breakable], hooks: [{when: targeted, if: {move_type: water}, heal: 1/4, block: true}]}
  Volt Absorb: {traits: [breakable], hooks: [{when: targeted, if: {move_type: electric}, heal: 1/4, block: true}]}
  Dry Skin:
    traits: [breakable]
    description: Water moves and Rain heal it. Sun hurts it, and fire moves have 1.25× power against it.
    hooks:
      - {when: targeted, if: {move_type: water}, heal: 1/4, block: true}
      - {when: defending, if: {move_type: fire}, multiply: {power: 1.25}}
      - {when: end-of-turn, order: 1, if: {during: rain}, heal: 1/8}
      - {when: end-of-turn, order: 1, if: {during: sun}, damage: 1/8}
  Flash Fire:
    traits: [breakable]
    description: "It is immune to fire moves: instead, its own then deal 1.5× damage."
    hooks:
      - {when: targeted, if: {move_type: fire}, user: {start: fired-up}, block: true}
      # A move that it absorbs cannot miss its other targets.
      - {when: attacking, watch: others, if: {move_type: fire, move_is: spread, is: aimed-at}, unless: [{trait: hiding}, {has: [protected, spiked-guard, poisoned-guard, royal-guard, obstructing, wide-guard, mat-block]}], set: {accuracy: 100}}
  Lightning Rod:
    traits: [breakable]
    hooks: [{when: targeted, if: {move_type: electric}, stages: {special_attack: 1}, block: true}, {when: targeting, watch: others, if: {move_type: electric}, block: true}]
  Storm Drain: {traits: [breakable], hooks: [{when: targeted, if: {move_type: water}, stages: {special_attack: 1}, block: true}, {when: targeting, watch: others, if: {move_type: water}, unless: {move: [water-pledge, fire-pledge]}, block: true}]}
  Motor Drive: {traits: [breakable], hooks: [{when: targeted, if: {move_type: electric}, stages: {speed: 1}, block: true}]}
  Sap Sipper:
    traits: [breakable]
    description: It is immune to grass moves, which raise its Attack by 1.
    hooks: [{when: targeted, if: {move_type: grass}, stages: {attack: 1}, block: true}, {when: landing, watch: ally, if: {move: aromatherapy}, stages: {attack: 1}}]
  Soundproof: {traits: [breakable], hooks: [{when: targeted, if: {flag: sound}, block: true}]}
  Bulletproof: {traits: [breakable], hooks: [{when: targeted, if: {flag: bullet}, block: true}]}
  Overcoat: {traits: [breakable], immune_to: [sandstorm, hail], hooks: [{when: targeted, if: {flag: powder}, block: true}]}
  Wonder Guard:
    traits: [breakable]
    description: Only super effective attacks can hit it.
    hooks: [{when: targeted, unless: [{effective: super}, {category: status}, {move: struggle}], block: true}]
  Queenly Majesty: &regal
    traits: [breakable]
    description: Priority moves fail against it and its ally.
    hooks:
      - when: preparing
        watch: foes
        order: 3
        if: [{at_least: {priority: 1}, is: aimed-at}, {at_least: {priority: 1}, ally: {is: aimed-at}}, {at_least: {priority: 1}, move: [perish-song, flower-shield, rototiller]}]
        unless: {move: bide}
        block: true
  Dazzling: *regal
  Damp:
    traits: [breakable]
    description: Nobody can explode while it is out.
    hooks:
      - {when: using, watch: all, if: {flag: explosive}, block: true}
      - {when: taking-damage, watch: all, if: {by_ability: aftermath}, block: true}

  # Answering a hit
  Static: {hooks: [{when: hit, if: {flag: contact}, chance: 30, foe: {inflict: paralysis}}]}
  Poison Point: {hooks: [{when: hit, if: {flag: contact}, chance: 30, foe: {inflict: poison}}]}
  Flame Body: {hooks: [{when: hit, if: {flag: contact}, chance: 30, foe: {inflict: burn}}]}
  Cute Charm:
    description: 30% chance that a foe of the opposite gender is infatuated on contact.
    hooks: [{when: hit, if: {flag: contact, gender: opposite, fainted: false}, chance: 30, foe: {inflict: infatuation}}]
  Effect Spore:
    description: 30% chance that contact poisons the foe, paralyses it or puts it to sleep.
    hooks:
      - {when: hit, if: {flag: contact}, unless: [{foe: {type: grass}}, {foe: {ability: overcoat}}, {foe: {item: safety-goggles}}], foe: {inflict_one_of: [{condition: sleep, chance: 11}, {condition: paralysis, chance: 10}, {condition: poison, chance: 9}]}}
  Rough Skin: &barbs {hooks: [{when: hit, order: 1, if: {flag: contact}, foe: {damage: 1/8}}]}
  Iron Barbs: *barbs
  Aftermath: {description: "A foe that knocks it out by contact loses 1/4 of its max HP.", hooks: [{when: hit, order: 1, if: {flag: contact, fainted: true}, foe: {damage: 1/4}}]}
  Cursed Body:
    description: 30% chance that a move that strikes it is disabled for 4 turns.
    hooks:
      - {when: hit, if: {foe: {at_least: {last-move-pp: 1}}}, unless: {flag: delayed}, chance: 30, foe: {inflict: disabled}}
  Weak Armor: {hooks: [{when: hit, if: {category: physical}, stages: {defense: -1, speed: 2}}]}
  Justified: {hooks: [{when: hit, if: {move_type: dark}, stages: {attack: 1}}]}
  Stamina: {hooks: [{when: hit, stages: {defense: 1}}]}
  Steam Engine: {hooks: [{when: hit, if: {move_type: [fire, water]}, stages: {speed: 6}}]}
  Water Compaction: {hooks: [{when: hit, if: {move_type: water}, stages: {defense: 2}}]}
  Cotton Down: {hooks: [{when: hit, against: others, foe: {stages: {speed: -1}}}]}
  Gooey: &sticky {hooks: [{when: hit, if: {flag: contact}, foe: {stages: {speed: -1}}}]}
  Tangling Hair: *sticky
  Sand Spit: {hooks: [{when: hit, start: sandstorm}]}
  Mummy: {hooks: [{when: hit, order: 16, if: {flag: contact}, foe: {set_ability: mummy}}]}
  Innards Out: {description: A foe that knocks it out loses as much HP as it did., hooks: [{when: hit, order: 1, if: {fainted: true}, foe: {damage: {of: damage-dealt}}}]}
  Anger Point: {description: "A critical hit raises its Attack all the way.", hooks: [{when: taking-damage, order: 90, if: {by: attack, critical: true}, stages: {attack: 12}}]}
  Rattled:
    description: Dark, bug and ghost attacks, and Intimidate, raise its Speed by 1.
    hooks:
      - {when: hit, if: {move_type: [dark, bug, ghost]}, stages: {speed: 1}}
      - {when: stage-changed, if: {by_ability: intimidate}, stages: {speed: 1}}
  Steadfast: {hooks: [{when: stopped, if: {by_condition: flinch}, stages: {speed: 1}}]}
  Liquid Ooze:
    description: Draining it hurts the drainer instead.
    hooks:
      - {when: healing, watch: foe, if: [{by: drain}, {by_move: strength-sap}], foe: {damage: {of: amount}}, block: true}
  Moxie: &moxie {hooks: [{when: knocking-out, if: {by: attack}, stages: {attack: 1}}]}
  Chilling Neigh: *moxie
  Grim Neigh: {hooks: [{when: knocking-out, if: {by: attack}, stages: {special_attack: 1}}]}
  Beast Boost: {hooks: [{when: knocking-out, if: {by: attack}, stages: {best: 1}}]}

  Grass Pelt: {traits: [breakable], hooks: [{when: defending, if: {during: grassy-terrain, hits_stat: defense}, multiply: {defense: 1.5}}]}
  Wonder Skin:
    traits: [breakable]
    description: "Status moves have 50% accuracy against it."
    hooks: [{when: defending, if: {category: status}, set: {base_accuracy: 50}}]
  Magic Bounce:
    traits: [breakable]
    description: Most status moves aimed at it, or at its side, bounce back.
    hooks:
      - &bounce {when: targeted, order: 8, if: {flag: reflectable}, unless: [{called_by: [ability, condition]}, {trait: hiding}], pick_move: {from: at-hand}, block: true}
      - {<<: *bounce, when: side-targeted}
  Mirror Armor:
    traits: [breakable]
    description: What others would take from its stats is taken from theirs instead.
    hooks: [{when: stage-changing, order: 15, if: {by_foe: true, lowered: true}, unless: {by_ability: mirror-armor}, foe: {copy: stage-change}, block: true}]
  Berserk:
    description: An attack that takes it to half its HP raises its Sp. Atk by 1.
    hooks:
      - {when: struck, if: {fell_to: 1/2}, stages: {special_attack: 1}}
      - {when: hurt, if: {by: self-hit}, start: shaken}
      - {when: eating, if: {is: reached, item: [sitrus-berry, oran-berry, enigma-berry, figy-berry, wiki-berry, mago-berry, aguav-berry, iapapa-berry]}, unless: {move_is: many-hits}, block: true}
  Emergency Exit: &bolting
    description: It switches out when it falls to half its HP.
    hooks:
      - &bolt {when: struck, order: 30, if: {fell_to: 1/2, can_be_replaced: true}, unless: {is: withdrawing}, switch_out: alone}
      - <<: *bolt
        when: hurt
        unless: [{is: withdrawing}, {by: [cost, self-hit]}, {by: move, flag: crashing}, {by_move: flame-burst}, {by_condition: [spiked-guard, powdered]}, {by_ability: liquid-ooze}]
      - {<<: *bolt, when: hurt, if: {by: cost, move: struggle, fell_to: 1/2, can_be_replaced: true}}
  Wimp Out: *bolting
  Color Change: {description: "It takes the type of an attack that hits it.", hooks: [{when: struck, unless: {move_is: own-type}, take_type: move}]}
  Pickpocket:
    description: If it holds nothing, it steals the item of a creature that makes contact.
    hooks: [{when: struck, if: {flag: [contact, padded], holds: nothing, wild: false}, unless: {is: withdrawing}, foe: {lose_item: stolen}}]
  Wandering Spirit:
    description: "It swaps abilities with a creature that makes contact."
    hooks:
      - {when: hit, order: 16, if: {flag: contact}, unless: &kept {foe: {ability: [hunger-switch, illusion, neutralizing-gas, wonder-guard]}}, swap_abilities: true}
      - {when: hit, order: 16, if: {flag: contact, fainted: true}, unless: *kept, foe: {set_ability: wandering-spirit}}
  Perish Body:
    description: On contact, it and the attacker both faint after 3 more turns, unless they leave.
    hooks: [{when: hit, if: {flag: contact}, unless: {foe: {has: perishing}}, user: {inflict: perishing}, foe: {inflict: perishing}}]
