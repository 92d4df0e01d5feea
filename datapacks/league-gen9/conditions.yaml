x-driven: &driven {ability: [protosynthesis, quark-drive]}

conditions:
  Snow:
    description: For 5 turns, ice types have 1.5× Defense. Whatever hail helps, it helps too.
    kind: weather
    turns: 5
    end_order: 1
    counts_as: [hail]
    start_text: Snow starts to fall.
    end_text: The snow stops.
    hooks: [{when: defending, order: 1, if: {type: ice, hits_stat: defense}, multiply: {defense: 1.5}, alone: true}]
  Sunlight: {kind: field, quiet: true, description: "Plain sun, which no umbrella keeps off."}
  Burning Guard:
    counts_as: [protected]
    kind: passing
    turns: 1
    helpful: true
    description: Attacks do not reach it this turn, and contact burns the attacker.
    start_text: "{target} puts up its guard."
    end_text: ""
    hooks:
      - {when: targeted, order: 5, if: {flag: contact}, unless: [{flag: unblockable}, {category: status}], foe: {inflict: burn}}
      - {when: targeted, order: 5, if: [{category: [physical, special]}, {move: sky-drop}], unless: {flag: unblockable}, block: true, say: "{target}'s guard holds!"}
  Silken Guard:
    counts_as: [protected]
    kind: passing
    turns: 1
    helpful: true
    description: Attacks do not reach it this turn, and contact lowers the attacker's Speed by 1.
    start_text: "{target} puts up its guard."
    end_text: ""
    hooks:
      - {when: targeted, order: 5, if: {flag: contact}, unless: [{flag: unblockable}, {category: status}], foe: {stages: {speed: -1}}}
      - {when: targeted, order: 5, if: [{category: [physical, special]}, {move: sky-drop}], unless: {flag: unblockable}, block: true, say: "{target}'s guard holds!"}
  Salted:
    description: It loses 1/8 of its max HP each turn, or 1/4 if it is a water or steel type.
    kind: passing
    traits: [not-passed]
    start_text: "{target} is crusted with salt!"
    hooks:
      - {when: end-of-turn, order: 13, unless: {type: [water, steel]}, damage: 1/8}
      - {when: end-of-turn, order: 13, if: {type: [water, steel]}, damage: 1/4}
  Syrupy:
    description: Its Speed falls by 1 after each of 3 turns.
    kind: passing
    turns: 4
    end_order: 14
    traits: [not-passed]
    start_text: "{target} is covered in syrup!"
    hooks: [{when: end-of-turn, order: 14, stages: {speed: -1}}, {when: any-time, unless: {any_other: {is: starter}}, end: syrupy}]
  Exposed:
    description: Until it moves again, moves never miss it, and deal double damage.
    kind: passing
    traits: [not-passed]
    start_text: "{target} is wide open!"
    end_text: ""
    hooks: [{when: defending, ignore: [accuracy], multiply: {damage: 2}}, {when: before-move, order: 0, end: exposed}]
  Discharged: {kind: passing, removes_type: electric, leaves_no_type: true, imitated: true, traits: [not-passed], start_text: "{target} has no charge left."}
  Cheered:
    description: Its attacks are one stage likelier to be critical, or two for a dragon.
    kind: passing
    helpful: true
    imitated: true
    start_text: "{target} is cheered on!"
    hooks:
      - {when: attacking, add: {critical: 1}}
      - {when: attacking, if: {at_least: {count: 2}}, add: {critical: 1}}
      - {when: receiving, if: {condition: focused}, block: true}
  Energised:
    description: Its best stat is 1.3× as high, or its Speed 1.5×.
    kind: passing
    count_from: {of: best-stat}
    helpful: true
    traits: [not-passed]
    start_text: "{target}'s best stat surges!"
    end_text: "{target}'s surge is over."
    hooks:
      - {when: attacking, if: {<<: *driven, category: physical, at_least: {count: 1}, at_most: {count: 1}}, multiply: {offense: 1.3}}
      - {when: defending, if: {<<: *driven, hits_stat: defense, at_least: {count: 2}, at_most: {count: 2}}, multiply: {defense: 1.3}}
      - {when: attacking, if: {<<: *driven, category: special, at_least: {count: 3}, at_most: {count: 3}}, multiply: {offense: 1.3}}
      - {when: defending, if: {<<: *driven, hits_stat: special_defense, at_least: {count: 4}, at_most: {count: 4}}, multiply: {defense: 1.3}}
      - {when: any-time, if: {is: transformed}, end: [energised, boosted]}
      - {when: always, if: {<<: *driven, at_least: {count: 5}}, multiply: {speed: 1.5}}
  Boosted: {kind: passing, quiet: true, traits: [not-passed], description: Its surge lasts until it leaves., hooks: [{when: started, start: energised}]}
  Avenging:
    description: Its moves have 10% more power for each fallen teammate, up to five.
    kind: passing
    count_from: {of: faints, at_most: 5}
    helpful: true
    traits: [not-passed]
    start_text: "{target} draws strength from the fallen."
    end_text: ""
    hooks:
      - {when: attacking, if: {at_least: {count: 1}, at_most: {count: 1}}, multiply: {power: 1.1}}
      - {when: attacking, if: {at_least: {count: 2}, at_most: {count: 2}}, multiply: {power: 1.2}}
      - {when: attacking, if: {at_least: {count: 3}, at_most: {count: 3}}, multiply: {power: 1.3}}
      - {when: attacking, if: {at_least: {count: 4}, at_most: {count: 4}}, multiply: {power: 1.4}}
      - {when: attacking, if: {at_least: {count: 5}, at_most: {count: 5}}, multiply: {power: 1.5}}
  Commanding:
    description: It is inside its ally, where it makes no choice and nothing reaches it.
    kind: passing
    helpful: true
    traits: [sits-out, not-passed]
    immune_to: [perishing]
    start_text: "{target} dives into its ally's mouth!"
    end_text: "{target} comes out again."
    hooks:
      - {when: started, if: {flagged: droopy}, ally: {start: {condition: commanded, count: 2}}}
      - {when: started, if: {flagged: stretchy}, ally: {start: {condition: commanded, count: 3}}}
      - {when: started, cancel_move: true, ally: {start: commanded}}
      - {when: targeted, order: 0, block: true}
      - {when: any-time, unless: {ally: {has: commanded}}, end: commanding}
  Commanded:
    description: It has a commander inside, and cannot leave.
    inescapable: true
    kind: passing
    helpful: true
    traits: [not-passed]
    start_text: ""
    hooks:
      - {when: started, stages: {attack: 2, defense: 2, special_attack: 2, special_defense: 2, speed: 2}}
      - {when: switching, block: true}
      - {when: using, order: 20, if: {move: [baton-pass, teleport]}, block: true}
      - {when: after-action, order: 30, switch_out: cancelled}
      - {when: dragged, block: true}
  Shed Tail:
    description: The next creature to come in here gets a decoy.
    kind: side
    at_position: true
    count_from: 1/4
    quiet: true
    hooks: [{when: entering, order: 0, inflict: {condition: substitute, count_from: {of: count}}}, {when: entering, order: 0, end: shed-tail}]
  Chewing:
    description: It eats its berry again at the end of the next turn.
    kind: passing
    turns: 2
    end_order: 28
    quiet: true
    traits: [secret, not-passed]
    hooks: [{when: readying, set_turns: 1}, {when: ended, if: {ability: cud-chew}, eat_again: true}]
  Switch Streak:
    description: Each Ally Switch in a row is a third as likely to work as the one before.
    kind: passing
    turns: 2
    max_count: 999
    quiet: true
    hooks:
      - {when: restarted, set_turns: 2}
      - when: using
        order: 20
        if: {move: ally-switch}
        unless: {one_in: {of: count, steps: {1: 3, 2: 9, 3: 27, 4: 81, 5: 243, 6: 729}}}
        end: switch-streak
        block: true
  Type Shifted: {kind: passing, quiet: true, traits: [secret, not-passed], description: Its ability has changed its type since it came in.}
  First Entrance: {kind: lasting, quiet: true, description: Its ability has worked once in this battle.}
  Boundless: {kind: lasting, quiet: true, traits: [endless-boosts], description: Its stellar boosts are never used up.}
