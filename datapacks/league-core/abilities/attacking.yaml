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
  Mold Breaker: &breaker
    hooks:
      - {when: attacking, order: 1, ignore: [abilities]}
      - {when: entering, say: "No ability will stand in {target}'s way."}
  Scrappy: {hooks: [{when: attacking, if: {move_type: [normal, fighting]}, ignore: [type-immunity]}, *unafraid]}
  Prankster:
    hooks:
      - {when: attacking, if: {category: status}, add: {priority: 1}}
      - {when: aiming, order: 50, if: {category: status, foe: {type: dark}}, block: true}
  Turboblaze: *breaker
  Teravolt: *breaker
  Steelworker: {hooks: [{when: attacking, if: {move_type: steel}, multiply: {offense: 1.5}}]}
  Transistor: {hooks: [{when: attacking, if: {move_type: electric}, multiply: {offense: 1.5}}]}
  Dragon's Maw: {hooks: [{when: attacking, if: {move_type: dragon}, multiply: {offense: 1.5}}]}
  Mega Launcher: {hooks: [{when: attacking, if: {flag: pulse}, multiply: {power: 1.5}}]}
  Defeatist: {hooks: [{when: attacking, if: {hp_at_most: 1/2}, multiply: {offense: 1/2}}]}
  Stakeout: {hooks: [{when: attacking, if: {foe: {just_entered: true}}, multiply: {offense: 2}}]}
  Merciless: {hooks: [{when: attacking, if: {foe: {has: [poison, toxic]}}, add: {critical: 3}}]}
  Victory Star: {hooks: [{when: attacking, multiply: {accuracy: 1.1}}]}
  Neuroforce: {hooks: [{when: attacking, if: {effective: super}, multiply: {damage: 1.25}}]}
  Toxic Boost: {hooks: [{when: attacking, if: {category: physical, has: [poison, toxic]}, multiply: {power: 1.5}}]}
  Flare Boost: {hooks: [{when: attacking, if: {category: special, has: burn}, multiply: {power: 1.5}}]}
  Punk Rock:
    traits: [breakable]
    hooks:
      - {when: attacking, if: {flag: sound}, multiply: {power: 1.3}}
      - {when: defending, if: {flag: sound}, multiply: {damage: 1/2}}

  # Speed
  Swift Swim: {hooks: [{when: always, if: {during: rain}, multiply: {speed: 2}}]}
  Chlorophyll: {hooks: [{when: always, if: {during: sun}, multiply: {speed: 2}}]}
  Sand Rush: {immune_to: [sandstorm], hooks: [{when: always, if: {during: sandstorm}, multiply: {speed: 2}}]}
  Slush Rush: {hooks: [{when: always, if: {during: hail}, multiply: {speed: 2}}]}
  Quick Feet: {hooks: [{when: always, if: {has_status: true}, multiply: {speed: 1.5}}]}
  Unburden: {description: "Once its item is gone, it has double Speed.", hooks: [{when: item-gone, start: unburdened}, {when: entering, if: {just_entered: false}, end: unburdened}]}
  Speed Boost: {description: "After each full turn that it is out, raises its Speed by 1.", hooks: [{when: end-of-turn, order: 28, if: {just_entered: false}, stages: {speed: 1}}]}
  Surge Surfer: {hooks: [{when: always, if: {during: electric-terrain}, multiply: {speed: 2}}]}
  Stall: {description: It moves last within its priority., hooks: [{when: attacking, add: {haste: -1}}]}
  Gale Wings: {hooks: [{when: attacking, if: {move_type: flying, hp_at_least: 1}, add: {priority: 1}}]}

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
  Cloud Nine: &calm {traits: [no-weather], hooks: [{when: entering, say: "The weather means nothing near {target}."}]}
  Air Lock: *calm
  Intrepid Sword: {hooks: [{when: entering, stages: {attack: 1}}]}
  Dauntless Shield: {hooks: [{when: entering, stages: {defense: 1}}]}
  Screen Cleaner: {hooks: [{when: entering, end: &screens [reflect, light-screen, aurora-veil], foe: {end: *screens}}]}
  Download:
    description: "When it comes in, it raises the attacking stat that the foe defends worse against."
    hooks:
      - {when: entering, if: {foe: {fainted: false, at_least: {defense-ratio: 1}}}, stages: {special_attack: 1}}
      - {when: entering, unless: [{foe: {fainted: true}}, {foe: {at_least: {defense-ratio: 1}}}], stages: {attack: 1}}
  Trace:
    description: It takes on the foe's ability.
    hooks:
      - &trace {when: entering, unless: {foe: {ability: receiver}}, copy_ability: true}
      - {<<: *trace, when: any-time, if: {just_entered: false, foe: {just_entered: false}}}
      - {<<: *trace, watch: foe, order: 20}
  Frisk: {hooks: [{when: entering, foe: {reveal: item}}]}
  Forewarn: {hooks: [{when: entering, foe: {reveal: strongest-move}}]}
  Anticipation:
    description: "When it comes in, it senses whether the foe has a super effective attack."
    hooks: [{when: entering, if: {foe: {threatens: true}}, say: "{target} senses danger!"}]
  Natural Cure: {hooks: [{when: leaving, cure: self}]}
  Regenerator: {hooks: [{when: leaving, heal: 1/3}]}
