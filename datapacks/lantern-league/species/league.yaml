# The species that only League has. A family shares what its first form marks with an anchor.
species:
  Floepup:
    <<: &floepup
      growth_rate: medium_fast
      abilities: [thick-fat, ice-body]
      moves: [powder-snow, pound]
      learnset: {6: baby-doll-eyes, 9: water-gun, 13: ice-shard, 17: aurora-beam, 21: encore, 24: brine, 28: icicle-crash, 32: slack-off, 36: liquidation, 41: blizzard}
      teachable: [aurora-veil, body-slam, brick-break, hail, ice-beam, protect, rock-slide, water-pulse]
    description: It is given one ice floe at birth, and takes it everywhere, even indoors.
    sprite: sprites/floepup.svg
    types: [ice]
    base_stats: {hp: 72, attack: 55, defense: 52, special_attack: 52, special_defense: 54, speed: 35}
    base_exp: 77
    effort_points: {hp: 1}
    weight: 14
    catch_rate: 190
    evolves: {level: 24, into: tuskicle}

  Tuskicle:
    <<: *floepup
    description: Its tusks melt every spring. It stays home until they have grown back.
    sprite: sprites/tuskicle.svg
    types: [ice, water]
    base_stats: {hp: 112, attack: 95, defense: 85, special_attack: 80, special_defense: 80, speed: 48}
    base_exp: 205
    effort_points: {hp: 2}
    weight: 260
    catch_rate: 75

  Sipsnail:
    <<: &sipsnail
      growth_rate: medium_fast
      abilities: [unaware, shell-armor]
      moves: [confusion, withdraw]
      learnset: {7: absorb, 10: yawn, 14: psybeam, 18: mega-drain, 21: haze, 24: scald, 28: psychic, 32: recover, 36: giga-drain, 40: trick-room}
      teachable: [calm-mind, ice-beam, light-screen, protect, shadow-ball, thunder-wave, water-pulse]
    description: It reads its own tea leaves. So far they have always said "no hurry".
    sprite: sprites/sipsnail.svg
    types: [psychic]
    base_stats: {hp: 60, attack: 30, defense: 62, special_attack: 70, special_defense: 66, speed: 17}
    base_exp: 73
    effort_points: {special_attack: 1}
    weight: 3
    catch_rate: 190
    evolves: {level: 22, into: prophetea}

  Prophetea:
    <<: *sipsnail
    description: It has foreseen your visit, and put itself on to boil.
    sprite: sprites/prophetea.svg
    types: [psychic, grass]
    base_stats: {hp: 92, attack: 45, defense: 95, special_attack: 115, special_defense: 100, speed: 25}
    base_exp: 194
    effort_points: {special_attack: 2}
    weight: 34
    catch_rate: 75

  Filchick:
    <<: &filchick
      growth_rate: medium_fast
      abilities: [super-luck, moxie]
      moves: [peck, leer]
      learnset: {6: quick-attack, 9: thief, 13: pluck, 17: taunt, 20: aerial-ace, 24: night-slash, 28: drill-peck, 32: sucker-punch, 36: swords-dance, 41: brave-bird}
      teachable: [brick-break, defog, knock-off, protect, roost, thunder-wave, u-turn]
    description: It only borrows things. It has simply never finished with any of them.
    sprite: sprites/filchick.svg
    types: [dark, flying]
    base_stats: {hp: 45, attack: 62, defense: 40, special_attack: 35, special_defense: 42, speed: 66}
    base_exp: 70
    effort_points: {speed: 1}
    weight: 1.2
    catch_rate: 200
    evolves: {level: 20, into: magpirate}

  Magpirate:
    <<: *filchick
    description: It has two good eyes and two good legs. The rest is for the look of the thing.
    sprite: sprites/magpirate.svg
    types: [dark, flying]
    base_stats: {hp: 72, attack: 108, defense: 68, special_attack: 55, special_defense: 68, speed: 104}
    base_exp: 195
    effort_points: {attack: 2}
    weight: 12
    catch_rate: 75

  Inkit:
    <<: &inkit
      growth_rate: medium_fast
      abilities: [prankster, unburden]
      moves: [scratch, tail-whip]
      learnset: {5: dusk-nip, 9: fake-out, 13: snarl, 16: taunt, 19: knock-off, 23: slash, 27: sucker-punch, 31: parting-shot, 35: crunch, 40: play-rough}
      teachable: [brick-break, nasty-plot, protect, shadow-claw, thunder-wave, u-turn, will-o-wisp]
    description: It sits on whatever you are writing, and signs it with all four feet.
    sprite: sprites/inkit.svg
    types: [dark]
    base_stats: {hp: 48, attack: 60, defense: 42, special_attack: 52, special_defense: 46, speed: 62}
    base_exp: 74
    effort_points: {speed: 1}
    weight: 3
    catch_rate: 190
    evolves: {knows: knock-off, into: smugglynx}

  Smugglynx:
    <<: *inkit
    description: It has nothing to declare. The sack is for its knitting.
    sprite: sprites/smugglynx.svg
    types: [dark]
    base_stats: {hp: 76, attack: 102, defense: 66, special_attack: 78, special_defense: 70, speed: 108}
    base_exp: 205
    effort_points: {speed: 2}
    weight: 29
    catch_rate: 75

  Hermitin:
    <<: &hermitin
      growth_rate: medium_slow
      abilities: [battle-armor, sturdy]
      moves: [scratch, harden]
      learnset: {6: bubble, 9: metal-claw, 13: rapid-spin, 17: aqua-jet, 21: iron-defense, 24: razor-shell, 28: anchor-shot, 33: body-press, 37: crabhammer, 42: heavy-slam}
      teachable: [brick-break, ice-beam, protect, rock-slide, stealth-rock, water-pulse]
    description: It moved into a sardine tin, and still gets the last tenants' post.
    sprite: sprites/hermitin.svg
    types: [steel]
    base_stats: {hp: 45, attack: 62, defense: 85, special_attack: 35, special_defense: 48, speed: 30}
    base_exp: 73
    effort_points: {defense: 1}
    weight: 5
    catch_rate: 170
    evolves: {level: 23, into: anchorite}

  Anchorite:
    <<: *hermitin
    description: It withdrew from the world to think. Three ships are waiting for it to finish.
    sprite: sprites/anchorite.svg
    types: [steel, water]
    base_stats: {hp: 78, attack: 105, defense: 125, special_attack: 52, special_defense: 78, speed: 37}
    base_exp: 195
    effort_points: {defense: 2}
    weight: 310
    catch_rate: 60

  Lugwyrm:
    <<: &lugwyrm
      growth_rate: slow
      abilities: [shed-skin, marvel-scale]
      moves: [twister, wrap]
      learnset: {8: mud-shot, 12: dragon-breath, 17: water-pulse, 22: dragon-tail, 26: aqua-tail, 30: dragon-claw, 34: dragon-dance, 38: hurricane, 43: outrage}
      teachable: [earthquake, flamethrower, giga-drain, ice-beam, protect, rain-dance, thunder-wave]
    description: Anglers dig it up for bait. It remembers their faces.
    sprite: sprites/lugwyrm.svg
    types: [dragon]
    base_stats: {hp: 50, attack: 62, defense: 48, special_attack: 52, special_defense: 48, speed: 50}
    base_exp: 74
    effort_points: {attack: 1}
    weight: 2
    catch_rate: 90
    evolves: {level: 22, into: kelpent}

  Kelpent:
    <<: *lugwyrm
    description: It hides in the kelp, and is a little hurt when nobody comes to look.
    sprite: sprites/kelpent.svg
    types: [dragon]
    base_stats: {hp: 70, attack: 84, defense: 68, special_attack: 72, special_defense: 68, speed: 68}
    base_exp: 142
    effort_points: {attack: 2}
    weight: 44
    catch_rate: 60
    evolves: {level: 36, into: galeviathan}

  Galeviathan:
    <<: *lugwyrm
    description: Old charts say "here be dragons". It goes there, so as not to disappoint.
    sprite: sprites/galeviathan.svg
    types: [dragon, water]
    base_stats: {hp: 95, attack: 115, defense: 88, special_attack: 95, special_defense: 85, speed: 82}
    base_exp: 230
    effort_points: {attack: 3}
    weight: 480
    catch_rate: 30

  Wishkit:
    <<: &wishkit
      growth_rate: fast
      abilities: [natural-cure, serene-grace]
      moves: [fairy-wind, growl]
      learnset: {6: leafage, 10: charm, 13: draining-kiss, 17: encore, 21: magical-leaf, 25: dazzling-gleam, 29: wish, 33: energy-ball, 38: moonblast}
      teachable: [calm-mind, giga-drain, leech-seed, protect, psychic, thunder-wave, u-turn]
    description: Blow on its mane and make a wish. It will do its best, but it is very small.
    sprite: sprites/wishkit.svg
    types: [fairy]
    base_stats: {hp: 52, attack: 42, defense: 45, special_attack: 60, special_defense: 58, speed: 53}
    base_exp: 74
    effort_points: {special_attack: 1}
    weight: 0.8
    catch_rate: 190
    evolves: {friendship: 160, into: dandemane}

  Dandemane:
    <<: *wishkit
    description: It is king of the lawn. No gardener has ever got it to abdicate.
    sprite: sprites/dandemane.svg
    types: [fairy, grass]
    base_stats: {hp: 85, attack: 72, defense: 74, special_attack: 102, special_defense: 90, speed: 82}
    base_exp: 207
    effort_points: {special_attack: 2}
    weight: 52
    catch_rate: 75

  Scrimp:
    <<: &scrimp
      growth_rate: medium_fast
      abilities: [iron-fist, guts]
      moves: [scuffle, leer]
      learnset: {6: mach-punch, 10: aqua-jet, 14: power-up-punch, 18: bullet-punch, 22: drain-punch, 26: ice-punch, 30: bulk-up, 34: thunder-punch, 39: close-combat}
      teachable: [brick-break, knock-off, protect, rock-slide, u-turn, water-pulse]
    description: It will fight anything, in any weight class. It is in none of them.
    sprite: sprites/scrimp.svg
    types: [fighting]
    base_stats: {hp: 48, attack: 70, defense: 48, special_attack: 30, special_defense: 42, speed: 57}
    base_exp: 71
    effort_points: {attack: 1}
    weight: 0.6
    catch_rate: 190
    evolves: {level: 22, into: clobster}

  Clobster:
    <<: *scrimp
    description: It is undefeated in forty bouts and one saucepan.
    sprite: sprites/clobster.svg
    types: [fighting]
    base_stats: {hp: 82, attack: 118, defense: 88, special_attack: 45, special_defense: 70, speed: 77}
    base_exp: 197
    effort_points: {attack: 2}
    weight: 46
    catch_rate: 75

  Peatle:
    <<: &peatle
      growth_rate: medium_fast
      abilities: [sturdy, swarm]
      moves: [nibble, harden]
      learnset: {6: mud-pie, 10: bug-bite, 14: bulldoze, 18: spikes, 22: smart-strike, 26: x-scissor, 30: swords-dance, 34: iron-head, 39: megahorn}
      teachable: [brick-break, earthquake, protect, rock-slide, stealth-rock, u-turn]
    description: It practises jousting against bog cotton, and wins about half the time.
    sprite: sprites/peatle.svg
    types: [bug, ground]
    base_stats: {hp: 54, attack: 64, defense: 64, special_attack: 30, special_defense: 44, speed: 39}
    base_exp: 71
    effort_points: {attack: 1}
    weight: 4
    catch_rate: 200
    evolves: {level: 22, into: stagallant}

  Stagallant:
    <<: *peatle
    description: It rescues anyone that it meets, whether they were in trouble or not.
    sprite: sprites/stagallant.svg
    types: [bug, steel]
    base_stats: {hp: 78, attack: 112, defense: 105, special_attack: 45, special_defense: 75, speed: 65}
    base_exp: 197
    effort_points: {attack: 2}
    weight: 68
    catch_rate: 75

  Jarkin:
    <<: &jarkin
      growth_rate: medium_fast
      genders: none
      moves: [pound, echoed-voice]
      teachable: [flamethrower, ice-beam, protect, psychic, thunder-wave, water-pulse, will-o-wisp]
    description: It is empty, and cannot wait to find out what it is for.
    sprite: sprites/jarkin.svg
    types: [normal]
    base_stats: {hp: 62, attack: 45, defense: 58, special_attack: 62, special_defense: 58, speed: 45}
    base_exp: 79
    effort_points: {hp: 1}
    weight: 1
    catch_rate: 150
    abilities: [soundproof]
    learnset: &jarkin-moves {6: defense-curl, 9: glimmer, 13: swift, 17: yawn, 21: hyper-voice}
    evolves:
      - {item: ice-stone, into: flurrijar}
      - {item: thunder-stone, into: leydjinn}
      - {friendship: 180, into: jamboree}

  Flurrijar:
    <<: *jarkin
    description: A tiny village lives inside it. They have asked it to stop dancing.
    sprite: sprites/flurrijar.svg
    types: [ice, fairy]
    base_stats: {hp: 78, attack: 48, defense: 88, special_attack: 108, special_defense: 98, speed: 70}
    base_exp: 201
    effort_points: {special_attack: 2}
    weight: 15
    catch_rate: 45
    abilities: [ice-body, snow-warning]
    learnset: {<<: *jarkin-moves, 19: icy-wind, 24: draining-kiss, 27: freeze-dry, 31: aurora-veil, 35: moonblast, 40: blizzard}

  Leydjinn:
    <<: *jarkin
    description: It grants three wishes, provided that all three are for lightning.
    sprite: sprites/leydjinn.svg
    types: [electric, psychic]
    base_stats: {hp: 66, attack: 50, defense: 64, special_attack: 118, special_defense: 82, speed: 110}
    base_exp: 201
    effort_points: {special_attack: 2}
    weight: 6
    catch_rate: 45
    abilities: [levitate, volt-absorb]
    learnset: {<<: *jarkin-moves, 19: shock-wave, 24: psybeam, 27: volt-switch, 31: thunderbolt, 35: psychic, 40: nasty-plot}

  Jamboree:
    <<: *jarkin
    description: Fill a Jarkin with enough good days, and they keep all winter.
    sprite: sprites/jamboree.svg
    types: [fairy]
    base_stats: {hp: 122, attack: 60, defense: 82, special_attack: 92, special_defense: 92, speed: 42}
    base_exp: 201
    effort_points: {hp: 2}
    weight: 24
    catch_rate: 45
    abilities: [sticky-hold, thick-fat]
    learnset: {<<: *jarkin-moves, 19: draining-kiss, 24: sticky-web, 27: dazzling-gleam, 31: soft-boiled, 35: mystical-fire, 40: moonblast}

  Bellbuoy:
    description: It rings to warn ships off the rocks, then waits about for a tip.
    sprite: sprites/bellbuoy.svg
    types: [steel, electric]
    base_stats: {hp: 75, attack: 60, defense: 100, special_attack: 95, special_defense: 85, speed: 50}
    base_exp: 191
    effort_points: {defense: 2}
    weight: 120
    catch_rate: 75
    growth_rate: medium_fast
    genders: none
    abilities: [soundproof, levitate]
    moves: [thunder-shock, supersonic]
    learnset: {10: metal-sound, 15: mirror-shot, 19: thunder-wave, 23: shock-wave, 27: heal-bell, 30: flash-cannon, 34: discharge, 38: volt-switch, 42: boomburst}
    teachable: [light-screen, protect, psychic, rain-dance, reflect, water-pulse]

  Oldsole:
    description: Anglers throw it back without looking. It has lived to a great age.
    sprite: sprites/oldsole.svg
    types: [water, ground]
    base_stats: {hp: 80, attack: 68, defense: 78, special_attack: 55, special_defense: 70, speed: 39}
    base_exp: 82
    effort_points: {defense: 1}
    weight: 3
    catch_rate: 150
    growth_rate: slow
    abilities: [swift-swim, oblivious]
    moves: [mud-pie, splash]
    learnset: {5: bubble, 10: double-kick, 14: bulldoze, 18: stomp, 23: waterfall, 28: yawn, 33: earthquake, 39: liquidation}
    teachable: [brick-break, ice-beam, protect, rain-dance, rock-slide, stealth-rock, water-pulse]

  Everwick:
    description: It has kept ships off the rocks for three hundred years. It would sooner be carried.
    sprite: sprites/everwick.svg
    types: [fire, light]
    base_stats: {hp: 85, attack: 60, defense: 80, special_attack: 120, special_defense: 105, speed: 100}
    base_exp: 270
    effort_points: {special_attack: 3}
    weight: 0.1
    catch_rate: 30
    growth_rate: slow
    genders: none
    abilities: [flame-body]
    moves: [ember, glimmer]
    learnset: {12: flame-charge, 20: will-o-wisp, 28: wish, 34: flamethrower, 40: calm-mind, 45: daybreak, 52: fire-blast}
    teachable: [giga-drain, light-screen, protect, psychic, sunny-day, u-turn]
