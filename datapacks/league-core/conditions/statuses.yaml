conditions:
  Burn:
    kind: status
    verb: burn
    adjective: burned
    lingers: true
    immune: [fire]
    description: It loses 1/16 of its max HP each turn, and its physical attacks deal half damage.
    start_text: "{target} is burned!"
    end_text: "{target}'s burn has healed."
    hooks:
      - {when: end-of-turn, damage: 1/16}
      - {when: attacking, order: 1, if: {category: physical}, unless: [{ability: guts}, {move: facade}], multiply: {damage: 1/2}, alone: true}
  Poison:
    kind: status
    verb: poison
    adjective: poisoned
    lingers: true
    immune: [poison, steel]
    start_text: "{target} is poisoned!"
    end_text: "The poison has left {target}."
    hooks: [{when: end-of-turn, order: 9, damage: 1/8}]
  Toxic:
    name: Bad Poison
    description: It loses 1/16 of its max HP after a turn, then 2/16, and so on, until it switches out.
    kind: status
    verb: badly poison
    adjective: badly poisoned
    lingers: true
    immune: [poison, steel]
    max_count: 15
    start_text: "{target} is badly poisoned!"
    end_text: "The poison has left {target}."
    hooks:
      - {when: end-of-turn, order: 9, damage: {times: 1/16, per: count}, add_count: 1}
      - {when: entering, set_count: 1}
  Paralysis:
    kind: status
    verb: paralyse
    adjective: paralysed
    immune: [electric]
    description: It has half Speed, and fails to move 25% of the time.
    start_text: "{target} is paralysed!"
    end_text: "{target} can move freely again."
    hooks:
      - {when: always, order: 90, unless: {ability: quick-feet}, multiply: {speed: 1/2}, alone: true}
      - {when: before-move, order: 9, chance: 25, block: true, say: "{target}'s limbs lock up!"}
  Sleep:
    description: It cannot move for 1 to 3 turns.
    kind: status
    verb: "put {target} to sleep"
    adjective: asleep
    catch_bonus: 2
    count: 2-4
    traits: [interrupts]
    start_text: "{target} falls asleep!"
    end_text: "{target} wakes up!"
    hooks:
      - {when: before-move, order: 2, add_count: -1}
      - {when: before-move, order: 2, if: {at_most: {count: 0}}, end: sleep}
      - {when: before-move, order: 2, unless: {flag: asleep}, block: true, say: "{target} sleeps on."}
  Freeze:
    description: "It cannot move until it thaws: a 20% chance each turn, or by a fire attack."
    kind: status
    verb: freeze
    adjective: frozen
    catch_bonus: 2
    immune: [ice]
    start_text: "{target} is frozen!"
    end_text: "{target} thaws."
    hooks:
      - {when: before-move, order: 2, unless: {flag: thaws-user}, chance: 20, end: freeze}
      - {when: before-move, order: 2, unless: {flag: thaws-user}, block: true, say: "{target} is stuck in the ice."}
      - {when: using, order: 0, if: {flag: thaws-user}, end: freeze}
      - {when: hit, if: {move_type: fire}, end: freeze}
      - {when: succeeded, watch: others, if: {flag: thaws-target, is: reached}, end: freeze}
