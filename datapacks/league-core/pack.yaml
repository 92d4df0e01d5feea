id: league-core
name: League Core
version: 1.0.0
description: The standard types, conditions, moves, abilities and items of League, with no species.
game: league
extends: []

fallback_move: struggle
