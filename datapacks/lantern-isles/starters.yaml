# The three new starters. Their later forms are never wild: the only way to see one is to raise it.
species:
  Burrkin:
    description: It rolls out of chestnut trees in autumn, and acts as if it meant to.
    sprite: sprites/burrkin.svg
    types: [grass]
    base_stats: {hp: 56, attack: 56, defense: 56, special_attack: 56, special_defense: 49, speed: 36}
    base_exp: 77
    growth_rate: medium_slow
    effort_points: {defense: 1}
    moves: [tackle, vine-whip]
    learnset:
      7: [mud-pie]
    evolves: {level: 12, into: thistlehog}
    starter: true

  Thistlehog:
    description: Its thistles flower when it is happy, which ruins its fierce reputation.
    sprite: sprites/thistlehog.svg
    types: [grass]
    base_stats: {hp: 70, attack: 70, defense: 70, special_attack: 70, special_defense: 61, speed: 45}
    base_exp: 139
    growth_rate: medium_slow
    effort_points: {defense: 2}
    moves: [tackle, vine-whip]
    learnset:
      7: [mud-pie]
      12: [burr-volley]
      16: [barge]
    evolves: {level: 20, into: hedgemony}
    wild: false

  Hedgemony:
    description: It trims itself every morning. Whole gardens take their shape from it.
    sprite: sprites/hedgemony.svg
    types: [grass, ground]
    base_stats: {hp: 88, attack: 88, defense: 88, special_attack: 88, special_defense: 77, speed: 55}
    base_exp: 203
    growth_rate: medium_slow
    effort_points: {defense: 3}
    moves: [tackle, vine-whip]
    learnset:
      7: [mud-pie]
      12: [burr-volley]
      16: [barge]
      20: [topiary-twirl]
      24: [sinkhole]
      29: [stampede]
      36: [thicket-crash]
      42: [cliff-fall]
    wild: false

  Sootlamb:
    description: Its wool is warm smoke. Shepherds find it by the smudges on the gate.
    sprite: sprites/sootlamb.svg
    types: [fire]
    base_stats: {hp: 51, attack: 60, defense: 46, special_attack: 59, special_defense: 42, speed: 52}
    base_exp: 78
    growth_rate: medium_slow
    effort_points: {attack: 1}
    moves: [tackle, ember]
    learnset:
      7: [scuffle]
    evolves: {level: 12, into: kindlewe}
    starter: true

  Kindlewe:
    description: It naps in cold hearths, and leaves them lit by way of thanks.
    sprite: sprites/kindlewe.svg
    types: [fire]
    base_stats: {hp: 63, attack: 75, defense: 57, special_attack: 73, special_defense: 53, speed: 65}
    base_exp: 139
    growth_rate: medium_slow
    effort_points: {attack: 2}
    moves: [tackle, ember]
    learnset:
      7: [scuffle]
      12: [cinder-toss]
      16: [pebble-hail]
    evolves: {level: 20, into: furnaram}
    wild: false

  Furnaram:
    description: Smiths bring their iron to its horns, and ask very politely.
    sprite: sprites/furnaram.svg
    types: [fire, fighting]
    base_stats: {hp: 84, attack: 99, defense: 76, special_attack: 97, special_defense: 70, speed: 80}
    base_exp: 213
    growth_rate: medium_slow
    effort_points: {attack: 3}
    moves: [tackle, ember]
    learnset:
      7: [scuffle]
      12: [cinder-toss]
      16: [pebble-hail]
      20: [bellows-blast]
      24: [haymaker]
      29: [stampede]
      36: [bonfire]
      42: [cliff-fall]
    wild: false

  Dribblet:
    description: It blows one bubble at a time, and is proud of each.
    sprite: sprites/dribblet.svg
    types: [water]
    base_stats: {hp: 63, attack: 43, defense: 48, special_attack: 60, special_defense: 55, speed: 41}
    base_exp: 78
    growth_rate: medium_slow
    effort_points: {special_attack: 1}
    moves: [tackle, bubble]
    learnset:
      7: [glimmer]
    evolves: {level: 12, into: narwick}
    starter: true

  Narwick:
    description: The tip of its tusk has begun to glow. It goes cross-eyed admiring it.
    sprite: sprites/narwick.svg
    types: [water]
    base_stats: {hp: 78, attack: 54, defense: 59, special_attack: 74, special_defense: 68, speed: 51}
    base_exp: 138
    growth_rate: medium_slow
    effort_points: {special_attack: 2}
    moves: [tackle, bubble]
    learnset:
      7: [glimmer]
      12: [sea-spray]
      16: [barge]
    evolves: {level: 20, into: beaconwhal}
    wild: false

  Beaconwhal:
    description: On foggy nights it swims ahead of the boats, and lights them home.
    sprite: sprites/beaconwhal.svg
    types: [water, light]
    base_stats: {hp: 87, attack: 60, defense: 66, special_attack: 83, special_defense: 75, speed: 62}
    base_exp: 182
    growth_rate: medium_slow
    effort_points: {special_attack: 3}
    moves: [tackle, bubble]
    learnset:
      7: [glimmer]
      12: [sea-spray]
      16: [barge]
      20: [harbour-light]
      24: [sleet]
      29: [spring-tide]
      36: [daybreak]
      42: [cold-snap]
    wild: false
