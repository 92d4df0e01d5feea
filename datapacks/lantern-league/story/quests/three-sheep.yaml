# A counter. Each sheep adds to it once, and the hint prints it.
people:
  Hob:
    at: bramble-lane
    description: A shepherd with his hair on end
    scene:
      - if: sheep-home
        then: ["All present. I've earthed them.", {stop: true}]
      - if: {counter: {name: sheep, at_least: 3}}
        then:
          - That's the lot! They came home in one lump. Here, I combed this out of Doris.
          - give: magnet
          - set: sheep-home
          - add: kindness
        else:
          - The Fizzbun have charged up my sheep. Three blew away, and they'll be stuck to things.
          - Try Tide Path, Gullhaven and Murkmere. Just peel them off; they know the way home.
          - set: seeking-sheep

  Doris:
    at: tide-path
    action: Peel a sheep off the signpost
    if: {flag: seeking-sheep, not: doris-found}
    scene: ["She comes away with a crack, and sets off home with most of the sign.", {set: doris-found}, {add: sheep}]
  Enid:
    at: gullhaven
    action: Peel a sheep off the weathervane
    if: {flag: seeking-sheep, not: enid-found}
    scene: [She has been pointing north-west for two days. Nobody had noticed., {set: enid-found}, {add: sheep}]
  Big Susan:
    at: murkmere
    action: Peel a sheep off the inn
    if: {flag: seeking-sheep, not: susan-found}
    scene: [The guests are sorry to see her go. They had been counting her., {set: susan-found}, {add: sheep}]

quests:
  Three Sheep:
    if: {flag: seeking-sheep, counter: {name: sheep, at_most: 2}, visited: bramble-lane}
    hint: "They blew to Tide Path, Gullhaven and Murkmere. Found: {#sheep}."
  All Three Sheep:
    if: {counter: {name: sheep, at_least: 3}, not: sheep-home, visited: bramble-lane}
    hint: Tell Hob, in Bramble Lane.
