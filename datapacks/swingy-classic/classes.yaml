classes:
  Warrior:
    description: Beats nearly everything.
    sprite: sprites/warrior.svg
    attack: 5
    defense: 5
    hit_points: 5
  Enchanter:
    description: Frail at first, but gets double from artifacts.
    sprite: sprites/enchanter.svg
    attack: 2
    defense: 2
    hit_points: 2
    artifact_multiplier: 2
  Peasant:
    description: The hard game.
    sprite: sprites/peasant.svg
    attack: 1
    defense: 1
    hit_points: 1
