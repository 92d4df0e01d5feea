# A pack for Knight. It adds to the classic pack: a class with a special of its own, an enemy and a potion.
game: knight

abilities:
  Aimed Shot:
    mana: 15
    # The effects are damage, heal, mana, stun, dodge, block, critical, drain, revive and pierce.
    effects:
      - { effect: damage, percent: 200 } # of base damage plus the weapon's
      - { effect: critical, chance: 50 } # double, half of the time
  Pounce:
    effects:
      - { effect: damage }
      - { effect: stun, chance: 20 }

weapons:
  Yew Bow: { damage: 5 } # with a price, the Merchant would sell it

classes:
  Ranger:
    description: Ends a fight with one good arrow.
    hp: 48
    mana: 50
    damage: 7
    weapon: Yew Bow
    armour: Leather Armor # from the classic pack
    special: Aimed Shot
    # sprite: ranger.svg  # an SVG or PNG beside this file

enemies:
  Dire Wolf:
    description: Its pounce can cost you a turn.
    hp: 36
    damage: 9
    spread: 2 # so it hits for 7 to 11
    abilities: [Pounce]
    experience: 25
    coins: 12
    # key: Wolf Key  # the castle would then take this key too

potions:
  Smoke Tonic:
    price: 30
    effects:
      - { effect: heal, amount: 10 }
      - { effect: dodge }
