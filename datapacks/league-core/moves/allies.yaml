# Moves for battles with an ally, which fail here.
moves:
  Ally Switch:
    type: psychic
    category: status
    pp: 15
    priority: 2
    description: It needs an ally on the field, so it fails here.
    hooks: [{when: using, block: true}]
  Hold Hands:
    type: normal
    category: status
    pp: 40
    flags: [no-sleep-talk, no-copy]
    description: It needs an ally on the field, so it fails here.
    hooks: [{when: using, block: true}]
  After You: {type: normal, category: status, target: foe, pp: 15, description: "It needs an ally on the field, so it fails here.", hooks: [{when: using, block: true}]}
  Aromatic Mist: {type: fairy, category: status, pp: 20, description: "It needs an ally on the field, so it fails here.", hooks: [{when: using, block: true}]}
  Coaching: {type: fighting, category: status, pp: 10, description: "It needs an ally on the field, so it fails here.", hooks: [{when: using, block: true}]}
  Follow Me: {type: normal, category: status, pp: 20, flags: [no-copy], priority: 2, description: "It needs an ally on the field, so it fails here.", hooks: [{when: using, block: true}]}
  Helping Hand:
    type: normal
    category: status
    pp: 20
    flags: [no-copy]
    priority: 5
    description: It needs an ally on the field, so it fails here.
    hooks: [{when: using, block: true}]
  Quash: {type: dark, category: status, target: foe, pp: 15, description: "It needs an ally on the field, so it fails here.", hooks: [{when: using, block: true}]}
  Rage Powder:
    type: bug
    category: status
    pp: 20
    priority: 2
    flags: [powder, no-copy]
    description: It needs an ally on the field, so it fails here.
    hooks: [{when: using, block: true}]
