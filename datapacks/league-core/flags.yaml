flags:
  Contact: {description: The user touches its target.}
  Sound: {description: It works by sound.}
  Punch: {description: It is a punch.}
  Bite: {description: It is a bite.}
  Pulse: {description: It is a pulse or an aura.}
  Bullet: {description: It is a ball or a bomb.}
  Powder: {description: It is a powder or spores.}
  Explosive: {description: The user blows itself up.}
  Spread: {description: It covers a wide area.}
  Leaping: {description: The user leaves the ground.}
  Stomping: {description: It flattens what is small.}
  Crashing: {description: The user is hurt if it misses.}
  One-Hit: {description: It knocks out in one hit.}
  Guard: {description: It is less likely to work each time in a row.}
  Unblockable: {description: It gets past protection.}
  Thaws User: {description: A frozen creature can use it and thaws.}
  Thaws Target: {description: It thaws a frozen target.}
  Asleep: {description: A sleeping creature can use it.}
  Pressured: {quiet: true, description: It costs more PP under Pressure although it is not aimed at a creature.}
  No Copy: {quiet: true, description: Copycat never copies it.}
  No Encore: {quiet: true, description: It cannot be encored.}
  No Sleep Talk: {quiet: true, description: Sleep Talk never picks it.}
  Dance: {description: It is a dance.}
  Slicing: {description: It cuts.}
  Wind: {description: It is a wind.}
  Healing: {description: It restores HP.}
  Reflectable: {description: It can be bounced back.}
  Snatchable: {quiet: true, description: Snatch can steal it.}
  Delayed: {quiet: true, description: It lands in a later turn.}
  Only Once: {quiet: true, description: Parental Bond does not repeat it.}
  No Assist: {quiet: true, description: Assist never picks it.}
  No Instruct: {quiet: true, description: Instruct cannot have it repeated.}
  No Me First: {quiet: true, description: Me First cannot take it.}
  No Metronome: {quiet: true, description: Metronome never picks it.}
  No Mimic: {quiet: true, description: Mimic cannot copy it.}
  No Mirror: {quiet: true, description: Mirror Move cannot copy it.}
  No Sketch: {quiet: true, description: Sketch cannot copy it.}

  # What a hook makes of a move
  Padded: {quiet: true, description: "It touches its target, but at no risk."}
  Converted: {quiet: true, description: An ability has changed its type.}
  Echoed: {quiet: true, description: Its second hit is a weak one.}
  Sun-Fed: {quiet: true, description: Sun does not weaken it.}

  # Species that an item or a move is for
  Adamant Orb: {description: Adamant Orb works for it.}
  Lustrous Orb: {description: Lustrous Orb works for it.}
  Griseous Orb: {description: Griseous Orb works for it.}
  Soul Dew: {description: Soul Dew works for it.}
  Blue Orb: {description: Blue Orb works for it.}
  Red Orb: {description: Red Orb works for it.}
  Light Ball: {description: Light Ball works for it.}
  Thick Club: {description: Thick Club works for it.}
  Deep Sea Tooth: {description: Deep Sea Tooth works for it.}
  Deep Sea Scale: {description: Deep Sea Scale works for it.}
  Metal Powder: {description: Metal Powder works for it.}
  Quick Powder: {description: Quick Powder works for it.}
  Leek: {description: Leek works for it.}
  Stick: {description: Stick works for it.}
  Lucky Punch: {description: Lucky Punch works for it.}
  Battle Bond: {description: Battle Bond works for it.}
  Dark Void: {description: It can use Dark Void.}
  Unbound: {description: It can use Hyperspace Fury.}
  Full Belly: {description: It can use Aura Wheel.}
  Earthbound: {description: Telekinesis cannot lift it.}
  Disguised: {description: Disguise works for it.}
  Ice-Faced: {description: Ice Face works for it.}

  # Forms that are changed into
  Bare-Faced: {description: The form that Ice Face gives.}
  Blade: {description: The form that Stance Change gives.}
  Bonded: {description: The form that Battle Bond gives.}
  Busted: {description: The form that Disguise gives.}
  Complete: {description: The form that Power Construct gives.}
  Core: {description: The form that Shields Down gives to one that is brought as a meteor.}
  Gorging: {description: The form that Gulp Missile at half HP or less gives.}
  Gulping: {description: The form that Gulp Missile gives.}
  Hangry: {description: The form that Hunger Switch gives.}
  Meteor: {description: The form that Shields Down gives.}
  Pirouette: {description: The form that Relic Song gives.}
  Primal: {description: The form that Blue Orb or Red Orb gives.}
  Rainy: {description: The form that Forecast in rain gives.}
  School: {description: The form that Schooling gives.}
  Snowy: {description: The form that Forecast in hail gives.}
  Sunny: {description: The form that Forecast in sun gives.}
  Sunshine: {description: The form that Flower Gift gives.}
  Zen: {description: The form that Zen Mode gives.}
