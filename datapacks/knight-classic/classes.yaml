classes:
  Knight:
    description: Hits hard, wears the best armour, and can stun an enemy.
    sprite: sprites/knight.svg
    hp: 50
    mana: 40
    damage: 8
    weapon: Iron Sword
    armour: Knight Armor
    special: Shield Bash
    growth: {hp: 5, mana: 1, damage: 1}
  Wizard:
    description: Outlasts enemies, with a blast that also heals.
    sprite: sprites/wizard.svg
    hp: 65
    mana: 45
    damage: 5
    weapon: Oak Staff
    armour: Robe
    special: Arcane Blast
    growth: {hp: 4, mana: 2, damage: 1}
  Assassin:
    description: Frail, but slips an attack and answers with a critical hit.
    sprite: sprites/assassin.svg
    hp: 45
    mana: 55
    damage: 6
    weapon: Twin Dagger
    armour: Leather Armor
    special: Vanish
    growth: {hp: 8, mana: 3, damage: 1}
