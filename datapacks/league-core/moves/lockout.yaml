# Locking moves out, and PP.
moves:
  Disable: {type: normal, category: status, pp: 20, ignore: [decoys], description: "The target cannot use its last move for 4 turns.", effects: [{if: {at_least: {last-move-pp: 1}}, inflict: disabled}]}
  Encore:
    type: normal
    category: status
    pp: 5
    flags: [no-encore]
    ignore: [decoys]
    description: The target must repeat its last move for 3 turns.
    effects: [{if: {at_least: {last-move-pp: 1}}, unless: {last_move_flag: no-encore}, inflict: encored}]
  Imprison: {type: psychic, category: status, pp: 10, flags: [pressured], effects: [{user: {start: imprisoning}}]}
  Spite: {type: ghost, category: status, pp: 10, ignore: [decoys], effects: [{lose_pp: 4}]}
  Taunt: {type: dark, category: status, pp: 20, ignore: [decoys], effects: [{inflict: taunted}]}
  Throat Chop: {type: dark, category: physical, power: 80, pp: 15, flags: [contact], effects: [{chance: 100, inflict: silenced}]}
  Torment: {type: dark, category: status, pp: 15, ignore: [decoys], effects: [{inflict: tormented}]}
