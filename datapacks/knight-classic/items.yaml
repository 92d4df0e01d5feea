potions:
  Health Flask:
    price: 25
    limit: 3
    effects: [{effect: heal, percent: 60}]
  Mana Potion:
    price: 20
    limit: 3
    effects: [{effect: mana, amount: 30}]

weapons:
  Iron Sword: {damage: 1}
  Oak Staff: {damage: 3}
  Twin Dagger: {damage: 5}
  Great Axe: {damage: 7, price: 300}

armours:
  Knight Armor: {absorbs: 35, durability: 40}
  Robe: {absorbs: 20, durability: 24}
  Leather Armor: {absorbs: 25, durability: 30}
