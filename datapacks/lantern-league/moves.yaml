# What the moves of the Lantern Isles gain in League. Their type, power and accuracy stay as they are.
moves:
  # For the young.
  Glimmer: {pp: 30}
  Mud Pie: {pp: 25, flags: [bullet], effects: [{chance: 10, stages: {accuracy: -1}}]}
  Nibble: {pp: 35, flags: [contact, bite]}
  Scuffle: {pp: 30, flags: [contact]}
  Shiver: {pp: 30, category: special, effects: [{chance: 20, stages: {attack: -1}}]}
  Spore Puff: {pp: 30, category: special, effects: [{chance: 30, inflict: poison}]}

  # For the half-grown.
  Barge: {pp: 25, flags: [contact], effects: [{chance: 10, inflict: flinch}]}
  Burr Volley: {pp: 20, category: physical, flags: [bullet], effects: [{chance: 20, stages: {speed: -1}}]}
  Cinder Toss: {pp: 20, effects: [{chance: 10, inflict: burn}]}
  Dusk Nip: {pp: 25, category: physical, flags: [contact, bite]}
  Pebble Hail: {pp: 20, effects: [{chance: 10, inflict: flinch}]}
  Pincer Nip: {pp: 20, flags: [contact], critical: 1}
  Sea Breeze: {pp: 20, effects: [{chance: 20, user: {stages: {speed: 1}}}]}
  Sea Spray: {pp: 20, effects: [{chance: 10, stages: {accuracy: -1}}]}
  Sleet: {pp: 20, effects: [{chance: 30, stages: {speed: -1}}]}
  Static Hop: {pp: 15, flags: [contact]}
  Sunbeam: {pp: 20, hooks: [{when: attacking, if: {during: sun}, multiply: {power: 1.5}}]}

  # Each final form's own.
  Bellows Blast: {pp: 15, effects: [{chance: 30, user: {stages: {attack: 1}}}]}
  Casting Vote: {pp: 15, flags: [contact], hooks: [{when: attacking, if: {was_hurt: true}, multiply: {power: 1.5}}]}
  Dazzle Dust: {pp: 15, effects: [{chance: 20, inflict: confusion}]}
  Toadstool Ring: {pp: 15, category: special, effects: [{chance: 30, inflict: poison}]}
  Forked Antler: {pp: 15, flags: [contact], effects: [{chance: 20, inflict: paralysis}]}
  Full Sail: {pp: 15, flags: [contact], hooks: [{when: attacking, if: {during: rain}, multiply: {power: 1.3}}]}
  Harbour Light: {pp: 10, drain: 1/4}
  Hot Spring: {pp: 15, flags: [thaws-user, thaws-target], effects: [{chance: 30, inflict: burn}]}
  Inside Out: {pp: 15, category: special, effects: [{chance: 20, stages: {special_defense: -1}}]}
  Shipwreck: {pp: 10, flags: [contact], effects: [{chance: 30, stages: {defense: -1}}]}
  Sweeping Gaze: {pp: 15, never_misses: true}
  Topiary Twirl: {pp: 15, category: physical, flags: [contact], effects: [{chance: 30, user: {stages: {defense: 1}}}]}
  Waystone: {pp: 15, effects: [{chance: 30, stages: {speed: -1}}]}

  # For the full-grown: harder, and less sure.
  Blackout: {pp: 10, category: physical, effects: [{chance: 20, stages: {accuracy: -1}}]}
  Bog Breath: {pp: 10, category: special, effects: [{chance: 20, inflict: toxic}]}
  Bonfire: {pp: 10, effects: [{chance: 20, inflict: burn}]}
  Cliff Fall: {pp: 10, effects: [{chance: 20, inflict: flinch}]}
  Cold Snap: {pp: 10, effects: [{chance: 10, inflict: freeze}]}
  Daybreak: {pp: 10, effects: [{chance: 20, user: {stages: {special_attack: 1}}}]}
  Haunting: {pp: 10, category: special, effects: [{chance: 30, stages: {special_attack: -1}}]}
  Haymaker: {pp: 10, flags: [contact, punch], critical: 1}
  Sinkhole: {pp: 10, effects: [{chance: 30, stages: {speed: -1}}]}
  Spring Tide: {pp: 10, effects: [{chance: 20, stages: {special_defense: -1}}]}
  Squall: {pp: 10, effects: [{chance: 10, inflict: confusion}]}
  Stampede: {pp: 15, flags: [contact, stomping], effects: [{chance: 10, inflict: flinch}]}
  Storm Call: {pp: 10, effects: [{chance: 20, start: rain}]}
  Swarm Dive: {pp: 10, flags: [contact]}
  Thicket Crash: {pp: 10, category: physical, flags: [contact], critical: 1}
