species:
  Bulbasaur:
    types: [grass, poison]
    base_stats: {hp: 45, attack: 49, defense: 49, special_attack: 65, special_defense: 65, speed: 45}
    base_exp: 64
    growth_rate: medium_slow
    effort_points: {special_attack: 1}
    moves: [tackle, vine-whip]
    starter: true

  Charmander:
    types: [fire]
    base_stats: {hp: 39, attack: 52, defense: 43, special_attack: 60, special_defense: 50, speed: 65}
    base_exp: 62
    growth_rate: medium_slow
    effort_points: {speed: 1}
    moves: [scratch, ember]
    starter: true

  Squirtle:
    types: [water]
    base_stats: {hp: 44, attack: 48, defense: 65, special_attack: 50, special_defense: 64, speed: 43}
    base_exp: 63
    growth_rate: medium_slow
    effort_points: {defense: 1}
    moves: [tackle, bubble]
    starter: true

  Rattata:
    types: [normal]
    base_stats: {hp: 30, attack: 56, defense: 35, special_attack: 25, special_defense: 35, speed: 72}
    base_exp: 51
    growth_rate: medium_fast
    effort_points: {speed: 1}
    moves: [tackle, quick-attack]

  Spearow:
    types: [normal, flying]
    base_stats: {hp: 40, attack: 60, defense: 30, special_attack: 31, special_defense: 31, speed: 70}
    base_exp: 52
    growth_rate: medium_fast
    effort_points: {speed: 1}
    moves: [peck, pursuit]

  Pikachu:
    types: [electric]
    base_stats: {hp: 35, attack: 55, defense: 40, special_attack: 50, special_defense: 50, speed: 90}
    base_exp: 112
    growth_rate: medium_fast
    effort_points: {speed: 2}
    moves: [thunder-shock, quick-attack]

  Onix:
    types: [rock, ground]
    base_stats: {hp: 35, attack: 45, defense: 160, special_attack: 30, special_defense: 45, speed: 70}
    base_exp: 77
    growth_rate: medium_fast
    effort_points: {defense: 1}
    moves: [tackle, rock-throw]
