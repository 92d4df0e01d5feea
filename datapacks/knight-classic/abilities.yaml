actions: [Light Attack, Heavy Attack, Defend, Heal]

abilities:
  # Every hero
  Light Attack:
    effects: [{effect: damage}]
  Heavy Attack:
    mana: 8
    effects: [{effect: damage, percent: 200}]
  Defend:
    mana: 6
    effects: [{effect: block, percent: 75}]
  Heal:
    mana: 12
    effects: [{effect: heal, percent: 40}]

  # Specials
  Shield Bash:
    mana: 15
    effects: [{effect: damage, percent: 200}, {effect: stun}]
  Arcane Blast:
    mana: 15
    effects: [{effect: damage, percent: 200}, {effect: heal, percent: 30}]
  Vanish:
    mana: 15
    effects: [{effect: dodge}, {effect: critical, percent: 200}]

  # Enemies
  Dirty Stab:
    effects: [{effect: damage}, {effect: critical, percent: 200, chance: 40}]
  Bone Club:
    effects: [{effect: damage}, {effect: revive, percent: 50}]
  Blood Bite:
    effects: [{effect: damage}, {effect: drain, percent: 50}]
  Fire Breath:
    effects: [{effect: damage}, {effect: pierce}]
