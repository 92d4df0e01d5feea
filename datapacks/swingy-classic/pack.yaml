id: swingy-classic
name: Swingy Classic
version: 1.0.0
description: A Warrior, an Enchanter and a Peasant, on maps that grow with them.
game: swingy
extends: []

levels: {max: 100, stat_gain: 1, linear: 1000, quadratic: 450}
map: {base: 10, per_level: 5}
encounters: {chance: 20, level_offsets: [-1, 0, 0, 1], stats_per_level: 1, escape_chance: 50}
fights: {luck: 1, graze_divisor: 10, experience: 20}
artifacts: {chance: 70, luck: 3}

story:
  banner: |
    +------------------------------------------------+
    |                S  W  I  N  G  Y                |
    |        every way out is a walk in the fog      |
    +------------------------------------------------+
  first_map: |
    Reach any edge to win the map. Enemies are hidden until you walk into them.
    Beating them earns experience, so exploring pays better than hurrying out.
  death: |
    {hero} has died, and is struck from the roster. The log keeps the story.
  goodbye: |
    The fog will keep. Thanks for playing!
