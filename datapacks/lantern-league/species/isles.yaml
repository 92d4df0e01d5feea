# What the species of the Lantern Isles need for League. Their own moves stay, at the levels that they had.
# Each family shares its abilities and moves, so holding back an evolution costs none of these.
species:
  Burrkin: &burrkin
    abilities: [overgrow, rough-skin]
    weight: 7
    catch_rate: 45
    learnset: {4: growl, 9: leech-seed, 14: rollout, 18: spikes, 22: seed-bomb, 27: synthesis, 32: earthquake, 39: wood-hammer, 45: spiky-shield}
    teachable: [brick-break, giga-drain, knock-off, protect, rock-slide, stealth-rock, swords-dance, u-turn]
  Thistlehog: {<<: *burrkin, weight: 21}
  Hedgemony: {<<: *burrkin, weight: 96}

  Sootlamb: &sootlamb
    abilities: [blaze, flame-body]
    weight: 9
    catch_rate: 45
    learnset: {4: leer, 9: flame-charge, 14: double-kick, 18: will-o-wisp, 22: fire-fang, 27: bulk-up, 32: close-combat, 39: flare-blitz, 45: wild-charge}
    teachable: [brick-break, flamethrower, protect, rock-slide, stone-edge, sunny-day, thunder-wave, u-turn]
  Kindlewe: {<<: *sootlamb, weight: 28}
  Furnaram: {<<: *sootlamb, weight: 88}

  Dribblet: &dribblet
    abilities: [torrent, water-absorb]
    weight: 8
    catch_rate: 45
    learnset: {4: tail-whip, 9: aqua-jet, 14: sing, 18: aqua-ring, 22: scald, 27: calm-mind, 32: ice-beam, 39: hydro-pump, 45: wish}
    teachable: [flip-turn, light-screen, protect, psychic, rain-dance, surf, thunder-wave, water-pulse]
  Narwick: {<<: *dribblet, weight: 35}
  Beaconwhal: {<<: *dribblet, weight: 210}

  Glimgrub: &glimgrub
    abilities: [compound-eyes, tinted-lens]
    weight: 2
    catch_rate: 200
    learnset: {4: string-shot, 10: stun-spore, 14: struggle-bug, 18: sleep-powder, 23: air-slash, 29: bug-buzz, 36: quiver-dance, 43: roost}
    teachable: [giga-drain, protect, psychic, sticky-web, thunder-wave, u-turn]
  Mothlamp: {<<: *glimgrub, weight: 11, catch_rate: 90}

  Sporepole: &sporepole
    abilities: [effect-spore, dry-skin]
    weight: 4
    catch_rate: 200
    learnset: {4: absorb, 10: poison-powder, 14: mega-drain, 18: leech-seed, 23: toxic-spikes, 29: giga-drain, 36: sludge-bomb, 43: spore}
    teachable: [brick-break, earth-power, giga-drain, protect, toxic, water-pulse]
  Croakcap: {<<: *sporepole, weight: 42, catch_rate: 90}

  Flickeft: &flickeft
    abilities: [flash-fire]
    weight: 5
    catch_rate: 200
    learnset: {4: smokescreen, 10: incinerate, 14: yawn, 18: fire-spin, 23: lava-plume, 29: recover, 36: earth-power, 43: fire-blast}
    teachable: [flamethrower, nasty-plot, protect, rock-slide, solar-beam, sunny-day, water-pulse, will-o-wisp]
  Axolava: {<<: *flickeft, weight: 47, catch_rate: 90, abilities: [flash-fire, drought]}

  Limpip: &limpip
    abilities: [sturdy, swift-swim]
    weight: 6
    catch_rate: 200
    learnset: {4: withdraw, 10: rapid-spin, 14: rock-tomb, 18: protect, 23: razor-shell, 29: stealth-rock, 36: shell-smash, 43: stone-edge}
    teachable: [body-press, brick-break, earthquake, ice-beam, iron-defense, rock-slide, water-pulse, waterfall]
  Skerrapin: {<<: *limpip, weight: 130, catch_rate: 90}

  Nodkin: &nodkin
    abilities: [thick-fat, guts]
    weight: 3
    catch_rate: 200
    learnset: {4: yawn, 10: rest, 11: snore, 14: headbutt, 18: super-fang, 23: body-slam, 29: sleep-talk, 36: belly-drum, 43: double-edge}
    teachable: [brick-break, crunch, curse, earthquake, facade, protect, rock-slide, thunder-wave]
  Dormayor: {<<: *nodkin, weight: 38, catch_rate: 90}

  Pufflet: &pufflet
    abilities: [keen-eye]
    weight: 1.5
    catch_rate: 200
    learnset: {4: growl, 10: pluck, 14: water-pulse, 18: aerial-ace, 23: roost, 29: tailwind, 36: waterfall, 43: brave-bird}
    teachable: [brick-break, defog, hurricane, ice-beam, protect, rain-dance, u-turn]
  Skipuffin: {<<: *pufflet, weight: 14, catch_rate: 90, abilities: [keen-eye, drizzle]}

  Fizzbun: &fizzbun
    abilities: [static, lightning-rod]
    weight: 3
    catch_rate: 200
    learnset: {4: tail-whip, 10: nuzzle, 14: electro-ball, 18: thunder-wave, 23: volt-switch, 29: thunderbolt, 36: encore, 43: thunder}
    teachable: [agility, baton-pass, grass-knot, nasty-plot, protect, psychic, u-turn]
  Joltalope: {<<: *fizzbun, weight: 31, catch_rate: 90}

  Pebbit: &pebbit
    abilities: [sturdy]
    weight: 18
    catch_rate: 200
    learnset: {4: defense-curl, 10: rollout, 14: bulldoze, 18: stealth-rock, 23: rock-blast, 29: earthquake, 36: rock-polish, 43: stone-edge}
    teachable: [brick-break, explosion, heavy-slam, protect, roar, rock-slide, sandstorm]
  Cairnherd: {<<: *pebbit, weight: 340, catch_rate: 90, abilities: [sturdy, sand-stream]}

  Drizzlip: &drizzlip
    abilities: [levitate, rain-dish]
    weight: 0.5
    catch_rate: 200
    learnset: {4: astonish, 10: confuse-ray, 14: rain-dance, 18: hypnosis, 23: hex, 29: will-o-wisp, 36: shadow-ball, 43: destiny-bond}
    teachable: [giga-drain, ice-beam, pain-split, protect, psychic, scald, substitute, taunt, thunder-wave, water-pulse]
  Umbrelly: {<<: *drizzlip, weight: 9, catch_rate: 90}

  Hootwick: &hootwick
    abilities: [insomnia, magic-guard]
    weight: 2
    catch_rate: 200
    learnset: {4: growl, 10: hypnosis, 14: reflect, 15: light-screen, 18: extrasensory, 23: air-slash, 29: roost, 36: calm-mind, 43: moonblast}
    teachable: [defog, dream-eater, flamethrower, heat-wave, protect, psychic, u-turn, will-o-wisp]
  Pharowl: {<<: *hootwick, weight: 26, catch_rate: 90}
