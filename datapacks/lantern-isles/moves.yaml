moves:
  # For the young.
  Glimmer: {type: light, power: 40}
  Mud Pie: {type: ground, power: 45}
  Nibble: {type: bug, power: 35}
  Scuffle: {type: fighting, power: 45}
  Shiver: {type: ghost, power: 35}
  Spore Puff: {type: poison, power: 35}

  # For the half-grown.
  Barge: {type: normal, power: 60}
  Burr Volley: {type: grass, power: 60}
  Cinder Toss: {type: fire, power: 60}
  Dusk Nip: {type: dark, power: 55}
  Pebble Hail: {type: rock, power: 60, accuracy: 95}
  Pincer Nip: {type: bug, power: 60}
  Sea Breeze: {type: flying, power: 60}
  Sea Spray: {type: water, power: 60}
  Sleet: {type: ice, power: 55}
  Static Hop: {type: electric, power: 55, priority: 1}
  Sunbeam: {type: light, power: 60}

  # Each final form's own.
  Bellows Blast: {type: fire, power: 75}
  Casting Vote: {type: normal, power: 80, priority: -1}
  Dazzle Dust: {type: light, power: 70}
  Toadstool Ring: {type: poison, power: 75}
  Forked Antler: {type: electric, power: 75}
  Full Sail: {type: flying, power: 70}
  Harbour Light: {type: light, power: 75}
  Hot Spring: {type: fire, power: 75}
  Inside Out: {type: ghost, power: 75}
  Shipwreck: {type: rock, power: 80, accuracy: 90}
  Sweeping Gaze: {type: light, power: 75}
  Topiary Twirl: {type: grass, power: 75}
  Waystone: {type: ground, power: 75}

  # For the full-grown: harder, and less sure.
  Blackout: {type: dark, power: 85, accuracy: 90}
  Bog Breath: {type: poison, power: 90, accuracy: 90}
  Bonfire: {type: fire, power: 90, accuracy: 90}
  Cliff Fall: {type: rock, power: 90, accuracy: 85}
  Cold Snap: {type: ice, power: 80, accuracy: 90}
  Daybreak: {type: light, power: 90, accuracy: 90}
  Haunting: {type: ghost, power: 90, accuracy: 90}
  Haymaker: {type: fighting, power: 85, accuracy: 85}
  Sinkhole: {type: ground, power: 80, accuracy: 90}
  Spring Tide: {type: water, power: 90, accuracy: 90}
  Squall: {type: flying, power: 85, accuracy: 90}
  Stampede: {type: normal, power: 85, accuracy: 95}
  Storm Call: {type: electric, power: 90, accuracy: 90}
  Swarm Dive: {type: bug, power: 85, accuracy: 95}
  Thicket Crash: {type: grass, power: 90, accuracy: 90}
