# Abilities that need an ally.
abilities:
  Power of Alchemy:
    traits: [inimitable]
    description: "It takes the ability of its ally when that faints."
    hooks: [{when: fainting, watch: ally, against: watched, unless: {foe: {ability: wonder-guard}}, copy_ability: true}]
  Curious Medicine: {description: "When it comes in, it resets its ally's stages.", hooks: [{when: entering, ally: {reset_stages: all}}]}
  Receiver: {traits: [inimitable], description: "It takes the ability of its ally when that faints.", hooks: [{when: fainting, watch: ally, against: watched, unless: {foe: {ability: wonder-guard}}, copy_ability: true}]}
  Healer: {description: "After each turn, 30% chance to cure its ally's status.", hooks: [{when: end-of-turn, order: 5, if: {ally: {has_status: true}}, chance: 30, ally: {cure: self}}]}
  Plus: &paired {hooks: [{when: attacking, if: {category: special, ally: {ability: [plus, minus]}}, multiply: {offense: 1.5}}]}
  Minus: *paired
  Telepathy: {traits: [breakable], description: "Its ally's attacks do not hit it.", hooks: [{when: targeted, if: {category: [physical, special], foe: {is: friendly}}, block: true}]}
  Friend Guard: {traits: [breakable], description: "Its ally takes 0.75× damage.", hooks: [{when: defending, watch: ally, if: {fainted: false}, multiply: {damage: 0.75}}]}
  Battery: {hooks: [{when: attacking, watch: ally, if: {category: special}, multiply: {power: 1.3}}]}
  Power Spot: {hooks: [{when: attacking, watch: ally, multiply: {power: 1.3}}]}
  Symbiosis:
    description: When its ally uses up an item, it hands over its own.
    hooks: [{when: item-gone, watch: ally, against: watched, if: {foe: {used_item: true, is_not: withdrawing}}, lose_item: stolen}]
  Stalwart: &unswerving {hooks: [{when: attacking, order: 1, ignore: [redirection]}]}
  Propeller Tail: *unswerving
