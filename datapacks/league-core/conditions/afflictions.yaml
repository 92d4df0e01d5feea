# What a creature suffers until it leaves the field.
conditions:
  Flinch:
    kind: passing
    verb: "make {target} flinch"
    adjective: flinching
    turns: 1
    quiet: true
    hooks: [{when: before-move, order: 3, block: true, say: "{target} flinches!"}]
  Confusion:
    description: For 1 to 4 turns, it has a 33% chance to hit itself instead of moving.
    kind: passing
    verb: confuse
    adjective: confused
    count: 2-5
    start_text: "{target} is confused!"
    end_text: "{target}'s head clears."
    hooks:
      - {when: before-move, order: 7, add_count: -1}
      - {when: before-move, order: 7, if: {at_most: {count: 0}}, end: confusion}
      - {when: before-move, order: 7, chance: 33, hit_self: 40, block: true, say: "{target} lashes out the wrong way!"}
  Infatuation:
    kind: passing
    traits: [tied, not-passed]
    start_text: "{target} is smitten!"
    hooks: [{when: before-move, order: 8, chance: 50, block: true, say: "{target} only gazes at {foe}."}]
  Bound:
    kind: passing
    turns: 5-6
    end_order: 13
    description: For 4 or 5 turns, it cannot switch out and loses 1/8 of its max HP.
    start_text: "{target} is held fast!"
    end_text: "{target} works free."
    hooks:
      - {when: started, if: {foe: {item: binding-band}}, unless: {foe: {trait: no-item}}, set_count: 2}
      - {when: end-of-turn, order: 13, unless: {any_other: {is: starter, fainted: false, just_entered: false}}, end: bound}
      - {when: end-of-turn, order: 13, if: {at_most: {count: 1}}, damage: 1/8}
      - {when: end-of-turn, order: 13, if: {at_least: {count: 2}}, damage: 1/6}
      - {when: switching, if: {any_other: {is: starter}}, block: true}
  Trapped:
    kind: passing
    immune: [ghost]
    traits: [tied, not-passed]
    start_text: "{target} has no way out!"
    hooks: [{when: switching, block: true}]
  Seeded:
    kind: passing
    start_text: "A seed takes root in {target}!"
    hooks: [{when: end-of-turn, order: 8, sap: 1/8}]
  Cursed:
    kind: passing
    start_text: "A curse settles on {target}!"
    hooks: [{when: end-of-turn, order: 12, damage: 1/4}]
  Drowsy:
    kind: passing
    turns: 2
    end_order: 23
    traits: [not-passed]
    description: It falls asleep at the end of the next turn.
    start_text: "{target}'s eyelids droop."
    end_text: ""
    hooks: [{when: ended, inflict: sleep}]
  Perishing:
    kind: passing
    turns: 4
    end_order: 24
    description: It faints after 3 more turns, unless it leaves.
    start_text: "{target} will faint in three turns!"
    end_text: ""
    hooks: [{when: ended, faint: true}]
  Taunted:
    description: It can use only attacks for 3 turns.
    kind: passing
    turns: 3
    end_order: 15
    start_text: "{target} rises to the taunt!"
    end_text: "{target} calms down."
    hooks:
      - {when: started, if: {will_move: false, just_entered: false}, add_turns: 1}
      - {when: choosing, if: {category: status}, block: true}
      - {when: before-move, order: 5, if: {category: status}, block: true, say: "{target} is too cross to use {move}!"}
  Encored:
    description: It must repeat its last move for 3 turns.
    kind: passing
    turns: 3
    end_order: 16
    remembers: last-move
    keeps_priority: true
    traits: [repeats-move, not-passed]
    start_text: "{target} must play it again!"
    end_text: "{target}'s encore is over."
    hooks:
      - {when: started, if: {will_move: false}, add_turns: 1}
      - {when: choosing, unless: {move_is: remembered}, block: true}
      - {when: end-of-turn, order: 16, if: {at_most: {remembered-pp: 0}}, end: encored}
  Disabled:
    description: It cannot use its last move for 4 turns.
    kind: passing
    turns: 5
    end_order: 17
    remembers: last-move
    traits: [not-passed]
    start_text: "{target}'s last move is disabled!"
    end_text: "{target} has all its moves again."
    hooks:
      - {when: started, if: [{will_move: true}, {by_ability: cursed-body}], add_turns: -1}
      - {when: choosing, if: {move_is: remembered}, block: true}
      - {when: before-move, order: 4, if: {move_is: remembered}, block: true, say: "{target} cannot use {move}!"}
  Tormented:
    kind: passing
    traits: [not-passed]
    description: It cannot choose the same move twice in a row.
    start_text: "{target} cannot bear to repeat itself!"
    hooks: [{when: choosing, if: {move_is: last-used}, block: true}]
  Silenced:
    kind: passing
    turns: 2
    end_order: 22
    description: It cannot use sound moves for 2 turns.
    start_text: "{target} has lost its voice!"
    end_text: "{target} finds its voice again."
    hooks:
      - {when: choosing, if: {flag: sound}, block: true}
      - {when: before-move, order: 4, if: {flag: sound}, block: true, say: "{target} cannot make a sound!"}
  Suppressed:
    kind: passing
    traits: [no-ability]
    start_text: "{target}'s ability stops working!"
  Knocked Down:
    kind: passing
    traits: [grounded, not-passed]
    start_text: "{target} drops to the ground!"
  Electrified:
    kind: passing
    turns: 1
    hooks: [{when: attacking, order: 60, unless: [{move: struggle}, {flag: delayed}], set: {type: electric}}]
  Identified:
    description: Normal and fighting moves can hit it whatever its type, and raised evasion does not help it.
    kind: passing
    traits: [not-passed]
    hooks:
      - {when: defending, order: 70, if: {move_type: [normal, fighting]}, ignore: [type-immunity]}
      - {when: defending, if: {raised: evasion}, ignore: [evasion-stages]}
  Embargoed: {kind: passing, turns: 5, end_order: 21, frees_at_once: true, traits: [no-item]}
  Nightmare:
    kind: passing
    traits: [not-passed]
    description: It loses 1/4 of its max HP each turn, until it wakes.
    hooks:
      - {when: end-of-turn, order: 11, if: {has: sleep}, damage: 1/4}
      - {when: any-time, unless: {has: sleep}, end: nightmare}
  Seen Through:
    description: Psychic moves can hit it whatever its type, and raised evasion does not help it.
    kind: passing
    traits: [not-passed]
    hooks:
      - {when: defending, order: 70, if: {move_type: psychic}, ignore: [type-immunity]}
      - {when: defending, if: {raised: evasion}, ignore: [evasion-stages]}
  Marked:
    description: Next turn, the creature that marked it cannot miss it.
    kind: passing
    turns: 2
    quiet: true
    traits: [not-passed]
    hooks: [{when: restarted, set_turns: 2}, {when: defending, if: {foe: {is: starter, has: locked-on}}, ignore: [accuracy, hiding]}]
  Heal Blocked:
    description: It cannot regain HP or use healing moves for 5 turns.
    kind: passing
    turns: 5
    end_order: 20
    start_text: "{target} is kept from healing!"
    end_text: "{target} can heal again."
    hooks:
      - {when: choosing, if: {flag: healing}, block: true}
      - {when: before-move, order: 4, if: {flag: healing}, block: true, say: "{target} cannot use {move}!"}
      - {when: using, order: 2, if: {flag: healing}, block: true}
      - {when: healing, order: 20, unless: [{by_ability: regenerator}, {by_condition: [healing-wish, lunar-dance]}], block: true}
  Lifted:
    description: For 3 turns it is off the ground, and moves do not miss it.
    kind: passing
    turns: 3
    end_order: 19
    traits: [airborne]
    start_text: "{target} is hoisted into the air!"
    end_text: "{target} is set down."
    hooks: [{when: defending, unless: {flag: one-hit}, ignore: [accuracy]}]
  Octolocked:
    description: It cannot switch out, and its Defense and Sp. Def fall by 1 each turn.
    kind: passing
    traits: [tied]
    start_text: "{target} is caught in a lock!"
    hooks: [{when: switching, block: true}, {when: end-of-turn, order: 14, stages: {defense: -1, special_defense: -1}}]
  Powdered:
    description: If it uses a fire move this turn, the move fails and it loses 1/4 of its max HP.
    kind: passing
    turns: 1
    start_text: "{target} is covered in powder!"
    end_text: ""
    hooks: [{when: preparing, order: 2, if: {move_type: fire}, damage: {times: 1/4, round: nearest}, block: true, say: "The powder goes off!"}]
  Tarred:
    description: Fire is twice as effective on it.
    kind: passing
    start_text: "{target} is coated in tar!"
    hooks: [{when: defending, order: 70, if: {move_type: fire}, multiply: {effectiveness: 2}}]
  Overgrown: {kind: passing, adds_type: grass, imitated: true, traits: [not-passed], start_text: "{target} is a grass type too now!"}
  Haunted: {kind: passing, adds_type: ghost, imitated: true, traits: [not-passed], start_text: "{target} is a ghost type too now!"}
  Burnt Out: {kind: passing, removes_type: fire, leaves_no_type: true, imitated: true, traits: [not-passed], start_text: "{target} has no fire left."}
  Slow Start:
    description: For 5 turns, it has half its Attack and Speed.
    kind: passing
    count: 5
    traits: [not-passed]
    start_text: "{target} is slow to get going."
    end_text: "{target} is up to speed!"
    hooks:
      - {when: attacking, if: {category: physical, ability: slow-start}, multiply: {offense: 1/2}}
      - {when: always, if: {ability: slow-start}, multiply: {speed: 1/2}}
      - {when: end-of-turn, order: 28, if: {just_entered: false}, add_count: -1}
      - {when: end-of-turn, order: 28, if: {at_most: {count: 0}}, end: slow-start}
