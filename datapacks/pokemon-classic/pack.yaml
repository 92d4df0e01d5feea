id: pokemon-classic
name: Pokémon Classic
version: 1.0.0
description: Three starters, seven species and Brock of Pewter.
game: pokemon
extends: []

starting_level: 1
fallback_move: struggle

training:
  trainer: Random Person
  levels_below: 3
  levels_above: 3

leaders:
  Brock: {town: Pewter, order: 1, species: onix, level: 10}

story:
  banner: |
    +------------------------------------------------+
    |              P  O  K  E  M  O  N               |
    |         a game told one turn at a time         |
    +------------------------------------------------+
  welcome: |
    Ah, a visitor! Come in, and mind the notebooks. I am PROFESSOR OAK.
    I have spent my life studying POKEMON, and I am still surprised every day.
    The best way to know them is to raise one, and that is where you come in.
  starter_offer: |
    These young POKEMON are each waiting for a trainer. Which will you take?
  send_off: |
    {trainer}, raise {creature} with care: every win in training makes it stronger.
    When you both feel ready, go to {town} and challenge {leader}!
  victory: |
    Congratulations! You have won the game!
    You can continue training your Pokemon if you want
  goodbye: |
    Thanks for playing! This game was made by the Turnlog contributors.
