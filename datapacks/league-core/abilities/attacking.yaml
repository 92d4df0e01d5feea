x-unafraid: &unafraid {when: stage-changing, if: {by_ability: intimidate}, block: true}

x-own-type: &own-type {move: [bide, judgment, multi-attack, natural-gift, revelation-dance, techno-blast, terrain-pulse, weather-ball]}
x-retyped: &retyped {when: attacking, if: {flag: converted}, unless: {flag: delayed}, multiply: {power: 1.2}}
x-calling: &calling {move: [assist, copycat, me-first, metronome, mirror-move, nature-power, sleep-talk]}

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
  Tough Claws: {hooks: [{when: attacking, if: {flag: [contact, padded]}, multiply: {power: 1.3}}]}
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
  Adaptability:
    description: Its bonus for moves of its own type is 2, and not 1.5.
    hooks:
      - {when: attacking, if: [{move_is: own-type}, {is_not: terastallized}], unless: {move_is: doubly-own-type}, multiply: {same_type_bonus: 4/3}}
      - {when: attacking, if: {move_is: doubly-own-type}, multiply: {same_type_bonus: 9/8}}
  Tinted Lens: {hooks: [{when: attacking, if: {effective: weak}, multiply: {damage: 2}}]}
  Sniper: {hooks: [{when: attacking, if: {critical: true}, multiply: {damage: 1.5}}]}
  Super Luck: {hooks: [{when: attacking, add: {critical: 1}}]}
  Compound Eyes: {hooks: [{when: attacking, multiply: {accuracy: 1.3}}]}
  No Guard: {description: "Neither its moves nor the foe's ever miss.", hooks: [{when: attacking, watch: both, ignore: [accuracy, hiding]}]}
  Skill Link: {hooks: [{when: attacking, ignore: [fewer-hits]}]}
  Serene Grace: {hooks: [{when: attacking, multiply: {chance: 2}}]}
  Stench: {description: "Its attacks have a 10% chance to make the foe flinch.", hooks: [{when: side-effect, unless: {move_inflicts: flinch}, chance: 10, foe: {inflict: flinch}}]}
  Poison Touch:
    description: Its contact moves have a 30% chance to poison.
    hooks:
      - {when: hitting, order: 15, if: {flag: [contact, padded]}, unless: [{foe: {ability: shield-dust}}, {foe: {item: protective-pads}}], chance: 30, foe: {inflict: poison}}
  Infiltrator: {description: Its moves get past screens and decoys., hooks: [{when: attacking, order: 1, ignore: [decoys]}, {when: attacking, order: 1, unless: {category: status, foe: {is: friendly}}, ignore: [barriers]}]}
  Mold Breaker: &breaker
    hooks:
      - {when: attacking, order: 1, unless: {flag: delayed}, ignore: [abilities]}
      - {when: entering, say: "No ability will stand in {target}'s way."}
  Scrappy: {hooks: [{when: attacking, if: {move_type: [normal, fighting]}, ignore: [type-immunity]}, *unafraid]}
  Prankster:
    hooks:
      - {when: attacking, if: {category: status}, add: {priority: 1}}
      - {when: aiming, order: 50, if: [{category: status, foe: {type: dark, is_not: friendly}}, {called_by: move, foe: {type: dark, is_not: friendly}}], unless: [{called_by: ability}, {move: sky-drop}], block: true}
  Turboblaze: *breaker
  Teravolt: *breaker
  Steelworker: {hooks: [{when: attacking, if: {move_type: steel}, multiply: {offense: 1.5}}]}
  Transistor: {hooks: [{when: attacking, if: {move_type: electric}, multiply: {offense: 1.5}}]}
  Dragon's Maw: {hooks: [{when: attacking, if: {move_type: dragon}, multiply: {offense: 1.5}}]}
  Mega Launcher: {hooks: [{when: attacking, if: {flag: pulse}, multiply: {power: 1.5}}]}
  Defeatist: {hooks: [{when: attacking, if: {hp_at_most: 1/2}, multiply: {offense: 1/2}}]}
  Stakeout: {hooks: [{when: attacking, if: {foe: {just_entered: true}}, multiply: {offense: 2}}]}
  Merciless: {hooks: [{when: attacking, if: {foe: {has: [poison, toxic]}}, add: {critical: 3}}]}
  Victory Star: {hooks: [{when: attacking, watch: side, multiply: {accuracy: 1.1}}]}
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
  Stall: {description: It moves last within its priority., hooks: [{when: attacking, order: 20, if: {at_least: {amount: 0}, at_most: {amount: 0}}, add: {haste: -1}}]}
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
  Screen Cleaner: {hooks: [{when: entering, against: foes, end: &screens [reflect, light-screen, aurora-veil], foe: {end: *screens}}]}
  Download:
    description: "When it comes in, it raises the attacking stat that its foes defend worse against."
    hooks:
      - {when: entering, if: {at_least: {foes-defense-ratio: 1}}, stages: {special_attack: 1}}
      - {when: entering, if: {any_foe: {fainted: false}}, unless: {at_least: {foes-defense-ratio: 1}}, stages: {attack: 1}}
  Trace:
    description: It takes on a foe's ability.
    traits: [inimitable]
    hooks:
      - &trace {when: entering, against: random-foe, unless: {foe: {trait: [inimitable, fixed]}}, copy_ability: true}
      - {<<: *trace, when: any-time, if: {is_not: arriving}}
  Frisk: {hooks: [{when: entering, foe: {reveal: item}}]}
  Forewarn: {hooks: [{when: entering, foe: {reveal: strongest-move}}]}
  Anticipation:
    description: "When it comes in, it senses whether the foe has a super effective attack."
    hooks: [{when: entering, if: {foe: {threatens: true}}, say: "{target} senses danger!"}]
  Natural Cure: {hooks: [{when: leaving, cure: self}]}
  Regenerator: {hooks: [{when: leaving, heal: 1/3}]}

  Aerilate:
    description: "Its normal moves are flying, with 1.2× power."
    hooks: [{when: attacking, order: 5, if: {move_type: normal}, unless: *own-type, set: {type: flying, flag: converted}}, *retyped]
  Galvanize:
    description: "Its normal moves are electric, with 1.2× power."
    hooks: [{when: attacking, order: 5, if: {move_type: normal}, unless: *own-type, set: {type: electric, flag: converted}}, *retyped]
  Pixilate:
    description: "Its normal moves are fairy, with 1.2× power."
    hooks: [{when: attacking, order: 5, if: {move_type: normal}, unless: *own-type, set: {type: fairy, flag: converted}}, *retyped]
  Refrigerate:
    description: "Its normal moves are ice, with 1.2× power."
    hooks: [{when: attacking, order: 5, if: {move_type: normal}, unless: *own-type, set: {type: ice, flag: converted}}, *retyped]
  Normalize:
    description: "All its moves are normal, with 1.2× power."
    hooks: [{when: attacking, order: 5, unless: [*own-type, {move: [hidden-power, struggle]}], set: {type: normal, flag: converted}}, *retyped]
  Liquid Voice: {hooks: [{when: attacking, order: 5, if: {flag: sound}, set: {type: water}}]}
  Long Reach: {hooks: [{when: attacking, order: 5, set: {without_flag: contact}}]}
  Unseen Fist: {description: "Its contact moves get past protection.", hooks: [{when: attacking, if: {flag: contact}, set: {flag: unblockable}}]}
  Analytic:
    description: "Its moves have 1.3× power if it is the last to move."
    hooks: [{when: attacking, unless: {any_other: {will_move: true}}, multiply: {power: 1.3}}]
  Steely Spirit: {hooks: [{when: attacking, watch: side, if: {move_type: steel}, multiply: {power: 1.5}}]}
  Dark Aura:
    description: Everybody's dark moves have 1.33× power.
    hooks:
      - {when: attacking, watch: all, stacks: false, if: {move_type: dark}, unless: {any_other: {ability: aura-break}}, multiply: {power: 5448/4096}}
      - {when: attacking, watch: all, stacks: false, if: {move_type: dark, any_other: {ability: aura-break}}, multiply: {power: 0.75}}
      - {when: entering, say: "A dark aura surrounds {target}."}
  Fairy Aura:
    description: Everybody's fairy moves have 1.33× power.
    hooks:
      - {when: attacking, watch: all, stacks: false, if: {fainted: false, move_type: fairy}, unless: {any_other: {ability: aura-break}}, multiply: {power: 5448/4096}}
      - {when: attacking, watch: all, stacks: false, if: {fainted: false, move_type: fairy, any_other: {ability: aura-break}}, multiply: {power: 0.75}}
      - {when: entering, say: "A fairy aura surrounds {target}."}
  Aura Break:
    traits: [breakable]
    description: "Dark Aura and Fairy Aura weaken moves instead, to 0.75× power."
    hooks: [{when: entering, say: "{target} turns every aura round."}]
  Gorilla Tactics:
    description: Its physical attacks deal 1.5× damage, but it is locked into its first move.
    hooks:
      - {when: attacking, if: {category: physical}, multiply: {offense: 1.5}}
      - {when: using, order: 0, if: {move_is: known}, start: single-minded}
      - {when: departing, end: single-minded}
  Parental Bond:
    description: Its attacks on one target hit twice, the second time for a quarter of the damage.
    hooks:
      - when: attacking
        order: 50
        if: {category: [physical, special]}
        unless: [{move_is: [many-hits, spread]}, {flag: only-once}]
        set: {hits: 2, flag: echoed}
      - {when: landing, if: {flag: echoed}, start: echoing}
  Protean: {description: "It takes the type of each move that it uses.", hooks: [{when: preparing, unless: [*calling, {called_by: condition}], take_type: move}, {when: using, order: 49, if: {flag: explosive}, take_type: move}, {when: received, if: {condition: [charging, high-up, underground, underwater, vanished, biding]}, take_type: move}]}
  Libero: {description: "It takes the type of each move that it uses.", hooks: [{when: preparing, unless: [*calling, {called_by: condition}], take_type: move}, {when: using, order: 49, if: {flag: explosive}, take_type: move}, {when: received, if: {condition: [charging, high-up, underground, underwater, vanished, biding]}, take_type: move}]}
  Quick Draw:
    description: "Its attacks have a 30% chance to go first within their priority."
    hooks: [{when: attacking, if: {category: [physical, special]}, chance: 30, add: {haste: 2}, say: "{target} is quick on the draw!"}]
  Triage: {hooks: [{when: attacking, if: {flag: healing}, add: {priority: 3}}]}
  Slow Start: {description: "For its first 5 turns, it has half its Attack and Speed.", hooks: [{when: entering, start: slow-start}, {when: departing, end: slow-start}]}
  Truant:
    description: It moves only every other turn.
    hooks:
      - {when: before-move, order: 0, if: [{has: recharging}], end: loafing}
      - {when: before-move, order: 2, if: {has: loafing}, end: loafing, block: true, say: "{target} lazes about."}
      - {when: before-move, order: 2, start: loafing}
      - {when: entering, end: loafing}
      - {when: entering, if: {just_entered: false, will_move: false}, start: loafing}
  Corrosion: {description: "It can poison poison and steel types.", pierces: [poison, toxic]}
  Magician:
    description: If it holds nothing, it steals the item of a creature that it attacks.
    hooks:
      - {when: succeeded, against: by-speed, if: {category: [physical, special], holds: nothing, wild: false, foe: {is: reached}}, unless: [{move: fling}, {has: gem-power}, {flag: delayed}], foe: {lose_item: stolen}}
  Soul-Heart: {description: "Whenever another faints, raises its Sp. Atk by 1.", hooks: [{when: fainting, watch: others, stages: {special_attack: 1}}]}
  As One Glastrier:
    traits: [fixed]
    name: As One (Glastrier)
    description: Foes cannot eat berries, and each knockout raises its Attack by 1.
    hooks:
      - {when: eating, watch: foes, unless: [{is: arriving}, {move: [stuff-cheeks, teatime]}], block: true}
      - {when: knocking-out, if: {by: attack}, stages: {attack: 1}}
      - {when: entering, order: 5, say: "{target}'s foes have lost their appetite."}
  As One Spectrier:
    traits: [fixed]
    name: As One (Spectrier)
    description: Foes cannot eat berries, and each knockout raises its Sp. Atk by 1.
    hooks:
      - {when: eating, watch: foes, unless: [{is: arriving}, {move: [stuff-cheeks, teatime]}], block: true}
      - {when: knocking-out, if: {by: attack}, stages: {special_attack: 1}}
      - {when: entering, order: 5, say: "{target}'s foes have lost their appetite."}
  Dancer:
    description: When another uses a dance move, it uses that move too.
    hooks: [{when: after-move, watch: others, order: 50, if: {flag: dance, move_is: landed}, unless: [{called_by: ability}, {trait: hiding}], pick_move: {from: at-hand, in_full: true}}]
  Primordial Sea:
    description: "While it is out, there is heavy rain."
    hooks: [{when: entering, start: heavy-rain}, {when: departing, unless: {any_other: {ability: primordial-sea}}, end: heavy-rain}]
  Desolate Land:
    description: "While it is out, there is harsh sun."
    hooks: [{when: entering, start: harsh-sun}, {when: departing, unless: {any_other: {ability: desolate-land}}, end: harsh-sun}]
  Delta Stream:
    description: "While it is out, there are strong winds."
    hooks: [{when: entering, start: strong-winds}, {when: departing, unless: {any_other: {ability: delta-stream}}, end: strong-winds}]
