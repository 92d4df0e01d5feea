# Those who have no quest, in the order of the road. A test on `beaten` keeps what they say in step with the plot.
people:
  Nan Tallow:
    at: wickstead
    sprite: portraits/nan-tallow.svg
    description: Keeper of the stove
    scene:
      - if: {beaten: hesper}
        say: Well, of course I knew. It wipes its feet. I call it a new flame so that it won't feel like a nuisance.
        else: ["Every autumn I come down, and there's a new flame in the stove. I don't even lay it. It's a good stove."]

  Captain Orrin:
    at: gullhaven
    sprite: portraits/captain-orrin.svg
    description: The harbour master
    scene:
      - if: {not: {beaten: ysolde}}
        then: ["The lamp goes out, we mend nets. We have very good nets. I'd like to get one wet.", {stop: true}]
      - if: struck-match
        say: Nine miles. We're eating a lot of limpet. I heard why, and I'm still cross, and I'd have done the same.
        else: ["Full holds, every boat. I dip my lamp to it on the way in. I'd swear that it dips back."]

  Miss Avery:
    at: glimmer-wood
    description: A moth watcher
    scene:
      - I saw who made the footprints! Or I would have, but it was behind a very bright light.
      - if: {not: avery-gave}
        then: [Take these. They got me through the night., {give: {item: awakening, count: 2}}, {set: avery-gave}]

  # A shop of one's own.
  Somebody:
    at: smugglers-cove
    description: Not selling anything
    scene:
      - These all fell off a boat. The boat is fine.
      - shop: [great-ball, chesto-berry, sitrus-berry, super-potion]

  Town Whisperer:
    at: murkmere
    scene: ["Oyez. It is about four o'clock, and all's well enough. No need to get up."]

  # A trade. The flag comes after it, since declining ends the scene.
  Wakeful Ned:
    at: murkmere
    description: Wants a Nodkin
    scene:
      - if: ned-traded
        then: [{tell: "Ned and the Nodkin are asleep in the same hat."}, {stop: true}]
      - I'm the only one here who can't sleep. A Nodkin might show me how. You could have my Jarkin.
      - trade: {give: nodkin, get: {species: jarkin, level: 16, name: Pickle}}
        failed: ["They live on Tide Path. Bring it in your party, any time. I'll be up."]
      - set: ned-traded
      - Be good to Pickle. It is still deciding what it's for.

  Plank Warden:
    at: peat-moor
    scene: ["Eleven burnt footprints on my plank, every year. It always stops halfway, as if somebody might come."]

  Edda:
    at: old-quarry
    description: A mason
    scene: ["My people built the lamp room. One door, one window, no chair. Nobody asked for a chair."]

  # A move tutor. The fee comes after the lesson, so that declining is free.
  Besom:
    at: cairnfoot
    description: Teaches Rapid Spin
    scene:
      - Anybody can learn Rapid Spin. You put your arms out, and think about spikes. It's $300, for the dizziness.
      - if: {money: 300}
        then: [{teach: {move: rapid-spin, anyone: true}}, {take: {money: 300}}]

  Cobbler Welt:
    at: cairnfoot
    scene: ["Why the thick boots? No reason. Lovely man, Brannoch. Drops things."]

  Egg Seller:
    at: cinder-steps
    scene: ["Raw at the bottom, hard at the top, and just right about here. One each. You look done in.", {heal: true}]

  Order Book:
    at: glassworks
    action: Read the order book
    scene: ["The first page says: \"One great lamp. No wick needed. Latch on the outside.\" A later hand adds: \"Sorry.\""]

  Baker Crumb:
    at: emberwell
    scene:
      - if: crumb-gave
        then: ["It's the mountain's oven. I only do the apologising.", {stop: true}]
      - Each year something warm sleeps one night on my step, and I leave it a bun. You have this year's.
      - give: lava-cookie
      - set: crumb-gave

  Ships Cook:
    name: Ship's Cook
    at: kelp-strait
    scene: ["Kelp soup, kelp pie or kelp. If it moves, it's not the kelp, and I'd like it back.", {heal: true}]

  Clock Winder:
    at: clock-downs
    scene: ["I go round every morning and stick the seeds back on. You're the first to ask. You didn't? Oh."]

  Alderman Frore:
    at: rimeholm
    scene: ["I have nothing against flames. I merely had a two-storey house, and then a birthday."]

  Purl:
    at: aurora-shelf
    description: A knitter
    scene: ["The hail never stops, and only ice types like it. I do the Floepup a hat each. They think that they grow them."]

  Aunt Vinegar:
    at: steepwell
    description: Teaches Taunt
    scene:
      - My sister can't build her room if you put her off. I've been doing it since we were four. No charge.
      - teach: {move: taunt, anyone: true}

  Aldous:
    at: lantern-stair
    description: Has moved up, to make room
    if: {beaten: aldous}
    scene:
      - if: sat-with-aldous
        then: ["Up you go. It knows the way, if you don't.", {stop: true}]
      - ask: Nobody ever asks about the warm stick. Have you a minute?
        answers:
          Sit down:
            - The wind took the lantern clean off its pole. I thought that I'd killed it. I walked on, and cried.
            - It was behind me the whole way, running. At the top it hopped on the stick, so that I'd not look bad.
            - And I shut the door on it. Forty years, and you're the first that I've told. Thank you.
            - set: sat-with-aldous
            - add: kindness
          Not now: ["No, no. You've a lamp to light."]
