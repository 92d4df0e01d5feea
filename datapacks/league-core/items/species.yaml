# Items for the species that have their flag.
items:
  Adamant Orb: {price: 4000, hooks: [{when: attacking, order: 20, if: {flagged: adamant-orb, move_type: [steel, dragon]}, multiply: {power: 1.2}}]}
  Adamant Crystal: {price: 4000, hooks: [{when: attacking, order: 20, if: {flagged: adamant-orb, move_type: [steel, dragon]}, multiply: {power: 1.2}}]}
  Lustrous Orb: {price: 4000, hooks: [{when: attacking, order: 20, if: {flagged: lustrous-orb, move_type: [water, dragon]}, multiply: {power: 1.2}}]}
  Lustrous Globe: {price: 4000, hooks: [{when: attacking, order: 20, if: {flagged: lustrous-orb, move_type: [water, dragon]}, multiply: {power: 1.2}}]}
  Griseous Orb: {price: 4000, hooks: [{when: attacking, order: 20, if: {flagged: griseous-orb, move_type: [ghost, dragon]}, multiply: {power: 1.2}}]}
  Griseous Core: {price: 4000, hooks: [{when: attacking, order: 20, if: {flagged: griseous-orb, move_type: [ghost, dragon]}, multiply: {power: 1.2}}]}
  Soul Dew: {price: 4000, hooks: [{when: attacking, order: 20, if: {flagged: soul-dew, move_type: [psychic, dragon]}, multiply: {power: 1.2}}]}
  Blue Orb:
    price: 4000
    description: "It gives its own species a primal form."
    traits: [always-held]
    hooks: [{when: entering, order: 15, if: {flagged: blue-orb}, change_form: {flag: primal, lasting: true}}]
  Red Orb:
    price: 4000
    description: "It gives its own species a primal form."
    traits: [always-held]
    hooks: [{when: entering, order: 15, if: {flagged: red-orb}, change_form: {flag: primal, lasting: true}}]
  Rusted Sword: {price: 4000, description: "It gives its own species a crowned form."}
  Rusted Shield: {price: 4000, description: "It gives its own species a crowned form."}
  Light Ball: {price: 4000, hooks: [{when: attacking, order: 20, if: {flagged: light-ball}, multiply: {offense: 2}}]}
  Thick Club: {price: 4000, hooks: [{when: attacking, order: 20, if: {flagged: thick-club, category: physical}, multiply: {offense: 2}}]}
  Deep Sea Tooth: {price: 4000, hooks: [{when: attacking, order: 20, if: {flagged: deep-sea-tooth, category: special}, multiply: {offense: 2}}]}
  Deep Sea Scale: {price: 4000, hooks: [{when: defending, order: 20, if: {flagged: deep-sea-scale, hits_stat: special_defense}, multiply: {defense: 2}}]}
  Metal Powder: {price: 4000, hooks: [{when: defending, order: 20, if: {flagged: metal-powder, is_not: transformed, hits_stat: defense}, multiply: {defense: 2}}]}
  Quick Powder: {price: 4000, hooks: [{when: always, if: {flagged: quick-powder, is_not: transformed}, multiply: {speed: 2}}]}
  Leek: {price: 4000, hooks: [{when: attacking, if: {flagged: leek}, add: {critical: 2}}]}
  Stick: {price: 4000, hooks: [{when: attacking, if: {flagged: stick}, add: {critical: 2}}]}
  Lucky Punch: {price: 4000, hooks: [{when: attacking, if: {flagged: lucky-punch}, add: {critical: 2}}]}
