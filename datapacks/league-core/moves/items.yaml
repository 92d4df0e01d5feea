# Held items.
moves:
  Bestow:
    type: normal
    category: status
    never_misses: true
    pp: 15
    flags: [unblockable, no-copy, no-assist, no-metronome]
    ignore: [decoys]
    target: foe
    description: "Gives the user's item to a target that holds none."
    effects: [{unless: {user: {wild: true}}, user: {lose_item: stolen}}]
  Bug Bite: {type: bug, category: physical, power: 60, pp: 20, flags: [contact], effects: [{if: {holds: berry}, lose_item: eaten}]}
  Corrosive Gas:
    type: poison
    category: status
    pp: 40
    reach: all-others
    flags: [spread, reflectable]
    description: "Destroys the items of all others."
    effects: [{lose_item: dropped}]
  Covet: {type: normal, category: physical, power: 60, pp: 25, flags: [contact, no-copy, no-assist, no-me-first, no-metronome], description: "Steals the target's item, if the user holds none.", hooks: [{when: hitting, order: 20, if: {fainted: false, wild: false}, unless: {has: gem-power}, foe: {lose_item: stolen}}]}
  Embargo: {type: dark, category: status, pp: 15, flags: [reflectable], description: "The target's held item does nothing for 5 turns.", effects: [{inflict: embargoed}]}
  Fling:
    type: dark
    category: physical
    pp: 10
    flags: [only-once]
    ignore: [varying-power]
    description: Throws the user's item, which decides its power. A berry is eaten by the target.
    effects:
      - {if: {user: {item: white-herb}}, reset_stages: lowered}
      - {if: {user: {item: mental-herb}}, end: [infatuation, taunted, encored, tormented, disabled, heal-blocked]}
      - {if: {user: {holds: berry}}, unless: {trait: [decoy, no-item]}, user: {lose_item: fed}}
    hooks:
      - {when: preparing, order: 4, unless: {holds: takeable}, block: true}
      - {when: preparing, order: 4, if: [{trait: no-item}, {item: [poke-ball, great-ball, ultra-ball, master-ball, premier-ball, cherish-ball, adamant-crystal, blue-orb, bug-gem, dark-gem, dragon-gem, electric-gem, fairy-gem, fighting-gem, fire-gem, flying-gem, ghost-gem, grass-gem, griseous-core, ground-gem, ice-gem, lustrous-globe, mail, normal-gem, poison-gem, psychic-gem, red-orb, rock-gem, rusted-shield, rusted-sword, steel-gem, water-gem]}], block: true}
      - {when: attacking, set: {power: 30}}
      - {when: attacking, if: {holds: berry}, set: {power: 10}}
      - {when: attacking, if: {item: [air-balloon, big-root, bright-powder, choice-band, choice-scarf, choice-specs, destiny-knot, electric-seed, expert-belt, focus-band, focus-sash, full-incense, grassy-seed, lagging-tail, lax-incense, leftovers, mental-herb, metal-powder, misty-seed, muscle-band, odd-incense, power-herb, psychic-seed, quick-powder, red-card, ring-target, rock-incense, rose-incense, sea-incense, shed-shell, silk-scarf, silver-powder, smooth-rock, soft-sand, wave-incense, white-herb, wide-lens, wise-glasses, zoom-lens]}, set: {power: 10}}
      - {when: attacking, if: {item: [eviolite, icy-rock, lucky-punch]}, set: {power: 40}}
      - {when: attacking, if: {item: [bug-memory, dark-memory, dragon-memory, eject-pack, electric-memory, fairy-memory, fighting-memory, fire-memory, flying-memory, ghost-memory, grass-memory, ground-memory, ice-memory, poison-memory, psychic-memory, rock-memory, sharp-beak, steel-memory, water-memory]}, set: {power: 50}}
      - {when: attacking, if: {item: [adamant-orb, damp-rock, griseous-orb, heat-rock, leek, lustrous-orb, macho-brace, rocky-helmet, stick, terrain-extender, utility-umbrella]}, set: {power: 60}}
      - {when: attacking, if: {item: [burn-drive, chill-drive, douse-drive, dragon-fang, poison-barb, power-anklet, power-band, power-belt, power-bracer, power-lens, power-weight, shock-drive]}, set: {power: 70}}
      - {when: attacking, if: {item: [assault-vest, blunder-policy, dawn-stone, dusk-stone, heavy-duty-boots, quick-claw, razor-claw, safety-goggles, shiny-stone, sticky-barb, weakness-policy]}, set: {power: 80}}
      - {when: attacking, if: {item: [deep-sea-tooth, draco-plate, dread-plate, earth-plate, fist-plate, flame-plate, grip-claw, icicle-plate, insect-plate, iron-plate, meadow-plate, mind-plate, pixie-plate, sky-plate, splash-plate, spooky-plate, stone-plate, thick-club, toxic-plate, zap-plate]}, set: {power: 90}}
      - {when: attacking, if: {item: [hard-stone, room-service]}, set: {power: 100}}
      - {when: attacking, if: {item: [iron-ball]}, set: {power: 130}}
      - {when: side-effect, if: {item: flame-orb}, foe: {inflict: burn}}
      - {when: side-effect, if: {item: [kings-rock, razor-fang]}, foe: {inflict: flinch}}
      - {when: side-effect, if: {item: light-ball}, foe: {inflict: paralysis}}
      - {when: side-effect, if: {item: poison-barb}, foe: {inflict: poison}}
      - {when: side-effect, if: {item: toxic-orb}, foe: {inflict: toxic}}
      - {when: any-time, order: 0, lose_item: spent}
      - {when: failed, lose_item: spent}
  Incinerate: {type: fire, category: special, power: 60, pp: 15, reach: all-foes, flags: [spread], description: "Destroys the target's berry or gem.", effects: [{if: [{holds: berry}, {item: [bug-gem, dark-gem, dragon-gem, electric-gem, fairy-gem, fighting-gem, fire-gem, flying-gem, ghost-gem, grass-gem, ground-gem, ice-gem, normal-gem, poison-gem, psychic-gem, rock-gem, steel-gem, water-gem]}], lose_item: dropped}]}
  Judgment:
    type: normal
    category: special
    power: 100
    pp: 10
    description: Its type is that of the user's plate.
    hooks:
      - {when: attacking, order: 1, if: {item: draco-plate}, unless: {trait: no-item}, set: {type: dragon}}
      - {when: attacking, order: 1, if: {item: dread-plate}, unless: {trait: no-item}, set: {type: dark}}
      - {when: attacking, order: 1, if: {item: earth-plate}, unless: {trait: no-item}, set: {type: ground}}
      - {when: attacking, order: 1, if: {item: fist-plate}, unless: {trait: no-item}, set: {type: fighting}}
      - {when: attacking, order: 1, if: {item: flame-plate}, unless: {trait: no-item}, set: {type: fire}}
      - {when: attacking, order: 1, if: {item: icicle-plate}, unless: {trait: no-item}, set: {type: ice}}
      - {when: attacking, order: 1, if: {item: insect-plate}, unless: {trait: no-item}, set: {type: bug}}
      - {when: attacking, order: 1, if: {item: iron-plate}, unless: {trait: no-item}, set: {type: steel}}
      - {when: attacking, order: 1, if: {item: meadow-plate}, unless: {trait: no-item}, set: {type: grass}}
      - {when: attacking, order: 1, if: {item: mind-plate}, unless: {trait: no-item}, set: {type: psychic}}
      - {when: attacking, order: 1, if: {item: pixie-plate}, unless: {trait: no-item}, set: {type: fairy}}
      - {when: attacking, order: 1, if: {item: sky-plate}, unless: {trait: no-item}, set: {type: flying}}
      - {when: attacking, order: 1, if: {item: splash-plate}, unless: {trait: no-item}, set: {type: water}}
      - {when: attacking, order: 1, if: {item: spooky-plate}, unless: {trait: no-item}, set: {type: ghost}}
      - {when: attacking, order: 1, if: {item: stone-plate}, unless: {trait: no-item}, set: {type: rock}}
      - {when: attacking, order: 1, if: {item: toxic-plate}, unless: {trait: no-item}, set: {type: poison}}
      - {when: attacking, order: 1, if: {item: zap-plate}, unless: {trait: no-item}, set: {type: electric}}
  Knock Off:
    type: dark
    category: physical
    power: 65
    pp: 20
    flags: [contact]
    description: Knocks away the target's item, with 1.5× power if it has one.
    hooks:
      - {when: attacking, order: 40, if: {foe: {holds: takeable}}, multiply: {power: 1.5}}
      - {when: hitting, order: 20, if: {fainted: false, wild: false}, foe: {lose_item: dropped}}
  Multi-Attack:
    type: normal
    category: physical
    power: 120
    pp: 10
    flags: [contact]
    description: Its type is that of the user's memory.
    hooks:
      - {when: attacking, order: 1, if: {item: bug-memory}, unless: {trait: no-item}, set: {type: bug}}
      - {when: attacking, order: 1, if: {item: dark-memory}, unless: {trait: no-item}, set: {type: dark}}
      - {when: attacking, order: 1, if: {item: dragon-memory}, unless: {trait: no-item}, set: {type: dragon}}
      - {when: attacking, order: 1, if: {item: electric-memory}, unless: {trait: no-item}, set: {type: electric}}
      - {when: attacking, order: 1, if: {item: fairy-memory}, unless: {trait: no-item}, set: {type: fairy}}
      - {when: attacking, order: 1, if: {item: fighting-memory}, unless: {trait: no-item}, set: {type: fighting}}
      - {when: attacking, order: 1, if: {item: fire-memory}, unless: {trait: no-item}, set: {type: fire}}
      - {when: attacking, order: 1, if: {item: flying-memory}, unless: {trait: no-item}, set: {type: flying}}
      - {when: attacking, order: 1, if: {item: ghost-memory}, unless: {trait: no-item}, set: {type: ghost}}
      - {when: attacking, order: 1, if: {item: grass-memory}, unless: {trait: no-item}, set: {type: grass}}
      - {when: attacking, order: 1, if: {item: ground-memory}, unless: {trait: no-item}, set: {type: ground}}
      - {when: attacking, order: 1, if: {item: ice-memory}, unless: {trait: no-item}, set: {type: ice}}
      - {when: attacking, order: 1, if: {item: poison-memory}, unless: {trait: no-item}, set: {type: poison}}
      - {when: attacking, order: 1, if: {item: psychic-memory}, unless: {trait: no-item}, set: {type: psychic}}
      - {when: attacking, order: 1, if: {item: rock-memory}, unless: {trait: no-item}, set: {type: rock}}
      - {when: attacking, order: 1, if: {item: steel-memory}, unless: {trait: no-item}, set: {type: steel}}
      - {when: attacking, order: 1, if: {item: water-memory}, unless: {trait: no-item}, set: {type: water}}
  Natural Gift:
    type: normal
    category: physical
    pp: 15
    description: Uses up the user's berry, which decides its type and power.
    hooks:
      - {when: preparing, order: 4, unless: {holds: berry}, block: true}
      - {when: preparing, order: 4, if: {trait: no-item}, block: true}
      - {when: attacking, set: {power: 80}}
      - {when: attacking, if: {item: [bluk-berry, cornn-berry, grepa-berry, hondew-berry, kelpsy-berry, magost-berry, nanab-berry, nomel-berry, pamtre-berry, pinap-berry, pomeg-berry, qualot-berry, rabuta-berry, spelon-berry, tamato-berry, wepear-berry]}, set: {power: 90}}
      - {when: attacking, if: {item: [apicot-berry, belue-berry, custap-berry, durin-berry, enigma-berry, ganlon-berry, jaboca-berry, kee-berry, lansat-berry, liechi-berry, maranga-berry, micle-berry, petaya-berry, rowap-berry, salac-berry, starf-berry, watmel-berry]}, set: {power: 100}}
      - {when: attacking, order: 1, if: {item: [aguav-berry, haban-berry, jaboca-berry, nomel-berry]}, set: {type: dragon}}
      - {when: attacking, order: 1, if: {item: [apicot-berry, hondew-berry, persim-berry, shuca-berry]}, set: {type: ground}}
      - {when: attacking, order: 1, if: {item: [aspear-berry, ganlon-berry, pomeg-berry, yache-berry]}, set: {type: ice}}
      - {when: attacking, order: 1, if: {item: [babiri-berry, pamtre-berry, razz-berry]}, set: {type: steel}}
      - {when: attacking, order: 1, if: {item: [belue-berry, pecha-berry, wacan-berry, wepear-berry]}, set: {type: electric}}
      - {when: attacking, order: 1, if: {item: [bluk-berry, cheri-berry, occa-berry, watmel-berry]}, set: {type: fire}}
      - {when: attacking, order: 1, if: {item: [charti-berry, magost-berry, micle-berry, wiki-berry]}, set: {type: rock}}
      - {when: attacking, order: 1, if: {item: [chesto-berry, durin-berry, nanab-berry, passho-berry]}, set: {type: water}}
      - {when: attacking, order: 1, if: {item: [chople-berry, kelpsy-berry, leppa-berry, salac-berry]}, set: {type: fighting}}
      - {when: attacking, order: 1, if: {item: [coba-berry, grepa-berry, lansat-berry, lum-berry]}, set: {type: flying}}
      - {when: attacking, order: 1, if: {item: [colbur-berry, iapapa-berry, maranga-berry, rowap-berry, spelon-berry]}, set: {type: dark}}
      - {when: attacking, order: 1, if: {item: [cornn-berry, enigma-berry, figy-berry, tanga-berry]}, set: {type: bug}}
      - {when: attacking, order: 1, if: {item: [custap-berry, kasib-berry, mago-berry, rabuta-berry]}, set: {type: ghost}}
      - {when: attacking, order: 1, if: {item: [kebia-berry, oran-berry, petaya-berry, qualot-berry]}, set: {type: poison}}
      - {when: attacking, order: 1, if: {item: [kee-berry, roseli-berry]}, set: {type: fairy}}
      - {when: attacking, order: 1, if: {item: [liechi-berry, pinap-berry, rawst-berry, rindo-berry]}, set: {type: grass}}
      - {when: attacking, order: 1, if: {item: [payapa-berry, sitrus-berry, starf-berry, tamato-berry]}, set: {type: psychic}}
      - {when: succeeded, order: 1, lose_item: spent}
      - {when: failed, lose_item: spent}
  Pluck: {type: flying, category: physical, power: 60, pp: 20, flags: [contact], effects: [{if: {holds: berry}, lose_item: eaten}]}
  Poltergeist: {type: ghost, category: physical, power: 110, accuracy: 90, pp: 5, hooks: [{when: using, unless: {foe: {holds: anything}}, block: true}]}
  Recycle: {type: normal, category: status, pp: 10, flags: [snatchable, no-mirror], effects: [{user: {regain_item: own}}]}
  Stuff Cheeks:
    type: normal
    category: status
    pp: 10
    flags: [snatchable, no-mirror]
    description: The user eats its berry, and raises its Defense by 2.
    effects: [{user: {stages: {defense: 2}}}]
    hooks:
      - {when: choosing, unless: {holds: berry}, block: true}
      - {when: using, order: 20, unless: {holds: berry}, block: true}
      - {when: succeeded, order: 1, consume: true}
      - {when: succeeded, order: 1, if: {trait: no-item}, lose_item: spent}
  Switcheroo: {type: dark, category: status, pp: 10, flags: [no-copy, no-assist, no-metronome], effects: [{unless: [{ability: sticky-hold}, {user: {wild: true}}], lose_item: swapped}], description: The user and the target swap items.}
  Teatime:
    type: normal
    category: status
    pp: 10
    flags: [no-mirror]
    target: field
    description: Everybody eats their berry.
    effects:
      - {if: {holds: berry}, consume: true}
      - {against: others, if: {foe: {holds: berry}}, unless: {foe: {trait: hiding}}, foe: {consume: true}}
  Techno Blast:
    type: normal
    category: special
    power: 120
    pp: 5
    flags: [no-metronome]
    description: Its type is that of the user's drive.
    hooks:
      - {when: attacking, order: 1, if: {item: burn-drive}, unless: {trait: no-item}, set: {type: fire}}
      - {when: attacking, order: 1, if: {item: chill-drive}, unless: {trait: no-item}, set: {type: ice}}
      - {when: attacking, order: 1, if: {item: douse-drive}, unless: {trait: no-item}, set: {type: water}}
      - {when: attacking, order: 1, if: {item: shock-drive}, unless: {trait: no-item}, set: {type: electric}}
  Thief: {type: dark, category: physical, power: 60, pp: 25, flags: [contact, no-copy, no-assist, no-me-first, no-metronome], description: "Steals the target's item, if the user holds none.", hooks: [{when: hitting, order: 20, if: {fainted: false, wild: false}, unless: {has: gem-power}, foe: {lose_item: stolen}}]}
  Trick: {type: psychic, category: status, pp: 10, flags: [no-copy, no-assist, no-metronome], effects: [{unless: [{ability: sticky-hold}, {user: {wild: true}}], lose_item: swapped}], description: The user and the target swap items.}
