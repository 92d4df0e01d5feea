id: lantern-isles
name: The Lantern Isles
version: 1.0.0
description: 29 new species, the light type, and three leaders after Brock.
game: pokemon
extends: [pokemon-classic]

# High enough that wild creatures are as often below a new starter as above it.
starting_level: 4

leaders:
  Tamsin: {town: Gullhaven, order: 2, species: skipuffin, level: 16}
  Osric: {town: Murkmere, order: 3, species: umbrelly, level: 24}
  Ysolde: {town: Lantern Point, order: 4, species: pharowl, level: 30}

story:
  starter_offer: |
    Three of these grew up here. Three came on the ferry from the LANTERN ISLES.
    Each is waiting for a trainer. Which will you take?
