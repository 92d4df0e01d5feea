id: league-gen9
name: League, Generation 9
version: 1.0.0
description: League Core with what generation 9 changed and added, and no species.
game: league
extends: [league-core]
