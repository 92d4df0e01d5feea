places:
  Wickstead:
    kind: town
    description: Six cottages, one jetty, and more lamps than people.
    position: {x: 0, y: 0}
    shop: [poke-ball, potion]
    ways: tide-path
  Tide Path:
    kind: route
    description: A sandy track that the sea borrows twice a day.
    position: {x: 1, y: 0}
    wild:
      - {species: glimgrub, level: 3-5, weight: 20}
      - {species: fizzbun, level: 4-5}
      - {species: pebbit, level: 4-5}
    trainers: [wren, odo]
    finds: [potion, {item: poke-ball, count: 2}]
    ways: {to: gullhaven, trainer: wren, closed: Wren stands in the way and will not budge.}
  Gullhaven:
    kind: town
    description: Every roof has a gull on it, and every gull an opinion.
    position: {x: 2, y: 0}
    shop: [poke-ball, potion, antidote, paralyze-heal]
    gym: tamsin
