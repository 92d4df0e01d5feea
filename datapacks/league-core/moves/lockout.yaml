# Locking moves out, and PP.
moves:
  Disable: {type: normal, category: status, pp: 20, flags: [reflectable], ignore: [decoys], description: "The target cannot use its last move for 4 turns.", effects: [{if: {at_least: {last-move-pp: 1}}, inflict: disabled}]}
  Eerie Spell: {type: psychic, category: special, power: 80, pp: 5, flags: [sound], effects: [{chance: 100, lose_pp: 3}]}
  Encore:
    type: normal
    category: status
    pp: 5
    flags: [no-encore, reflectable]
    ignore: [decoys]
    description: The target must repeat its last move for 3 turns.
    effects: [{if: {at_least: {last-move-pp: 1}}, unless: {last_move_flag: no-encore}, inflict: encored}]
  Imprison: {type: psychic, category: status, pp: 10, flags: [pressured, snatchable, no-mirror], effects: [{user: {start: imprisoning}}]}
  Spite: {type: ghost, category: status, pp: 10, flags: [reflectable], ignore: [decoys], effects: [{lose_pp: 4}]}
  Taunt: {type: dark, category: status, pp: 20, flags: [reflectable], ignore: [decoys], effects: [{inflict: taunted}]}
  Throat Chop: {type: dark, category: physical, power: 80, pp: 15, flags: [contact], effects: [{chance: 100, inflict: silenced}]}
  Torment: {type: dark, category: status, pp: 15, flags: [reflectable], ignore: [decoys], effects: [{inflict: tormented}]}
