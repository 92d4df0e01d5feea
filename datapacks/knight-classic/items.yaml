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
  Iron Sword: {damage: 4}
  Oak Staff: {damage: 5}
  Twin Dagger: {damage: 6}
  Great Axe: {damage: 10, price: 120}

armours:
  Knight Armor: {absorbs: 35, durability: 40}
  Robe: {absorbs: 20, durability: 24}
  Leather Armor: {absorbs: 25, durability: 30}
