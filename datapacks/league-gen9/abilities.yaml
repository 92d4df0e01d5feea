abilities:
  Sharpness: {hooks: [{when: attacking, if: {flag: slicing}, multiply: {power: 1.5}}]}
  Rocky Payload: {hooks: [{when: attacking, if: {move_type: rock}, multiply: {offense: 1.5}}]}
  Tablets of Ruin:
    description: Everybody without this ability has 0.75× Attack.
    hooks:
      - {when: attacking, watch: others, stacks: false, order: 30, if: {category: physical}, unless: {watched: {ability: tablets-of-ruin}}, multiply: {offense: 0.75}}
      - {when: entering, say: "{target} saps the Attack of all around."}
  Vessel of Ruin:
    description: Everybody without this ability has 0.75× Sp. Atk.
    hooks:
      - {when: attacking, watch: others, stacks: false, order: 30, if: {category: special}, unless: {watched: {ability: vessel-of-ruin}}, multiply: {offense: 0.75}}
      - {when: entering, say: "{target} saps the Sp. Atk of all around."}
  Sword of Ruin:
    description: Everybody without this ability has 0.75× Defense.
    hooks:
      - {when: defending, watch: others, stacks: false, order: 30, if: {hits_stat: defense, fainted: false}, unless: {watched: {ability: sword-of-ruin}}, multiply: {defense: 0.75}}
      - {when: entering, say: "{target} saps the Defense of all around."}
  Beads of Ruin:
    description: Everybody without this ability has 0.75× Sp. Def.
    hooks:
      - {when: defending, watch: others, stacks: false, order: 30, if: {hits_stat: special_defense, fainted: false}, unless: {watched: {ability: beads-of-ruin}}, multiply: {defense: 0.75}}
      - {when: entering, say: "{target} saps the Sp. Def of all around."}
  Hadron Engine:
    hooks: [{when: entering, start: electric-terrain}, {when: attacking, if: {category: special, during: electric-terrain}, multiply: {offense: 5461/4096}}]
  Orichalcum Pulse:
    hooks: [{when: entering, start: sun}, {when: attacking, if: {category: physical, during: sun}, multiply: {offense: 5461/4096}}]
  Minds Eye:
    traits: [breakable]
    name: Mind's Eye
    description: Its normal and fighting moves hit ghosts. It ignores evasion, and others cannot lower its accuracy.
    hooks:
      - {when: attacking, order: 70, if: {move_type: [normal, fighting]}, ignore: [type-immunity]}
      - {when: attacking, ignore: [evasion-stages]}
      - {when: stage-changing, if: {by_foe: true, lowered: true, stat: accuracy}, block: true}
  Mycelium Might:
    description: Its status moves go last within their priority, and ignore abilities.
    hooks: [{when: attacking, order: 1, if: {category: status}, add: {haste: -1}, ignore: [abilities]}]
  Supreme Overlord:
    description: Its moves have 10% more power for each teammate that had fainted when it came in, up to five.
    hooks: [{when: entering, if: {at_least: {faints: 1}}, start: avenging}, {when: departing, end: avenging}]
  Toxic Chain:
    description: Its attacks have a 30% chance to badly poison.
    hooks: [{when: hitting, order: 15, unless: [{foe: {ability: shield-dust}}, {foe: {item: covert-cloak}}], chance: 30, foe: {inflict: toxic}}]
  Poison Puppeteer:
    traits: [inimitable]
    description: A creature that its moves poison is confused too.
    hooks: [{when: received, watch: others, if: {condition: [poison, toxic], by: move, is: cause, flagged: poison-puppeteer}, foe: {inflict: confusion}}]
  Supersweet Syrup:
    description: The first time that it comes in, lowers the foes' evasion by 1.
    hooks:
      - {when: entering, unless: [{has: first-entrance}, {foe: {has: substitute}}], foe: {stages: {evasion: -1}}}
      - {when: entering, start: first-entrance}
  Protosynthesis:
    traits: [inimitable, own-shape]
    description: In sun, or with Booster Energy, its best stat is 1.3× as high, or its Speed 1.5×.
    hooks:
      - {when: inflicting, watch: all, if: {condition: sun}, unless: {any_other: {trait: no-weather}}, start: energised}
      - {when: entering, order: 20, if: {during: sunlight}, unless: {has: boosted}, start: energised}
      - {when: any-time, if: {during: sunlight}, unless: [{is: arriving}, {has: energised}], start: energised}
      - {when: any-time, if: {has: energised}, unless: [{during: sunlight}, {has: boosted}], end: energised}
      - {when: departing, unless: {is: withdrawing}, end: [energised, boosted]}
  Quark Drive:
    traits: [inimitable, own-shape]
    description: On Electric Terrain, or with Booster Energy, its best stat is 1.3× as high, or its Speed 1.5×.
    hooks:
      - {when: inflicting, watch: all, if: {condition: electric-terrain}, start: energised}
      - {when: entering, order: 20, if: {during: electric-terrain}, unless: {has: boosted}, start: energised}
      - {when: any-time, if: {during: electric-terrain}, unless: [{is: arriving}, {has: energised}], start: energised}
      - {when: any-time, if: {has: energised}, unless: [{during: electric-terrain}, {has: boosted}], end: energised}
      - {when: departing, unless: {is: withdrawing}, end: [energised, boosted]}
  Armor Tail:
    traits: [breakable]
    description: Priority moves fail against it and its ally.
    hooks: [{when: preparing, watch: foes, order: 3, if: [{at_least: {priority: 1}, is: aimed-at}, {at_least: {priority: 1}, ally: {is: aimed-at}}, {at_least: {priority: 1}, move: [perish-song, flower-shield, rototiller]}], unless: {move: bide}, block: true}]
  Earth Eater: {traits: [breakable], hooks: [{when: targeted, if: {move_type: ground}, heal: 1/4, block: true}]}
  Well-Baked Body: {traits: [breakable], hooks: [{when: targeted, if: {move_type: fire}, stages: {defense: 2}, block: true}]}
  Good as Gold: {traits: [breakable], description: "Others' status moves do not affect it.", hooks: [{when: targeted, if: {category: status}, unless: {move: sky-drop}, block: true}]}
  Wind Rider:
    traits: [breakable]
    description: It is immune to wind moves. They, and a tailwind on its side, raise its Attack by 1.
    hooks:
      - {when: targeted, if: {flag: wind}, stages: {attack: 1}, block: true}
      - {when: entering, if: {has: tailwind}, stages: {attack: 1}}
      - {when: inflicting, watch: side, if: {condition: tailwind}, stages: {attack: 1}}
  Wind Power:
    description: A wind attack, or a tailwind on its side, doubles the power of its next electric move.
    hooks: [{when: hit, order: 1, if: {flag: wind}, start: charged}, {when: inflicting, watch: side, if: {condition: tailwind}, start: charged}]
  Electromorphosis: {description: "A hit doubles the power of its next electric move.", hooks: [{when: hit, order: 1, start: charged}]}
  Purifying Salt:
    traits: [breakable]
    description: It cannot get a status, and ghost moves deal half damage to it.
    hooks:
      - {when: receiving, if: [{condition_kind: status}, {condition: drowsy}], block: true}
      - {when: defending, if: {move_type: ghost}, multiply: {offense: 1/2}}
  Thermal Exchange:
    traits: [breakable]
    immune_to: [burn]
    description: It cannot be burned, and a fire attack raises its Attack by 1.
    hooks: [{when: hit, if: {move_type: fire}, stages: {attack: 1}}, {when: any-time, if: {has: burn}, end: burn}]
  Guard Dog:
    traits: [breakable]
    description: It cannot be forced out, and Intimidate raises its Attack by 1.
    hooks: [{when: dragged, block: true}, {when: stage-changing, order: 5, if: {by_ability: intimidate}, stages: {attack: 1}, block: true}]
  Anger Shell:
    description: An attack that takes it to half its HP raises its Attack, Sp. Atk and Speed by 1, and lowers its defenses by 1.
    hooks:
      - {when: struck, if: {fell_to: 1/2}, stages: {attack: 1, special_attack: 1, speed: 1, defense: -1, special_defense: -1}}
      - {when: hurt, if: {by: self-hit}, start: shaken}
      - {when: eating, if: {is: reached, item: [sitrus-berry, oran-berry, enigma-berry, figy-berry, wiki-berry, mago-berry, aguav-berry, iapapa-berry]}, unless: {move_is: many-hits}, block: true}
  Lingering Aroma: {hooks: [{when: hit, order: 16, if: {flag: contact}, foe: {set_ability: lingering-aroma}}]}
  Seed Sower: {hooks: [{when: hit, start: grassy-terrain}]}
  Toxic Debris:
    description: A physical attack on it scatters Toxic Spikes on the foes' side.
    hooks: [{when: hit, against: across, if: {category: physical}, foe: {inflict: toxic-spikes}}]
  Tera Shell:
    traits: [breakable, inimitable]
    description: At full HP, its terastal form resists every attack.
    hooks: [{when: defending, order: 90, if: {shape_flagged: terastal, hp_at_least: 1, category: [physical, special], effective: [normal, super]}, unless: {move: struggle}, set: {effectiveness: 1/2}}]
  Opportunist: {description: "It copies its foes' stat rises.", hooks: [{when: after-action, against: foes, if: {foe: {at_least: {fresh-rises: 1}}}, copy: fresh-rises}]}
  Cud Chew: {description: "It eats a berry again at the end of the next turn.", hooks: [{when: eaten, unless: {move: [bug-bite, pluck]}, start: chewing}, {when: item-gone, if: {move: fling}, start: chewing}]}
  Hospitality: {description: "When it comes in, its ally regains 1/4 of its max HP.", hooks: [{when: entering, order: 20, ally: {heal: 1/4}}]}
  Costar:
    description: When it comes in, it copies its ally's stages, and what makes that one's hits critical.
    hooks:
      - {when: entering, order: 20, against: ally, if: {foe: {fainted: false}}, copy_stages: true, end: [focused, keen, cheered]}
      - {when: entering, order: 20, if: {ally: {has: focused}}, start: focused}
      - {when: entering, order: 20, if: {ally: {has: keen}}, start: keen}
      - {when: entering, order: 20, against: ally, if: {foe: {has: cheered}}, start: {condition: cheered, count_from: {of: count, count_of: cheered, whose: foe}}}
  Commander:
    traits: [inimitable]
    description: It dives into an ally that it can command, out of all reach, and raises that one's five stats by 2.
    hooks:
      - {when: any-time, if: {flagged: [commander, droopy, stretchy], ally: {flagged: commandable, is_not: [arriving, withdrawing]}}, unless: [{is: arriving}, {has: commanding}, {ally: {has: commanded}}], start: commanding}
  Zero to Hero:
    traits: [fixed, own-shape]
    description: "When it switches out, it takes its hero form."
    hooks: [{when: leaving, change_form: {flag: hero, lasting: true}}]
  Tera Shift:
    traits: [fixed, own-shape]
    description: "When it comes in, it takes its terastal form."
    hooks: [{when: entering, order: 2, change_form: {flag: terastal, lasting: true}}]
  Teraform Zero:
    description: On taking its stellar form, it ends the weather and the terrain.
    traits: [inimitable]
    hooks:
      - {when: entering, if: {flagged: stellar-form}, start: boundless}
      - {when: entering, if: {flagged: stellar-form, is_not: arriving}, end_kind: [weather, terrain]}
  Embody Aspect Teal:
    traits: [inimitable, own-shape]
    name: Embody Aspect (Teal)
    description: "Raises its Speed by 1 when it Terastallizes, and whenever it then comes in."
    hooks: [{when: entering, if: {flagged: embodied}, stages: {speed: 1}}]
  Embody Aspect Wellspring:
    traits: [inimitable, own-shape]
    name: Embody Aspect (Wellspring)
    description: "Raises its Sp. Def by 1 when it Terastallizes, and whenever it then comes in."
    hooks: [{when: entering, if: {flagged: embodied}, stages: {special_defense: 1}}]
  Embody Aspect Hearthflame:
    traits: [inimitable, own-shape]
    name: Embody Aspect (Hearthflame)
    description: "Raises its Attack by 1 when it Terastallizes, and whenever it then comes in."
    hooks: [{when: entering, if: {flagged: embodied}, stages: {attack: 1}}]
  Embody Aspect Cornerstone:
    traits: [inimitable, own-shape]
    name: Embody Aspect (Cornerstone)
    description: "Raises its Defense by 1 when it Terastallizes, and whenever it then comes in."
    hooks: [{when: entering, if: {flagged: embodied}, stages: {defense: 1}}]
