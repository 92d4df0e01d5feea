# A League pack. All that follows a "#" is a comment. Indent with spaces, never with tabs.
#
# Check it:  turnlog pack check FOLDER --watch
# Play it:   turnlog battle --pack FOLDER
# docs/packs-league.md explains effects, and docs/league-reference.md lists every word.
# docs/stories.md explains people and their scenes.

name: My pack
version: 0.1.0
description: A status, an ability, a move, a creature and a person of my own.
game: league

# What this pack builds on. To see all that it holds: turnlog pack show lantern-league
extends: [lantern-league]

conditions:
  Frostbite:
    kind: status # or passing, side, weather, terrain, field
    immune: [ice]
    start_text: "{target} is frostbitten!"
    hooks: # each waits for a trigger, and acts on whoever has the condition
      - { when: end-of-turn, damage: 1/16 } # a share of max HP
      - { when: attacking, if: { category: special }, multiply: { damage: 1/2 } }

abilities:
  Icy Coat:
    hooks:
      - { when: hit, if: { flag: contact }, chance: 30, foe: { inflict: frostbite } }

moves:
  Frost Nip:
    type: ice
    power: 70 # Tackle has 40. With none, it is a status move
    pp: 15
    effects: # each acts on the target, or on the user if it is under "user"
      - { chance: 30, inflict: frostbite }
      - { user: { stages: { speed: 1 } } }

people:
  Ice Seller:
    at: wickstead
    scene: # its steps are played in order. Try it: turnlog play --pack FOLDER --scene "Ice Seller"
      - if: { flag: has-rimekit }
        then:
          - Keep it out of the sun, {trainer}.
        else:
          - ask: Something has moved into my ice box. Will you take it?
            answers:
              Gladly:
                - give: { species: Rimekit, level: 5 }
                - set: has-rimekit
              Not now: []

species:
  Rimekit:
    types: [ice]
    base_stats: { hp: 75, attack: 60, defense: 70, special_attack: 100, special_defense: 80, speed: 95 }
    base_exp: 160
    growth_rate: medium_fast
    abilities: [Icy Coat]
    moves: [Frost Nip, Quick Attack] # known from level 1
    learnset:
      20: [Hail, Shadow Ball] # learned at level 20

  # To change a species that exists, name only what differs:
  # Beaconwhal:
  #   learnset: { 30: Frost Nip }
