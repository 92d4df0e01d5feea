# On the isles the classic species grow into island forms, so that they can keep up after Brock.
species:
  bulbasaur:
    evolves: {level: 16, into: croakcap}
  charmander:
    evolves: {level: 16, into: axolava}
  squirtle:
    evolves: {level: 16, into: skerrapin}
  rattata:
    evolves: {level: 16, into: dormayor}
  spearow:
    evolves: {level: 16, into: skipuffin}
  pikachu:
    evolves: {level: 16, into: joltalope}
  onix:
    evolves: {level: 16, into: cairnherd}
