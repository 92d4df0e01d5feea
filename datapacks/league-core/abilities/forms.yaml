# Abilities that change a creature's form or looks. A species names the form with a flag.
x-settled: &settled {when: any-time, unless: {is: arriving}}

abilities:
  Battle Bond:
    traits: [fixed]
    description: Its first knockout changes it into its bonded form.
    hooks:
      - {when: knocking-out, if: {by: attack, flagged: battle-bond}, start: bond-shown, change_form: {flag: bonded, lasting: true}}
      - {when: attacking, if: {move: water-shuriken, flagged: bonded}, set: {hits: 3, power: 20}}
  Disguise:
    traits: [breakable, fixed, own-shape]
    description: Its disguise takes the first hit, at a cost of 1/8 of its max HP.
    hooks:
      - {when: taking-damage, order: 2, if: {by: [attack, self-hit], flagged: disguised}, start: cracked, block: true}
      - {when: defending, order: 90, if: {flagged: disguised}, unless: [{trait: decoy}, {move_is: many-hits}, {category: status}], ignore: [critical-hits], set: {effectiveness: 1}}
      - {when: any-time, if: {has: cracked}, end: cracked, change_form: {flag: busted, lasting: true}, user: {damage: 1/8}}
  Ice Face:
    traits: [breakable, fixed, own-shape]
    description: Its ice takes one physical hit, and comes back when hail or snow starts.
    hooks:
      - {when: taking-damage, order: 2, if: {by: attack, category: physical, flagged: ice-faced}, start: cracked, block: true}
      - {when: defending, order: 90, if: {flagged: ice-faced, category: physical}, unless: [{trait: decoy}, {move_is: many-hits}], ignore: [critical-hits], set: {effectiveness: 1}}
      - {when: any-time, if: {has: cracked}, end: cracked, change_form: {flag: bare-faced, lasting: true}}
      - {when: entering, order: 20, if: {during: hail, flagged: bare-faced}, change_form: {back: true, lasting: true}}
      - {when: inflicting, watch: all, if: {condition: hail, flagged: bare-faced}, change_form: {back: true, lasting: true}}
  Flower Gift:
    traits: [breakable, inimitable]
    description: In sun it blooms, and it and its ally have 1.5× Attack and Sp. Def.
    hooks:
      - {<<: *settled, if: {during: sun}, change_form: {flag: sunshine}}
      - {when: any-time, if: {flagged: sunshine}, unless: {during: sun}, change_form: {back: true}}
      - {when: attacking, watch: side, if: {flagged: sunshine, category: physical}, multiply: {offense: 1.5}}
      - {when: defending, watch: side, if: {flagged: sunshine, hits_stat: special_defense}, multiply: {defense: 1.5}}
  Forecast:
    traits: [inimitable]
    description: Its form follows the sun, the rain and the hail.
    hooks:
      - {<<: *settled, if: {during: sun}, change_form: {flag: sunny}}
      - {<<: *settled, if: {during: rain}, change_form: {flag: rainy}}
      - {<<: *settled, if: {during: hail}, change_form: {flag: snowy}}
      - {when: any-time, if: {flagged: [sunny, rainy, snowy]}, unless: {during: [sun, rain, hail]}, change_form: {back: true}}
  Gulp Missile:
    traits: [fixed, own-shape]
    description: With Surf or Dive it catches prey, which it spits at the next creature to hit it.
    hooks:
      - {when: landing, if: {move: surf, hp_at_most: 1/2}, unless: &fed {flagged: [gulping, gorging]}, change_form: {flag: gorging}}
      - {when: landing, if: {move: surf}, unless: *fed, change_form: {flag: gulping}}
      - {when: charging, order: 1, if: {move: dive, hp_at_most: 1/2}, unless: *fed, change_form: {flag: gorging}}
      - {when: charging, order: 1, if: {move: dive}, unless: *fed, change_form: {flag: gulping}}
      - {when: hit, if: {flagged: gulping, foe: {fainted: false}}, unless: {trait: hiding}, change_form: {back: true}, foe: {damage: 1/4, stages: {defense: -1}}}
      - {when: hit, if: {flagged: gorging, foe: {fainted: false}}, unless: {trait: hiding}, foe: {damage: 1/4}}
      - {when: hit, if: {flagged: gorging}, unless: {trait: hiding}, change_form: {back: true}, foe: {inflict: paralysis}}
  Hunger Switch:
    traits: [inimitable, own-shape]
    description: It changes form after each turn.
    hooks:
      - {when: end-of-turn, order: 29, if: {flagged: hangry, is_not: terastallized}, start: twirled, change_form: {back: true}}
      - {when: end-of-turn, order: 29, if: {is_not: terastallized}, unless: {has: twirled}, change_form: {flag: hangry}}
      - {when: end-of-turn, order: 29, end: twirled}
      - {when: leaving, if: {flagged: hangry, is: terastallized}, start: famished}
      - {when: entering, order: 0, if: {has: famished, is: terastallized}, change_form: {flag: hangry}}
  Illusion:
    description: It looks like the last of its team until an attack hits it.
    traits: [inimitable, disguises]
    hooks: [{when: hit, order: 0, unmask: true}, {when: departing, unless: {is: withdrawing}, unmask: true}]
  Imposter:
    traits: [inimitable]
    description: "When it comes in, it transforms into the foe opposite."
    hooks: [{when: entering, against: across, if: {is: arriving}, copy: shape}]
  Multitype: {description: "Its type is that of its plate, and nothing changes it.", traits: [fixed, fixed-types]}
  RKS System: {description: "Its type is that of its memory, and nothing changes it.", traits: [fixed, fixed-types]}
  Power Construct:
    traits: [fixed]
    description: "After a turn at half its HP or less, it takes its complete form."
    hooks: [{when: end-of-turn, order: 29, if: {hp_at_most: 1/2}, change_form: {flag: complete, lasting: true}}]
  Schooling:
    traits: [fixed]
    description: From level 20, it has its school form while it has over 1/4 of its HP.
    hooks:
      - &gathers {when: entering, order: 15, if: {at_least: {level: 20}}, unless: {hp_at_most: 1/4}, change_form: {flag: school}}
      - {<<: *gathers, when: end-of-turn, order: 29}
      - {when: end-of-turn, order: 29, if: {flagged: school, hp_at_most: 1/4}, change_form: {back: true}}
  Shields Down:
    traits: [fixed]
    description: Above half its HP it has its meteor form, which gets no status.
    hooks:
      - &closes {when: entering, order: 15, unless: {hp_at_most: 1/2}, change_form: {flag: meteor}}
      - {<<: *closes, when: end-of-turn, order: 29}
      - {when: end-of-turn, order: 29, if: {flagged: meteor, hp_at_most: 1/2}, change_form: {back: true}}
      - {when: end-of-turn, order: 29, if: {flagged: meteor, hp_at_most: 1/2}, change_form: {flag: core}} # if it was brought as a meteor
      - {when: receiving, if: [{flagged: meteor, condition_kind: status}, {flagged: meteor, condition: drowsy}], block: true}
  Stance Change:
    traits: [fixed]
    description: It takes its blade form to attack, and leaves it for King's Shield.
    hooks:
      - {when: using, order: 0, if: {category: [physical, special]}, change_form: {flag: blade}}
      - {when: using, order: 0, if: {move: kings-shield, flagged: blade}, change_form: {back: true}}
  Zen Mode:
    traits: [fixed]
    description: After each turn at half its HP or less, it has its zen form.
    hooks:
      - {when: end-of-turn, order: 29, if: {hp_at_most: 1/2}, change_form: {flag: zen}}
      - {when: end-of-turn, order: 29, if: {flagged: zen}, unless: {hp_at_most: 1/2}, change_form: {back: true}}
