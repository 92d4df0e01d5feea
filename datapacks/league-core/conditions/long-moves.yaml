# What keeps a move going for more than one turn.
x-charging: &charging {kind: passing, turns: 2, traits: [locks-move], end_text: ""}

conditions:
  Charging:
    <<: *charging
    description: It strikes next turn.
    start_text: "{target} gathers its strength."
    hooks: [{when: stopped, end: charging}]
  High Up:
    <<: *charging
    description: It is out of reach of most moves, and strikes next turn.
    traits: [locks-move, hiding]
    start_text: "{target} soars out of reach."
    hooks:
      - {when: stopped, end: high-up}
      - {when: defending, if: {move: [gust, twister], last_move: bounce}, ignore: [hiding], multiply: {power: 2}}
      - {when: defending, if: {move: [gust, twister]}, unless: {last_move: bounce}, ignore: [hiding], multiply: {damage: 2}}
      - {when: defending, if: {move: [thunder, hurricane, sky-uppercut, smack-down, thousand-arrows]}, ignore: [hiding]}
  Carrying:
    <<: *charging
    description: It is out of reach of most moves, and drops its foe next turn.
    traits: [locks-move, hiding]
    start_text: ""
    hooks:
      - {when: stopped, end: carrying}
      - {when: dragged, block: true}
      - &aloft {when: defending, if: {move: [gust, twister, thunder, hurricane, sky-uppercut, smack-down, thousand-arrows]}, ignore: [hiding]}
  Carried:
    <<: *charging
    description: It is out of reach of most moves, and can neither move nor leave until it is dropped.
    traits: [hiding, tied]
    inescapable: true
    start_text: "{target} is carried into the sky!"
    hooks:
      - {when: before-move, order: 0, start: excused, block: true, say: "{target} dangles in the air."}
      - {when: targeting, watch: foes, order: 0, if: {move: sky-drop, watched: {is: starter}}, block: true}
      - {when: switching, block: true}
      - {when: dragged, block: true}
      - {when: defending, if: {move: sky-drop, category: physical}, ignore: [hiding]}
      - {when: any-time, unless: {any_foe: {is: starter, has: carrying}}, end: carried}
      - *aloft
  Underground:
    <<: *charging
    description: It is out of reach of most moves, and strikes next turn.
    traits: [locks-move, hiding]
    immune_to: [sandstorm, hail]
    start_text: "{target} tunnels out of sight."
    hooks:
      - {when: stopped, end: underground}
      - {when: defending, if: {move: [earthquake, magnitude]}, ignore: [hiding], multiply: {damage: 2}}
  Underwater:
    <<: *charging
    description: It is out of reach of most moves, and strikes next turn.
    traits: [locks-move, hiding]
    immune_to: [sandstorm, hail]
    start_text: "{target} slips under the water."
    hooks:
      - {when: stopped, end: underwater}
      - {when: defending, if: {move: [surf, whirlpool]}, ignore: [hiding], multiply: {damage: 2}}
  Vanished:
    <<: *charging
    description: It is out of reach of moves, and strikes next turn.
    traits: [locks-move, hiding]
    start_text: "{target} is suddenly nowhere."
    hooks: [{when: stopped, end: vanished}]
  Recharging:
    description: It loses its next turn.
    kind: passing
    turns: 2
    traits: [locks-move]
    start_text: ""
    end_text: ""
    hooks: [{when: before-move, order: 1, end: recharging, block: true, say: "{target} gets its breath back."}]
  # Its count is the turns still wanted. It lasts only while each use of the move renews it.
  Rampage:
    description: It goes on for 2 or 3 turns, and is then confused.
    kind: passing
    turns: 2
    end_order: 90
    count: 2-3
    traits: [locks-move]
    start_text: "{target} is on a rampage!"
    end_text: ""
    hooks:
      - {when: restarted, if: {at_least: {count: 2}}, set_turns: 2}
      - {when: after-move, if: {at_most: {turns-left: 1}}, end: rampage}
      - {when: end-of-turn, order: 90, if: {has: sleep, has_status: true}, set_count: 9}
      - {when: end-of-turn, order: 90, if: {has: sleep, has_status: true}, end: rampage}
      - {when: end-of-turn, order: 90, add_count: -1}
      - {when: ended, if: {at_most: {count: 1}}, inflict: confusion}
  Rolling:
    description: It goes on for up to 5 turns, with double power each time.
    kind: passing
    turns: 2
    max_count: 5
    traits: [locks-move]
    start_text: "{target} starts to roll."
    end_text: ""
    hooks: [{when: restarted, if: {at_most: {count: 4}}, set_turns: 2}]
  Uproar:
    description: It goes on for 3 turns, in which nobody can fall asleep.
    kind: passing
    turns: 3
    end_order: 28
    traits: [locks-move]
    start_text: "{target} raises a din!"
    end_text: "{target} quietens down."
    hooks:
      - {when: receiving, watch: all, if: {condition: sleep}, block: true}
      - {when: end-of-turn, order: 28, if: {has: silenced}, end: uproar}
  Cutting Streak: {kind: passing, turns: 2, max_count: 999, quiet: true, description: "It counts the uses of a move in a row.", hooks: [{when: restarted, set_turns: 2}]}
  Echo:
    kind: field
    turns: 2
    max_count: 999
    quiet: true
    description: It counts the turns in a row in which a move was used.
    hooks: [{when: restarted, if: {at_least: {turns-left: 2}}, add_count: -1}, {when: restarted, set_turns: 2}]
  Biding:
    <<: *charging
    description: It waits for two turns, and then strikes back.
    turns: 3
    start_text: "{target} bides its time."
    hooks:
      - {when: before-move, order: 40, if: {at_least: {turns-left: 2}}, block: true, say: "{target} goes on waiting."}
      - {when: stopped, unless: {by_condition: biding}, end: [biding, grievance]}
  Grievance:
    description: It adds up the damage that attacks deal.
    kind: passing
    quiet: true
    hooks: [{when: started, set_count: 0}, {when: hit, add_count: {by: 1, per: amount}}]
