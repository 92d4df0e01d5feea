# The wild species, each followed by what it grows into. The leaders' own are never wild.
species:
  Glimgrub:
    description: It eats sunlit leaves all day, and leaks the light all night.
    sprite: sprites/glimgrub.svg
    types: [bug]
    base_stats: {hp: 39, attack: 42, defense: 37, special_attack: 58, special_defense: 50, speed: 54}
    base_exp: 70
    growth_rate: fast
    effort_points: {special_attack: 1}
    moves: [nibble, glimmer]
    learnset:
      8: [peck]
      12: [pincer-nip]
    evolves: {level: 16, into: mothlamp}

  Mothlamp:
    description: It is hopelessly drawn to its own glow, and so flies in small circles.
    sprite: sprites/mothlamp.svg
    types: [bug, light]
    base_stats: {hp: 74, attack: 80, defense: 69, special_attack: 110, special_defense: 95, speed: 92}
    base_exp: 218
    growth_rate: fast
    effort_points: {special_attack: 2}
    moves: [nibble, glimmer]
    learnset:
      8: [peck]
      12: [pincer-nip]
      16: [dazzle-dust]
      20: [sea-breeze]
      26: [swarm-dive]
      33: [daybreak]
      40: [squall]

  Sporepole:
    description: It wears a mushroom to keep the rain off, even under water.
    sprite: sprites/sporepole.svg
    types: [poison]
    base_stats: {hp: 57, attack: 48, defense: 45, special_attack: 51, special_defense: 48, speed: 30}
    base_exp: 70
    growth_rate: medium_slow
    effort_points: {hp: 1}
    moves: [tackle, spore-puff]
    learnset:
      8: [mud-pie]
      12: [burr-volley]
    evolves: {level: 16, into: croakcap}

  Croakcap:
    description: It sits so still that foragers pick it. Both regret this.
    sprite: sprites/croakcap.svg
    types: [grass, poison]
    base_stats: {hp: 92, attack: 78, defense: 73, special_attack: 82, special_defense: 78, speed: 50}
    base_exp: 190
    growth_rate: medium_slow
    effort_points: {hp: 2}
    moves: [tackle, spore-puff]
    learnset:
      8: [mud-pie]
      12: [burr-volley]
      16: [toadstool-ring]
      20: [barge]
      26: [thicket-crash]
      33: [sinkhole]
      40: [bog-breath]

  Flickeft:
    description: It lives in hot springs, and sulks if anyone adds cold water.
    sprite: sprites/flickeft.svg
    types: [fire]
    base_stats: {hp: 48, attack: 42, defense: 39, special_attack: 60, special_defense: 45, speed: 46}
    base_exp: 70
    growth_rate: medium_slow
    effort_points: {special_attack: 1}
    moves: [scratch, ember]
    learnset:
      8: [mud-pie]
      12: [cinder-toss]
    evolves: {level: 16, into: axolava}

  Axolava:
    description: It smiles through everything, eruptions included.
    sprite: sprites/axolava.svg
    types: [fire]
    base_stats: {hp: 88, attack: 77, defense: 73, special_attack: 110, special_defense: 84, speed: 78}
    base_exp: 214
    growth_rate: medium_slow
    effort_points: {special_attack: 2}
    moves: [scratch, ember]
    learnset:
      8: [mud-pie]
      12: [cinder-toss]
      16: [hot-spring]
      20: [pebble-hail]
      26: [bonfire]
      33: [sinkhole]
      40: [stampede]

  Limpip:
    description: It clings to a rock until the tide is exactly right. That can take years.
    sprite: sprites/limpip.svg
    types: [water]
    base_stats: {hp: 53, attack: 48, defense: 63, special_attack: 45, special_defense: 49, speed: 23}
    base_exp: 70
    growth_rate: medium_slow
    effort_points: {defense: 1}
    moves: [tackle, bubble]
    learnset:
      8: [rock-throw]
      12: [sea-spray]
    evolves: {level: 16, into: skerrapin}

  Skerrapin:
    description: Three of the Lantern Isles have turned out to be this. The maps are in pencil.
    sprite: sprites/skerrapin.svg
    types: [water, rock]
    base_stats: {hp: 82, attack: 74, defense: 98, special_attack: 70, special_defense: 76, speed: 38}
    base_exp: 184
    growth_rate: medium_slow
    effort_points: {defense: 2}
    moves: [tackle, bubble]
    learnset:
      8: [rock-throw]
      12: [sea-spray]
      16: [shipwreck]
      20: [sleet]
      26: [spring-tide]
      33: [cliff-fall]
      40: [cold-snap]

  Nodkin:
    description: It sleeps twenty-three hours a day, and spends the other one yawning.
    sprite: sprites/nodkin.svg
    types: [normal]
    base_stats: {hp: 63, attack: 54, defense: 43, special_attack: 36, special_defense: 45, speed: 37}
    base_exp: 70
    growth_rate: medium_fast
    effort_points: {hp: 1}
    moves: [tackle, nibble]
    learnset:
      8: [scuffle]
      12: [barge]
    evolves: {level: 16, into: dormayor}

  Dormayor:
    description: It has slept through every council meeting, and is always re-elected.
    sprite: sprites/dormayor.svg
    types: [normal]
    base_stats: {hp: 102, attack: 87, defense: 70, special_attack: 58, special_defense: 73, speed: 62}
    base_exp: 190
    growth_rate: medium_fast
    effort_points: {hp: 2}
    moves: [tackle, nibble]
    learnset:
      8: [scuffle]
      12: [barge]
      16: [casting-vote]
      20: [dusk-nip]
      26: [stampede]
      33: [blackout]
      40: [swarm-dive]

  Pufflet:
    description: It is nine parts fluff. A good sneeze counts as its first flight.
    sprite: sprites/pufflet.svg
    types: [flying]
    base_stats: {hp: 43, attack: 54, defense: 40, special_attack: 44, special_defense: 39, speed: 61}
    base_exp: 70
    growth_rate: medium_fast
    effort_points: {speed: 1}
    moves: [peck, bubble]
    learnset:
      8: [quick-attack]
      12: [sea-breeze]
    evolves: {level: 16, into: skipuffin}

  Skipuffin:
    description: It boards any boat that passes, and takes command of the fish.
    sprite: sprites/skipuffin.svg
    types: [water, flying]
    base_stats: {hp: 67, attack: 85, defense: 63, special_attack: 69, special_defense: 62, speed: 100}
    base_exp: 187
    growth_rate: medium_fast
    effort_points: {speed: 2}
    moves: [peck, bubble]
    learnset:
      8: [quick-attack]
      12: [sea-breeze]
      16: [full-sail]
      20: [sea-spray]
      26: [stampede]
      33: [squall]
      40: [spring-tide]
    wild: false

  Fizzbun:
    description: Stroke it twice, and your hair will stand up until Thursday.
    sprite: sprites/fizzbun.svg
    types: [electric]
    base_stats: {hp: 39, attack: 45, defense: 36, special_attack: 55, special_defense: 39, speed: 66}
    base_exp: 70
    growth_rate: medium_fast
    effort_points: {speed: 1}
    moves: [tackle, thunder-shock]
    learnset:
      8: [scuffle]
      12: [static-hop]
    evolves: {level: 16, into: joltalope}

  Joltalope:
    description: It catches lightning in its antlers, and then has to run it off.
    sprite: sprites/joltalope.svg
    types: [electric]
    base_stats: {hp: 68, attack: 79, defense: 62, special_attack: 95, special_defense: 68, speed: 112}
    base_exp: 203
    growth_rate: medium_fast
    effort_points: {speed: 2}
    moves: [tackle, thunder-shock]
    learnset:
      8: [scuffle]
      12: [static-hop]
      16: [forked-antler]
      20: [sunbeam]
      26: [stampede]
      33: [storm-call]
      40: [daybreak]

  Pebbit:
    description: It longs to be skimmed. Its record is eleven bounces.
    sprite: sprites/pebbit.svg
    types: [rock]
    base_stats: {hp: 51, attack: 60, defense: 69, special_attack: 30, special_defense: 43, speed: 25}
    base_exp: 70
    growth_rate: medium_fast
    effort_points: {defense: 1}
    moves: [tackle, rock-throw]
    learnset:
      8: [mud-pie]
      12: [pebble-hail]
    evolves: {level: 16, into: cairnherd}

  Cairnherd:
    description: It stands by the path in fog, and points the way. Walkers add a stone as a tip.
    sprite: sprites/cairnherd.svg
    types: [rock, ground]
    base_stats: {hp: 83, attack: 98, defense: 113, special_attack: 49, special_defense: 71, speed: 42}
    base_exp: 192
    growth_rate: medium_fast
    effort_points: {defense: 2}
    moves: [tackle, rock-throw]
    learnset:
      8: [mud-pie]
      12: [pebble-hail]
      16: [waystone]
      20: [barge]
      26: [cliff-fall]
      33: [sinkhole]
      40: [haymaker]

  Drizzlip:
    description: A raindrop that never landed. It is still looking for the right spot.
    sprite: sprites/drizzlip.svg
    types: [ghost]
    base_stats: {hp: 46, attack: 48, defense: 41, special_attack: 49, special_defense: 55, speed: 41}
    base_exp: 70
    growth_rate: medium_fast
    effort_points: {special_defense: 1}
    moves: [shiver, bubble]
    learnset:
      8: [pursuit]
      12: [sea-spray]
    evolves: {level: 16, into: umbrelly}

  Umbrelly:
    description: Every umbrella lost at sea becomes one. It only rains underneath.
    sprite: sprites/umbrelly.svg
    types: [ghost, water]
    base_stats: {hp: 70, attack: 74, defense: 63, special_attack: 76, special_defense: 85, speed: 68}
    base_exp: 183
    growth_rate: medium_fast
    effort_points: {special_defense: 2}
    moves: [shiver, bubble]
    learnset:
      8: [pursuit]
      12: [sea-spray]
      16: [inside-out]
      20: [sleet]
      26: [spring-tide]
      33: [haunting]
      40: [storm-call]
    wild: false

  Hootwick:
    description: It is afraid of the dark, and has never yet seen any.
    sprite: sprites/hootwick.svg
    types: [light]
    base_stats: {hp: 47, attack: 41, defense: 41, special_attack: 59, special_defense: 48, speed: 45}
    base_exp: 70
    growth_rate: slow
    effort_points: {special_attack: 1}
    moves: [peck, glimmer]
    learnset:
      8: [quick-attack]
      12: [sunbeam]
    evolves: {level: 16, into: pharowl}

  Pharowl:
    description: It turns its head all night long, and ships steer by its eyes.
    sprite: sprites/pharowl.svg
    types: [light, flying]
    base_stats: {hp: 79, attack: 69, defense: 69, special_attack: 98, special_defense: 81, speed: 76}
    base_exp: 198
    growth_rate: slow
    effort_points: {special_attack: 2}
    moves: [peck, glimmer]
    learnset:
      8: [quick-attack]
      12: [sunbeam]
      16: [sweeping-gaze]
      20: [sea-breeze]
      26: [squall]
      33: [daybreak]
      40: [bonfire]
    wild: false
