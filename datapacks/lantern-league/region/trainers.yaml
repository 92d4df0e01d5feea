trainers:
  Wren:
    title: Rival
    team:
      - {species: pufflet, level: 3}
      - {species: sootlamb, level: 4, if_starter: burrkin}
      - {species: dribblet, level: 4, if_starter: sootlamb}
      - {species: burrkin, level: 4, if_starter: dribblet}
    before: I picked mine after you, and I picked it on purpose.
    after: That was the plan. Most of the plan.
  Odo:
    title: Beachcomber
    team: [{species: limpip, level: 5}, {species: glimgrub, level: 5}]
    before: Anything the tide leaves is mine. Did the tide leave you?
    after: Finders, weepers.
  Tamsin:
    title: Leader
    team:
      - {species: pufflet, level: 8}
      - {species: skipuffin, level: 9, item: oran-berry}
    items: potion
    badge: Gull Badge
    reward: mystic-water
    before: The wind is up. Let us see who it favours.
    after: Fairly flown. The badge is yours.
