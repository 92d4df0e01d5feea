types:
  Stellar: {category: special, boosts_once: true, colour: cyan, feature: gem}
