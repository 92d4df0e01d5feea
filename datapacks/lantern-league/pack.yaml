id: lantern-league
name: The Lantern League
version: 1.1.0
description: Six gyms and a champion across the Lantern Isles, with 53 species of their own.
game: league
extends: [league-core, lantern-isles]
