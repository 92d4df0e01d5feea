# Weather, terrain and screens.
moves:
  Aurora Veil: {type: ice, category: status, pp: 20, effects: [{user: {start: aurora-veil}}], hooks: [{when: using, unless: {during: hail}, block: true}]}
  Brick Break: {type: fighting, category: physical, power: 75, pp: 15, flags: [contact], hooks: [{when: landing, foe: {end: [reflect, light-screen, aurora-veil]}}]}
  Electric Terrain: {type: electric, category: status, pp: 10, effects: [{start: electric-terrain}]}
  Grassy Terrain: {type: grass, category: status, pp: 10, effects: [{start: grassy-terrain}]}
  Gravity: {type: psychic, category: status, pp: 5, effects: [{start: gravity}]}
  Hail: {type: ice, category: status, pp: 10, effects: [{start: hail}]}
  Ion Deluge: {type: electric, category: status, pp: 25, priority: 1, effects: [{start: ion-deluge}]}
  Light Screen: {type: psychic, category: status, pp: 30, effects: [{user: {start: light-screen}}]}
  Lucky Chant: {type: normal, category: status, pp: 30, effects: [{user: {start: lucky-chant}}]}
  Magic Room: {type: psychic, category: status, pp: 10, effects: [{start: magic-room}]}
  Mist: {type: ice, category: status, pp: 30, effects: [{user: {start: mist}}]}
  Misty Terrain: {type: fairy, category: status, pp: 10, effects: [{start: misty-terrain}]}
  Mud Sport: {type: ground, category: status, pp: 15, effects: [{start: mud-sport}]}
  Psychic Fangs:
    type: psychic
    category: physical
    power: 85
    pp: 10
    flags: [contact, bite]
    hooks: [{when: landing, foe: {end: [reflect, light-screen, aurora-veil]}}]
  Psychic Terrain: {type: psychic, category: status, pp: 10, effects: [{start: psychic-terrain}]}
  Rain Dance: {type: water, category: status, pp: 5, description: "Starts Rain: for 5 turns, water moves deal 1.5× damage, and fire moves half.", effects: [{start: rain}]}
  Reflect: {type: psychic, category: status, pp: 20, effects: [{user: {start: reflect}}]}
  Safeguard: {type: normal, category: status, pp: 25, effects: [{user: {start: safeguard}}]}
  Sandstorm: {type: rock, category: status, pp: 10, effects: [{start: sandstorm}]}
  Sunny Day: {type: fire, category: status, pp: 5, description: "Starts Sun: for 5 turns, fire moves deal 1.5× damage, and water moves half.", effects: [{start: sun}]}
  Tailwind: {type: flying, category: status, pp: 15, effects: [{user: {start: tailwind}}]}
  Trick Room: {type: psychic, category: status, pp: 5, priority: -7, effects: [{start: trick-room}]}
  Water Sport: {type: water, category: status, pp: 15, effects: [{start: water-sport}]}
