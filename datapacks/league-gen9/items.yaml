items:
  Ability Shield: {price: 4000, description: "Its holder's ability cannot be changed, suppressed or ignored.", traits: [keeps-ability, always-held]}
  Booster Energy:
    price: 4000
    description: Sets off Protosynthesis or Quark Drive once, for as long as its holder stays in.
    hooks:
      - &boost {when: entering, order: 21, if: {ability: [protosynthesis, quark-drive]}, unless: {has: energised}, consume: true, user: {start: boosted}}
      - {<<: *boost, when: any-time, order: 20, unless: [{is: arriving}, {has: energised}]}
      - {when: losing-item, if: {flagged: paradox}, block: true}
  Clear Amulet:
    price: 4000
    description: "Others cannot lower its holder's stats."
    hooks: [{when: stage-changing, order: 8, if: {by_foe: true, lowered: true}, block: true}]
  Covert Cloak: {price: 4000, hooks: [{when: defending, ignore: [side-effects-on-target]}]}
  Loaded Dice: {price: 4000, description: "Its moves of many hits hit at least four times.", hooks: [{when: attacking, ignore: [few-hits, later-misses]}]}
  Mirror Herb:
    price: 4000
    description: "Once, its holder copies a foe's stat rises."
    hooks: [{when: after-action, against: foes, if: {foe: {at_least: {fresh-rises: 1}}}, consume: true, copy: fresh-rises}]
  Punching Glove:
    price: 4000
    description: Its punches have 1.1× power, and make no contact.
    hooks: [{when: attacking, order: 4, if: {flag: punch}, set: {without_flag: contact}, multiply: {power: 4506/4096}}]
  Fairy Feather: {price: 4000, hooks: [{when: attacking, order: 20, if: {move_type: fairy}, multiply: {power: 1.2}}, {when: attacking, order: 20, if: {move: fling}, set: {power: 10}}]}
  Wellspring Mask: {price: 4000, hooks: [{when: attacking, order: 20, if: {flagged: wellspring-mask}, multiply: {power: 1.2}}, {when: attacking, order: 20, if: {move: fling}, set: {power: 60}}]}
  Hearthflame Mask: {price: 4000, hooks: [{when: attacking, order: 20, if: {flagged: hearthflame-mask}, multiply: {power: 1.2}}, {when: attacking, order: 20, if: {move: fling}, set: {power: 60}}]}
  Cornerstone Mask: {price: 4000, hooks: [{when: attacking, order: 20, if: {flagged: cornerstone-mask}, multiply: {power: 1.2}}, {when: attacking, order: 20, if: {move: fling}, set: {power: 60}}]}
