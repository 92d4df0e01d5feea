# Items of one type.
items:
  Draco Plate: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: dragon}, multiply: {power: 1.2}}]}
  Dread Plate: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: dark}, multiply: {power: 1.2}}]}
  Earth Plate: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: ground}, multiply: {power: 1.2}}]}
  Fist Plate: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: fighting}, multiply: {power: 1.2}}]}
  Flame Plate: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: fire}, multiply: {power: 1.2}}]}
  Icicle Plate: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: ice}, multiply: {power: 1.2}}]}
  Insect Plate: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: bug}, multiply: {power: 1.2}}]}
  Iron Plate: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: steel}, multiply: {power: 1.2}}]}
  Meadow Plate: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: grass}, multiply: {power: 1.2}}]}
  Mind Plate: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: psychic}, multiply: {power: 1.2}}]}
  Pixie Plate: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: fairy}, multiply: {power: 1.2}}]}
  Sky Plate: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: flying}, multiply: {power: 1.2}}]}
  Splash Plate: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: water}, multiply: {power: 1.2}}]}
  Spooky Plate: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: ghost}, multiply: {power: 1.2}}]}
  Stone Plate: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: rock}, multiply: {power: 1.2}}]}
  Toxic Plate: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: poison}, multiply: {power: 1.2}}]}
  Zap Plate: {price: 1000, hooks: [{when: attacking, order: 20, if: {move_type: electric}, multiply: {power: 1.2}}]}
  Odd Incense: {price: 4000, hooks: [{when: attacking, order: 20, if: {move_type: psychic}, multiply: {power: 1.2}}]}
  Rock Incense: {price: 4000, hooks: [{when: attacking, order: 20, if: {move_type: rock}, multiply: {power: 1.2}}]}
  Rose Incense: {price: 4000, hooks: [{when: attacking, order: 20, if: {move_type: grass}, multiply: {power: 1.2}}]}
  Sea Incense: {price: 4000, hooks: [{when: attacking, order: 20, if: {move_type: water}, multiply: {power: 1.2}}]}
  Wave Incense: {price: 4000, hooks: [{when: attacking, order: 20, if: {move_type: water}, multiply: {power: 1.2}}]}
  Bug Gem:
    price: 1000
    description: "Once, gives a bug attack 1.3× power."
    hooks: [{when: landing, order: 20, if: {move_type: bug, category: [physical, special]}, consume: true, user: {start: gem-power}}]
  Dark Gem:
    price: 1000
    description: "Once, gives a dark attack 1.3× power."
    hooks: [{when: landing, order: 20, if: {move_type: dark, category: [physical, special]}, consume: true, user: {start: gem-power}}]
  Dragon Gem:
    price: 1000
    description: "Once, gives a dragon attack 1.3× power."
    hooks: [{when: landing, order: 20, if: {move_type: dragon, category: [physical, special]}, consume: true, user: {start: gem-power}}]
  Electric Gem:
    price: 1000
    description: "Once, gives an electric attack 1.3× power."
    hooks: [{when: landing, order: 20, if: {move_type: electric, category: [physical, special]}, consume: true, user: {start: gem-power}}]
  Fairy Gem:
    price: 1000
    description: "Once, gives a fairy attack 1.3× power."
    hooks: [{when: landing, order: 20, if: {move_type: fairy, category: [physical, special]}, consume: true, user: {start: gem-power}}]
  Fighting Gem:
    price: 1000
    description: "Once, gives a fighting attack 1.3× power."
    hooks: [{when: landing, order: 20, if: {move_type: fighting, category: [physical, special]}, consume: true, user: {start: gem-power}}]
  Fire Gem:
    price: 1000
    description: "Once, gives a fire attack 1.3× power."
    hooks: [{when: landing, order: 20, if: {move_type: fire, category: [physical, special]}, unless: {move: [fire-pledge, grass-pledge, water-pledge]}, consume: true, user: {start: gem-power}}]
  Flying Gem:
    price: 1000
    description: "Once, gives a flying attack 1.3× power."
    hooks: [{when: landing, order: 20, if: {move_type: flying, category: [physical, special]}, consume: true, user: {start: gem-power}}]
  Ghost Gem:
    price: 1000
    description: "Once, gives a ghost attack 1.3× power."
    hooks: [{when: landing, order: 20, if: {move_type: ghost, category: [physical, special]}, consume: true, user: {start: gem-power}}]
  Grass Gem:
    price: 1000
    description: "Once, gives a grass attack 1.3× power."
    hooks: [{when: landing, order: 20, if: {move_type: grass, category: [physical, special]}, unless: {move: [fire-pledge, grass-pledge, water-pledge]}, consume: true, user: {start: gem-power}}]
  Ground Gem:
    price: 1000
    description: "Once, gives a ground attack 1.3× power."
    hooks: [{when: landing, order: 20, if: {move_type: ground, category: [physical, special]}, consume: true, user: {start: gem-power}}]
  Ice Gem:
    price: 1000
    description: "Once, gives an ice attack 1.3× power."
    hooks: [{when: landing, order: 20, if: {move_type: ice, category: [physical, special]}, consume: true, user: {start: gem-power}}]
  Normal Gem:
    price: 1000
    description: "Once, gives a normal attack 1.3× power."
    hooks: [{when: landing, order: 20, if: {move_type: normal, category: [physical, special]}, consume: true, user: {start: gem-power}}, {when: preparing, order: 20, if: {move: bide}, consume: true}, {when: using, order: 49, if: {move_type: normal, flag: explosive}, consume: true, user: {start: gem-power}}]
  Poison Gem:
    price: 1000
    description: "Once, gives a poison attack 1.3× power."
    hooks: [{when: landing, order: 20, if: {move_type: poison, category: [physical, special]}, consume: true, user: {start: gem-power}}]
  Psychic Gem:
    price: 1000
    description: "Once, gives a psychic attack 1.3× power."
    hooks: [{when: landing, order: 20, if: {move_type: psychic, category: [physical, special]}, consume: true, user: {start: gem-power}}]
  Rock Gem:
    price: 1000
    description: "Once, gives a rock attack 1.3× power."
    hooks: [{when: landing, order: 20, if: {move_type: rock, category: [physical, special]}, consume: true, user: {start: gem-power}}]
  Steel Gem:
    price: 1000
    description: "Once, gives a steel attack 1.3× power."
    hooks: [{when: landing, order: 20, if: {move_type: steel, category: [physical, special]}, consume: true, user: {start: gem-power}}]
  Water Gem:
    price: 1000
    description: "Once, gives a water attack 1.3× power."
    hooks: [{when: landing, order: 20, if: {move_type: water, category: [physical, special]}, unless: {move: [fire-pledge, grass-pledge, water-pledge]}, consume: true, user: {start: gem-power}}]
  Bug Memory: {price: 1000, description: "It makes Multi-Attack bug."}
  Dark Memory: {price: 1000, description: "It makes Multi-Attack dark."}
  Dragon Memory: {price: 1000, description: "It makes Multi-Attack dragon."}
  Electric Memory: {price: 1000, description: "It makes Multi-Attack electric."}
  Fairy Memory: {price: 1000, description: "It makes Multi-Attack fairy."}
  Fighting Memory: {price: 1000, description: "It makes Multi-Attack fighting."}
  Fire Memory: {price: 1000, description: "It makes Multi-Attack fire."}
  Flying Memory: {price: 1000, description: "It makes Multi-Attack flying."}
  Ghost Memory: {price: 1000, description: "It makes Multi-Attack ghost."}
  Grass Memory: {price: 1000, description: "It makes Multi-Attack grass."}
  Ground Memory: {price: 1000, description: "It makes Multi-Attack ground."}
  Ice Memory: {price: 1000, description: "It makes Multi-Attack ice."}
  Poison Memory: {price: 1000, description: "It makes Multi-Attack poison."}
  Psychic Memory: {price: 1000, description: "It makes Multi-Attack psychic."}
  Rock Memory: {price: 1000, description: "It makes Multi-Attack rock."}
  Steel Memory: {price: 1000, description: "It makes Multi-Attack steel."}
  Water Memory: {price: 1000, description: "It makes Multi-Attack water."}
  Burn Drive: {price: 1000, description: "It makes Techno Blast fire."}
  Chill Drive: {price: 1000, description: "It makes Techno Blast ice."}
  Douse Drive: {price: 1000, description: "It makes Techno Blast water."}
  Shock Drive: {price: 1000, description: "It makes Techno Blast electric."}
