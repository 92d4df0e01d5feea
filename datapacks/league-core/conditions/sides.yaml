# Screens, hazards, and whatever else stays when a creature leaves.
conditions:
  Reflect:
    kind: side
    turns: 5
    end_order: 26
    helpful: true
    traits: [barrier]
    description: Physical attacks against that side deal half damage, or 2/3 with two a side. Lasts 5 turns.
    hooks:
      - {when: defending, if: {category: physical, critical: false, doubles: false}, multiply: {damage: 1/2}}
      - {when: defending, if: {category: physical, critical: false, doubles: true}, multiply: {damage: 2732/4096}}
  Light Screen:
    kind: side
    turns: 5
    end_order: 26
    helpful: true
    traits: [barrier]
    description: Special attacks against that side deal half damage, or 2/3 with two a side. Lasts 5 turns.
    hooks:
      - {when: defending, if: {category: special, critical: false, doubles: false}, multiply: {damage: 1/2}}
      - {when: defending, if: {category: special, critical: false, doubles: true}, multiply: {damage: 2732/4096}}
  Aurora Veil:
    description: Attacks against that side deal half damage, or 2/3 with two a side. Lasts 5 turns.
    kind: side
    turns: 5
    end_order: 26
    helpful: true
    traits: [barrier]
    hooks:
      - when: defending
        if: {doubles: false}
        unless: &screened [{critical: true}, {category: physical, has: reflect}, {category: special, has: light-screen}]
        multiply: {damage: 1/2}
      - {when: defending, if: {doubles: true}, unless: *screened, multiply: {damage: 2732/4096}}
  Safeguard:
    description: The foe cannot give that side a status or confusion. Lasts 5 turns.
    kind: side
    turns: 5
    end_order: 26
    helpful: true
    traits: [barrier]
    hooks:
      - when: receiving
        if: [{by_foe: true, condition_kind: status}, {by_foe: true, condition: [confusion, drowsy]}]
        unless: {by_condition: drowsy}
        block: true
        say: "The safeguard covers {target}."
  Mist:
    kind: side
    turns: 5
    end_order: 26
    helpful: true
    traits: [barrier]
    description: The foe cannot lower stats on that side. Lasts 5 turns.
    hooks: [{when: stage-changing, if: {by_foe: true, lowered: true}, block: true, say: "The mist covers {target}."}]
  Tailwind: {kind: side, turns: 4, end_order: 26, helpful: true, hooks: [{when: always, multiply: {speed: 2}}]}
  Lucky Chant: {kind: side, turns: 5, end_order: 26, helpful: true, hooks: [{when: defending, ignore: [critical-hits]}]}
  Quick Guard:
    kind: side
    turns: 1
    helpful: true
    end_text: ""
    description: Priority moves do not reach that side this turn.
    hooks: [{when: targeted, order: 4, if: {at_least: {priority: 1}}, unless: {flag: unblockable}, block: true, say: "{target}'s guard holds!"}]
  Wide Guard:
    kind: side
    turns: 1
    helpful: true
    end_text: ""
    description: Spread moves do not reach that side this turn.
    hooks: [{when: targeted, order: 4, if: [{flag: spread}, {reach: [all-foes, all-others]}], unless: {flag: unblockable}, block: true, say: "{target}'s guard holds!"}]
  Crafty Shield:
    kind: side
    turns: 1
    helpful: true
    description: Status moves do not reach that side this turn.
    hooks: [{when: targeted, order: 5, if: {category: status}, unless: {move: sky-drop}, block: true, say: "{target}'s guard holds!"}]
  Mat Block:
    kind: side
    turns: 1
    helpful: true
    description: Attacks do not reach that side this turn.
    hooks: [{when: targeted, order: 5, if: [{category: [physical, special]}, {move: sky-drop}], unless: {flag: unblockable}, block: true, say: "{target}'s guard holds!"}]

  Stealth Rock:
    kind: side
    hooks: [{when: entering, damage: {times: 1/8, type: rock}}]
  Spikes:
    description: A creature that comes in on the ground loses 1/8, 1/6 or 1/4 of its max HP, by the layers.
    kind: side
    max_count: 3
    hooks:
      - {when: entering, if: {on_ground: true, at_most: {count: 1}}, damage: 1/8}
      - {when: entering, if: {on_ground: true, at_least: {count: 2}, at_most: {count: 2}}, damage: 1/6}
      - {when: entering, if: {on_ground: true, at_least: {count: 3}}, damage: 1/4}
  Toxic Spikes:
    description: Poisons a creature that comes in on the ground, badly with two layers. A poison type clears them.
    kind: side
    max_count: 2
    hooks:
      - {when: entering, if: {on_ground: true, type: poison}, end: toxic-spikes}
      - {when: entering, if: {on_ground: true, at_most: {count: 1}}, unless: {type: steel}, inflict: poison}
      - {when: entering, if: {on_ground: true, at_least: {count: 2}}, unless: {type: steel}, inflict: toxic}
  Sticky Web:
    kind: side
    description: A creature that comes in on the ground on that side has its Speed lowered by 1.
    hooks: [{when: entering, if: {on_ground: true}, stages: {speed: -1}}]

  Wish:
    description: At the end of the next turn, whoever is out regains half of the wisher's max HP.
    kind: side
    at_position: true
    turns: 2
    end_order: 4
    count_from: 1/2
    helpful: true
    start_text: "{target} makes a wish."
    end_text: ""
    hooks: [{when: ended, heal: {of: count}}]
  Healing Wish:
    description: The next creature to come in hurt or with a status is fully restored.
    kind: side
    at_position: true
    helpful: true
    end_text: ""
    hooks: [{when: entering, order: 5, unless: {hp_at_least: 1, has_status: false}, heal: 100%, cure: self, end: healing-wish}]
  Foreseen:
    description: An attack lands here at the end of the turn after next.
    kind: side
    at_position: true
    turns: 3
    end_order: 3
    start_text: "Something is on its way to {target}."
    end_text: ""
    hooks: [{when: ended, end: [protected, enduring], land_move: true, say: "The foreseen attack arrives!"}]
  Lunar Dance:
    description: The next creature to come in has its HP, status and PP restored.
    kind: side
    at_position: true
    helpful: true
    end_text: ""
    hooks:
      - {when: entering, order: 5, unless: {hp_at_least: 1, has_status: false, at_most: {pp-spent: 0}}, heal: 100%, cure: self, end: lunar-dance, gain_pp: {by: 99, all_moves: true}}

  Rainbow:
    description: For 4 turns, side effects of that side's attacks are twice as likely.
    kind: side
    turns: 4
    end_order: 26
    helpful: true
    hooks: [{when: attacking, unless: {move: secret-power}, multiply: {chance: 2}}]
  Sea of Fire:
    description: For 4 turns, all but fire types on that side lose 1/8 of their max HP.
    kind: side
    turns: 4
    end_order: 26
    immune: [fire]
    hooks: [{when: end-of-turn, order: 5, damage: 1/8}]
  Swamp: {kind: side, turns: 4, end_order: 26, hooks: [{when: always, multiply: {speed: 1/4}}]}
