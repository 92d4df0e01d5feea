# The classic species come with the isles. They can join an exhibition, but do not live in the region.
species:
  bulbasaur:
    starter: false
    abilities: [overgrow, chlorophyll]
    weight: 7
    learnset: {3: growl, 9: leech-seed, 12: razor-leaf, 15: sleep-powder}
  charmander:
    starter: false
    abilities: [blaze, solar-power]
    weight: 8.5
    learnset: {3: growl, 8: smokescreen, 12: dragon-breath, 15: fire-fang}
  squirtle:
    starter: false
    abilities: [torrent, rain-dish]
    weight: 9
    learnset: {3: tail-whip, 6: withdraw, 9: rapid-spin, 12: bite, 15: water-pulse}
  rattata:
    abilities: [guts, hustle]
    weight: 3.5
    learnset: {3: tail-whip, 7: focus-energy, 10: bite, 15: hyper-fang}
  spearow:
    abilities: [keen-eye, sniper]
    weight: 2
    learnset: {3: growl, 8: assurance, 11: fury-attack, 15: aerial-ace}
  pikachu:
    abilities: [static, lightning-rod]
    weight: 6
    learnset: {3: growl, 6: thunder-wave, 10: double-team, 14: spark}
  onix:
    abilities: [sturdy, rock-head]
    weight: 210
    learnset: {3: harden, 6: bind, 10: rock-polish, 14: rock-tomb}
