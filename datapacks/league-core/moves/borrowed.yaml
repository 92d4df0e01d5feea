# Moves that use other moves.
moves:
  Assist:
    ignore: [called-priority]
    type: normal
    category: status
    pp: 20
    flags: [no-copy, no-encore, no-sleep-talk, no-assist, no-instruct, no-metronome, no-mirror]
    description: "Uses a teammate's move at random."
    effects: [{user: {pick_move: {from: team, except: [no-assist]}}}]
  Copycat: {type: normal, category: status, pp: 20, description: Uses the last move that anybody used., ignore: [called-priority], flags: [no-copy, no-encore, no-sleep-talk, no-assist, no-instruct, no-metronome, no-mirror], effects: [{user: {pick_move: {from: last, except: [no-copy]}}}]}
  Magic Coat:
    type: psychic
    category: status
    pp: 15
    priority: 4
    flags: [no-mirror]
    description: "This turn, most status moves aimed at the user bounce back."
    effects: [{user: {start: magic-coat}}]
  Me First:
    type: normal
    category: status
    never_misses: true
    pp: 20
    reach: one-foe
    flags: [no-copy, no-encore, no-sleep-talk, no-assist, no-instruct, no-me-first, no-metronome, no-mirror]
    ignore: [decoys, called-priority]
    target: foe
    description: Uses the attack that the target is about to use, at 1.5× power.
    effects:
      - {if: {will_use: [physical, special]}, unless: {has: recharging}, user: {start: me-first, pick_move: {from: foe-chosen, except: [no-me-first]}}}
  Metronome:
    ignore: [called-priority]
    type: normal
    category: status
    pp: 10
    flags: [no-copy, no-encore, no-sleep-talk, no-assist, no-instruct, no-metronome, no-mirror]
    description: "Uses almost any move, at random."
    effects: [{user: {pick_move: {from: any, except: [no-metronome]}}}]
  Mimic:
    type: normal
    category: status
    never_misses: true
    pp: 10
    flags: [no-copy, no-encore, no-sleep-talk, no-assist, no-instruct, no-metronome, no-mimic, no-mirror]
    ignore: [decoys]
    target: foe
    description: Becomes the target's last move, until the user leaves.
    effects: [{unless: {last_move_flag: no-mimic}, user: {copy: last-move}}]
    hooks: [{when: succeeded, end: choice-lock}]
  Mirror Move:
    ignore: [called-priority]
    type: flying
    category: status
    never_misses: true
    pp: 20
    flags: [unblockable, no-copy, no-encore, no-sleep-talk, no-assist, no-instruct, no-metronome, no-mirror]
    target: foe
    description: Uses the target's last move against it.
    effects: [{user: {pick_move: {from: foe, except: [no-mirror]}}}]
  Nature Power:
    ignore: [called-priority]
    type: normal
    category: status
    pp: 20
    target: foe
    never_misses: true
    flags: [no-copy, no-encore, no-sleep-talk, unblockable, no-assist, no-instruct, no-metronome, no-mirror]
    description: Becomes Tri Attack, or on a terrain an attack of its type.
    effects:
      # Grassy Terrain first and none last, since the attack may start that terrain.
      - {if: {during: grassy-terrain}, user: {use_move: energy-ball}}
      - {if: {during: electric-terrain}, user: {use_move: thunderbolt}}
      - {if: {during: misty-terrain}, user: {use_move: moonblast}}
      - {if: {during: psychic-terrain}, user: {use_move: psychic}}
      - {unless: {during: [electric-terrain, grassy-terrain, misty-terrain, psychic-terrain]}, user: {use_move: tri-attack}}
  Sketch:
    type: normal
    category: status
    never_misses: true
    pp: 1
    flags: [unblockable, no-copy, no-encore, no-sleep-talk, no-assist, no-instruct, no-metronome, no-mimic, no-mirror, no-sketch]
    ignore: [decoys]
    target: foe
    description: Becomes the target's last move for the rest of the battle.
    effects: [{unless: {last_move_flag: no-sketch}, user: {copy: last-move-for-good}}]
    hooks: [{when: succeeded, end: choice-lock}]
  Sleep Talk:
    ignore: [called-priority]
    type: normal
    category: status
    pp: 10
    flags: [asleep, no-encore, no-sleep-talk, no-copy, no-assist, no-instruct, no-metronome, no-mirror]
    description: While asleep, the user uses one of its other moves at random.
    effects: [{user: {pick_move: {from: own, except: [no-sleep-talk]}}}]
    hooks: [{when: using, unless: {has: sleep}, block: true}]
  Snatch:
    type: dark
    category: status
    pp: 10
    priority: 4
    flags: [pressured, no-copy, no-assist, no-metronome, no-mirror]
    description: "Steals the next move this turn with which another would help itself."
    effects: [{user: {start: snatching}}]
  Transform:
    type: normal
    category: status
    never_misses: true
    pp: 10
    flags: [unblockable, no-copy, no-encore, no-assist, no-instruct, no-metronome, no-mimic, no-mirror]
    target: foe
    description: The user takes the target's shape, types, stats, stages, ability and moves.
    effects: [{user: {copy: shape}}]
    hooks: [{when: succeeded, unless: {move_is: known}, end: choice-lock}]
