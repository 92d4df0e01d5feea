enemies:
  Goblin:
    description: Two stabs in five are critical, for double damage.
    sprite: sprites/goblin.svg
    hp: 30
    damage: 9
    spread: 2
    abilities: [Dirty Stab]
    experience: 20
    coins: 10
    key: Goblin Key
  Skeleton:
    description: It rises again once, with half of its HP.
    sprite: sprites/skeleton.svg
    hp: 40
    damage: 10
    spread: 2
    abilities: [Bone Club]
    experience: 30
    coins: 14
    key: Skeleton Key
  Vampire:
    description: It heals for half of the damage that it deals.
    sprite: sprites/vampire.svg
    hp: 48
    damage: 12
    spread: 3
    abilities: [Blood Bite]
    experience: 40
    coins: 18
    key: Vampire Key
  Dragon:
    description: Its breath ignores armour and Defend.
    sprite: sprites/dragon.svg
    hp: 160
    damage: 21
    spread: 5
    abilities: [Fire Breath]
    boss: true
