# The teams that the bots are measured with. It is not the bundled game, so that tuning that moves no figure.
game: league
extends: [league-core, lantern-isles]

species:
  Burrkin:
    abilities: [overgrow, rough-skin]
    weight: 7
    learnset: { 4: growl, 9: leech-seed }
  Thistlehog:
    abilities: [overgrow, rough-skin]
    weight: 21
    learnset: { 4: growl, 9: leech-seed, 14: rollout, 18: spikes }
  Hedgemony:
    abilities: [overgrow, rough-skin]
    weight: 96
    learnset:
      {
        4: growl,
        9: leech-seed,
        14: rollout,
        18: spikes,
        22: seed-bomb,
        27: synthesis,
        32: earthquake,
        39: wood-hammer,
        45: spiky-shield,
      }
    teachable: [swords-dance, rock-slide, stealth-rock, knock-off]
  Sootlamb:
    abilities: [blaze, flame-body]
    weight: 9
    learnset: { 4: leer, 9: flame-charge }
  Kindlewe:
    abilities: [blaze, flame-body]
    weight: 28
    learnset: { 4: leer, 9: flame-charge, 14: double-kick, 18: will-o-wisp }
  Furnaram:
    abilities: [blaze, flame-body]
    weight: 88
    learnset:
      {
        4: leer,
        9: flame-charge,
        14: double-kick,
        18: will-o-wisp,
        22: fire-fang,
        27: bulk-up,
        32: close-combat,
        39: flare-blitz,
        45: wild-charge,
      }
    teachable: [sunny-day, flamethrower, u-turn, stone-edge]
  Dribblet:
    abilities: [torrent, water-absorb]
    weight: 8
    learnset: { 4: tail-whip, 9: aqua-jet }
  Narwick:
    abilities: [torrent, water-absorb]
    weight: 35
    learnset: { 4: tail-whip, 9: aqua-jet, 14: sing, 18: aqua-ring }
  Beaconwhal:
    abilities: [torrent, water-absorb]
    weight: 210
    learnset:
      {
        4: tail-whip,
        9: aqua-jet,
        14: sing,
        18: aqua-ring,
        22: scald,
        27: calm-mind,
        32: ice-beam,
        39: hydro-pump,
        45: wish,
      }
    teachable: [rain-dance, light-screen, surf, flip-turn]
  Glimgrub:
    abilities: [compound-eyes, tinted-lens]
    weight: 2
    learnset: { 4: string-shot, 10: stun-spore, 14: struggle-bug }
  Mothlamp:
    abilities: [compound-eyes, tinted-lens]
    weight: 11
    learnset:
      {
        4: string-shot,
        10: stun-spore,
        14: struggle-bug,
        18: sleep-powder,
        23: air-slash,
        29: bug-buzz,
        36: quiver-dance,
        43: roost,
      }
    teachable: [u-turn, giga-drain, sticky-web]
  Sporepole:
    abilities: [effect-spore, dry-skin]
    weight: 4
    learnset: { 4: absorb, 10: poison-powder, 14: mega-drain }
  Croakcap:
    abilities: [effect-spore, dry-skin]
    weight: 42
    learnset:
      {
        4: absorb,
        10: poison-powder,
        14: mega-drain,
        18: leech-seed,
        23: toxic-spikes,
        29: giga-drain,
        36: sludge-bomb,
        43: spore,
      }
    teachable: [toxic, protect, earth-power]
  Flickeft:
    abilities: [flash-fire]
    weight: 5
    learnset: { 4: smokescreen, 10: incinerate, 14: yawn }
  Axolava:
    abilities: [flash-fire, drought]
    weight: 47
    learnset:
      {
        4: smokescreen,
        10: incinerate,
        14: yawn,
        18: fire-spin,
        23: lava-plume,
        29: recover,
        36: earth-power,
        43: fire-blast,
      }
    teachable: [sunny-day, solar-beam, will-o-wisp, nasty-plot]
  Limpip:
    abilities: [sturdy, swift-swim]
    weight: 6
    learnset: { 4: withdraw, 10: rapid-spin, 14: rock-tomb }
  Skerrapin:
    abilities: [sturdy, swift-swim]
    weight: 130
    learnset:
      {
        4: withdraw,
        10: rapid-spin,
        14: rock-tomb,
        18: protect,
        23: razor-shell,
        29: stealth-rock,
        36: shell-smash,
        43: stone-edge,
      }
    teachable: [waterfall, earthquake, iron-defense, body-press]
  Nodkin:
    abilities: [thick-fat, guts]
    weight: 3
    learnset: { 4: yawn, 10: rest, 11: snore, 14: headbutt }
  Dormayor:
    abilities: [thick-fat, guts]
    weight: 38
    learnset:
      {
        4: yawn,
        10: rest,
        11: snore,
        14: headbutt,
        18: super-fang,
        23: body-slam,
        29: sleep-talk,
        36: belly-drum,
        43: double-edge,
      }
    teachable: [facade, crunch, earthquake, curse]
  Pufflet:
    abilities: [keen-eye]
    weight: 1.5
    learnset: { 4: growl, 10: pluck, 14: water-pulse }
  Skipuffin:
    abilities: [keen-eye, drizzle]
    weight: 14
    learnset:
      {
        4: growl,
        10: pluck,
        14: water-pulse,
        18: aerial-ace,
        23: roost,
        29: tailwind,
        36: waterfall,
        43: brave-bird,
      }
    teachable: [rain-dance, hurricane, u-turn, defog]
  Fizzbun:
    abilities: [static, lightning-rod]
    weight: 3
    learnset: { 4: tail-whip, 10: nuzzle, 14: electro-ball }
  Joltalope:
    abilities: [static, lightning-rod]
    weight: 31
    learnset:
      {
        4: tail-whip,
        10: nuzzle,
        14: electro-ball,
        18: thunder-wave,
        23: volt-switch,
        29: thunderbolt,
        36: encore,
        43: thunder,
      }
    teachable: [agility, grass-knot, baton-pass, nasty-plot]
  Pebbit:
    abilities: [sturdy]
    weight: 18
    learnset: { 4: defense-curl, 10: rollout, 14: bulldoze }
  Cairnherd:
    abilities: [sturdy, sand-stream]
    weight: 340
    learnset:
      {
        4: defense-curl,
        10: rollout,
        14: bulldoze,
        18: stealth-rock,
        23: rock-blast,
        29: earthquake,
        36: rock-polish,
        43: stone-edge,
      }
    teachable: [sandstorm, heavy-slam, roar, explosion]
  Drizzlip:
    abilities: [levitate, rain-dish]
    weight: 0.5
    learnset: { 4: astonish, 10: confuse-ray, 14: rain-dance }
  Umbrelly:
    abilities: [levitate, rain-dish]
    weight: 9
    learnset:
      {
        4: astonish,
        10: confuse-ray,
        14: rain-dance,
        18: hypnosis,
        23: hex,
        29: will-o-wisp,
        36: shadow-ball,
        43: destiny-bond,
      }
    teachable: [substitute, scald, taunt, pain-split]
  Hootwick:
    abilities: [insomnia, magic-guard]
    weight: 2
    learnset: { 4: growl, 10: hypnosis, 14: reflect, 15: light-screen }
  Pharowl:
    abilities: [insomnia, magic-guard]
    weight: 26
    learnset:
      {
        4: growl,
        10: hypnosis,
        14: reflect,
        15: light-screen,
        18: extrasensory,
        23: air-slash,
        29: roost,
        36: calm-mind,
        43: moonblast,
      }
    teachable: [dream-eater, heat-wave, defog]
  bulbasaur:
    abilities: [overgrow, chlorophyll]
    weight: 7
    learnset: { 3: growl, 9: leech-seed, 12: razor-leaf, 15: sleep-powder }
  charmander:
    abilities: [blaze, solar-power]
    weight: 8.5
    learnset: { 3: growl, 8: smokescreen, 12: dragon-breath, 15: fire-fang }
  squirtle:
    abilities: [torrent, rain-dish]
    weight: 9
    learnset: { 3: tail-whip, 6: withdraw, 9: rapid-spin, 12: bite, 15: water-pulse }
  rattata:
    abilities: [guts, hustle]
    weight: 3.5
    learnset: { 3: tail-whip, 7: focus-energy, 10: bite, 15: hyper-fang }
  spearow:
    abilities: [keen-eye, sniper]
    weight: 2
    learnset: { 3: growl, 8: assurance, 11: fury-attack, 15: aerial-ace }
  pikachu:
    abilities: [static, lightning-rod]
    weight: 6
    learnset: { 3: growl, 6: thunder-wave, 10: double-team, 14: spark }
  onix:
    abilities: [sturdy, rock-head]
    weight: 210
    learnset: { 3: harden, 6: bind, 10: rock-polish, 14: rock-tomb }
