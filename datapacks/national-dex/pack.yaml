# The build writes this pack's tables into dist/, from Pokémon Showdown's data as @pkmn/sim and @pkmn/randoms publish it.
# They hold names, numbers and lists, and no artwork or text from the games. dist/CREDITS.txt has the licence.
id: national-dex
name: National Dex
version: 1.0.0
description: The 1,025 Pokémon and their forms, with Showdown's formats of generation 9. Its data is from Pokémon Showdown.
game: league
extends: [league-gen9]
