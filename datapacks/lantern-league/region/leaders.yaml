# Each leader has one plan. The trainers on the way there hint at it, and an answer lives in the grass nearby.
x-leader: &leader {title: Leader, bot: search, budget: 100}

trainers:
  Tamsin: # Rain
    <<: *leader
    sprite: portraits/tamsin.svg
    team:
      - {species: pufflet, level: 8, ability: drizzle, moves: [bubble, peck]}
      - {species: limpip, level: 8, ability: swift-swim, moves: [bubble, tackle]}
      - {species: drizzlip, level: 10, ability: rain-dish, moves: [water-gun, rain-dance]}
    badge: Rain Badge
    prize: 1000
    reward: water-pulse-scroll
    before: Lovely day! I'll soon fix that. In the rain my water hits half again as hard, and even my Limpip gets a move on.
    after: Weather runs out, and you didn't. Murkmere is next, by the wood or by the cove. Take something that stays awake.
    last_creature: Brightening up, is it? We'll see about that.
    on_beaten: [{play: tamsin-looks-inside}]

  Osric: # Sleep
    <<: *leader
    sprite: portraits/osric.svg
    team:
      - {species: sporepole, level: 15, moves: [spore, mega-drain]}
      - {species: nodkin, level: 15, moves: [yawn, rest, snore, headbutt]}
      - {species: hootwick, level: 15, moves: [hypnosis, gust]}
      - {species: wishkit, level: 15, moves: [sing, fairy-wind]}
      - {species: umbrelly, level: 17, moves: [hypnosis, hex, dream-eater], item: oran-berry}
    badge: Dream Badge
    prize: 1600
    reward: will-o-wisp-scroll
    before: You look tired. All that walking. Close your eyes a moment; Hex hurts twice as much that way, but you won't know.
    after: Wide awake, the lot of you. How exhausting. Brannoch is over the moor. Watch where you put your feet.
    last_creature: Oh dear. I may have to sit up.
    on_beaten: [{play: one-dream-too-many}]

  Brannoch: # Hazards
    <<: *leader
    sprite: portraits/brannoch.svg
    team:
      - {species: peatle, level: 21, iv: 31, moves: [spikes, stealth-rock]}
      - {species: hermitin, level: 21, iv: 31, ability: sturdy, moves: [stealth-rock, metal-claw, aqua-jet, rock-tomb], item: eviolite}
      - {species: thistlehog, level: 21, iv: 31, ability: rough-skin, moves: [spikes, burr-volley, roar, leech-seed]}
      - {species: pebbit, level: 20, iv: 31, moves: [rock-tomb, stealth-rock, bulldoze]}
      - {species: filchick, level: 20, iv: 31, moves: [whirlwind, wing-attack, bite]}
      - {species: cairnherd, level: 23, iv: 31, ability: sand-stream, moves: [roar, waystone, rock-tomb, stealth-rock], item: sitrus-berry}
    badge: Flint Badge
    prize: 2200
    reward: rock-slide-scroll
    before: I don't fight you, I fight your floor. Every friend that you send in pays the toll, and I'll see that they all visit.
    after: Swept clean. Up the steps with you. And if Hesper stops to flex, don't stand there admiring it.
    last_creature: Down to bedrock. Good. That's where I live.
    on_beaten: [{play: brannochs-doorstep}]

  Hesper: # Setting up
    <<: *leader
    sprite: portraits/hesper.svg
    team:
      - {species: kindlewe, level: 26, iv: 31, moves: [flame-charge, bulk-up, double-kick, baton-pass]}
      - {species: clobster, level: 24, iv: 31, moves: [power-up-punch, mach-punch, bulk-up, aqua-jet]}
      - {species: stagallant, level: 24, iv: 31, moves: [swords-dance, smart-strike, bug-bite, bulldoze]}
      - {species: sipsnail, level: 24, iv: 31, moves: [calm-mind, psybeam]}
      - {species: mothlamp, level: 24, iv: 31, moves: [quiver-dance, struggle-bug]}
      - {species: furnaram, level: 28, iv: 31, moves: [bulk-up, flame-charge, drain-punch, rock-tomb], item: sitrus-berry}
    badge: Anvil Badge
    prize: 2800
    reward: [brick-break-scroll, ferry-ticket]
    before: Heat, fold, hammer, and heat again. Give me two quiet turns, and I'll need only one for each of yours.
    after: You struck before the iron was hot! Take this scroll to Rimeholm. It breaks walls, even those made of light.
    last_creature: Last iron in the fire, and it's had longest to heat!
    on_beaten: [{play: the-flame-steps-out}]

  Sunniva: # Hail and screens
    <<: *leader
    sprite: portraits/sunniva.svg
    team:
      - {species: flurrijar, level: 35, iv: 31, ability: snow-warning, moves: [aurora-veil, freeze-dry, draining-kiss, hail], item: light-clay}
      - {species: bellbuoy, level: 34, iv: 31, ability: levitate, moves: [reflect, light-screen, shock-wave, mirror-shot]}
      - {species: mothlamp, level: 34, iv: 31, moves: [dazzle-dust, air-slash, light-screen, icy-wind]}
      - {species: sipsnail, level: 34, iv: 31, moves: [reflect, psybeam]}
      - {species: floepup, level: 34, iv: 31, moves: [hail, aurora-beam, aqua-jet]}
      - {species: tuskicle, level: 36, iv: 31, ability: ice-body, moves: [icicle-crash, brine, bulldoze, aurora-veil], item: leftovers}
    items: hyper-potion
    badge: Veil Badge
    prize: 3400
    reward: ice-beam-scroll
    before: First the hail, and then the veil. Behind it your best blow is half a blow. You may break it, or you may shiver and wait.
    after: Oh! A draught. Go on to Steepwell, then, and don't hurry. I mean that as tactics.
    last_creature: Is somebody holding a door open? I feel almost warm.
    on_beaten: [{play: ten-paces}]

  Perpetua: # Trick Room, two a side
    <<: *leader
    sprite: portraits/perpetua.svg
    doubles: true
    team:
      - {species: prophetea, level: 41, iv: 31, moves: [trick-room, psychic, giga-drain, scald], item: amber-sugar}
      - {species: dormayor, level: 39, iv: 31, moves: [body-slam, crunch, brick-break, yawn]}
      - {species: jamboree, level: 39, iv: 31, moves: [trick-room, dazzling-gleam, mystical-fire, soft-boiled]}
      - {species: cairnherd, level: 39, iv: 31, moves: [rock-slide, waystone, gyro-ball]}
      - {species: croakcap, level: 39, iv: 31, moves: [giga-drain, sludge-bomb, trick-room]}
      - {species: anchorite, level: 41, iv: 31, moves: [anchor-shot, razor-shell, body-press, trick-room], item: metal-coat}
    items: hyper-potion
    badge: Hourglass Badge
    prize: 4000
    reward: [psychic-scroll, amber-sugar]
    before: Sit down, dear; it is tea for two. In my room the slowest goes first, for five turns at a time. I have not been late since I built it.
    after: There, you can wait when you have to. Ysolde has learned from all six of us, you know. Have a biscuit for the stairs.
    last_creature: The bottom of the pot, dear. That's where it's strongest.
    on_beaten: [{play: what-it-burns}]

  Ysolde: # A little of every lesson
    <<: *leader
    sprite: portraits/ysolde.svg
    title: Champion
    team:
      - {species: skerrapin, level: 46, iv: 31, moves: [stealth-rock, razor-shell, rock-slide, rain-dance]}
      - {species: leydjinn, level: 43, iv: 31, moves: [thunderbolt, psychic, volt-switch]}
      - {species: dandemane, level: 43, iv: 31, moves: [sleep-powder, moonblast, energy-ball]}
      - {species: galeviathan, level: 44, iv: 31, moves: [dragon-dance, dragon-claw, aqua-tail, ice-fang]}
      - {species: furnaram, level: 43, iv: 31, moves: [flame-charge, drain-punch]}
      - {species: pharowl, level: 46, iv: 31, ability: magic-guard, moves: [calm-mind, daybreak, air-slash], item: life-orb}
    prize: 10000
    before: You kept it alight through rain, fog, grit, fire, frost and tea. I carried it once myself. Show me what the road taught you.
    after: That is all that I know, and you had an answer to it. Go up. The matches are on the left. Nobody has ever used them.
    last_creature: I said that I'd stop anybody who wasn't sure. Be sure.
    on_challenge: [{play: ysoldes-key}]
