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
    traits: [tied]
    description: For 4 or 5 turns, it cannot switch out and loses 1/8 of its max HP.
    start_text: "{target} is held fast!"
    end_text: "{target} works free."
    hooks: [{when: end-of-turn, order: 13, damage: 1/8}, {when: switching, block: true}]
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
    hooks: [{when: attacking, order: 60, unless: {move: struggle}, set: {type: electric}}]
  Identified:
    description: Normal and fighting moves can hit it whatever its type, and raised evasion does not help it.
    kind: passing
    traits: [not-passed]
    hooks:
      - {when: defending, order: 70, if: {move_type: [normal, fighting]}, ignore: [type-immunity]}
      - {when: defending, if: {raised: evasion}, ignore: [evasion-stages]}
  Embargoed: {kind: passing, turns: 5, end_order: 21, traits: [no-item]}
  Nightmare:
    kind: passing
    traits: [not-passed]
    description: It loses 1/4 of its max HP each turn, until it wakes.
    hooks:
      - {when: end-of-turn, order: 11, if: {has: sleep}, damage: 1/4}
      - {when: any-time, unless: {has: sleep}, end: nightmare}
