# What generation 9 changed.
x-breaks-guards: &breaks-guards
  when: landing
  if: {foe: {has: [protected, spiked-guard, poisoned-guard, royal-guard, obstructing, burning-guard, silken-guard, quick-guard, wide-guard, crafty-shield, mat-block]}}
  foe: {end: [protected, spiked-guard, poisoned-guard, royal-guard, obstructing, burning-guard, silken-guard, quick-guard, wide-guard, crafty-shield, mat-block, guard-streak]}
x-unswappable: &unswappable [commander, embody-aspect-cornerstone, embody-aspect-hearthflame, embody-aspect-teal, embody-aspect-wellspring, hunger-switch, illusion, neutralizing-gas, poison-puppeteer, protosynthesis, quark-drive, teraform-zero, tera-shell, wonder-guard]

moves:
  ally-switch: {effects: [{user: {swap_positions: true}}], hooks: [{when: preparing, start: switch-streak}]}
  assist: {flags: [no-copy, no-encore, no-sleep-talk, no-assist, no-instruct, no-metronome, no-mirror, no-mimic]}
  belch: {flags: [no-sleep-talk, no-copy, no-assist, no-instruct, no-me-first, no-metronome, no-mirror, no-mimic]}
  celebrate: {flags: [no-copy, no-sleep-talk, no-assist, no-instruct, no-metronome, no-mirror, no-mimic]}
  chatter: {flags: [sound, no-copy, no-sleep-talk, no-assist, no-instruct, no-metronome, no-mimic]}
  copycat: {flags: [no-copy, no-encore, no-sleep-talk, no-assist, no-instruct, no-metronome, no-mirror, no-mimic]}
  curse: {reach: one-foe}
  dark-void: {flags: [spread, reflectable, no-sketch]}
  dragon-hammer: {flags: [contact]}
  entrainment: {effects: [{unless: [{ability: truant}, {user: {ability: wonder-guard}}], copy_ability: true}]}
  feint: {hooks: [*breaks-guards]}
  glacial-lance: {power: 120}
  grassy-glide: {power: 55}
  hold-hands: {flags: [unblockable, no-sleep-talk, no-copy, no-assist, no-instruct, no-metronome, no-mirror, no-mimic]}
  hyperspace-fury: {flags: [unblockable, no-metronome, no-sketch], hooks: [{when: using, order: 20, unless: {shape_flagged: unbound}, block: true}, *breaks-guards]}
  hyperspace-hole: {hooks: [*breaks-guards]}
  knock-off:
    hooks:
      - {when: attacking, order: 40, if: {foe: {holds: takeable}}, unless: {foe: {item: booster-energy, flagged: paradox}}, multiply: {power: 1.5}}
      - {when: hitting, order: 20, if: {fainted: false, wild: false}, foe: {lose_item: dropped}}
  luster-purge: {power: 95}
  me-first: {flags: [no-copy, no-encore, no-sleep-talk, no-assist, no-instruct, no-me-first, no-metronome, no-mirror, no-mimic]}
  metronome: {flags: [no-copy, no-encore, no-sleep-talk, no-assist, no-instruct, no-metronome, no-mirror, no-mimic]}
  milk-drink: {pp: 5}
  mirror-coat: {flags: [no-assist, no-me-first, no-metronome, no-mirror]}
  mirror-move: {flags: [unblockable, no-copy, no-encore, no-sleep-talk, no-assist, no-instruct, no-metronome, no-mirror, no-mimic]}
  mist-ball: {power: 95}
  nature-power: {flags: [no-copy, no-encore, no-sleep-talk, unblockable, no-assist, no-instruct, no-metronome, no-mirror, no-mimic]}
  perish-song: {effects: [{inflict: perishing}, {against: others, unless: [{foe: {trait: hiding}}, {foe: {ability: [soundproof, good-as-gold]}}], foe: {inflict: perishing}}]}
  phantom-force: {hooks: [*breaks-guards]}
  psych-up:
    effects:
      - {user: {copy_stages: true, end: [focused, keen, cheered]}}
      - {if: {has: focused}, user: {start: focused}}
      - {if: {has: keen}, user: {start: keen}}
      - {if: {has: cheered}, user: {start: {condition: cheered, count_from: {of: count, count_of: cheered, whose: foe}}}}
  recover: {pp: 5}
  rest: {pp: 5}
  roost: {pp: 5}
  shadow-force: {hooks: [*breaks-guards]}
  shore-up: {pp: 5}
  skill-swap: {effects: [{unless: [{ability: *unswappable}, {user: {ability: *unswappable}}], swap_abilities: true}]}
  slack-off: {pp: 5}
  sleep-talk: {flags: [asleep, no-encore, no-sleep-talk, no-copy, no-assist, no-instruct, no-metronome, no-mirror, no-mimic]}
  soft-boiled: {pp: 5}
  switcheroo: &trading
    hooks:
      - when: landing
        if:
          - {item: booster-energy, flagged: paradox}
          - {item: booster-energy, foe: {flagged: paradox}}
          - {foe: {item: booster-energy}, flagged: paradox}
        block: true
  trick: *trading
  wicked-blow: {power: 75}

