# A pack for League. It adds to the Lantern League: a status, a move that inflicts it, and a species that learns the move.
game: league

conditions:
  Frostbite:
    kind: status
    immune: [ice]
    start_text: "{target} is frostbitten!"
    hooks:
      - { when: end-of-turn, damage: 1/16 }

moves:
  Cold Snap: { type: ice, category: special, power: 70, pp: 15, effects: [{ chance: 30, inflict: frostbite }] }

species:
  Beaconwhal:
    learnset: { 30: cold-snap }
