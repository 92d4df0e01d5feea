# A boss is one wild creature. Its ability changes its form at half its HP, and stays with it if it is caught.
trainers:
  The Last Jar:
    wild: true
    team: [{species: jarkin, level: 27, iv: 31, ability: bottled-up, moves: [hyper-voice, incinerate, yawn]}]
    reward: sitrus-berry
    before: One jar was corked on the day that the furnace went out. It is warm, and it has been waiting to say something.
    after: For the first time in years, the works are cool and quiet.

  Old Toll:
    wild: true
    team: [{species: bellbuoy, level: 33, iv: 31, ability: storm-warning, moves: [shock-wave, mirror-shot, water-pulse]}]
    reward: champions-pearl
    before: The oldest buoy in the strait swings across the bow, and holds out its hat.
    after: The sea lies down. In the hat are sixty years of buttons, and one pearl.

abilities:
  Bottled Up:
    hooks:
      - when: any-time
        if: {hp_at_most: 1/2, species: jarkin}
        change_form: {into: uncorked-jarkin, lasting: true}
        say: "{user} blows its cork!"
  Storm Warning:
    hooks:
      - when: any-time
        if: {hp_at_most: 1/2, species: bellbuoy}
        change_form: {into: storm-bellbuoy, lasting: true}
        start: rain
        say: "{user} rings up a storm!"
