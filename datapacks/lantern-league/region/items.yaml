items:
  Ferry Ticket: {use: key, description: Good for any crossing of Kelp Strait. Somebody has nibbled it.}
  Glassworks Key: {use: key, description: It is made of glass. Turn it gently.}

  # Each teaches its move as often as you like.
  Water Pulse Scroll: {use: {kind: machine, move: water-pulse}}
  Will-O-Wisp Scroll: {use: {kind: machine, move: will-o-wisp}}
  Rock Slide Scroll: {use: {kind: machine, move: rock-slide}}
  Brick Break Scroll: {use: {kind: machine, move: brick-break}}
  Ice Beam Scroll: {use: {kind: machine, move: ice-beam}}
  Psychic Scroll: {use: {kind: machine, move: psychic}}
  Giga Drain Scroll: {use: {kind: machine, move: giga-drain}}
  U-turn Scroll: {use: {kind: machine, move: u-turn}}
  Thunder Wave Scroll: {price: 1500, use: {kind: machine, move: thunder-wave}}
  Protect Scroll: {price: 1500, use: {kind: machine, move: protect}}
  Flamethrower Scroll: {price: 5000, use: {kind: machine, move: flamethrower}}

  # Mega Stones
  Champions Pearl: {name: Champion's Pearl, price: 6000, description: A Clobster that holds it can Mega Evolve. It suits a belt.}
  Ladys Favour: {name: Lady's Favour, price: 6000, description: A Stagallant that holds it can Mega Evolve. Any ribbon would do; do not tell it.}
  Amber Sugar: {price: 6000, description: A Prophetea that holds it can Mega Evolve. One lump is plenty.}
