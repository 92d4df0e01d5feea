# What a creature does for itself until it leaves the field.
conditions:
  Protected:
    kind: passing
    turns: 1
    helpful: true
    description: Most moves do not reach it this turn.
    start_text: "{target} puts up its guard."
    end_text: ""
    hooks: [{when: targeted, order: 5, unless: {flag: unblockable}, block: true, say: "{target}'s guard holds!"}]
  Spiked Guard:
    kind: passing
    turns: 1
    helpful: true
    description: Most moves do not reach it this turn, and contact costs the attacker 1/8 of its max HP.
    start_text: "{target} puts up a thorny guard."
    end_text: ""
    hooks:
      - {when: targeted, order: 5, if: {flag: contact}, unless: {flag: unblockable}, foe: {damage: 1/8}}
      - {when: targeted, order: 5, unless: {flag: unblockable}, block: true, say: "{target}'s guard holds!"}
  Poisoned Guard:
    kind: passing
    turns: 1
    helpful: true
    description: Most moves do not reach it this turn, and contact poisons the attacker.
    start_text: "{target} puts up its guard."
    hooks:
      - {when: targeted, order: 5, if: {flag: contact}, unless: {flag: unblockable}, foe: {inflict: poison}}
      - {when: targeted, order: 5, unless: {flag: unblockable}, block: true, say: "{target}'s guard holds!"}
  Royal Guard:
    kind: passing
    turns: 1
    helpful: true
    description: Attacks do not reach it this turn, and contact lowers the attacker's Attack by 1.
    start_text: "{target} puts up its guard."
    hooks:
      - {when: targeted, order: 5, if: {flag: contact}, unless: [{flag: unblockable}, {category: status}], foe: {stages: {attack: -1}}}
      - {when: targeted, order: 5, if: [{category: [physical, special]}, {move: sky-drop}], unless: {flag: unblockable}, block: true, say: "{target}'s guard holds!"}
  Obstructing:
    kind: passing
    turns: 1
    helpful: true
    description: Attacks do not reach it this turn, and contact lowers the attacker's Defense by 2.
    start_text: "{target} puts up its guard."
    hooks:
      - {when: targeted, order: 5, if: {flag: contact}, unless: [{flag: unblockable}, {category: status}], foe: {stages: {defense: -2}}}
      - {when: targeted, order: 5, if: [{category: [physical, special]}, {move: sky-drop}], unless: {flag: unblockable}, block: true, say: "{target}'s guard holds!"}
  Enduring:
    kind: passing
    turns: 1
    helpful: true
    description: It survives any hit this turn.
    start_text: "{target} digs in."
    end_text: ""
    hooks: [{when: taking-damage, order: 20, if: {by: [attack, self-hit]}, endure: true, say: "{target} stays on its feet!"}]
  Guard Streak:
    description: Each guard in a row is a third as likely to work as the one before.
    kind: passing
    turns: 2
    max_count: 999
    quiet: true
    hooks:
      - {when: restarted, set_turns: 2}
      - when: using
        order: 20
        if: {flag: guard}
        unless: {one_in: {of: count, steps: {1: 3, 2: 9, 3: 27, 4: 81, 5: 243, 6: 729}}}
        end: guard-streak
        block: true
  Substitute:
    description: A decoy takes hits in its place, and keeps off most effects. Sound gets past it.
    kind: passing
    count_from: 1/4
    helpful: true
    traits: [decoy]
    start_text: "{target} sets up a decoy."
    end_text: "{target}'s decoy falls apart."
    hooks: [{when: started, end: bound}, {when: defending, if: {flag: sound}, unless: {move: howl}, ignore: [decoys]}]
  Focused:
    kind: passing
    helpful: true
    imitated: true
    start_text: "{target} looks for a weak spot."
    hooks: [{when: attacking, add: {critical: 2}}]
  Keen:
    description: Its next attack is a critical hit.
    kind: passing
    turns: 2
    helpful: true
    imitated: true
    start_text: "{target} sees nothing but its mark."
    end_text: ""
    hooks: [{when: attacking, add: {critical: 3}}, {when: restarted, set_turns: 2}]
  Locked On:
    description: Its next move cannot miss the creature that it has marked.
    kind: passing
    turns: 2
    helpful: true
    traits: [not-passed]
    start_text: "{target} lines up its next move."
    end_text: ""
  Charged:
    description: Its next move has twice the power if it is electric.
    kind: passing
    max_count: 999
    helpful: true
    start_text: "{target} crackles with power."
    end_text: ""
    hooks:
      - {when: attacking, order: 27, if: {move_type: electric}, multiply: {power: 2}}
      - {when: after-move, unless: {move: charge}, end: charged}
      - {when: stopped, unless: {move: charge}, end: charged}
  Curled:
    kind: passing
    quiet: true
    traits: [not-passed]
    hooks: [{when: attacking, order: 20, if: {move: [rollout, ice-ball]}, set: {power: {times: 2, of: power}}}]
  Minimized:
    kind: passing
    quiet: true
    traits: [not-passed]
    hooks: [{when: defending, if: {flag: stomping}, ignore: [accuracy], multiply: {damage: 2}}]
  Stockpiled:
    description: Holds up to three helpings. When they are spent, the stages that they gave go too.
    kind: passing
    max_count: 3
    helpful: true
    traits: [not-passed]
    start_text: "{target} starts a stockpile."
    hooks: [{when: ended, end: [stored-defense, stored-sp-def]}]
  Stored Defense:
    description: It counts the stages that a stockpile gave, and takes them back.
    kind: passing
    max_count: 3
    quiet: true
    traits: [not-passed]
    hooks:
      - {when: ended, if: {at_most: {count: 1}}, stages: {defense: -1}}
      - {when: ended, if: {at_least: {count: 2}, at_most: {count: 2}}, stages: {defense: -2}}
      - {when: ended, if: {at_least: {count: 3}}, stages: {defense: -3}}
  Stored Sp Def:
    description: It counts the stages that a stockpile gave, and takes them back.
    kind: passing
    max_count: 3
    quiet: true
    traits: [not-passed]
    hooks:
      - {when: ended, if: {at_most: {count: 1}}, stages: {special_defense: -1}}
      - {when: ended, if: {at_least: {count: 2}, at_most: {count: 2}}, stages: {special_defense: -2}}
      - {when: ended, if: {at_least: {count: 3}}, stages: {special_defense: -3}}
  Aqua Ring:
    kind: passing
    helpful: true
    start_text: "A ring of water circles {target}."
    hooks: [{when: end-of-turn, order: 6, heal: 1/16}]
  Rooted:
    kind: passing
    helpful: true
    traits: [grounded]
    description: It regains 1/16 of its max HP each turn, but is grounded and cannot leave.
    start_text: "{target} puts down roots."
    hooks:
      - {when: end-of-turn, order: 7, heal: 1/16}
      - {when: switching, block: true}
      - {when: dragged, block: true, say: "{target}'s roots hold!"}
  Floating:
    kind: passing
    turns: 5
    end_order: 18
    helpful: true
    traits: [airborne]
    start_text: "{target} lifts off the ground."
    end_text: "{target} sinks back down."
  Roosting: {kind: passing, turns: 1, end_order: 25, quiet: true, removes_type: flying}
  Destiny Bond:
    description: If an attack knocks it out before it moves again, the attacker faints too.
    kind: passing
    helpful: true
    traits: [not-passed]
    start_text: "{target} ties its fate to {foe}'s."
    end_text: ""
    hooks:
      - {when: fainting, if: {by: attack}, unless: [{flag: delayed}, {foe: {is: friendly}}], foe: {faint: true}, say: "{target} drags {foe} down too!"}
      - {when: before-move, order: 20, unless: {move: destiny-bond}, end: destiny-bond}
      - {when: stopped, end: destiny-bond}
  Imprisoning:
    description: Its foes cannot use the moves that it knows.
    kind: passing
    helpful: true
    traits: [not-passed]
    start_text: "{target} lays claim to its moves."
    hooks:
      - {when: choosing, watch: foes, if: {move_is: known}, block: true}
      - {when: before-move, watch: foes, order: 6, if: {move_is: known}, block: true, say: "{foe} may not use {move}!"}
  Fired Up:
    kind: passing
    helpful: true
    traits: [not-passed]
    description: Its fire moves deal 1.5× damage.
    start_text: "{target}'s fire burns hotter!"
    hooks: [{when: attacking, if: {move_type: fire, ability: flash-fire}, multiply: {offense: 1.5}}]
  Unburdened:
    kind: passing
    quiet: true
    traits: [secret]
    hooks: [{when: always, if: {holds: nothing, ability: unburden}, multiply: {speed: 2}}]
  Choice Lock:
    description: While it holds its item, it can choose only the move that it used first.
    kind: passing
    quiet: true
    traits: [secret, not-passed]
    hooks:
      - {when: choosing, if: &choice {item: [choice-band, choice-specs, choice-scarf]}, unless: [{move_is: remembered}, {trait: no-item}], block: true}
      - {when: before-move, if: *choice, unless: [{move_is: remembered}, {trait: no-item}, {move: struggle}], block: true}
  Raging:
    kind: passing
    helpful: true
    description: Until it moves again, each hit on it raises its Attack by 1.
    hooks: [{when: hit, stages: {attack: 1}}, {when: before-move, order: 0, end: raging}]
  Single-Minded:
    description: It can choose only the move that it used first.
    kind: passing
    quiet: true
    traits: [secret, not-passed]
    hooks:
      - {when: choosing, if: {ability: gorilla-tactics}, unless: {move_is: remembered}, block: true}
      - {when: before-move, if: {ability: gorilla-tactics}, unless: [{move_is: remembered}, {move: struggle}], block: true}
  Committed: {kind: passing, start_text: "{target} will not back down.", hooks: [{when: switching, block: true}]}
  Lightened:
    description: It is 100 kg lighter for each time.
    kind: passing
    max_count: 99
    quiet: true
    traits: [not-passed]
    hooks:
      - &shed {when: always, order: 1, add: {weight: -100}}
      - {<<: *shed, if: {at_least: {count: 2}}}
      - {<<: *shed, if: {at_least: {count: 3}}}
  Grudge:
    description: If an attack knocks it out before it moves again, that attack loses all its PP.
    kind: passing
    helpful: true
    start_text: "{target} bears a grudge."
    end_text: ""
    hooks:
      - {when: fainting, if: {by: attack}, unless: {flag: delayed}, foe: {lose_pp: 99}, say: "The grudge drains {foe}'s move!"}
      - {when: before-move, order: 0, end: grudge}
  Magic Coat:
    description: This turn, most status moves aimed at it, or at its side, bounce back.
    kind: passing
    turns: 1
    helpful: true
    start_text: "{target} wraps itself in a magic coat."
    end_text: ""
    hooks:
      - &bounce {when: targeted, order: 7, if: {flag: reflectable}, unless: {called_by: [ability, condition]}, pick_move: {from: at-hand}, block: true, say: "{target} bounces {move} back!"}
      - {<<: *bounce, when: side-targeted}
  Snatching:
    description: This turn, it steals the next move with which another would help itself.
    kind: passing
    turns: 1
    helpful: true
    start_text: "{target} lies in wait."
    end_text: ""
    hooks:
      - {when: preparing, watch: others, order: 30, if: {flag: snatchable}, unless: {called_by: condition}, end: snatching, pick_move: {from: at-hand}, block: true, say: "{target} snatches {move}!"}
  Heated Beak:
    description: Contact with it burns the attacker.
    kind: passing
    turns: 1
    helpful: true
    start_text: "{target}'s beak starts to glow."
    end_text: ""
    hooks: [{when: hit, order: 0, if: {flag: contact}, foe: {inflict: burn}}]
  Shell Trap:
    description: A foe's physical attack springs it.
    kind: passing
    turns: 1
    helpful: true
    start_text: "{target} sets a trap."
    end_text: ""
    hooks: [{when: hit, if: {category: physical, foe: {is_not: friendly}}, set_count: 2, hurry: next}]
  Sharp-Eyed:
    description: Its next move has 1.2× accuracy.
    kind: passing
    turns: 2
    helpful: true
    hooks: [{when: attacking, order: 50, multiply: {accuracy: 1.2}, alone: true}, {when: after-move, if: {target: foe}, end: sharp-eyed}]
