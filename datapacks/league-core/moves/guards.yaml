# Protection, and what breaks it.
x-needs-a-move: &needs-a-move {when: using, unless: {any_other: {will_move: true}}, block: true}
x-breaks-guards: &breaks-guards
  when: landing
  if: {foe: {has: [protected, spiked-guard, poisoned-guard, royal-guard, obstructing, quick-guard, wide-guard, crafty-shield, mat-block]}}
  foe: {end: [protected, spiked-guard, poisoned-guard, royal-guard, obstructing, quick-guard, wide-guard, crafty-shield, mat-block, guard-streak]}

moves:
  Baneful Bunker:
    type: poison
    category: status
    pp: 10
    priority: 4
    flags: [guard, no-copy, no-assist, no-metronome, no-mirror]
    description: Blocks moves this turn, and contact poisons the attacker. Likely to fail if repeated.
    effects: [{user: {start: poisoned-guard}}, {user: {start: guard-streak}}]
    hooks: [*needs-a-move]
  Crafty Shield: {type: fairy, category: status, pp: 10, flags: [no-metronome, no-mirror], priority: 3, description: Blocks status moves this turn., effects: [{user: {start: crafty-shield}}], hooks: [*needs-a-move]}
  Detect:
    type: fighting
    category: status
    pp: 5
    priority: 4
    flags: [guard, no-copy, no-assist, no-metronome, no-mirror]
    description: Goes first, and blocks moves this turn. Likely to fail if repeated.
    effects: [{user: {start: protected}}, {user: {start: guard-streak}}]
    hooks: [*needs-a-move]
  Endure:
    type: normal
    category: status
    pp: 10
    priority: 4
    flags: [guard, no-copy, no-assist, no-metronome, no-mirror]
    description: Goes first, and survives any hit this turn. Likely to fail if repeated.
    effects: [{user: {start: enduring}}, {user: {start: guard-streak}}]
    hooks: [*needs-a-move]
  Feint:
    type: normal
    category: physical
    power: 30
    pp: 10
    priority: 2
    flags: [unblockable, no-copy, no-assist, no-metronome]
    description: Gets past protection, and ends it. Priority +2.
    hooks: [*breaks-guards]
  Hyperspace Fury:
    type: dark
    category: physical
    power: 100
    never_misses: true
    pp: 5
    flags: [unblockable, no-metronome]
    ignore: [decoys]
    effects: [{user: {stages: {defense: -1}}}]
    description: Gets past protection, ends it, and lowers the user's Defense by 1. Only the unbound form can use it.
    hooks: [{when: using, order: 20, unless: {shape_flagged: unbound}, block: true}, *breaks-guards]
  Hyperspace Hole: {type: psychic, category: special, power: 80, never_misses: true, pp: 5, flags: [unblockable, no-metronome], ignore: [decoys], description: "Never misses. Gets past protection, and ends it.", hooks: [*breaks-guards]}
  King's Shield:
    type: steel
    category: status
    pp: 10
    priority: 4
    flags: [guard, no-copy, no-assist, no-instruct, no-metronome, no-mirror]
    description: Blocks attacks this turn, and contact lowers the attacker's Attack by 1. Likely to fail if repeated.
    effects: [{user: {start: royal-guard}}, {user: {start: guard-streak}}]
    hooks: [*needs-a-move]
  Mat Block:
    type: fighting
    category: status
    pp: 10
    flags: [no-copy, snatchable, no-assist, no-metronome, no-mirror]
    description: Blocks attacks this turn. Works only as the user's first move.
    effects: [{user: {start: mat-block}}]
    hooks: [{when: using, if: [{first_move: false}, {called_by: move, move_is: last-used}], block: true}, *needs-a-move]
  Obstruct:
    type: dark
    category: status
    pp: 10
    priority: 4
    flags: [guard, no-instruct, no-metronome, no-mirror]
    description: Blocks attacks this turn, and contact lowers the attacker's Defense by 2. Likely to fail if repeated.
    effects: [{user: {start: obstructing}}, {user: {start: guard-streak}}]
    hooks: [*needs-a-move]
  Phantom Force:
    type: ghost
    category: physical
    power: 90
    pp: 10
    flags: [contact, unblockable, no-sleep-talk, only-once, no-assist, no-instruct]
    charge: vanished
    description: Hides for a turn first. Gets past protection, and ends it.
    hooks: [*breaks-guards]
  Protect:
    type: normal
    category: status
    pp: 10
    priority: 4
    flags: [guard, no-copy, no-assist, no-metronome, no-mirror]
    description: Goes first, and blocks moves this turn. Likely to fail if repeated.
    effects: [{user: {start: protected}}, {user: {start: guard-streak}}]
    hooks: [*needs-a-move]
  Quick Guard:
    type: fighting
    category: status
    pp: 15
    flags: [snatchable, no-metronome, no-mirror]
    priority: 3
    description: Blocks priority moves this turn.
    effects: [{user: {start: quick-guard}}, {user: {start: guard-streak}}]
    hooks: [*needs-a-move]
  Shadow Force:
    type: ghost
    category: physical
    power: 120
    pp: 5
    flags: [contact, unblockable, no-sleep-talk, only-once, no-assist, no-instruct]
    charge: vanished
    description: Hides for a turn first. Gets past protection, and ends it.
    hooks: [*breaks-guards]
  Spiky Shield:
    type: grass
    category: status
    pp: 10
    priority: 4
    flags: [guard, no-copy, no-assist, no-metronome, no-mirror]
    description: Blocks moves this turn, and contact costs the attacker 1/8 of its max HP. Likely to fail if repeated.
    effects: [{user: {start: spiked-guard}}, {user: {start: guard-streak}}]
    hooks: [*needs-a-move]
  Wide Guard:
    type: rock
    category: status
    pp: 10
    flags: [snatchable, no-metronome, no-mirror]
    priority: 3
    description: Blocks spread moves this turn.
    effects: [{user: {start: wide-guard}}, {user: {start: guard-streak}}]
    hooks: [*needs-a-move]
