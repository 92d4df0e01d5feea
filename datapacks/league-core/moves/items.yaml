# Held items.
moves:
  Bug Bite: {type: bug, category: physical, power: 60, pp: 20, flags: [contact], effects: [{if: {holds: berry}, lose_item: eaten}]}
  Covet: {type: normal, category: physical, power: 60, pp: 25, flags: [contact, no-copy], description: "Steals the target's item, if the user holds none.", hooks: [{when: hitting, order: 20, if: {fainted: false, wild: false}, foe: {lose_item: stolen}}]}
  Embargo: {type: dark, category: status, pp: 15, description: "The target's held item does nothing for 5 turns.", effects: [{inflict: embargoed}]}
  Incinerate: {type: fire, category: special, power: 60, pp: 15, flags: [spread], description: "Destroys the target's berry.", effects: [{if: {holds: berry}, lose_item: dropped}]}
  Knock Off:
    type: dark
    category: physical
    power: 65
    pp: 20
    flags: [contact]
    description: Knocks away the target's item, with 1.5× power if it has one.
    hooks:
      - {when: attacking, order: 40, if: {foe: {holds: anything}}, multiply: {power: 1.5}}
      - {when: hitting, order: 20, if: {fainted: false, wild: false}, foe: {lose_item: dropped}}
  Pluck: {type: flying, category: physical, power: 60, pp: 20, flags: [contact], effects: [{if: {holds: berry}, lose_item: eaten}]}
  Poltergeist: {type: ghost, category: physical, power: 110, accuracy: 90, pp: 5, hooks: [{when: using, unless: {foe: {holds: anything}}, block: true}]}
  Recycle: {type: normal, category: status, pp: 10, effects: [{user: {regain_item: own}}]}
  Switcheroo: {type: dark, category: status, pp: 10, flags: [no-copy], effects: [{unless: [{ability: sticky-hold}, {user: {wild: true}}], lose_item: swapped}], description: The user and the target swap items.}
  Thief: {type: dark, category: physical, power: 60, pp: 25, flags: [contact, no-copy], description: "Steals the target's item, if the user holds none.", hooks: [{when: hitting, order: 20, if: {fainted: false, wild: false}, foe: {lose_item: stolen}}]}
  Trick: {type: psychic, category: status, pp: 10, flags: [no-copy], effects: [{unless: [{ability: sticky-hold}, {user: {wild: true}}], lose_item: swapped}], description: The user and the target swap items.}
