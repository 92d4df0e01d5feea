# Moves that use other moves.
moves:
  Copycat: {type: normal, category: status, pp: 20, flags: [no-copy, no-encore, no-sleep-talk], effects: [{user: {pick_move: {from: last, except: [no-copy]}}}]}
  Nature Power:
    type: normal
    category: status
    pp: 20
    target: foe
    never_misses: true
    flags: [no-copy, no-encore, no-sleep-talk, unblockable]
    description: Becomes Tri Attack, or on a terrain an attack of its type.
    effects:
      - {unless: {during: [electric-terrain, grassy-terrain, misty-terrain, psychic-terrain]}, user: {use_move: tri-attack}}
      - {if: {during: electric-terrain}, user: {use_move: thunderbolt}}
      - {if: {during: grassy-terrain}, user: {use_move: energy-ball}}
      - {if: {during: misty-terrain}, user: {use_move: moonblast}}
      - {if: {during: psychic-terrain}, user: {use_move: psychic}}
  Sleep Talk:
    type: normal
    category: status
    pp: 10
    flags: [asleep, no-encore, no-sleep-talk, no-copy]
    description: While asleep, the user uses one of its other moves at random.
    effects: [{user: {pick_move: {from: own, except: [no-sleep-talk]}}}]
    hooks: [{when: using, unless: {has: sleep}, block: true}]
