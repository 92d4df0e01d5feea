campaign:
  start: wickstead
  final: tamsin
  bag: {poke-ball: 5, potion: 3}
  story:
    banner: THE LANTERN LEAGUE
