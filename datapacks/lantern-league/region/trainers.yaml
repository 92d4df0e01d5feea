# Those who wait along the road, in its order. What they say is mostly advice about the next leader.
trainers:
  # Tide Path
  Odo:
    title: Beachcomber
    team: [{species: limpip, level: 2}, {species: glimgrub, level: 4}]
    before: Anything that the tide leaves is mine. Did the tide leave you?
    after: Finders, weepers. Wear a wild one down before you throw a ball; they come quieter.

  # Bramble Lane
  Posy:
    title: Berry Picker
    team: [{species: fizzbun, level: 6}, {species: wishkit, level: 6}]
    before: Going to Gullhaven? My Fizzbun loves it there. Everything is so wet and conductive.
    after: There are more Fizzbun in the hedge. Follow the sheep with the big hair.
  Barnaby:
    title: Puddle Jumper
    team: [{species: pufflet, level: 7}, {species: sporepole, level: 7, ability: dry-skin}]
    before: Splash my Sporepole all you like. Some of them just drink it.
    after: Tamsin's rain lasts only so long. Mum says the same about me.

  # Glimmer Wood
  Linnet:
    title: Night Owl
    team: [{species: hootwick, level: 11}, {species: glimgrub, level: 11}]
    before: Osric sang to my Hootwick for an hour. It didn't even blink.
    after: Ghosts hate a bright light, too. He pretends that it is a headache.
  Fenwick:
    title: Lamplighter
    team: [{species: glimgrub, level: 11}, {species: flickeft, level: 12}]
    before: I light the lamps in a wood that glows. It is a very secure job.
    after: Give your friends a Chesto Berry to hold. One bite, and they are up.

  # Smugglers' Cove
  Nobody:
    title: Honest Trader
    team: [{species: inkit, level: 13}]
    prize: 240
    before: You never saw me, and this isn't my creature.
    after: Dark types have no dreams worth eating. Not that I would know.
    partner:
      name: Nobody Else
      team: [{species: filchick, level: 12}]
      prize: 240
      before: He's here on his own. So send out two of yours, and tell each which of us to hit.
      after: We were never beaten, and this isn't our money.
  Marl:
    title: Lookout
    team: [{species: scrimp, level: 14}, {species: hermitin, level: 14}]
    before: Somebody is coming! Oh, it is you. You are who is coming.
    after: If one of yours starts yawning, switch it out before it drops off.

  # Peat Moor
  Moss:
    title: Peat Cutter
    team: [{species: peatle, level: 17}, {species: drizzlip, level: 16}, {species: sporepole, level: 16}]
    before: This bog has kept a cheese fresh for two thousand years. Let us see how you keep.
    after: It wasn't good cheese to begin with.

  # Old Quarry
  Gritta:
    title: Sweeper
    team: [{species: limpip, level: 19}, {species: hermitin, level: 19}]
    before: I sweep Brannoch's gym. Spikes, every day. Do you know what they do to a broom?
    after: Rapid Spin clears the lot. Any Limpip or Hermitin can show you.
  Tuck:
    title: Stonebreaker
    team: [{species: pebbit, level: 19}, {species: scrimp, level: 20}]
    before: I used to have a hammer. Then I met this shrimp.
    after: "Fists, water or roots: stone minds all three. And switch less once the spikes are down."

  # Cinder Steps
  Ember Jo:
    title: Stoker
    team: [{species: flickeft, level: 23}, {species: hotpot-scrimp, level: 23}, {species: axolava, level: 23}]
    before: Hesper's lot get stronger every turn that you leave them be. I just get warmer.
    after: Burn them, charm them or put them to sleep. Only do it early.
  Anselm:
    title: Hermit
    team: [{species: sipsnail, level: 24}, {species: hermitin, level: 23}, {species: nodkin, level: 23}]
    before: My Sipsnail has never noticed anybody flexing. It is a great spiritual gift.
    after: Unaware, they call it. I have been working towards it for years.
  Vitra:
    title: Glassblower
    team: [{species: jarkin, level: 24}, {species: mothlamp, level: 24}]
    reward: glassworks-key
    before: Careful! Everything that I own is breakable, including my pride.
    after: There it goes. Take the key to the old works; the jars could do with company.

  # Glassworks
  Cullet:
    title: Night Watchman
    team: [{species: flurrijar, level: 25}, {species: leydjinn, level: 25}]
    before: A Jarkin becomes whatever you put in it. I tried a cold stone and a loud one.
    after: My gran just carried hers about and loved it. She got jam.

  # Kelp Strait
  Isbister:
    title: Ferryman
    team: [{species: skipuffin, level: 30}, {species: bellbuoy, level: 30}]
    before: Tickets, please. And a battle; it is included in the fare.
    after: Steel hardly feels the cold. There is plenty bobbing about out here.
  Coral:
    title: Diver
    team: [{species: skerrapin, level: 30}, {species: kelpent, level: 31}]
    before: I brought up an armful of kelp, and one piece followed me home.
    after: "Keep dragons away from Rimeholm. Ice and fairies: it is all that they dread."

  # Clock Downs
  Tock:
    title: Timekeepers
    team: [{species: dandemane, level: 32}]
    prize: 540
    before: By this dandelion it is four. By that one it is time that you lost.
    after: Sunniva's veil needs hail. Bring your own weather, and she has nothing to hang it on.
    partner:
      name: Tick
      team: [{species: joltalope, level: 32}]
      prize: 540
      before: I usually go first. We had it changed, to see who would notice.
      after: Is that the time? No. None of them is.
  Dame Ida:
    title: Knight Errant
    team: [{species: stagallant, level: 33, item: ladys-favour}, {species: clobster, level: 32}]
    reward: ladys-favour
    before: Hold! Are you in distress? Would you mind being, briefly?
    after: Well struck! One Brick Break, and any screen comes down. Take my favour; a Stagallant who wears it outdoes itself.

  # Aurora Shelf
  Nansa:
    title: Explorer
    team: [{species: frost-anchorite, level: 35}, {species: tuskicle, level: 35}, {species: pharowl, level: 35}]
    before: I have discovered this place eleven times. The locals are very good about it.
    after: I shall name this defeat after you.

  # Tea Terraces
  Pekoe:
    title: Tea Taster
    team: [{species: prophetea, level: 37}, {species: croakcap, level: 37}, {species: umbrelly, level: 37}]
    before: Hm. Bold, a little smoky, with a weak finish. That is you, not the tea.
    after: Taunt Perpetua's teapot, and it can't build her room. Dark types are rude enough.
  Dash:
    title: Courier
    team: [{species: joltalope, level: 38}, {species: smugglynx, level: 38}]
    doubles: true
    before: Fastest team on the isles! And in Steepwell, where they fight two at a time, we went third and fourth!
    after: Moves that always strike first still do, in there. Or Protect, and count to five.

  # Lantern Stair
  Aldous:
    title: Old Champion
    team: [{species: axolava, level: 43}, {species: stagallant, level: 43}, {species: beaconwhal, level: 43}]
    before: I carried the flame in the year of the great wind. Arrived with a warm stick.
    after: Save something fast for her dragon. It dances, and then it is too late.
