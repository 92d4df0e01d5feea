# Weather, terrain and screens.
moves:
  Aurora Veil: {type: ice, category: status, pp: 20, flags: [snatchable, no-mirror], effects: [{user: {start: aurora-veil}}], hooks: [{when: using, unless: {during: hail}, block: true}]}
  Brick Break: {type: fighting, category: physical, power: 75, pp: 15, flags: [contact], hooks: [{when: landing, foe: {end: [reflect, light-screen, aurora-veil]}}]}
  Electric Terrain: {type: electric, category: status, pp: 10, flags: [no-mirror], effects: [{start: electric-terrain}]}
  Grassy Terrain: {type: grass, category: status, pp: 10, flags: [no-mirror], effects: [{start: grassy-terrain}]}
  Gravity: {type: psychic, category: status, pp: 5, flags: [no-mirror], effects: [{start: gravity}]}
  Hail: {type: ice, category: status, pp: 10, flags: [no-mirror], effects: [{start: hail}]}
  Ion Deluge: {type: electric, category: status, pp: 25, flags: [no-mirror], priority: 1, effects: [{start: ion-deluge}]}
  Light Screen: {type: psychic, category: status, pp: 30, flags: [snatchable, no-mirror], effects: [{user: {start: light-screen}}]}
  Lucky Chant: {type: normal, category: status, pp: 30, flags: [snatchable, no-mirror], effects: [{user: {start: lucky-chant}}]}
  Magic Room: {type: psychic, category: status, pp: 10, effects: [{start: magic-room}]}
  Mist: {type: ice, category: status, pp: 30, flags: [snatchable, no-mirror], effects: [{user: {start: mist}}]}
  Misty Terrain: {type: fairy, category: status, pp: 10, flags: [no-mirror], effects: [{start: misty-terrain}]}
  Mud Sport: {type: ground, category: status, pp: 15, flags: [no-mirror], effects: [{start: mud-sport}]}
  Plasma Fists: {type: electric, category: physical, power: 100, pp: 15, flags: [contact, punch, no-metronome], effects: [{start: ion-deluge}]}
  Psychic Fangs:
    type: psychic
    category: physical
    power: 85
    pp: 10
    flags: [contact, bite]
    hooks: [{when: landing, foe: {end: [reflect, light-screen, aurora-veil]}}]
  Psychic Terrain: {type: psychic, category: status, pp: 10, flags: [no-mirror], effects: [{start: psychic-terrain}]}
  Rain Dance: {type: water, category: status, pp: 5, flags: [no-mirror], description: "Starts Rain: for 5 turns, water moves deal 1.5× damage, and fire moves half.", effects: [{start: rain}]}
  Reflect: {type: psychic, category: status, pp: 20, flags: [snatchable, no-mirror], effects: [{user: {start: reflect}}]}
  Safeguard: {type: normal, category: status, pp: 25, flags: [snatchable, no-mirror], effects: [{user: {start: safeguard}}]}
  Sandstorm: {type: rock, category: status, pp: 10, flags: [wind, no-mirror], effects: [{start: sandstorm}]}
  Steel Roller:
    type: steel
    category: physical
    power: 130
    pp: 5
    flags: [contact]
    description: Ends the terrain, and fails if there is none.
    effects: [{user: {end_kind: terrain}}]
    hooks: [{when: using, order: 20, unless: {during: [electric-terrain, grassy-terrain, misty-terrain, psychic-terrain]}, block: true}]
  Sunny Day: {type: fire, category: status, pp: 5, flags: [no-mirror], description: "Starts Sun: for 5 turns, fire moves deal 1.5× damage, and water moves half.", effects: [{start: sun}]}
  Tailwind: {type: flying, category: status, pp: 15, flags: [wind, snatchable, no-mirror], effects: [{user: {start: tailwind}}]}
  Trick Room: {type: psychic, category: status, pp: 5, priority: -7, effects: [{start: trick-room}]}
  Water Sport: {type: water, category: status, pp: 15, flags: [no-mirror], effects: [{start: water-sport}]}
  Wonder Room: {type: psychic, category: status, pp: 10, effects: [{start: wonder-room}]}
