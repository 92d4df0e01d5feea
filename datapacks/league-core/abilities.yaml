x-unafraid: &unafraid {when: stage-changing, if: {by_ability: intimidate}, block: true}

abilities:
  # Stronger attacks
  Overgrow: {hooks: [{when: attacking, if: {move_type: grass, hp_at_most: 1/3}, multiply: {offense: 1.5}}]}
  Blaze: {hooks: [{when: attacking, if: {move_type: fire, hp_at_most: 1/3}, multiply: {offense: 1.5}}]}
  Torrent: {hooks: [{when: attacking, if: {move_type: water, hp_at_most: 1/3}, multiply: {offense: 1.5}}]}
  Swarm: {hooks: [{when: attacking, if: {move_type: bug, hp_at_most: 1/3}, multiply: {offense: 1.5}}]}
  Guts:
    description: With a status, its physical attacks deal 1.5× damage, even with a burn.
    hooks: [{when: attacking, if: {category: physical, has_status: true}, multiply: {offense: 1.5}}]
  Huge Power: &doubled {hooks: [{when: attacking, if: {category: physical}, multiply: {offense: 2}}]}
  Pure Power: *doubled
  Hustle:
    hooks:
      - {when: attacking, order: 1, if: {category: physical}, multiply: {offense: 1.5}, alone: true}
      - {when: attacking, if: {category: physical}, multiply: {accuracy: 0.8}}
  Solar Power:
    hooks:
      - {when: attacking, if: {category: special, during: sun}, multiply: {offense: 1.5}}
      - {when: end-of-turn, order: 1, if: {during: sun}, damage: 1/8}
  Technician: {hooks: [{when: attacking, if: {at_most: {power: 60}}, multiply: {power: 1.5}}]}
  Iron Fist: {hooks: [{when: attacking, if: {flag: punch}, multiply: {power: 1.2}}]}
  Strong Jaw: {hooks: [{when: attacking, if: {flag: bite}, multiply: {power: 1.5}}]}
  Tough Claws: {hooks: [{when: attacking, if: {flag: contact}, multiply: {power: 1.3}}]}
  Reckless: {hooks: [{when: attacking, if: [{has_recoil: true}, {flag: crashing}], multiply: {power: 1.2}}]}
  Sand Force:
    immune_to: [sandstorm]
    hooks: [{when: attacking, if: {during: sandstorm, move_type: [rock, ground, steel]}, multiply: {power: 1.3}}]
  Rivalry:
    description: Its moves have 1.25× power against its own gender, and 0.75× against the other.
    hooks:
      - {when: attacking, if: {gender: same}, multiply: {power: 1.25}}
      - {when: attacking, if: {gender: opposite}, multiply: {power: 0.75}}
  Sheer Force: {description: "Its attacks with side effects lose them, for 1.3× power.", hooks: [{when: attacking, if: {has_side_effects: true}, ignore: [side-effects], multiply: {power: 1.3}}]}
  Adaptability: {hooks: [{when: attacking, multiply: {same_type_bonus: 4/3}}]}
  Tinted Lens: {hooks: [{when: attacking, if: {effective: weak}, multiply: {damage: 2}}]}
  Sniper: {hooks: [{when: attacking, if: {critical: true}, multiply: {damage: 1.5}}]}
  Super Luck: {hooks: [{when: attacking, add: {critical: 1}}]}
  Compound Eyes: {hooks: [{when: attacking, multiply: {accuracy: 1.3}}]}
  No Guard: {description: "Neither its moves nor the foe's ever miss.", hooks: [{when: attacking, watch: both, ignore: [accuracy, hiding]}]}
  Skill Link: {hooks: [{when: attacking, ignore: [fewer-hits]}]}
  Serene Grace: {hooks: [{when: attacking, multiply: {chance: 2}}]}
  Stench: {description: "Its attacks have a 10% chance to make the foe flinch.", hooks: [{when: side-effect, unless: {move_inflicts: flinch}, chance: 10, foe: {inflict: flinch}}]}
  Poison Touch:
    hooks:
      - {when: hitting, order: 15, if: {flag: contact}, unless: {foe: {ability: shield-dust}}, chance: 30, foe: {inflict: poison}}
  Infiltrator: {hooks: [{when: attacking, order: 1, ignore: [barriers, decoys]}]}
  Mold Breaker:
    hooks:
      - {when: attacking, order: 1, ignore: [abilities]}
      - {when: entering, say: "No ability will stand in {target}'s way."}
  Scrappy: {hooks: [{when: attacking, if: {move_type: [normal, fighting]}, ignore: [type-immunity]}, *unafraid]}
  Prankster:
    hooks:
      - {when: attacking, if: {category: status}, add: {priority: 1}}
      - {when: aiming, order: 50, if: {category: status, foe: {type: dark}}, block: true}

  # Speed
  Swift Swim: {hooks: [{when: always, if: {during: rain}, multiply: {speed: 2}}]}
  Chlorophyll: {hooks: [{when: always, if: {during: sun}, multiply: {speed: 2}}]}
  Sand Rush: {immune_to: [sandstorm], hooks: [{when: always, if: {during: sandstorm}, multiply: {speed: 2}}]}
  Slush Rush: {hooks: [{when: always, if: {during: hail}, multiply: {speed: 2}}]}
  Quick Feet: {hooks: [{when: always, if: {has_status: true}, multiply: {speed: 1.5}}]}
  Unburden: {description: "Once its item is gone, it has double Speed.", hooks: [{when: item-gone, start: unburdened}]}
  Speed Boost: {description: "After each full turn that it is out, raises its Speed by 1.", hooks: [{when: end-of-turn, order: 28, if: {just_entered: false}, stages: {speed: 1}}]}

  # Coming in and leaving
  Intimidate: {description: "When it comes in, lowers the foe's Attack by 1.", hooks: [{when: entering, unless: {foe: {has: substitute}}, foe: {stages: {attack: -1}}}]}
  Drizzle: {hooks: [{when: entering, start: rain}]}
  Drought: {hooks: [{when: entering, start: sun}]}
  Sand Stream: {hooks: [{when: entering, start: sandstorm}]}
  Snow Warning: {hooks: [{when: entering, start: hail}]}
  Electric Surge: {hooks: [{when: entering, start: electric-terrain}]}
  Grassy Surge: {hooks: [{when: entering, start: grassy-terrain}]}
  Misty Surge: {hooks: [{when: entering, start: misty-terrain}]}
  Psychic Surge: {hooks: [{when: entering, start: psychic-terrain}]}
  Cloud Nine: {traits: [no-weather], hooks: [{when: entering, say: "The weather means nothing near {target}."}]}
  Download:
    description: "When it comes in, it raises the attacking stat that the foe defends worse against."
    hooks:
      - {when: entering, if: {foe: {fainted: false, at_least: {defense-ratio: 1}}}, stages: {special_attack: 1}}
      - {when: entering, unless: [{foe: {fainted: true}}, {foe: {at_least: {defense-ratio: 1}}}], stages: {attack: 1}}
  Trace:
    description: It takes on the foe's ability.
    hooks:
      - {when: entering, copy_ability: true}
      - {when: any-time, if: {just_entered: false, foe: {just_entered: false}}, copy_ability: true}
      - {when: entering, watch: foe, order: 20, copy_ability: true}
  Frisk: {hooks: [{when: entering, foe: {reveal: item}}]}
  Forewarn: {hooks: [{when: entering, foe: {reveal: strongest-move}}]}
  Anticipation:
    description: "When it comes in, it senses whether the foe has a super effective attack."
    hooks: [{when: entering, if: {foe: {threatens: true}}, say: "{target} senses danger!"}]
  Natural Cure: {hooks: [{when: leaving, cure: self}]}
  Regenerator: {hooks: [{when: leaving, heal: 1/3}]}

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
    traits: [breakable]
    hooks:
      - {when: defending, if: {move_type: fire}, multiply: {power: 1/2}}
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
      - {when: defending, if: {flag: contact}, multiply: {damage: 1/2}}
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
  Flash Fire: {traits: [breakable], description: "It is immune to fire moves: instead, its own then deal 1.5× damage.", hooks: [{when: targeted, if: {move_type: fire}, user: {start: fired-up}, block: true}]}
  Lightning Rod:
    traits: [breakable]
    hooks: [{when: targeted, if: {move_type: electric}, stages: {special_attack: 1}, block: true}]
  Storm Drain: {traits: [breakable], hooks: [{when: targeted, if: {move_type: water}, stages: {special_attack: 1}, block: true}]}
  Motor Drive: {traits: [breakable], hooks: [{when: targeted, if: {move_type: electric}, stages: {speed: 1}, block: true}]}
  Sap Sipper: {traits: [breakable], hooks: [{when: targeted, if: {move_type: grass}, stages: {attack: 1}, block: true}]}
  Soundproof: {traits: [breakable], hooks: [{when: targeted, if: {flag: sound}, block: true}]}
  Bulletproof: {traits: [breakable], hooks: [{when: targeted, if: {flag: bullet}, block: true}]}
  Overcoat: {traits: [breakable], immune_to: [sandstorm, hail], hooks: [{when: targeted, if: {flag: powder}, block: true}]}
  Damp:
    traits: [breakable]
    description: Nobody can explode while it is out.
    hooks:
      - {when: using, watch: both, if: {flag: explosive}, block: true}
      - {when: taking-damage, watch: both, if: {by_ability: aftermath}, block: true}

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
      - {when: hit, if: {foe: {at_least: {last-move-pp: 1}}}, unless: {move: future-sight}, chance: 30, foe: {inflict: disabled}}
  Weak Armor: {hooks: [{when: hit, if: {category: physical}, stages: {defense: -1, speed: 2}}]}
  Justified: {hooks: [{when: hit, if: {move_type: dark}, stages: {attack: 1}}]}
  Stamina: {hooks: [{when: hit, stages: {defense: 1}}]}
  Anger Point: {hooks: [{when: hit, if: {critical: true}, stages: {attack: 12}}]}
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
  Moxie: {hooks: [{when: knocking-out, if: {by: attack}, stages: {attack: 1}}]}
  Beast Boost: {hooks: [{when: knocking-out, if: {by: attack}, stages: {best: 1}}]}

  # Stages
  Clear Body: &clear {traits: [breakable], hooks: [{when: stage-changing, if: {by_foe: true, lowered: true}, block: true}]}
  White Smoke: *clear
  Hyper Cutter:
    traits: [breakable]
    hooks: [{when: stage-changing, if: {by_foe: true, lowered: true, stat: attack}, block: true}]
  Big Pecks: {traits: [breakable], hooks: [{when: stage-changing, if: {by_foe: true, lowered: true, stat: defense}, block: true}]}
  Keen Eye:
    traits: [breakable]
    hooks:
      - {when: stage-changing, if: {by_foe: true, lowered: true, stat: accuracy}, block: true}
      - {when: attacking, ignore: [evasion-stages]}
  Competitive: {hooks: [{when: stage-changed, if: {by_foe: true, lowered: true}, stages: {special_attack: 2}}]}
  Defiant: {hooks: [{when: stage-changed, if: {by_foe: true, lowered: true}, stages: {attack: 2}}]}
  Simple: {traits: [breakable], hooks: [{when: stage-changing, order: 1, multiply: {stages: 2}}]}
  Contrary: {traits: [breakable], hooks: [{when: stage-changing, order: 1, multiply: {stages: -1}}]}

  # Conditions
  Limber: {traits: [breakable], immune_to: [paralysis], hooks: [{when: any-time, if: {has: [paralysis]}, end: [paralysis]}]}
  Insomnia: &awake {traits: [breakable], immune_to: [sleep, drowsy], hooks: [{when: any-time, if: {has: [sleep]}, end: [sleep]}]}
  Vital Spirit: *awake
  Water Veil: {traits: [breakable], immune_to: [burn], hooks: [{when: any-time, if: {has: [burn]}, end: [burn]}]}
  Magma Armor: {traits: [breakable], immune_to: [freeze], hooks: [{when: any-time, if: {has: [freeze]}, end: [freeze]}]}
  Immunity:
    traits: [breakable]
    immune_to: [poison, toxic]
    hooks: [{when: any-time, if: {has: [poison, toxic]}, end: [poison, toxic]}]
  Own Tempo:
    traits: [breakable]
    immune_to: [confusion]
    hooks: [{when: any-time, if: {has: [confusion]}, end: [confusion]}, *unafraid]
  Oblivious:
    traits: [breakable]
    immune_to: [infatuation, taunted]
    hooks: [{when: any-time, if: {has: [infatuation, taunted]}, end: [infatuation, taunted]}, *unafraid]
  Inner Focus: {traits: [breakable], immune_to: [flinch], hooks: [*unafraid]}
  Leaf Guard:
    traits: [breakable]
    description: It cannot get a status in Sun.
    hooks: [{when: receiving, if: [{during: sun, condition_kind: status}, {during: sun, condition: drowsy}], block: true}]
  Early Bird:
    description: It sleeps half as long.
    hooks: [{when: before-move, order: 1, unless: {has: recharging}, add_count: {by: -1, condition: sleep}}]
  Shed Skin: {description: "After each turn, 33% chance to cure its status.", hooks: [{when: end-of-turn, order: 5, if: {has_status: true}, chance: 33, cure: self}]}
  Hydration: {hooks: [{when: end-of-turn, order: 5, if: {during: rain}, cure: self}]}
  Ice Body: {immune_to: [hail], hooks: [{when: end-of-turn, order: 1, if: {during: hail}, heal: 1/16}]}
  Rain Dish: {hooks: [{when: end-of-turn, order: 1, if: {during: rain}, heal: 1/16}]}
  Synchronize:
    description: "A foe that burns, poisons or paralyses it gets the same."
    hooks:
      - {when: received, if: {by_foe: true, condition: burn}, foe: {inflict: burn}}
      - {when: received, if: {by_foe: true, condition: paralysis}, foe: {inflict: paralysis}}
      - {when: received, if: {by_foe: true, condition: poison}, unless: {by_condition: toxic-spikes}, foe: {inflict: poison}}
      - {when: received, if: {by_foe: true, condition: toxic}, unless: {by_condition: toxic-spikes}, foe: {inflict: toxic}}

  # Items, PP and switching
  Pressure:
    description: The foe's moves against it cost 1 more PP.
    hooks:
      - {when: using, watch: foe, order: 1, if: [{target: [foe, field]}, {flag: pressured}, {move: curse, foe: {type: ghost}}], unless: {foe: {trait: locks-move}}, foe: {lose_pp: 1}}
      - {when: entering, say: "{target} bears down on its foe."}
  Sticky Hold: {traits: [breakable], hooks: [{when: losing-item, block: true}]}
  Klutz: {traits: [no-item]}
  Pickup: {description: "After each turn, it picks up an item that the foe has just used up.", hooks: [{when: end-of-turn, order: 28, if: {foe: {used_item: true, fainted: false}}, regain_item: foe}]}
  Gluttony: {description: "It eats at half its HP a berry that others eat at a quarter."}
  Cheek Pouch: {hooks: [{when: eaten, heal: 1/3}]}
  Unnerve: {hooks: [{when: eating, watch: foe, block: true}, {when: entering, order: 5, say: "{foe} has lost its appetite."}]}
  Suction Cups: {traits: [breakable], hooks: [{when: dragged, block: true}]}
  Magnet Pull: {hooks: [{when: switching, watch: foe, if: {foe: {type: steel}}, block: true}]}
  Arena Trap: {hooks: [{when: switching, watch: foe, if: {foe: {on_ground: true}}, block: true}]}

  # Nothing in a battle of one against one
  Run Away: {traits: [escapes]}
  Illuminate: {description: It does nothing in a battle between trainers.}
  Honey Gather: {description: It does nothing in a battle between trainers.}
  Healer: {description: "It needs an ally on the field, so it does nothing here."}
  Plus: {description: "It needs an ally on the field, so it does nothing here."}
  Minus: {description: "It needs an ally on the field, so it does nothing here."}
  Telepathy: {description: "It needs an ally on the field, so it does nothing here."}
  Friend Guard: {description: "It needs an ally on the field, so it does nothing here."}
