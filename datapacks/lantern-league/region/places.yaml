# The road runs east along the southern isles, crosses Kelp Strait, and comes back west along the northern ones.
places:
  Wickstead:
    kind: town
    description: Six cottages, one jetty, and more lamps than people.
    position: {x: 0, y: 4}
    backdrop: backdrops/wickstead.svg
    on_arriving: [{play: setting-out}]
    shop: [poke-ball, potion]
    stock:
      - {if: {badges: 1}, items: [great-ball, super-potion]}
      - {if: {badges: 3}, items: [revive, full-heal]}
      - {if: {badges: 5}, items: [ultra-ball, hyper-potion]}
    ways: tide-path
  Tide Path:
    kind: route
    description: A sandy track that the sea borrows twice a day.
    position: {x: 1, y: 4}
    on_arriving: [{play: prints-in-the-sand}]
    wild:
      - {species: glimgrub, level: 3-5, weight: 15}
      - {species: pufflet, level: 4-5}
      - {species: nodkin, level: 4-5}
      - {species: limpip, level: 4-5}
      - {species: oldsole, level: 4-5, weight: 20, if: {has: driftwood-rod}}
    trainers: [wren-1, odo]
    finds: [potion, {item: poke-ball, count: 2}]
    ways: {to: bramble-lane, trainer: wren-1, closed: "Wren stands in the way, and has clearly rehearsed something."}
  Bramble Lane:
    kind: route
    description: The hedges crackle. Something small has been rubbing itself on the sheep.
    position: {x: 2, y: 4}
    wild:
      - {species: fizzbun, level: 6-8, weight: 20}
      - {species: sporepole, level: 6-8, weight: 15}
      - {species: filchick, level: 6-7}
      - {species: wishkit, level: 6-7, weight: 5}
    trainers: [posy, barnaby]
    finds: [{item: oran-berry, count: 2}]
    ways: gullhaven
  Gullhaven:
    kind: town
    description: Every roof has a gull on it, and every gull an opinion. It is about to rain. It always is.
    position: {x: 3, y: 4}
    backdrop: backdrops/gullhaven.svg
    on_arriving: [{play: the-idle-boats}]
    shop: [poke-ball, potion, antidote, paralyze-heal, oran-berry]
    gym: tamsin
    ways:
      - {to: glimmer-wood, badge: Rain Badge, closed: "The ford is in flood, and will be until Tamsin is beaten."}
      - {to: smugglers-cove, badge: Rain Badge, closed: "The cliff path is a waterfall, and will be until Tamsin is beaten."}

  Glimmer Wood:
    kind: route
    description: The inland way to Murkmere. It is brighter at midnight than at noon, and nothing here sleeps.
    position: {x: 4, y: 3}
    wild:
      - {species: hootwick, level: 10-12, weight: 25}
      - {species: glimgrub, level: 10-12}
      - {species: wishkit, level: 10-12}
    trainers: [linnet, fenwick]
    finds: [{item: chesto-berry, count: 3}]
    ways: murkmere
  Smugglers Cove:
    name: Smugglers' Cove
    kind: route
    description: The shore way to Murkmere. A large sign says that there is nothing to see.
    position: {x: 4, y: 5}
    weather: rain
    wild:
      - {species: inkit, level: 10-12, weight: 25}
      - {species: scrimp, level: 10-12}
      - {species: hermitin, level: 10-12}
      - {species: oldsole, level: 10-12, weight: 20, if: {has: driftwood-rod}}
    trainers: [nobody, marl]
    finds: [black-glasses, great-ball]
    ways: murkmere
  Murkmere:
    kind: town
    description: A town on stilts, in a fog, in its slippers. Please knock softly.
    position: {x: 5, y: 4}
    on_arriving: [{play: the-quiet-news}]
    shop: [poke-ball, great-ball, potion, super-potion, awakening, chesto-berry, thunder-wave-scroll]
    gym: osric
    ways: {to: peat-moor, badge: Dream Badge, closed: The bridge keeper is asleep. Only Osric knows how to wake her.}

  Peat Moor:
    kind: route
    description: Miles of heather, and one plank. Stay on the plank.
    position: {x: 6, y: 4}
    wild:
      - {species: peatle, level: 15-17, weight: 15}
      - {species: drizzlip, level: 14-15}
      - {species: sipsnail, level: 15-17}
      - {species: sporepole, level: 14-15}
    trainers: [moss, wren-2]
    finds: [super-potion, miracle-seed]
    ways: {to: old-quarry, trainer: wren-2, closed: "There is one plank, and Wren is on it."}
  Old Quarry:
    kind: route
    description: Half the stones here are waiting to be cut. The other half are watching you.
    position: {x: 7, y: 5}
    wild:
      - {species: scrimp, level: 17-19, weight: 15}
      - {species: pebbit, level: 14-15}
      - {species: hermitin, level: 17-19}
      - {species: limpip, level: 14-15}
    trainers: [gritta, tuck]
    finds: [heavy-duty-boots, {item: great-ball, count: 2}]
    ways: cairnfoot
  Cairnfoot:
    kind: town
    description: Everybody here wears very thick boots, and nobody will say why.
    position: {x: 8, y: 4}
    shop: [great-ball, super-potion, full-heal, revive, sitrus-berry, protect-scroll]
    gym: brannoch
    ways: {to: cinder-steps, badge: Flint Badge, closed: Rubble blocks the steps. Brannoch clears it for those who beat him.}

  Cinder Steps:
    kind: route
    description: Nine hundred steps, each warmer than the last. Climbers bring an egg, and have it for lunch.
    position: {x: 8, y: 3}
    weather: sun
    wild:
      - {species: sipsnail, level: 20-21, weight: 15}
      - {species: flickeft, level: 15}
      - {species: axolava, level: 21-23}
      - {species: wishkit, level: 20-22}
      - {species: hotpot-scrimp, level: 20-21}
    trainers: [ember-jo, anselm, vitra]
    finds: [charcoal, super-potion]
    ways:
      - emberwell
      - {to: glassworks, item: glassworks-key, closed: "The door is locked. Vitra, on the steps, has the key."}
  Glassworks:
    kind: route
    description: It closed years ago, but nobody told the jars.
    position: {x: 7, y: 2}
    wild:
      - {species: jarkin, level: 21-23, weight: 30}
      - {species: inkit, level: 18}
    trainers: [cullet, the-last-jar]
    finds: [thunder-stone, ice-stone]
  Emberwell:
    kind: town
    description: The forges are fed by the mountain. So are the baths, the bakery and most of the arguments.
    position: {x: 8, y: 1}
    backdrop: backdrops/emberwell.svg
    shop: [great-ball, super-potion, hyper-potion, full-heal, revive, thunder-stone, ice-stone, flamethrower-scroll]
    gym: hesper
    ways:
      - {to: kelp-strait, item: ferry-ticket, closed: "No ticket, no ferry. Hesper gives one with her badge."}
      - {to: clock-downs, badge: Anvil Badge, closed: The causeway gate is at the forge for mending. Ask Hesper.}

  Kelp Strait:
    kind: route
    description: The sea way to Rimeholm. The ferry goes round the kelp, and some of the kelp goes round the ferry.
    position: {x: 7, y: 0}
    wild:
      - {species: bellbuoy, level: 28-30, weight: 15}
      - {species: anchorite, level: 28-29}
      - {species: lugwyrm, level: 21}
      - {species: kelpent, level: 28-30, weight: 5}
      - {species: frost-hermitin, level: 22, weight: 5}
      - {species: oldsole, level: 28-30, weight: 20, if: {has: driftwood-rod}}
    trainers: [isbister, coral, old-toll]
    finds: [mystic-water, {item: ultra-ball, count: 2}]
    ways: rimeholm
  Clock Downs:
    kind: route
    description: The land way to Rimeholm, white with dandelion clocks. No two agree.
    position: {x: 6, y: 1}
    wild:
      - {species: clobster, level: 29-31, weight: 15}
      - {species: stagallant, level: 29-31}
      - {species: joltalope, level: 29-31}
      - {species: dandemane, level: 29-31, weight: 5}
    trainers: [tock, dame-ida]
    finds: [giga-drain-scroll, sitrus-berry]
    ways: rimeholm
  Rimeholm:
    kind: town
    description: The houses are built of ice, and the people have strong views on candles. Mind your lantern.
    position: {x: 5, y: 0}
    on_arriving: [{play: wrens-second-theory}]
    shop: [great-ball, ultra-ball, hyper-potion, full-heal, revive, lum-berry, sitrus-berry]
    gym: sunniva
    ways: {to: aurora-shelf, badge: Veil Badge, closed: A curtain of light hangs across the road. It is Sunniva's.}

  Aurora Shelf:
    kind: route
    description: Green light above, blue ice below, and a row of bobble hats watching from the water.
    position: {x: 4, y: 1}
    weather: hail
    wild:
      - {species: floepup, level: 23}
      - {species: tuskicle, level: 34-36, weight: 15}
      - {species: magpirate, level: 34-36}
      - {species: frost-anchorite, level: 34-36}
    trainers: [nansa, wren-3]
    finds: [leftovers, hyper-potion]
    ways: {to: tea-terraces, trainer: wren-3, closed: Wren has been waiting here for an hour and cannot feel either foot.}
  Tea Terraces:
    kind: route
    description: Green steps, soft steam. You notice that you have started to stroll.
    position: {x: 3, y: 0}
    weather: misty-terrain
    wild:
      - {species: smugglynx, level: 36-38, weight: 15}
      - {species: prophetea, level: 36-38}
      - {species: dormayor, level: 36-38}
    trainers: [pekoe, dash]
    finds: [u-turn-scroll, revive]
    ways: steepwell
  Steepwell:
    kind: town
    description: The town clock has only an hour hand, and is thought to be rather pushy.
    position: {x: 2, y: 1}
    shop: [ultra-ball, hyper-potion, full-heal, revive, max-ether, expert-belt, focus-sash]
    gym: perpetua
    ways: {to: lantern-stair, badge: Hourglass Badge, closed: The stair is for those with six badges. Perpetua has the last.}

  Lantern Stair:
    kind: route
    description: Every carrier of the flame has cut a name into these steps. There is a clear space near the top.
    position: {x: 1, y: 1}
    wild:
      - {species: pharowl, level: 41-43}
      - {species: mothlamp, level: 41-43}
      - {species: kelpent, level: 35, weight: 5}
    trainers: [aldous, wren-4]
    finds: [full-restore]
    ways: {to: lantern-point, trainer: wren-4, closed: Wren is sitting on the top step. One last time.}
  Lantern Point:
    kind: town
    description: The great lamp is dark, and all the isles are looking this way.
    position: {x: 0, y: 0}
    backdrop: backdrops/lantern-point.svg
    on_arriving: [{play: the-top-of-the-stair}]
    shop: [ultra-ball, hyper-potion, full-restore, full-heal, revive, champions-pearl, ladys-favour, amber-sugar]
    trainers: [ysolde]
