enemies:
  Slime: {sprite: sprites/slime.svg}
  Cave Bat: {sprite: sprites/cave-bat.svg}
  Fog Wraith: {sprite: sprites/fog-wraith.svg, from_level: 2}
  Stone Golem: {sprite: sprites/stone-golem.svg, from_level: 4}
