# Fishing and a gift. The wild lists in region/places.yaml have Oldsole only `if: {has: driftwood-rod}`.
people:
  Effie:
    at: wickstead
    description: An angler in one boot
    scene:
      - if: sole-seen
        then: ["Keep the rod. I'm thinking of taking up hopping.", {stop: true}]
      - if: {not: {has: driftwood-rod}}
        then:
          - Thirty years ago a fish took my left boot, and moved in. Nobody believes me.
          - ask: Will you go and look? I only want a witness.
            answers:
              Gladly: [{give: driftwood-rod}, {set: seeking-sole}]
              Not now: [That's what they all say. Mind the puddle; I can't.]
          - stop: true
      - if: {seen: oldsole}
        then:
          - You SAW it? With the brass eyelets? And it looked happy? Then it can keep it.
          - Have my bait. I could never put it on the hook, and it has started to stare.
          - give: {species: lugwyrm, level: 8}
          - set: sole-seen
          - add: kindness
        else: [Try Tide Path. It bites when it sees the rod; I think that it's after the other one.]

items:
  Driftwood Rod: {use: key, description: "While you have it, Oldsole bites at Tide Path, Smugglers' Cove and Kelp Strait."}

quests:
  The Left Boot:
    if: {flag: seeking-sole, visited: wickstead, not: {seen: oldsole}}
    hint: Look for wild creatures on Tide Path until a boot bites.
  A Witness:
    if: {flag: seeking-sole, seen: oldsole, not: sole-seen, visited: wickstead}
    hint: Tell Effie, in Wickstead, about the boot.
