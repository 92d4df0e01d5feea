# Raising and lowering stats.
moves:
  Acid: {type: poison, category: special, power: 40, pp: 30, reach: all-foes, flags: [spread], effects: [{chance: 10, stages: {special_defense: -1}}]}
  Acid Armor: {type: poison, category: status, pp: 20, flags: [snatchable, no-mirror], effects: [{user: {stages: {defense: 2}}}]}
  Acid Spray: {type: poison, category: special, power: 40, pp: 20, flags: [bullet], effects: [{chance: 100, stages: {special_defense: -2}}]}
  Agility: {type: psychic, category: status, pp: 30, flags: [snatchable, no-mirror], effects: [{user: {stages: {speed: 2}}}]}
  Amnesia: {type: psychic, category: status, pp: 20, flags: [snatchable, no-mirror], effects: [{user: {stages: {special_defense: 2}}}]}
  Ancient Power:
    type: rock
    category: special
    power: 60
    pp: 5
    effects: [{chance: 10, user: {stages: {attack: 1, defense: 1, special_attack: 1, special_defense: 1, speed: 1}}}]
  Apple Acid: {type: grass, category: special, power: 80, pp: 10, flags: [no-metronome], effects: [{chance: 100, stages: {special_defense: -1}}]}
  Aurora Beam: {type: ice, category: special, power: 65, pp: 20, effects: [{chance: 10, stages: {attack: -1}}]}
  Baby-Doll Eyes: {type: fairy, category: status, pp: 30, flags: [reflectable], priority: 1, effects: [{stages: {attack: -1}}]}
  Barrier: {type: psychic, category: status, pp: 20, flags: [snatchable, no-mirror], effects: [{user: {stages: {defense: 2}}}]}
  Belly Drum:
    type: normal
    category: status
    pp: 10
    flags: [snatchable, no-mirror]
    description: Costs half of the user's max HP, and raises its Attack all the way.
    effects: [{unless: [{hp_at_most: 1/2}, {maxed: attack}], user: {pay: 1/2, stages: {attack: 12}}}]
  Breaking Swipe: {type: dragon, category: physical, power: 60, pp: 15, reach: all-foes, flags: [contact, spread, no-metronome], effects: [{chance: 100, stages: {attack: -1}}]}
  Bubble: {type: water, category: special, power: 40, pp: 30, reach: all-foes, flags: [spread], effects: [{chance: 10, stages: {speed: -1}}]}
  Bubble Beam: {type: water, category: special, power: 65, pp: 20, effects: [{chance: 10, stages: {speed: -1}}]}
  Bug Buzz: {type: bug, category: special, power: 90, pp: 10, flags: [sound], effects: [{chance: 10, stages: {special_defense: -1}}]}
  Bulk Up: {type: fighting, category: status, pp: 20, flags: [snatchable, no-mirror], effects: [{user: {stages: {attack: 1, defense: 1}}}]}
  Bulldoze: {type: ground, category: physical, power: 60, pp: 20, reach: all-others, flags: [spread], effects: [{chance: 100, stages: {speed: -1}}]}
  Calm Mind: {type: psychic, category: status, pp: 20, flags: [snatchable, no-mirror], effects: [{user: {stages: {special_attack: 1, special_defense: 1}}}]}
  Captivate: {type: normal, category: status, pp: 20, reach: all-foes, flags: [spread, reflectable], description: "Lowers the Sp. Atk of a target of the opposite gender by 2.", effects: [{stages: {special_attack: -2}}], hooks: [{when: aiming, order: 50, unless: {gender: opposite}, block: true}]}
  Charge: {type: electric, category: status, pp: 20, flags: [snatchable, no-mirror], effects: [{user: {stages: {special_defense: 1}}}, {user: {start: charged}}]}
  Charge Beam: {type: electric, category: special, power: 50, accuracy: 90, pp: 10, effects: [{chance: 70, user: {stages: {special_attack: 1}}}]}
  Charm: {type: fairy, category: status, pp: 20, flags: [reflectable], effects: [{stages: {attack: -2}}]}
  Clanging Scales: {type: dragon, category: special, power: 110, pp: 5, reach: all-foes, flags: [sound, spread], effects: [{user: {stages: {defense: -1}}}]}
  Clear Smog: {type: poison, category: special, power: 50, never_misses: true, pp: 15, effects: [{reset_stages: all}]}
  Close Combat: {type: fighting, category: physical, power: 120, pp: 5, flags: [contact], effects: [{user: {stages: {defense: -1, special_defense: -1}}}]}
  Coil: {type: poison, category: status, pp: 20, flags: [snatchable, no-mirror], effects: [{user: {stages: {attack: 1, defense: 1, accuracy: 1}}}]}
  Confide: {type: normal, category: status, never_misses: true, pp: 20, flags: [sound, unblockable, reflectable], effects: [{stages: {special_attack: -1}}]}
  Constrict: {type: normal, category: physical, power: 10, pp: 35, flags: [contact], effects: [{chance: 10, stages: {speed: -1}}]}
  Cosmic Power: {type: psychic, category: status, pp: 20, flags: [snatchable, no-mirror], effects: [{user: {stages: {defense: 1, special_defense: 1}}}]}
  Cotton Guard: {type: grass, category: status, pp: 10, flags: [snatchable, no-mirror], effects: [{user: {stages: {defense: 3}}}]}
  Cotton Spore: {type: grass, category: status, pp: 40, reach: all-foes, flags: [powder, spread, reflectable], effects: [{stages: {speed: -2}}]}
  Crunch: {type: dark, category: physical, power: 80, pp: 15, flags: [contact, bite], effects: [{chance: 20, stages: {defense: -1}}]}
  Crush Claw: {type: normal, category: physical, power: 75, accuracy: 95, pp: 10, flags: [contact], effects: [{chance: 50, stages: {defense: -1}}]}
  Curse:
    type: ghost
    category: status
    pp: 10
    flags: [unblockable, no-mirror]
    description: A ghost pays half its max HP to curse the foe. Any other raises Attack and Defense by 1, and lowers Speed by 1.
    reach: random-foe
    aimed_by: ghost
    never_misses: true
    ignore: [decoys]
    effects:
      - {unless: {user: {type: ghost}}, user: {stages: {attack: 1, defense: 1, speed: -1}}}
      - {if: {user: {type: ghost}}, inflict: cursed, user: {pay: 1/2}}
  Decorate: {type: fairy, category: status, never_misses: true, pp: 15, flags: [unblockable, no-metronome, no-mirror], effects: [{stages: {attack: 2, special_attack: 2}}]}
  Defend Order: {type: bug, category: status, pp: 10, flags: [snatchable, no-mirror], effects: [{user: {stages: {defense: 1, special_defense: 1}}}]}
  Defense Curl: {type: normal, category: status, pp: 40, flags: [snatchable, no-mirror], description: "Raises the user's Defense by 1, and doubles the power of its rolling moves.", effects: [{user: {stages: {defense: 1}}}, {user: {start: curled}}]}
  Double Team: {type: normal, category: status, pp: 15, flags: [snatchable, no-mirror], effects: [{user: {stages: {evasion: 1}}}]}
  Draco Meteor: {type: dragon, category: special, power: 130, accuracy: 90, pp: 5, effects: [{user: {stages: {special_attack: -2}}}]}
  Dragon Ascent: {type: flying, category: physical, power: 120, pp: 5, flags: [contact, no-metronome], effects: [{user: {stages: {defense: -1, special_defense: -1}}}]}
  Dragon Dance: {type: dragon, category: status, pp: 20, flags: [dance, snatchable, no-mirror], effects: [{user: {stages: {attack: 1, speed: 1}}}]}
  Drum Beating: {type: grass, category: physical, power: 80, pp: 10, flags: [no-metronome], effects: [{chance: 100, stages: {speed: -1}}]}
  Earth Power: {type: ground, category: special, power: 90, pp: 10, effects: [{chance: 10, stages: {special_defense: -1}}]}
  Eerie Impulse: {type: electric, category: status, pp: 15, flags: [reflectable], effects: [{stages: {special_attack: -2}}]}
  Electroweb: {type: electric, category: special, power: 55, accuracy: 95, pp: 15, reach: all-foes, flags: [spread], effects: [{chance: 100, stages: {speed: -1}}]}
  Energy Ball: {type: grass, category: special, power: 90, pp: 10, flags: [bullet], effects: [{chance: 10, stages: {special_defense: -1}}]}
  Fake Tears: {type: dark, category: status, pp: 20, flags: [reflectable], effects: [{stages: {special_defense: -2}}]}
  Feather Dance: {type: flying, category: status, pp: 15, flags: [dance, reflectable], effects: [{stages: {attack: -2}}]}
  Fiery Dance: {type: fire, category: special, power: 80, pp: 10, flags: [dance], effects: [{chance: 50, user: {stages: {special_attack: 1}}}]}
  Fire Lash: {type: fire, category: physical, power: 80, pp: 15, flags: [contact], effects: [{chance: 100, stages: {defense: -1}}]}
  Flame Charge: {type: fire, category: physical, power: 50, pp: 20, flags: [contact], effects: [{chance: 100, user: {stages: {speed: 1}}}]}
  Flash: {type: normal, category: status, pp: 20, flags: [reflectable], effects: [{stages: {accuracy: -1}}]}
  Flash Cannon: {type: steel, category: special, power: 80, pp: 10, effects: [{chance: 10, stages: {special_defense: -1}}]}
  Fleur Cannon: {type: fairy, category: special, power: 130, accuracy: 90, pp: 5, flags: [no-metronome], effects: [{user: {stages: {special_attack: -2}}}]}
  Flower Shield: {type: fairy, category: status, target: field, pp: 10, flags: [no-mirror], description: "Raises the Defense of grass types on the field by 1.", effects: [{if: {type: grass}, stages: {defense: 1}}, {against: others, if: {foe: {type: grass}}, unless: {foe: {trait: hiding}}, foe: {stages: {defense: 1}}}]}
  Focus Blast: {type: fighting, category: special, power: 120, accuracy: 70, pp: 5, flags: [bullet], effects: [{chance: 10, stages: {special_defense: -1}}]}
  Focus Energy: {type: normal, category: status, pp: 30, flags: [snatchable, no-mirror], effects: [{user: {start: focused}}]}
  Gear Up: {type: steel, category: status, pp: 20, flags: [snatchable, no-mirror], effects: [{if: {ability: [plus, minus]}, user: {stages: {attack: 1, special_attack: 1}}}, {if: {ally: {ability: [plus, minus]}}, ally: {stages: {attack: 1, special_attack: 1}}}]}
  Glaciate: {type: ice, category: special, power: 65, accuracy: 95, pp: 10, reach: all-foes, flags: [spread], effects: [{chance: 100, stages: {speed: -1}}]}
  Grav Apple: {type: grass, category: physical, power: 80, pp: 10, flags: [no-metronome], effects: [{chance: 100, stages: {defense: -1}}], hooks: [{when: attacking, if: {during: gravity}, multiply: {power: 1.5}}]}
  Growl: {type: normal, category: status, pp: 40, reach: all-foes, flags: [sound, spread, reflectable], effects: [{stages: {attack: -1}}]}
  Growth:
    type: normal
    category: status
    pp: 20
    flags: [snatchable, no-mirror]
    description: Raises the user's Attack and Sp. Atk by 1, or by 2 in Sun.
    effects:
      - {unless: {during: sun}, user: {stages: {attack: 1, special_attack: 1}}}
      - {if: {during: sun}, user: {stages: {attack: 2, special_attack: 2}}}
  Guard Swap: {type: psychic, category: status, never_misses: true, pp: 10, ignore: [decoys], effects: [{swap_stages: [defense, special_defense]}]}
  Hammer Arm: {type: fighting, category: physical, power: 100, accuracy: 90, pp: 10, flags: [contact, punch], effects: [{user: {stages: {speed: -1}}}]}
  Harden: {type: normal, category: status, pp: 30, flags: [snatchable, no-mirror], effects: [{user: {stages: {defense: 1}}}]}
  Haze: {type: ice, category: status, pp: 30, flags: [no-mirror], target: field, description: "Resets everybody's stat changes.", effects: [{reset_stages: all}, {against: others, foe: {reset_stages: all}}]}
  Heart Swap: {type: psychic, category: status, never_misses: true, pp: 10, ignore: [decoys], effects: [{swap_stages: [attack, defense, special_attack, special_defense, speed, accuracy, evasion]}]}
  Hone Claws: {type: dark, category: status, pp: 15, flags: [snatchable, no-mirror], effects: [{user: {stages: {attack: 1, accuracy: 1}}}]}
  Howl:
    type: normal
    category: status
    pp: 40
    reach: user-and-ally
    flags: [unblockable, sound, snatchable, no-mirror]
    description: Raises the Attack of the user and its ally by 1.
    effects: [{stages: {attack: 1}}]
  Ice Hammer: {type: ice, category: physical, power: 100, accuracy: 90, pp: 10, flags: [contact, punch], effects: [{user: {stages: {speed: -1}}}]}
  Icy Wind: {type: ice, category: special, power: 55, accuracy: 95, pp: 15, reach: all-foes, flags: [spread, wind], effects: [{chance: 100, stages: {speed: -1}}]}
  Iron Defense: {type: steel, category: status, pp: 15, flags: [snatchable, no-mirror], effects: [{user: {stages: {defense: 2}}}]}
  Iron Tail: {type: steel, category: physical, power: 100, accuracy: 75, pp: 15, flags: [contact], effects: [{chance: 30, stages: {defense: -1}}]}
  Kinesis: {type: psychic, category: status, accuracy: 80, pp: 15, flags: [reflectable], effects: [{stages: {accuracy: -1}}]}
  Laser Focus: {type: normal, category: status, pp: 30, flags: [snatchable, no-mirror], effects: [{user: {start: keen}}]}
  Leaf Storm: {type: grass, category: special, power: 130, accuracy: 90, pp: 5, effects: [{user: {stages: {special_attack: -2}}}]}
  Leaf Tornado: {type: grass, category: special, power: 65, accuracy: 90, pp: 10, effects: [{chance: 50, stages: {accuracy: -1}}]}
  Leer: {type: normal, category: status, pp: 30, reach: all-foes, flags: [spread, reflectable], effects: [{stages: {defense: -1}}]}
  Liquidation: {type: water, category: physical, power: 85, pp: 10, flags: [contact], effects: [{chance: 20, stages: {defense: -1}}]}
  Lock-On:
    type: normal
    category: status
    never_misses: true
    pp: 5
    target: foe
    description: The user's move next turn cannot miss the target.
    effects: [{unless: {user: {has: locked-on}}, inflict: marked, user: {start: locked-on}}]
  Low Sweep: {type: fighting, category: physical, power: 65, pp: 20, flags: [contact], effects: [{chance: 100, stages: {speed: -1}}]}
  Lunge: {type: bug, category: physical, power: 80, pp: 15, flags: [contact], effects: [{chance: 100, stages: {attack: -1}}]}
  Luster Purge: {type: psychic, category: special, power: 70, pp: 5, effects: [{chance: 50, stages: {special_defense: -1}}]}
  Magnetic Flux: {type: electric, category: status, pp: 20, flags: [snatchable, no-mirror], effects: [{if: {ability: [plus, minus]}, user: {stages: {defense: 1, special_defense: 1}}}, {if: {ally: {ability: [plus, minus]}}, ally: {stages: {defense: 1, special_defense: 1}}}]}
  Meditate: {type: psychic, category: status, pp: 40, flags: [snatchable, no-mirror], effects: [{user: {stages: {attack: 1}}}]}
  Metal Claw: {type: steel, category: physical, power: 50, accuracy: 95, pp: 35, flags: [contact], effects: [{chance: 10, user: {stages: {attack: 1}}}]}
  Metal Sound: {type: steel, category: status, accuracy: 85, pp: 40, flags: [sound, reflectable], effects: [{stages: {special_defense: -2}}]}
  Meteor Mash: {type: steel, category: physical, power: 90, accuracy: 90, pp: 10, flags: [contact, punch], effects: [{chance: 20, user: {stages: {attack: 1}}}]}
  Mind Reader:
    type: normal
    category: status
    never_misses: true
    pp: 5
    target: foe
    description: The user's move next turn cannot miss the target.
    effects: [{unless: {user: {has: locked-on}}, inflict: marked, user: {start: locked-on}}]
  Minimize: {type: normal, category: status, pp: 10, flags: [snatchable, no-mirror], effects: [{user: {stages: {evasion: 2}}}, {user: {start: minimized}}]}
  Mirror Shot: {type: steel, category: special, power: 65, accuracy: 85, pp: 10, effects: [{chance: 30, stages: {accuracy: -1}}]}
  Mist Ball: {type: psychic, category: special, power: 70, pp: 5, flags: [bullet], effects: [{chance: 50, stages: {special_attack: -1}}]}
  Moonblast: {type: fairy, category: special, power: 95, pp: 15, effects: [{chance: 30, stages: {special_attack: -1}}]}
  Mud Bomb: {type: ground, category: special, power: 65, accuracy: 85, pp: 10, flags: [bullet], effects: [{chance: 30, stages: {accuracy: -1}}]}
  Mud Shot: {type: ground, category: special, power: 55, accuracy: 95, pp: 15, effects: [{chance: 100, stages: {speed: -1}}]}
  Mud-Slap: {type: ground, category: special, power: 20, pp: 10, effects: [{chance: 100, stages: {accuracy: -1}}]}
  Muddy Water: {type: water, category: special, power: 90, accuracy: 85, pp: 10, reach: all-foes, flags: [spread], effects: [{chance: 30, stages: {accuracy: -1}}]}
  Mystical Fire: {type: fire, category: special, power: 75, pp: 10, effects: [{chance: 100, stages: {special_attack: -1}}]}
  Nasty Plot: {type: dark, category: status, pp: 20, flags: [snatchable, no-mirror], effects: [{user: {stages: {special_attack: 2}}}]}
  Night Daze: {type: dark, category: special, power: 85, accuracy: 95, pp: 10, effects: [{chance: 40, stages: {accuracy: -1}}]}
  Noble Roar: {type: normal, category: status, pp: 30, flags: [sound, reflectable], effects: [{stages: {attack: -1, special_attack: -1}}]}
  Octazooka: {type: water, category: special, power: 65, accuracy: 85, pp: 10, flags: [bullet], effects: [{chance: 50, stages: {accuracy: -1}}]}
  Ominous Wind:
    type: ghost
    category: special
    power: 60
    pp: 5
    effects: [{chance: 10, user: {stages: {attack: 1, defense: 1, special_attack: 1, special_defense: 1, speed: 1}}}]
  Overheat: {type: fire, category: special, power: 130, accuracy: 90, pp: 5, effects: [{user: {stages: {special_attack: -2}}}]}
  Play Nice: {type: normal, category: status, never_misses: true, pp: 20, flags: [unblockable, reflectable], ignore: [decoys], effects: [{stages: {attack: -1}}]}
  Play Rough: {type: fairy, category: physical, power: 90, accuracy: 90, pp: 10, flags: [contact], effects: [{chance: 10, stages: {attack: -1}}]}
  Power Swap: {type: psychic, category: status, never_misses: true, pp: 10, ignore: [decoys], effects: [{swap_stages: [attack, special_attack]}]}
  Power-Up Punch: {type: fighting, category: physical, power: 40, pp: 20, flags: [contact, punch], effects: [{chance: 100, user: {stages: {attack: 1}}}]}
  Psych Up:
    type: normal
    category: status
    never_misses: true
    pp: 10
    flags: [unblockable, no-mirror]
    ignore: [decoys]
    target: foe
    description: The user copies the target's stat changes.
    effects:
      - {user: {copy_stages: true, end: [focused, keen]}}
      - {if: {has: focused}, user: {start: focused}}
      - {if: {has: keen}, user: {start: keen}}
  Psychic: {type: psychic, category: special, power: 90, pp: 10, effects: [{chance: 10, stages: {special_defense: -1}}]}
  Psycho Boost: {type: psychic, category: special, power: 140, accuracy: 90, pp: 5, effects: [{user: {stages: {special_attack: -2}}}]}
  Punishment: {type: dark, category: physical, pp: 5, flags: [contact], description: "60 power, and 20 more for each stage that the target has raised, up to 200.", hooks: [{when: attacking, set: {power: {times: 20, of: raised-stages, whose: foe, plus: 60, at_most: 200}}}]}
  Quiver Dance: {type: bug, category: status, pp: 20, flags: [dance, snatchable, no-mirror], effects: [{user: {stages: {special_attack: 1, special_defense: 1, speed: 1}}}]}
  Rage: {type: normal, category: physical, power: 20, pp: 20, flags: [contact], description: "Until the user moves again, each hit on it raises its Attack by 1.", effects: [{user: {start: raging}}]}
  Razor Shell: {type: water, category: physical, power: 75, accuracy: 95, pp: 10, flags: [contact, slicing], effects: [{chance: 50, stages: {defense: -1}}]}
  Rock Polish: {type: rock, category: status, pp: 20, flags: [snatchable, no-mirror], effects: [{user: {stages: {speed: 2}}}]}
  Rock Smash: {type: fighting, category: physical, power: 40, pp: 15, flags: [contact], effects: [{chance: 50, stages: {defense: -1}}]}
  Rock Tomb: {type: rock, category: physical, power: 60, accuracy: 95, pp: 15, effects: [{chance: 100, stages: {speed: -1}}]}
  Rototiller: {type: ground, category: status, target: field, pp: 10, flags: [no-mirror], description: "Raises the Attack and Sp. Atk of grounded grass types by 1.", effects: [{if: {type: grass, on_ground: true}, stages: &tilled {attack: 1, special_attack: 1}}, {against: others, if: {foe: {type: grass, on_ground: true}}, foe: {stages: *tilled}}]}
  Sand Attack: {type: ground, category: status, pp: 15, flags: [reflectable], effects: [{stages: {accuracy: -1}}]}
  Scary Face: {type: normal, category: status, pp: 10, flags: [reflectable], effects: [{stages: {speed: -2}}]}
  Screech: {type: normal, category: status, accuracy: 85, pp: 40, flags: [sound, reflectable], effects: [{stages: {defense: -2}}]}
  Seed Flare: {type: grass, category: special, power: 120, accuracy: 85, pp: 5, effects: [{chance: 40, stages: {special_defense: -2}}]}
  Shadow Ball: {type: ghost, category: special, power: 80, pp: 15, flags: [bullet], effects: [{chance: 20, stages: {special_defense: -1}}]}
  Shadow Bone: {type: ghost, category: physical, power: 85, pp: 10, effects: [{chance: 20, stages: {defense: -1}}]}
  Sharpen: {type: normal, category: status, pp: 30, flags: [snatchable, no-mirror], effects: [{user: {stages: {attack: 1}}}]}
  Shell Smash: {type: normal, category: status, pp: 15, flags: [snatchable, no-mirror], effects: [{user: {stages: {defense: -1, special_defense: -1, attack: 2, special_attack: 2, speed: 2}}}]}
  Shift Gear: {type: steel, category: status, pp: 10, flags: [snatchable, no-mirror], effects: [{user: {stages: {speed: 2, attack: 1}}}]}
  Silver Wind:
    type: bug
    category: special
    power: 60
    pp: 5
    effects: [{chance: 10, user: {stages: {attack: 1, defense: 1, special_attack: 1, special_defense: 1, speed: 1}}}]
  Skitter Smack: {type: bug, category: physical, power: 70, accuracy: 90, pp: 10, flags: [contact], effects: [{chance: 100, stages: {special_attack: -1}}]}
  Smokescreen: {type: normal, category: status, pp: 20, flags: [reflectable], effects: [{stages: {accuracy: -1}}]}
  Snarl: {type: dark, category: special, power: 55, accuracy: 95, pp: 15, reach: all-foes, flags: [sound, spread, no-metronome], effects: [{chance: 100, stages: {special_attack: -1}}]}
  Spirit Break: {type: fairy, category: physical, power: 75, pp: 15, flags: [contact, no-metronome], effects: [{chance: 100, stages: {special_attack: -1}}]}
  Steel Wing: {type: steel, category: physical, power: 70, accuracy: 90, pp: 25, flags: [contact], effects: [{chance: 10, user: {stages: {defense: 1}}}]}
  Stockpile:
    type: normal
    category: status
    pp: 20
    flags: [snatchable, no-mirror]
    description: Raises the user's Defense and Sp. Def by 1, and stores up to three helpings.
    effects:
      - {unless: {maxed: defense}, user: {start: stored-defense}}
      - {unless: {maxed: special_defense}, user: {start: stored-sp-def}}
      - {user: {start: stockpiled, stages: {defense: 1, special_defense: 1}}}
    hooks: [{when: using, order: 20, if: {count_of: stockpiled, at_least: {count: 3}}, block: true}]
  String Shot: {type: bug, category: status, accuracy: 95, pp: 40, reach: all-foes, flags: [spread, reflectable], effects: [{stages: {speed: -2}}]}
  Struggle Bug: {type: bug, category: special, power: 50, pp: 20, reach: all-foes, flags: [spread], effects: [{chance: 100, stages: {special_attack: -1}}]}
  Superpower: {type: fighting, category: physical, power: 120, pp: 5, flags: [contact], effects: [{user: {stages: {attack: -1, defense: -1}}}]}
  Sweet Scent: {type: normal, category: status, pp: 20, reach: all-foes, flags: [spread, reflectable], effects: [{stages: {evasion: -2}}]}
  Swords Dance: {type: normal, category: status, pp: 20, flags: [dance, snatchable, no-mirror], effects: [{user: {stages: {attack: 2}}}]}
  Tail Glow: {type: bug, category: status, pp: 20, flags: [snatchable, no-mirror], effects: [{user: {stages: {special_attack: 3}}}]}
  Tail Whip: {type: normal, category: status, pp: 30, reach: all-foes, flags: [spread, reflectable], effects: [{stages: {defense: -1}}]}
  Tearful Look: {type: normal, category: status, never_misses: true, pp: 20, flags: [unblockable, reflectable], effects: [{stages: {attack: -1, special_attack: -1}}]}
  Thunderous Kick: {type: fighting, category: physical, power: 90, pp: 10, flags: [contact, no-metronome], effects: [{chance: 100, stages: {defense: -1}}]}
  Tickle: {type: normal, category: status, pp: 20, flags: [reflectable], effects: [{stages: {attack: -1, defense: -1}}]}
  Trop Kick: {type: grass, category: physical, power: 70, pp: 15, flags: [contact], effects: [{chance: 100, stages: {attack: -1}}]}
  V-create:
    type: fire
    category: physical
    power: 180
    accuracy: 95
    pp: 5
    flags: [contact, no-metronome]
    effects: [{user: {stages: {speed: -1, defense: -1, special_defense: -1}}}]
  Venom Drench: {type: poison, category: status, pp: 20, reach: all-foes, flags: [spread, reflectable], effects: [{if: {has: [poison, toxic]}, stages: {attack: -1, special_attack: -1, speed: -1}}]}
  Withdraw: {type: water, category: status, pp: 40, flags: [snatchable, no-mirror], effects: [{user: {stages: {defense: 1}}}]}
  Work Up: {type: normal, category: status, pp: 30, flags: [snatchable, no-mirror], effects: [{user: {stages: {attack: 1, special_attack: 1}}}]}
  Acupressure:
    type: normal
    category: status
    pp: 30
    reach: user-or-ally
    flags: [unblockable, unblockable, no-mirror]
    description: "Raises a random stat of the user or its ally by 2."
    effects: [{stages: {any: 2}}]
  Diamond Storm:
    type: rock
    category: physical
    power: 100
    accuracy: 95
    pp: 5
    reach: all-foes
    flags: [spread, no-metronome]
    effects: [{chance: 50, user: {stages: {defense: 2}}}]
  Autotomize:
    type: steel
    category: status
    pp: 15
    flags: [snatchable, no-mirror]
    description: "Raises the user's Speed by 2, and makes it 100 kg lighter."
    effects: [{unless: {maxed: speed}, user: {start: lightened, stages: {speed: 2}}}]
  Clangorous Soul:
    type: dragon
    category: status
    pp: 5
    flags: [sound, dance, snatchable, no-metronome, no-mirror]
    description: Costs a third of the user's max HP, and raises its five stats by 1.
    effects: [{user: {pay: 33/100, stages: {attack: 1, defense: 1, special_attack: 1, special_defense: 1, speed: 1}}}]
    hooks: [{when: using, order: 20, if: {hp_at_most: 33/100}, block: true}]
  No Retreat:
    type: fighting
    category: status
    pp: 5
    flags: [snatchable, no-mirror]
    description: Raises the user's five stats by 1, but it cannot switch out, or use this again.
    effects:
      - {user: {stages: {attack: 1, defense: 1, special_attack: 1, special_defense: 1, speed: 1}}}
      - {unless: {has: trapped}, user: {start: committed}}
    hooks: [{when: using, order: 20, if: {has: committed}, block: true}]
  Guard Split: {type: psychic, category: status, never_misses: true, pp: 10, flags: [no-mirror], effects: [{share_stats: [defense, special_defense]}]}
  Power Split: {type: psychic, category: status, never_misses: true, pp: 10, flags: [no-mirror], effects: [{share_stats: [attack, special_attack]}]}
  Speed Swap: {type: psychic, category: status, never_misses: true, pp: 10, ignore: [decoys], effects: [{swap_stats: speed}]}
  Power Trick: {type: psychic, category: status, pp: 10, flags: [snatchable, no-mirror], effects: [{user: {flip_stats: [attack, defense]}}]}
  Topsy-Turvy: {type: dark, category: status, never_misses: true, pp: 20, flags: [reflectable], effects: [{reset_stages: reversed}]}
  Spectral Thief:
    type: ghost
    category: physical
    power: 90
    pp: 10
    flags: [contact, no-metronome]
    ignore: [decoys]
    description: Steals the target's raised stages before it hits.
    hooks: [{when: landing, copy: rises, foe: {reset_stages: raised}}]
  Tar Shot:
    type: rock
    category: status
    pp: 15
    flags: [reflectable]
    description: Lowers the target's Speed by 1, and makes fire twice as effective on it.
    effects: [{stages: {speed: -1}}, {unless: {is: terastallized}, inflict: tarred}]
