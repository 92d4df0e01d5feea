# A form has from its base whatever it leaves out.
species:
  # Regional forms
  Hotpot Scrimp:
    <<: &hotpot
      types: [fighting, fire]
      abilities: [iron-fist, flame-body]
      learnset: {6: mach-punch, 10: ember, 14: power-up-punch, 18: flame-charge, 22: drain-punch, 26: fire-punch, 30: bulk-up, 34: thunder-punch, 39: close-combat}
    form_of: scrimp
    description: Its family got into a hot spring long ago, and none of them will be the first to get out.
    sprite: sprites/hotpot-scrimp.svg
    evolves: {level: 22, into: hotpot-clobster}

  Hotpot Clobster:
    <<: *hotpot
    form_of: clobster
    description: It wears the saucepan, so that the other saucepans know.
    sprite: sprites/hotpot-clobster.svg
    base_stats: {defense: 78, speed: 87}

  Frost Hermitin:
    <<: &frost
      abilities: [battle-armor, slush-rush]
      learnset: {6: powder-snow, 9: metal-claw, 13: rapid-spin, 17: ice-shard, 21: iron-defense, 24: icicle-crash, 28: anchor-shot, 33: body-press, 37: avalanche, 42: heavy-slam}
    form_of: hermitin
    description: There are no sardines this far north. It makes do with an ice-cream tub, and keeps the spoon.
    sprite: sprites/frost-hermitin.svg
    types: [ice]
    evolves: {level: 23, into: frost-anchorite}

  Frost Anchorite:
    <<: *frost
    form_of: anchorite
    description: It stopped to think one autumn. Sailors mark it on their charts.
    sprite: sprites/frost-anchorite.svg
    types: [steel, ice]

  # Mega Evolutions
  Mega Clobster:
    form_of: clobster
    mega: champions-pearl
    description: It has moved up a weight class. All of them.
    sprite: sprites/mega-clobster.svg
    types: [fighting, water]
    base_stats: {attack: 148, defense: 108, special_defense: 90, speed: 97}
    abilities: [iron-fist]

  Mega Stagallant:
    form_of: stagallant
    mega: ladys-favour
    description: At last somebody has asked to be rescued.
    sprite: sprites/mega-stagallant.svg
    base_stats: {attack: 137, defense: 130, special_defense: 95, speed: 85}
    abilities: [filter]

  Mega Prophetea:
    form_of: prophetea
    mega: amber-sugar
    description: It sees so far ahead that it has already washed up.
    sprite: sprites/mega-prophetea.svg
    base_stats: {defense: 120, special_attack: 145, special_defense: 130, speed: 15}
    abilities: [unaware]

  # The second phases of the bosses
  Uncorked Jarkin:
    form_of: jarkin
    battle_only: true
    description: So that is what it was for.
    sprite: sprites/uncorked-jarkin.svg
    types: [fire]
    base_stats: {special_attack: 110, speed: 95}
    abilities: [bottled-up]

  Storm Bellbuoy:
    form_of: bellbuoy
    battle_only: true
    description: Nobody ever tipped it. Now it rings for the rocks.
    sprite: sprites/storm-bellbuoy.svg
    types: [water, electric]
    base_stats: {defense: 80, special_attack: 125, speed: 90}
    abilities: [storm-warning]
