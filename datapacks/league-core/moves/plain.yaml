# Attacks with no further effect.
moves:
  Accelerock: {type: rock, category: physical, power: 40, pp: 20, priority: 1, flags: [contact]}
  Aerial Ace: {type: flying, category: physical, power: 60, never_misses: true, pp: 20, flags: [contact, slicing]}
  Aeroblast: {type: flying, category: special, power: 100, accuracy: 95, pp: 5, flags: [wind], critical: 1}
  Air Cutter: {type: flying, category: special, power: 60, accuracy: 95, pp: 25, reach: all-foes, critical: 1, flags: [spread, slicing, wind]}
  Aqua Jet: {type: water, category: physical, power: 40, pp: 20, priority: 1, flags: [contact]}
  Aqua Tail: {type: water, category: physical, power: 90, accuracy: 90, pp: 10, flags: [contact]}
  Astral Barrage: {type: ghost, category: special, power: 120, pp: 5, reach: all-foes, flags: [spread, no-metronome]}
  Attack Order: {type: bug, category: physical, power: 90, pp: 15, critical: 1}
  Aura Sphere: {type: fighting, category: special, power: 80, never_misses: true, pp: 20, flags: [pulse, bullet]}
  Behemoth Bash: {type: steel, category: physical, power: 100, pp: 5, flags: [contact, no-copy, no-metronome, no-mimic]}
  Behemoth Blade: {type: steel, category: physical, power: 100, pp: 5, flags: [contact, no-copy, slicing, no-metronome, no-mimic]}
  Body Press: {type: fighting, category: physical, power: 80, pp: 10, offense: defense, flags: [contact, no-metronome]}
  Boomburst: {type: normal, category: special, power: 140, pp: 10, reach: all-others, flags: [sound, spread]}
  Branch Poke: {type: grass, category: physical, power: 40, pp: 40, flags: [contact, no-metronome]}
  Brutal Swing: {type: dark, category: physical, power: 60, pp: 20, reach: all-others, flags: [contact, spread]}
  Bullet Punch: {type: steel, category: physical, power: 40, pp: 30, priority: 1, flags: [contact, punch]}
  Celebrate:
    type: normal
    category: status
    pp: 40
    flags: [no-copy, no-sleep-talk, no-assist, no-instruct, no-metronome, no-mirror]
    description: "It is only for show."
    effects: [{say: "{user} celebrates!"}]
  Chip Away: {type: normal, category: physical, power: 70, pp: 20, flags: [contact], ignore: [defense-stages, evasion-stages]}
  Crabhammer: {type: water, category: physical, power: 100, accuracy: 90, pp: 10, critical: 1, flags: [contact]}
  Cross Chop: {type: fighting, category: physical, power: 100, accuracy: 80, pp: 5, critical: 1, flags: [contact]}
  Cut: {type: normal, category: physical, power: 50, accuracy: 95, pp: 30, flags: [contact, slicing]}
  Darkest Lariat: {type: dark, category: physical, power: 85, pp: 10, flags: [contact], ignore: [defense-stages, evasion-stages]}
  Dazzling Gleam: {type: fairy, category: special, power: 80, pp: 10, reach: all-foes, flags: [spread]}
  Disarming Voice: {type: fairy, category: special, power: 40, never_misses: true, pp: 15, reach: all-foes, flags: [sound, spread]}
  Dragon Claw: {type: dragon, category: physical, power: 80, pp: 15, flags: [contact]}
  Dragon Hammer: {type: dragon, category: physical, power: 90, pp: 15, flags: [contact, no-metronome]}
  Dragon Pulse: {type: dragon, category: special, power: 85, pp: 10, flags: [pulse]}
  Drill Peck: {type: flying, category: physical, power: 80, pp: 20, flags: [contact]}
  Drill Run: {type: ground, category: physical, power: 80, accuracy: 95, pp: 10, critical: 1, flags: [contact]}
  Dynamax Cannon: {type: dragon, category: special, power: 100, pp: 5, flags: [no-encore, no-sleep-talk, no-copy, only-once, no-instruct, no-metronome, no-mimic, no-mirror]}
  Earthquake: {type: ground, category: physical, power: 100, pp: 10, reach: all-others, flags: [spread]}
  Egg Bomb: {type: normal, category: physical, power: 100, accuracy: 75, pp: 10, flags: [bullet]}
  Extreme Speed: {type: normal, category: physical, power: 80, pp: 5, priority: 2, flags: [contact]}
  Fairy Wind: {type: fairy, category: special, power: 40, pp: 30, flags: [wind]}
  False Surrender: {type: dark, category: physical, power: 80, never_misses: true, pp: 10, flags: [contact, no-metronome]}
  Feint Attack: {type: dark, category: physical, power: 60, never_misses: true, pp: 20, flags: [contact]}
  Flying Press: {type: fighting, category: physical, power: 100, accuracy: 95, pp: 10, flags: [contact, leaping, stomping], also_type: flying}
  Foul Play: {type: dark, category: physical, power: 95, pp: 15, offense: foe_attack, flags: [contact]}
  Frost Breath: {type: ice, category: special, power: 60, accuracy: 90, pp: 10, critical: 3}
  Glacial Lance: {type: ice, category: physical, power: 130, pp: 5, reach: all-foes, flags: [spread, no-metronome]}
  Gust: {type: flying, category: special, power: 40, pp: 35, flags: [wind]}
  Happy Hour: {type: normal, category: status, pp: 30, flags: [no-mirror], description: "It is only for show.", effects: [{say: "Everybody cheers up."}]}
  High Horsepower: {type: ground, category: physical, power: 95, accuracy: 95, pp: 10, flags: [contact]}
  Horn Attack: {type: normal, category: physical, power: 65, pp: 25, flags: [contact]}
  Hydro Pump: {type: water, category: special, power: 110, accuracy: 80, pp: 5}
  Hyper Voice: {type: normal, category: special, power: 90, pp: 10, reach: all-foes, flags: [sound, spread]}
  Ice Shard: {type: ice, category: physical, power: 40, pp: 30, priority: 1}
  Karate Chop: {type: fighting, category: physical, power: 50, pp: 25, critical: 1, flags: [contact]}
  Lands Wrath: {name: Land's Wrath, type: ground, category: physical, power: 90, pp: 10, reach: all-foes, flags: [spread]}
  Leaf Blade: {type: grass, category: physical, power: 90, pp: 15, critical: 1, flags: [contact, slicing]}
  Leafage: {type: grass, category: physical, power: 40, pp: 40}
  Mach Punch: {type: fighting, category: physical, power: 40, pp: 30, priority: 1, flags: [contact, punch]}
  Magical Leaf: {type: grass, category: special, power: 60, never_misses: true, pp: 20}
  Magnet Bomb: {type: steel, category: physical, power: 60, never_misses: true, pp: 20, flags: [bullet]}
  Mega Kick: {type: normal, category: physical, power: 120, accuracy: 75, pp: 5, flags: [contact]}
  Mega Punch: {type: normal, category: physical, power: 80, accuracy: 85, pp: 20, flags: [contact, punch]}
  Megahorn: {type: bug, category: physical, power: 120, accuracy: 85, pp: 10, flags: [contact]}
  Moongeist Beam: {type: ghost, category: special, power: 100, pp: 5, flags: [no-metronome], ignore: [abilities]}
  Night Slash: {type: dark, category: physical, power: 70, pp: 15, critical: 1, flags: [contact, slicing]}
  Origin Pulse: {type: water, category: special, power: 110, accuracy: 85, pp: 10, reach: all-foes, flags: [pulse, spread, no-metronome]}
  Overdrive: {type: electric, category: special, power: 80, pp: 10, reach: all-foes, flags: [sound, spread, no-metronome]}
  Pay Day: {type: normal, category: physical, power: 40, pp: 20}
  Peck: {type: flying, category: physical, power: 35, pp: 35, flags: [contact]}
  Petal Blizzard: {type: grass, category: physical, power: 90, pp: 15, reach: all-others, flags: [spread, wind]}
  Pound: {type: normal, category: physical, power: 40, pp: 35, flags: [contact]}
  Power Gem: {type: rock, category: special, power: 80, pp: 20}
  Power Whip: {type: grass, category: physical, power: 120, accuracy: 85, pp: 10, flags: [contact]}
  Precipice Blades: {type: ground, category: physical, power: 120, accuracy: 85, pp: 10, reach: all-foes, flags: [spread, no-metronome]}
  Psycho Cut: {type: psychic, category: physical, power: 70, pp: 20, flags: [slicing], critical: 1}
  Psyshock: {type: psychic, category: special, power: 80, pp: 10, defense: defense}
  Psystrike: {type: psychic, category: special, power: 100, pp: 10, defense: defense}
  Quick Attack: {type: normal, category: physical, power: 40, pp: 30, priority: 1, flags: [contact]}
  Razor Leaf: {type: grass, category: physical, power: 55, accuracy: 95, pp: 25, reach: all-foes, critical: 1, flags: [spread, slicing]}
  Rock Throw: {type: rock, category: physical, power: 50, accuracy: 90, pp: 15}
  Sacred Sword: {type: fighting, category: physical, power: 90, pp: 15, flags: [contact, slicing], ignore: [defense-stages, evasion-stages]}
  Scratch: {type: normal, category: physical, power: 40, pp: 35, flags: [contact]}
  Secret Sword: {type: fighting, category: special, power: 85, pp: 10, flags: [slicing, no-metronome], defense: defense}
  Seed Bomb: {type: grass, category: physical, power: 80, pp: 15, flags: [bullet]}
  Shadow Claw: {type: ghost, category: physical, power: 70, pp: 15, critical: 1, flags: [contact]}
  Shadow Punch: {type: ghost, category: physical, power: 60, never_misses: true, pp: 20, flags: [contact, punch]}
  Shadow Sneak: {type: ghost, category: physical, power: 40, pp: 30, priority: 1, flags: [contact]}
  Shock Wave: {type: electric, category: special, power: 60, never_misses: true, pp: 20}
  Sky Uppercut: {type: fighting, category: physical, power: 85, accuracy: 90, pp: 15, flags: [contact, punch]}
  Slam: {type: normal, category: physical, power: 80, accuracy: 75, pp: 20, flags: [contact]}
  Slash: {type: normal, category: physical, power: 70, pp: 20, critical: 1, flags: [contact, slicing]}
  Smart Strike: {type: steel, category: physical, power: 70, never_misses: true, pp: 10, flags: [contact]}
  Snipe Shot: {type: water, category: special, power: 80, pp: 15, critical: 1, ignore: [redirection]}
  Spacial Rend: {type: dragon, category: special, power: 100, accuracy: 95, pp: 5, critical: 1}
  Stone Edge: {type: rock, category: physical, power: 100, accuracy: 80, pp: 5, critical: 1}
  Storm Throw: {type: fighting, category: physical, power: 60, pp: 10, critical: 3, flags: [contact]}
  Strength: {type: normal, category: physical, power: 80, pp: 15, flags: [contact]}
  Sunsteel Strike: {type: steel, category: physical, power: 100, pp: 5, flags: [contact, no-metronome], ignore: [abilities]}
  Surf: {type: water, category: special, power: 90, pp: 15, reach: all-others, flags: [spread]}
  Swift: {type: normal, category: special, power: 60, never_misses: true, pp: 20, reach: all-foes, flags: [spread]}
  Tackle: {type: normal, category: physical, power: 40, pp: 35, flags: [contact]}
  Vacuum Wave: {type: fighting, category: special, power: 40, pp: 30, priority: 1}
  Vine Whip: {type: grass, category: physical, power: 45, pp: 25, flags: [contact]}
  Vise Grip: {type: normal, category: physical, power: 55, pp: 30, flags: [contact]}
  Vital Throw: {type: fighting, category: physical, power: 70, never_misses: true, pp: 10, priority: -1, flags: [contact]}
  Water Gun: {type: water, category: special, power: 40, pp: 25}
  Wicked Blow: {type: dark, category: physical, power: 80, pp: 5, critical: 3, flags: [contact, punch, no-metronome]}
  Wing Attack: {type: flying, category: physical, power: 60, pp: 35, flags: [contact]}
  X-Scissor: {type: bug, category: physical, power: 80, pp: 15, flags: [contact, slicing]}
