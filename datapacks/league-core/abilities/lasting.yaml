x-unafraid: &unafraid {when: stage-changing, if: {by_ability: intimidate}, block: true}

abilities:
  # Stages
  Clear Body: &clear {traits: [breakable], hooks: [{when: stage-changing, if: {by_foe: true, lowered: true}, block: true}]}
  White Smoke: *clear
  Full Metal Body: {hooks: [{when: stage-changing, if: {by_foe: true, lowered: true}, block: true}]}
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
    hooks:
      - {when: any-time, if: {has: [infatuation, taunted]}, end: [infatuation, taunted]}
      - {when: targeted, if: {move: captivate}, block: true}
      - *unafraid
  Inner Focus: {traits: [breakable], immune_to: [flinch], hooks: [*unafraid]}
  Sweet Veil: {traits: [breakable], immune_to: [sleep, drowsy]}
  Flower Veil:
    traits: [breakable]
    description: If it is a grass type, the foe can neither lower its stats nor give it a status.
    hooks:
      - {when: stage-changing, if: {type: grass, by_foe: true, lowered: true}, block: true}
      - {when: receiving, if: [{type: grass, by_foe: true, condition_kind: status}, {type: grass, condition: drowsy}], unless: {by_condition: drowsy}, block: true}
  Bad Dreams: {hooks: [{when: end-of-turn, order: 28, if: {foe: {has: sleep}}, foe: {damage: 1/8}}]}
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
  Shadow Tag: {hooks: [{when: switching, watch: foe, unless: {foe: {ability: shadow-tag}}, block: true}]}
  Run Away: {description: "It always gets away from a wild creature.", traits: [escapes, slips-traps]}
  Arena Trap: {hooks: [{when: switching, watch: foe, if: {foe: {on_ground: true}}, block: true}]}

  # Nothing in a battle of one against one
  Illuminate: {description: It does nothing in a battle between trainers.}
  Honey Gather: {description: It does nothing in a battle between trainers.}
  Healer: {description: "It needs an ally on the field, so it does nothing here."}
  Plus: {description: "It needs an ally on the field, so it does nothing here."}
  Minus: {description: "It needs an ally on the field, so it does nothing here."}
  Telepathy: {description: "It needs an ally on the field, so it does nothing here."}
  Friend Guard: {description: "It needs an ally on the field, so it does nothing here."}
  Battery: {description: "It needs an ally on the field, so it does nothing here."}
  Power Spot: {description: "It needs an ally on the field, so it does nothing here."}
  Receiver: {description: "It needs an ally on the field, so it does nothing here."}
  Symbiosis: {description: "It needs an ally on the field, so it does nothing here."}
  Stalwart: {description: "It needs two foes on the field, so it does nothing here."}
  Propeller Tail: {description: "It needs two foes on the field, so it does nothing here."}
