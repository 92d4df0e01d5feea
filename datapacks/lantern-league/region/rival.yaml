# Wren always has the starter that beats the player's.
x-wren: &wren {name: Wren, title: Rival, sprite: portraits/wren.svg}

trainers:
  Wren 1:
    <<: *wren
    team:
      - {species: sootlamb, level: 3, if_starter: burrkin, moves: [tackle, leer]}
      - {species: dribblet, level: 3, if_starter: sootlamb, moves: [tackle, tail-whip]}
      - {species: burrkin, level: 3, if_starter: dribblet, moves: [tackle, growl]}
    reward: {item: poke-ball, count: 2}
    before: They gave YOU the lantern? I've brought a spare, for when you drop it. I picked my partner after you, and on purpose.
    after: That was the plan. Most of the plan. Here, catch some friends; one creature can't beat everything, as I shall prove.
    on_beaten: [{play: wrens-theory}]
  Wren 2:
    <<: *wren
    team:
      - {species: filchick, level: 17}
      - {species: fizzbun, level: 16}
      - {species: kindlewe, level: 19, if_starter: burrkin}
      - {species: narwick, level: 19, if_starter: sootlamb}
      - {species: thistlehog, level: 19, if_starter: dribblet}
    reward: eviolite
    before: I beat Osric first, you know. I'm told that I was magnificent. I slept through it.
    after: My spare lantern fell in the bog. I don't want to talk about it.
    on_beaten: [{play: wrens-suspect}]
  Wren 3:
    <<: *wren
    bot: search
    budget: 100
    team:
      - {species: magpirate, level: 35}
      - {species: joltalope, level: 35}
      - {species: kelpent, level: 35}
      - {species: furnaram, level: 37, if_starter: burrkin}
      - {species: beaconwhal, level: 37, if_starter: sootlamb}
      - {species: hedgemony, level: 37, if_starter: dribblet}
    reward: shell-bell
    before: I've stopped copying your team and started thinking about mine. It's horrible. I think all the time now.
    after: Closer. Your flame's guttering, by the way. Stand behind me until the wind drops. Don't make it a thing.
    on_beaten: [{play: the-door-left-open}]
  Wren 4:
    <<: *wren
    bot: search
    budget: 100
    team:
      - {species: magpirate, level: 42}
      - {species: joltalope, level: 42}
      - {species: jamboree, level: 42}
      - {species: galeviathan, level: 42}
      - {species: furnaram, level: 44, if_starter: burrkin}
      - {species: beaconwhal, level: 44, if_starter: sootlamb}
      - {species: hedgemony, level: 44, if_starter: dribblet}
    reward: life-orb
    before: I don't want the lantern any more. I only want to know. Everything you've got, please.
    after: So now I know. Go and light it. I'll be the one at the bottom, telling everybody that I trained you.
    last_creature: Don't you dare go easy. I'd know.
    on_beaten: [{play: wrens-sums}]
