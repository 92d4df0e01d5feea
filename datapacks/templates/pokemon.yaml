# A Pokémon pack. All that follows a "#" is a comment. Indent with spaces, never with tabs.
#
# Check it:  turnlog pack check FOLDER --watch
# Play it:   turnlog play --pack FOLDER
# Try one:   turnlog play --pack FOLDER --starter cinderpup --level 15 --against onix

name: My pack
version: 0.1.0
description: A creature of my own.
game: pokemon

# What this pack builds on. To see all that it holds: turnlog pack show pokemon-classic
extends: [pokemon-classic]

moves:
  Cinder Bite:
    type: fire
    power: 60 # Tackle has 40
    accuracy: 95 # the percent chance to hit

species:
  Cinderpup:
    description: It naps in warm ashes, and sneezes sparks.
    types: [fire] # one or two
    base_stats: { hp: 45, attack: 60, defense: 40, special_attack: 55, special_defense: 45, speed: 65 }
    base_exp: 62 # the more, the more experience for beating one
    growth_rate: medium_slow
    effort_points: { attack: 1 }
    moves: [tackle, ember] # known from level 1
    learnset:
      7: [Cinder Bite] # learned at level 7
    starter: true # a new game offers it
    # sprite: cinderpup.svg
    # evolves: {level: 16, into: Pyrehound}

  # To change a species that exists, name only what differs:
  # Pikachu:
  #   starter: true

  # To remove one:
  # Rattata: null

# A second gym leader, after Brock:
# leaders:
#   Ember Keeper: {town: Ashfall, order: 2, species: Cinderpup, level: 18}
