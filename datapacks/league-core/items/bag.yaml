# What is used from the bag, in the campaign.
items:
  Potion: {price: 200, use: {kind: medicine, heal: 20}}
  Super Potion: {price: 700, use: {kind: medicine, heal: 60}}
  Hyper Potion: {price: 1500, use: {kind: medicine, heal: 120}}
  Max Potion: {price: 2500, use: {kind: medicine, heal: 100%}}
  Full Restore: {price: 3000, use: {kind: medicine, heal: 100%, cure_all: true}}
  Fresh Water: {price: 200, use: {kind: medicine, heal: 30}}
  Soda Pop: {price: 300, use: {kind: medicine, heal: 50}}
  Lemonade: {price: 350, use: {kind: medicine, heal: 70}}
  Moomoo Milk: {price: 600, use: {kind: medicine, heal: 100}}
  Sweet Heart: {price: 3000, use: {kind: medicine, heal: 20}}
  Energy Powder: {price: 500, use: {kind: medicine, heal: 60}}
  Energy Root: {price: 1200, use: {kind: medicine, heal: 120}}
  Antidote: {price: 200, use: {kind: medicine, cure: [poison, toxic]}}
  Burn Heal: {price: 200, use: {kind: medicine, cure: burn}}
  Ice Heal: {price: 200, use: {kind: medicine, cure: freeze}}
  Awakening: {price: 200, use: {kind: medicine, cure: sleep}}
  Paralyze Heal: {price: 200, use: {kind: medicine, cure: paralysis}}
  Full Heal: {price: 400, use: {kind: medicine, cure_all: true}}
  Heal Powder: {price: 300, use: {kind: medicine, cure_all: true}}
  Pewter Crunchies: {price: 250, use: {kind: medicine, cure_all: true}}
  Rage Candy Bar: {price: 350, use: {kind: medicine, cure_all: true}}
  Lava Cookie: {price: 350, use: {kind: medicine, cure_all: true}}
  Old Gateau: {price: 350, use: {kind: medicine, cure_all: true}}
  Casteliacone: {price: 350, use: {kind: medicine, cure_all: true}}
  Lumiose Galette: {price: 350, use: {kind: medicine, cure_all: true}}
  Shalour Sable: {price: 350, use: {kind: medicine, cure_all: true}}
  Big Malasada: {price: 350, use: {kind: medicine, cure_all: true}}
  Revive: {price: 2000, use: {kind: medicine, revive: 1/2}}
  Max Revive: {price: 4000, use: {kind: medicine, revive: 100%}}
  Revival Herb: {price: 2800, use: {kind: medicine, revive: 100%}}
  Max Honey: {price: 8000, use: {kind: medicine, revive: 100%}}
  Ether: {price: 1200, use: {kind: medicine, pp: 10}}
  Max Ether: {price: 2000, use: {kind: medicine, pp: 99}}
  Elixir: {price: 3000, use: {kind: medicine, pp: 10, all_moves: true}}
  Max Elixir: {price: 4500, use: {kind: medicine, pp: 99, all_moves: true}}

  Poke Ball: {price: 200, use: ball}
  Great Ball: {price: 600, use: {kind: ball, bonus: 1.5}}
  Ultra Ball: {price: 800, use: {kind: ball, bonus: 2}}
  Master Ball: {use: {kind: ball, bonus: 255}}
  Premier Ball: {price: 200, use: ball}
  Cherish Ball: {use: ball}

  Fire Stone: {price: 3000, use: evolution}
  Water Stone: {price: 3000, use: evolution}
  Thunder Stone: {price: 3000, use: evolution}
  Leaf Stone: {price: 3000, use: evolution}
  Moon Stone: {price: 3000, use: evolution}
  Sun Stone: {price: 3000, use: evolution}
  Shiny Stone: {price: 3000, use: evolution}
  Dusk Stone: {price: 3000, use: evolution}
  Dawn Stone: {price: 3000, use: evolution}
  Ice Stone: {price: 3000, use: evolution}