conditions:
  sun: {counts_as: [sunlight]}
  charged:
    description: Its next electric move has twice the power.
    hooks:
      - {when: attacking, order: 27, if: {move_type: electric}, multiply: {power: 2}}
      - {when: after-move, if: {move_type: electric}, unless: {move: charge}, end: charged}
      - {when: stopped, if: {move_type: electric}, unless: {move: charge}, end: charged}

abilities:
  battle-bond:
    description: Its first knockout raises its Attack, Sp. Atk and Speed by 1.
    hooks: [{when: knocking-out, if: {by: attack, flagged: battle-bond}, start: bond-shown, stages: {attack: 1, special_attack: 1, speed: 1}}]
  dauntless-shield: {description: "The first time that it comes in, raises its Defense by 1.", hooks: [{when: entering, start: first-entrance, stages: {defense: 1}}]}
  intrepid-sword: {description: "The first time that it comes in, raises its Attack by 1.", hooks: [{when: entering, start: first-entrance, stages: {attack: 1}}]}
  gulp-missile: {traits: [fixed, own-shape, swappable]}
  heatproof:
    description: Fire moves deal half damage to it, and a burn hurts it half as much.
    hooks:
      - {when: defending, if: {move_type: fire}, multiply: {offense: 1/2}}
      - {when: taking-damage, if: {by_condition: burn}, multiply: {damage: 1/2}}
  ice-face:
    hooks:
      - {when: taking-damage, order: 2, if: {by: attack, category: physical, flagged: ice-faced}, start: cracked, block: true}
      - {when: defending, order: 90, if: {flagged: ice-faced, category: physical}, unless: [{trait: decoy}, {move_is: many-hits}], ignore: [critical-hits], set: {effectiveness: 1}}
      - {when: any-time, if: {has: cracked}, end: cracked, change_form: {flag: bare-faced, lasting: true}}
      - {when: entering, order: 20, if: {during: hail, flagged: bare-faced}, change_form: {back: true, lasting: true}}
      - {when: inflicting, watch: all, if: {condition: [hail, snow], flagged: bare-faced}, change_form: {back: true, lasting: true}}
  illuminate:
    description: It ignores evasion, and others cannot lower its accuracy.
    traits: [breakable]
    hooks:
      - {when: stage-changing, if: {by_foe: true, lowered: true, stat: accuracy}, block: true}
      - {when: attacking, ignore: [evasion-stages]}
  libero: &once
    description: Once each time that it comes in, it takes the type of the move that it uses.
    hooks:
      - &shift
        when: preparing
        unless:
          - {move: [assist, copycat, me-first, metronome, mirror-move, nature-power, sleep-talk, struggle]}
          - {called_by: condition}
          - {move_is: own-type, at_most: {types: 1}}
        start: type-shifted
        take_type: move
      - {<<: *shift, when: using, order: 49, if: {flag: explosive}}
      - {when: departing, end: type-shifted}
      - {<<: *shift, when: received, if: {condition: [charging, high-up, underground, underwater, vanished, biding]}}
  protean: *once
  poison-touch:
    hooks: [{when: hitting, order: 15, if: {flag: [contact, padded]}, unless: [{foe: {ability: shield-dust}}, {foe: {item: [covert-cloak, protective-pads]}}], chance: 30, foe: {inflict: poison}}]
  snow-warning: {hooks: [{when: entering, start: snow}]}
  transistor: {hooks: [{when: attacking, if: {move_type: electric}, multiply: {offense: 1.3}}]}
  wandering-spirit:
    hooks:
      - {when: hit, order: 16, if: {flag: contact}, unless: &kept {foe: {ability: *unswappable}}, swap_abilities: true}
      - {when: hit, order: 16, if: {flag: contact, fainted: true}, unless: *kept, foe: {set_ability: wandering-spirit}}

items:
  quick-claw:
    hooks: [{when: attacking, if: {at_most: {amount: 0}}, unless: {category: status, ability: mycelium-might}, chance: 20, add: {haste: 2}, say: "{target}'s Quick Claw gives it a head start!"}]
  icy-rock: {hooks: [{when: inflicting, if: {condition: [hail, snow]}, set: {turns: 8}}]}
