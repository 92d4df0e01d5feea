flags:
  # Species that an item, an ability or a move is for
  Wellspring Mask: {description: Wellspring Mask works for it.}
  Hearthflame Mask: {description: Hearthflame Mask works for it.}
  Cornerstone Mask: {description: Cornerstone Mask works for it.}
  Poison Puppeteer: {description: Poison Puppeteer works for it.}
  Paradox: {description: Booster Energy cannot be taken from it.}
  Combat Breed: {description: Its Raging Bull is fighting.}
  Blaze Breed: {description: Its Raging Bull is fire.}
  Aqua Breed: {description: Its Raging Bull is water.}
  Commandable: {description: An ally with Commander dives into it.}
  Commander: {description: "It can command, and Order Up then raises Attack."}
  Droopy: {description: "It can command, and Order Up then raises Defense."}
  Stretchy: {description: "It can command, and Order Up then raises Speed."}

  # Forms that are changed into
  Hero: {description: The form that Zero to Hero gives.}
  Terastal: {description: The form that Tera Shift gives.}
  Stellar Form: {description: The form in which Tera Starstorm is stellar.}
  Embodied: {description: A form for which Embody Aspect works.}
