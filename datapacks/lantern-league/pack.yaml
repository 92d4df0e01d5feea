id: lantern-league
name: The Lantern League
version: 1.0.0
description: The species of the Lantern Isles, with abilities and full learnsets.
game: league
extends: [league-core, lantern-isles]
