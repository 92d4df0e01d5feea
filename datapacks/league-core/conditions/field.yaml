x-weather: &weather {kind: weather, turns: 5, end_order: 1}
x-terrain: &terrain {kind: terrain, turns: 5, end_order: 27}
x-touching: &aloft [{on_ground: false}, {trait: hiding}]

conditions:
  Rain:
    <<: *weather
    description: For 5 turns, water moves deal 1.5× damage, and fire moves half.
    start_text: Rain sweeps in.
    end_text: The rain eases off.
    hooks:
      - {when: defending, if: {during: rain, move_type: water}, multiply: {raw_damage: 1.5}}
      - {when: defending, if: {during: rain, move_type: fire}, multiply: {raw_damage: 1/2}}
  Sun:
    <<: *weather
    description: For 5 turns, fire moves deal 1.5× damage, water moves half, and nobody freezes.
    start_text: The sun beats down.
    end_text: The sun goes in.
    hooks:
      - {when: defending, if: {during: sun, move_type: fire}, multiply: {raw_damage: 1.5}}
      - {when: defending, if: {during: sun, move_type: water}, unless: {flag: sun-fed}, multiply: {raw_damage: 1/2}}
      - {when: receiving, if: {condition: freeze, during: sun}, block: true}
  Sandstorm:
    <<: *weather
    immune: [rock, ground, steel]
    description: For 5 turns, all but rock, ground and steel types lose 1/16 of their max HP, and rock types have 1.5× Sp. Def.
    start_text: Sand fills the air.
    end_text: The sand settles.
    hooks:
      - {when: end-of-turn, order: 1, damage: 1/16}
      - {when: defending, order: 1, if: {type: rock, hits_stat: special_defense}, multiply: {defense: 1.5}, alone: true}
  Hail:
    <<: *weather
    immune: [ice]
    description: For 5 turns, all but ice types lose 1/16 of their max HP.
    start_text: Hail rattles down.
    end_text: The hail lets up.
    hooks: [{when: end-of-turn, order: 1, damage: 1/16}]
  Heavy Rain:
    description: Water moves deal 1.5× damage, and fire attacks fail.
    kind: weather
    outlasts: true
    counts_as: [rain]
    start_text: The clouds burst.
    end_text: The downpour is over.
    hooks:
      - {when: defending, if: {during: rain, move_type: water}, multiply: {raw_damage: 1.5}}
      - {when: preparing, order: 1, if: {move_type: fire, category: [physical, special]}, user: {start: excused}, block: true, say: The rain drowns the fire.}
  Harsh Sun:
    description: Fire moves deal 1.5× damage, water attacks fail, and nobody freezes.
    kind: weather
    outlasts: true
    counts_as: [sun]
    start_text: The sun scorches everything.
    end_text: The heat breaks.
    hooks:
      - {when: defending, if: {during: sun, move_type: fire}, multiply: {raw_damage: 1.5}}
      - {when: preparing, order: 1, if: {move_type: water, category: [physical, special]}, user: {start: excused}, block: true, say: The water boils away.}
      - {when: receiving, if: {condition: freeze, during: sun}, block: true}
  Strong Winds:
    description: Flying types have no weakness by that type.
    kind: weather
    outlasts: true
    start_text: A gale gets up.
    end_text: The gale drops.
    hooks: [{when: defending, order: 70, if: {type: flying, move_type: [electric, ice, rock]}, multiply: {effectiveness: 1/2}}]

  Electric Terrain:
    <<: *terrain
    description: For 5 turns, grounded creatures cannot fall asleep, and their electric moves have 1.3× power.
    start_text: Sparks run along the ground.
    hooks:
      - {when: attacking, order: 30, if: {move_type: electric}, unless: *aloft, multiply: {power: 1.3}}
      - {when: receiving, if: {condition: [sleep, drowsy]}, unless: *aloft, block: true}
  Grassy Terrain:
    <<: *terrain
    description: For 5 turns, grounded creatures regain 1/16 of their max HP, and their grass moves have 1.3× power.
    start_text: Grass springs up underfoot.
    hooks:
      - {when: attacking, order: 30, if: {move_type: grass, on_ground: true}, multiply: {power: 1.3}}
      - {when: defending, order: 30, if: {move: [earthquake, bulldoze, magnitude]}, unless: *aloft, multiply: {power: 1/2}}
      - {when: end-of-turn, order: 5, unless: *aloft, heal: 1/16}
  Misty Terrain:
    <<: *terrain
    description: For 5 turns, grounded creatures get no status or confusion, and half damage from dragon moves.
    start_text: Mist pools on the ground.
    hooks:
      - {when: defending, order: 30, if: {move_type: dragon}, unless: *aloft, multiply: {power: 1/2}, ignore: [least-power]}
      - {when: receiving, if: [{condition_kind: status}, {condition: confusion}], unless: *aloft, block: true}
  Psychic Terrain:
    <<: *terrain
    description: For 5 turns, grounded creatures are safe from priority moves, and their psychic moves have 1.3× power.
    start_text: The ground starts to shimmer.
    hooks:
      - {when: attacking, order: 30, if: {move_type: psychic}, unless: *aloft, multiply: {power: 1.3}}
      - {when: targeted, order: 4, if: {at_least: {priority: 1}, foe: {is_not: friendly}}, unless: [{on_ground: false}, {trait: hiding}, {move: bide}], block: true, say: "The terrain shields {target}."}

  Trick Room:
    description: For 5 turns, the slower creature moves first.
    kind: field
    turns: 5
    end_order: 27
    traits: [slowest-first]
    start_text: Fast and slow change places.
    end_text: Fast is fast again.
    hooks: [{when: restarted, end: trick-room}]
  Magic Room:
    description: For 5 turns, held items do nothing.
    kind: field
    turns: 5
    end_order: 27
    frees_at_once: true
    traits: [no-item]
    hooks: [{when: restarted, end: magic-room}]
  Gravity:
    description: For 5 turns, all are held to the ground, and moves have 1.67× accuracy.
    kind: field
    turns: 5
    end_order: 27
    traits: [grounded]
    start_text: Everything grows heavy.
    end_text: The weight lifts.
    hooks:
      - {when: started, against: others, if: {foe: {has: [high-up, carrying]}}, foe: {cancel_move: true}}
      - {when: started, against: others, foe: {end: &borne [high-up, carrying, carried, floating, lifted]}}
      - {when: started, end: *borne}
      - {when: attacking, multiply: {accuracy: 6840/4096}}
      - {when: choosing, if: {flag: leaping}, block: true}
      - {when: before-move, order: 4, if: {flag: leaping}, block: true, say: "{target} is too heavy to use {move}!"}
      - {when: using, order: 2, if: {flag: leaping}, block: true}
  Ion Deluge:
    description: Normal moves are electric this turn.
    kind: field
    turns: 1
    hooks: [{when: attacking, order: 60, if: {move_type: normal}, unless: {move: struggle}, set: {type: electric}}]
  Mud Sport: {kind: field, turns: 5, end_order: 27, hooks: [{when: attacking, order: 45, if: {move_type: electric}, multiply: {power: 1352/4096}, ignore: [least-power]}], description: "For 5 turns, electric moves have a third of their power."}
  Water Sport: {kind: field, turns: 5, end_order: 27, hooks: [{when: attacking, order: 45, if: {move_type: fire}, multiply: {power: 1352/4096}, ignore: [least-power]}], description: "For 5 turns, fire moves have a third of their power."}
  Wonder Room:
    description: For 5 turns, everybody's Defense and Sp. Def change places.
    kind: field
    turns: 5
    end_order: 27
    traits: [swaps-defenses]
    hooks: [{when: restarted, end: wonder-room}]
  Fairy Lock: {kind: field, turns: 2, description: "Next turn, nobody can switch out.", hooks: [{when: switching, block: true}]}
  Fusion Heat: {kind: field, turns: 1, quiet: true, description: The last move to work was Fusion Flare., hooks: [{when: after-move, unless: {move: fusion-flare, move_is: landed}, end: fusion-heat}]}
  Fusion Charge: {kind: field, turns: 1, quiet: true, description: The last move to work was Fusion Bolt., hooks: [{when: after-move, unless: {move: fusion-bolt, move_is: landed}, end: fusion-charge}]}

  Sleep Clause:
    description: A side cannot put a foe to sleep while another that it put to sleep still is.
    kind: field
    quiet: true
    hooks:
      - {when: receiving, order: 90, if: {condition: sleep, team_has: sleep, by_foe: true, foe: {is_not: friendly}}, block: true, say: "The sleep clause keeps {target} awake."}
