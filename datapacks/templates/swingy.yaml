# A pack for Swingy. It adds to the classic pack: a class and a kind of enemy.
game: swingy

classes:
  Rogue:
    description: Strikes first and asks nothing.
    # The stats at level 1. A Warrior has 5 of each, and a Peasant 1.
    attack: 6
    defense: 1
    hit_points: 3
    artifact_multiplier: 1 # an Enchanter has 2
    # sprite: rogue.svg    # an SVG or PNG beside this file

enemies:
  # A name and a picture. An enemy's stats come from its level.
  Marsh Troll: { from_level: 2 }

# Any number of the rules can change too. These are the classic ones.
encounters:
  chance: 20 # the percent of cells that hide an enemy
  escape_chance: 50
artifacts:
  chance: 70
