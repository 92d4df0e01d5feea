# Moves that change a creature's types.
moves:
  Camouflage:
    type: normal
    category: status
    pp: 20
    flags: [snatchable, no-mirror]
    description: The user takes the terrain's type, or else becomes normal.
    effects:
      - {unless: {during: [electric-terrain, grassy-terrain, misty-terrain, psychic-terrain]}, user: {set_types: normal}}
      - {if: {during: electric-terrain}, user: {set_types: electric}}
      - {if: {during: grassy-terrain}, user: {set_types: grass}}
      - {if: {during: misty-terrain}, user: {set_types: fairy}}
      - {if: {during: psychic-terrain}, user: {set_types: psychic}}
  Conversion 2:
    type: normal
    category: status
    never_misses: true
    pp: 30
    flags: [unblockable, no-mirror]
    ignore: [decoys]
    target: foe
    effects: [{user: {take_type: resisting}}]
  Conversion: {type: normal, category: status, pp: 30, flags: [snatchable, no-mirror], effects: [{user: {take_type: first-move}}]}
  Forest's Curse:
    type: grass
    category: status
    pp: 20
    flags: [reflectable]
    effects: [{unless: [{type: grass}, {is: terastallized}], inflict: overgrown, end: haunted}]
  Magic Powder: {type: psychic, category: status, pp: 20, flags: [powder, reflectable], effects: [{set_types: psychic}]}
  Reflect Type: {type: normal, category: status, never_misses: true, pp: 15, flags: [no-mirror], ignore: [decoys], target: foe, effects: [{user: {copy: types}}]}
  Trick-or-Treat:
    type: ghost
    category: status
    pp: 20
    flags: [reflectable]
    effects: [{unless: [{type: ghost}, {is: terastallized}], inflict: haunted, end: overgrown}]
