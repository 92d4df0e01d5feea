id: lantern-league
name: The Lantern League
version: 1.2.0
description: Six gyms and a champion across the Lantern Isles, with 55 species of their own.
game: league
extends: [league-core, lantern-isles]
