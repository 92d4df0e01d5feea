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
  Competitive: {hooks: [{when: stage-changed, if: {by_foe: true, lowered: true, foe: {is_not: friendly}}, stages: {special_attack: 2}}]}
  Defiant: {hooks: [{when: stage-changed, if: {by_foe: true, lowered: true, foe: {is_not: friendly}}, stages: {attack: 2}}]}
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
  Sweet Veil: {traits: [breakable], description: "Neither it nor its ally can fall asleep.", hooks: [{when: receiving, watch: side, if: {condition: [sleep, drowsy]}, block: true}]}
  Flower Veil:
    traits: [breakable]
    description: Others can neither lower the stats of a grass type on its side, nor give one a status.
    hooks:
      - {when: stage-changing, watch: side, if: {watched: {type: grass}, by_foe: true, lowered: true}, block: true}
      - when: receiving
        watch: side
        if: [{watched: {type: grass}, by_foe: true, condition_kind: status}, {watched: {type: grass}, condition: drowsy}]
        unless: {by_condition: drowsy}
        block: true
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
      - {when: using, watch: foes, order: 1, if: [{is: aimed-at}, {target: field}, {flag: pressured, target: [user, foe-side]}, {flag: pressured, any_other: {is: aimed-at}}], unless: [{foe: {trait: locks-move}}, {called_by: [ability, condition]}, {move: bide}], foe: {lose_pp: 1}}
      - {when: entering, say: "{target} bears down on its foe."}
  Sticky Hold: {traits: [breakable], hooks: [{when: losing-item, unless: {item: sticky-barb}, block: true}]}
  Klutz: {traits: [no-item]}
  Pickup: {description: "After each turn, it picks up an item that another has just used up.", hooks: [{when: end-of-turn, order: 28, against: others, if: {foe: {used_item: true, fainted: false}}, regain_item: foe}]}
  Gluttony: {description: "It eats at half its HP a berry that others eat at a quarter."}
  Cheek Pouch: {hooks: [{when: eaten, heal: 1/3}]}
  Unnerve: {description: "Its foes cannot eat berries.", hooks: [{when: eating, watch: foes, unless: [{is: arriving}, {move: [stuff-cheeks, teatime]}], block: true}, {when: entering, order: 5, say: "{target}'s foes have lost their appetite."}]}
  Suction Cups: {traits: [breakable], hooks: [{when: dragged, block: true}]}
  Magnet Pull: {hooks: [{when: switching, watch: foe, if: {foe: {type: steel}}, block: true}]}
  Shadow Tag: {hooks: [{when: switching, watch: foe, unless: {foe: {ability: shadow-tag}}, block: true}]}
  Run Away: {description: "It always gets away from a wild creature.", traits: [escapes, slips-traps]}
  Arena Trap: {hooks: [{when: switching, watch: foe, if: {foe: {on_ground: true}}, block: true}]}

  # Nothing in a battle
  Illuminate: {description: It does nothing in a battle between trainers.}
  Honey Gather: {description: It does nothing in a battle between trainers.}

  Aroma Veil:
    traits: [breakable]
    description: Neither it nor its ally can be infatuated, taunted, tormented, encored, disabled or kept from healing.
    hooks: [{when: receiving, watch: side, if: {condition: [infatuation, disabled, encored, heal-blocked, taunted, tormented]}, block: true}]
  Pastel Veil:
    traits: [breakable]
    description: Neither it nor its ally can be poisoned.
    hooks:
      - {when: receiving, watch: side, if: {condition: [poison, toxic]}, block: true}
      - {when: any-time, if: {has: [poison, toxic]}, end: [poison, toxic]}
      - {when: entering, watch: all, ally: {end: [poison, toxic]}}
  Comatose:
    traits: [fixed]
    description: It counts as asleep, yet can move, and gets no status.
    counts_as: [sleep]
    hooks: [{when: receiving, if: {condition_kind: status}, block: true}, {when: entering, say: "{target} dozes."}]
  Moody: {description: "After each turn, raises one stat by 2 and lowers another by 1.", hooks: [{when: end-of-turn, order: 28, stages: {random: 2, another: -1}}]}
  Harvest:
    description: After each turn, it has a 50% chance to regrow its berry, and always does in sun.
    hooks:
      - {when: end-of-turn, order: 28, if: {during: sun}, regain_item: berry}
      - {when: end-of-turn, order: 28, unless: {during: sun}, chance: 50, regain_item: berry}
  Ripen:
    description: Berries have twice their effect on it.
    hooks:
      - {when: healing, if: {by_berry: true}, multiply: {healing: 2}}
      - {when: stage-changing, order: 1, if: {by_berry: true}, multiply: {stages: 2}}
      - {when: defending, order: 25, if: {has: ripened}, end: ripened, multiply: {damage: 1/2}}
  Mimicry:
    description: It has the terrain's type.
    hooks:
      - {when: entering, end: mimicking}
      - {when: entering, unless: &terrain {during: [electric-terrain, grassy-terrain, misty-terrain, psychic-terrain]}, take_type: species}
      - {when: inflicting, watch: all, if: {condition_kind: terrain}, end: mimicking}
      - &mimic {when: any-time, if: {during: electric-terrain}, unless: {is: arriving}, start: mimicking, set_types: electric}
      - {<<: *mimic, if: {during: grassy-terrain}, set_types: grass}
      - {<<: *mimic, if: {during: misty-terrain}, set_types: fairy}
      - {<<: *mimic, if: {during: psychic-terrain}, set_types: psychic}
      - {when: any-time, if: {has: mimicking}, unless: *terrain, end: mimicking, take_type: species}
  Neutralizing Gas:
    description: While it is out, other abilities do nothing.
    traits: [inimitable, own-shape, no-other-abilities]
    hooks:
      - {when: entering, order: 2, end: [heavy-rain, harsh-sun, strong-winds], say: "A gas from {target} stills every other ability."}
      - {when: entering, order: 2, against: others, unless: {foe: {trait: keeps-ability}}, foe: {unmask: true, end: slow-start}}
  Ball Fetch: {description: "It does nothing in a battle between trainers."}
