# Statuses, flinching and confusion.
moves:
  Air Slash: {type: flying, category: special, power: 75, accuracy: 95, pp: 15, flags: [slicing], effects: [{chance: 30, inflict: flinch}]}
  Astonish: {type: ghost, category: physical, power: 30, pp: 15, flags: [contact], effects: [{chance: 30, inflict: flinch}]}
  Attract: {type: normal, category: status, pp: 15, flags: [reflectable], ignore: [decoys], description: "A target of the opposite gender fails to move half of the time.", effects: [{if: {gender: opposite}, inflict: infatuation}]}
  Bite: {type: dark, category: physical, power: 60, pp: 25, flags: [contact, bite], effects: [{chance: 30, inflict: flinch}]}
  Blaze Kick: {type: fire, category: physical, power: 85, accuracy: 90, pp: 10, critical: 1, flags: [contact], effects: [{chance: 10, inflict: burn}]}
  Blue Flare: {type: fire, category: special, power: 130, accuracy: 85, pp: 5, effects: [{chance: 20, inflict: burn}]}
  Body Slam: {type: normal, category: physical, power: 85, pp: 15, flags: [contact, stomping], effects: [{chance: 30, inflict: paralysis}]}
  Bolt Strike: {type: electric, category: physical, power: 130, accuracy: 85, pp: 5, flags: [contact], effects: [{chance: 20, inflict: paralysis}]}
  Bone Club: {type: ground, category: physical, power: 65, accuracy: 85, pp: 20, effects: [{chance: 10, inflict: flinch}]}
  Burning Jealousy:
    type: fire
    category: special
    power: 70
    pp: 5
    reach: all-foes
    flags: [spread]
    description: "Burns a target that had a stat raised this turn."
    effects: [{chance: 100, if: {this_turn: {raised: true}}, inflict: burn}]
  Chatter: {type: flying, category: special, power: 65, pp: 20, flags: [sound, no-copy, no-sleep-talk, no-assist, no-instruct, no-me-first, no-metronome, no-mimic, no-sketch], effects: [{chance: 100, inflict: confusion}]}
  Confuse Ray: {type: ghost, category: status, pp: 10, flags: [reflectable], effects: [{inflict: confusion}]}
  Confusion: {type: psychic, category: special, power: 50, pp: 25, effects: [{chance: 10, inflict: confusion}]}
  Core Enforcer:
    type: dragon
    category: special
    power: 100
    pp: 10
    reach: all-foes
    flags: [spread]
    description: Suppresses the ability of a target that has already moved.
    effects: [{if: {will_move: false, just_entered: false}, unless: {trait: [fixed, keeps-ability]}, inflict: suppressed}]
  Cross Poison: {type: poison, category: physical, power: 70, pp: 20, critical: 1, flags: [contact, slicing], effects: [{chance: 10, inflict: poison}]}
  Dark Pulse: {type: dark, category: special, power: 80, pp: 15, flags: [pulse], effects: [{chance: 20, inflict: flinch}]}
  Discharge: {type: electric, category: special, power: 80, pp: 15, reach: all-others, flags: [spread], effects: [{chance: 30, inflict: paralysis}]}
  Dizzy Punch: {type: normal, category: physical, power: 70, pp: 10, flags: [contact, punch], effects: [{chance: 20, inflict: confusion}]}
  Dragon Breath: {type: dragon, category: special, power: 60, pp: 20, effects: [{chance: 30, inflict: paralysis}]}
  Dragon Rush: {type: dragon, category: physical, power: 100, accuracy: 75, pp: 10, flags: [contact, stomping], effects: [{chance: 20, inflict: flinch}]}
  Dynamic Punch: {type: fighting, category: physical, power: 100, accuracy: 50, pp: 5, flags: [contact, punch], effects: [{chance: 100, inflict: confusion}]}
  Ember: {type: fire, category: special, power: 40, pp: 25, effects: [{chance: 10, inflict: burn}]}
  Entrainment: {type: normal, category: status, pp: 15, flags: [reflectable], effects: [{unless: {ability: truant}, copy_ability: true}]}
  Extrasensory: {type: psychic, category: special, power: 80, pp: 20, effects: [{chance: 10, inflict: flinch}]}
  Fiery Wrath: {type: dark, category: special, power: 90, pp: 10, reach: all-foes, flags: [spread, no-metronome], effects: [{chance: 20, inflict: flinch}]}
  Fire Blast: {type: fire, category: special, power: 110, accuracy: 85, pp: 5, effects: [{chance: 10, inflict: burn}]}
  Fire Fang:
    type: fire
    category: physical
    power: 65
    accuracy: 95
    pp: 15
    flags: [contact, bite]
    effects: [{chance: 10, inflict: burn}, {chance: 10, inflict: flinch}]
  Fire Punch: {type: fire, category: physical, power: 75, pp: 15, flags: [contact, punch], effects: [{chance: 10, inflict: burn}]}
  Flame Wheel: {type: fire, category: physical, power: 60, pp: 25, flags: [contact, thaws-user], effects: [{chance: 10, inflict: burn}]}
  Flamethrower: {type: fire, category: special, power: 90, pp: 15, effects: [{chance: 10, inflict: burn}]}
  Flatter: {type: dark, category: status, pp: 15, flags: [reflectable], effects: [{stages: {special_attack: 1}}, {inflict: confusion}]}
  Force Palm: {type: fighting, category: physical, power: 60, pp: 10, flags: [contact], effects: [{chance: 30, inflict: paralysis}]}
  Freezing Glare: {type: psychic, category: special, power: 90, pp: 10, flags: [no-metronome], effects: [{chance: 10, inflict: freeze}]}
  Gastro Acid: {type: poison, category: status, pp: 10, flags: [reflectable], effects: [{unless: {trait: [fixed, keeps-ability]}, inflict: suppressed}]}
  Glare: {type: normal, category: status, pp: 30, flags: [reflectable], effects: [{inflict: paralysis}]}
  Grass Whistle: {type: grass, category: status, accuracy: 55, pp: 15, flags: [sound, reflectable], effects: [{inflict: sleep}]}
  Gunk Shot: {type: poison, category: physical, power: 120, accuracy: 80, pp: 5, effects: [{chance: 30, inflict: poison}]}
  Headbutt: {type: normal, category: physical, power: 70, pp: 15, flags: [contact], effects: [{chance: 30, inflict: flinch}]}
  Heart Stamp: {type: psychic, category: physical, power: 60, pp: 25, flags: [contact], effects: [{chance: 30, inflict: flinch}]}
  Heat Wave: {type: fire, category: special, power: 95, accuracy: 90, pp: 10, reach: all-foes, flags: [spread, wind], effects: [{chance: 10, inflict: burn}]}
  Hyper Fang: {type: normal, category: physical, power: 80, accuracy: 90, pp: 15, flags: [contact, bite], effects: [{chance: 10, inflict: flinch}]}
  Hypnosis: {type: psychic, category: status, accuracy: 60, pp: 20, flags: [reflectable], effects: [{inflict: sleep}]}
  Ice Beam: {type: ice, category: special, power: 90, pp: 10, effects: [{chance: 10, inflict: freeze}]}
  Ice Fang:
    type: ice
    category: physical
    power: 65
    accuracy: 95
    pp: 15
    flags: [contact, bite]
    effects: [{chance: 10, inflict: freeze}, {chance: 10, inflict: flinch}]
  Ice Punch: {type: ice, category: physical, power: 75, pp: 15, flags: [contact, punch], effects: [{chance: 10, inflict: freeze}]}
  Icicle Crash: {type: ice, category: physical, power: 85, accuracy: 90, pp: 10, effects: [{chance: 30, inflict: flinch}]}
  Inferno: {type: fire, category: special, power: 100, accuracy: 50, pp: 5, effects: [{chance: 100, inflict: burn}]}
  Iron Head: {type: steel, category: physical, power: 80, pp: 15, flags: [contact], effects: [{chance: 30, inflict: flinch}]}
  Jungle Healing:
    type: grass
    category: status
    pp: 10
    reach: user-and-ally
    flags: [unblockable, healing, no-metronome, no-mirror]
    ignore: [decoys]
    description: The user and its ally regain 1/4 of their max HP, and lose any status.
    effects: [{heal: {times: 1/4, round: nearest-down}, cure: self}]
  Lava Plume: {type: fire, category: special, power: 80, pp: 15, reach: all-others, flags: [spread], effects: [{chance: 30, inflict: burn}]}
  Lick: {type: ghost, category: physical, power: 30, pp: 30, flags: [contact], effects: [{chance: 30, inflict: paralysis}]}
  Lovely Kiss: {type: normal, category: status, accuracy: 75, pp: 10, flags: [reflectable], effects: [{inflict: sleep}]}
  Needle Arm: {type: grass, category: physical, power: 60, pp: 15, flags: [contact], effects: [{chance: 30, inflict: flinch}]}
  Nuzzle: {type: electric, category: physical, power: 20, pp: 20, flags: [contact], effects: [{chance: 100, inflict: paralysis}]}
  Poison Fang: {type: poison, category: physical, power: 50, pp: 15, flags: [contact, bite], effects: [{chance: 50, inflict: toxic}]}
  Poison Gas: {type: poison, category: status, accuracy: 90, pp: 40, reach: all-foes, flags: [spread, reflectable], effects: [{inflict: poison}]}
  Poison Jab: {type: poison, category: physical, power: 80, pp: 20, flags: [contact], effects: [{chance: 30, inflict: poison}]}
  Poison Powder: {type: poison, category: status, accuracy: 75, pp: 35, flags: [powder, reflectable], effects: [{inflict: poison}]}
  Poison Sting: {type: poison, category: physical, power: 15, pp: 35, effects: [{chance: 30, inflict: poison}]}
  Poison Tail: {type: poison, category: physical, power: 50, pp: 25, critical: 1, flags: [contact], effects: [{chance: 10, inflict: poison}]}
  Powder Snow: {type: ice, category: special, power: 40, pp: 25, reach: all-foes, flags: [spread], effects: [{chance: 10, inflict: freeze}]}
  Psybeam: {type: psychic, category: special, power: 65, pp: 20, effects: [{chance: 10, inflict: confusion}]}
  Psycho Shift:
    type: psychic
    category: status
    pp: 10
    description: Hands the user's status to the target.
    effects: [{copy: status}]
    hooks: [{when: succeeded, cure: self}]
  Purify: {type: poison, category: status, target: foe, never_misses: true, pp: 20, flags: [healing, reflectable, no-mirror], description: "Cures the target's status, and the user then regains half its max HP.", effects: [{if: {has_status: true}, cure: self, user: {heal: {times: 1/2, round: up}}}], hooks: [{when: landing, if: {foe: {trait: decoy}}, block: true}]}
  Pyro Ball: {type: fire, category: physical, power: 120, accuracy: 90, pp: 5, flags: [bullet, thaws-user, no-metronome], effects: [{chance: 10, inflict: burn}]}
  Relic Song:
    type: normal
    category: special
    power: 75
    pp: 10
    reach: all-foes
    flags: [sound, spread, no-metronome]
    effects: [{chance: 10, inflict: sleep}]
    description: 10% chance to put the foes to sleep. A user with a pirouette form changes into it, or back.
    hooks:
      - {when: succeeded, if: {flagged: pirouette}, start: twirled, change_form: {back: true}}
      - {when: succeeded, unless: {has: twirled}, change_form: {flag: pirouette}}
      - {when: after-move, end: twirled}
  Rock Climb: {type: normal, category: physical, power: 90, accuracy: 85, pp: 20, flags: [contact], effects: [{chance: 20, inflict: confusion}]}
  Rock Slide: {type: rock, category: physical, power: 75, accuracy: 90, pp: 10, reach: all-foes, flags: [spread], effects: [{chance: 30, inflict: flinch}]}
  Role Play:
    type: psychic
    category: status
    never_misses: true
    pp: 10
    flags: [unblockable, no-mirror]
    ignore: [decoys]
    target: foe
    effects: [{unless: {ability: wonder-guard}, user: {copy_ability: true}}]
  Rolling Kick: {type: fighting, category: physical, power: 60, accuracy: 85, pp: 15, flags: [contact], effects: [{chance: 30, inflict: flinch}]}
  Sacred Fire: {type: fire, category: physical, power: 100, accuracy: 95, pp: 5, flags: [thaws-user], effects: [{chance: 50, inflict: burn}]}
  Scald: {type: water, category: special, power: 80, pp: 15, flags: [thaws-user, thaws-target], effects: [{chance: 30, inflict: burn}]}
  Scorching Sands: {type: ground, category: special, power: 70, pp: 10, flags: [thaws-user, thaws-target], effects: [{chance: 30, inflict: burn}]}
  Searing Shot: {type: fire, category: special, power: 100, pp: 5, reach: all-others, flags: [bullet, spread], effects: [{chance: 30, inflict: burn}]}
  Signal Beam: {type: bug, category: special, power: 75, pp: 15, effects: [{chance: 10, inflict: confusion}]}
  Simple Beam: {type: normal, category: status, pp: 15, flags: [reflectable], effects: [{unless: {ability: truant}, set_ability: simple}]}
  Sing: {type: normal, category: status, accuracy: 55, pp: 15, flags: [sound, reflectable], effects: [{inflict: sleep}]}
  Skill Swap: {type: psychic, category: status, never_misses: true, pp: 10, ignore: [decoys], effects: [{unless: [{ability: &own [hunger-switch, illusion, neutralizing-gas, wonder-guard]}, {user: {ability: *own}}], swap_abilities: true}]}
  Sleep Powder: {type: grass, category: status, accuracy: 75, pp: 15, flags: [powder, reflectable], effects: [{inflict: sleep}]}
  Sludge Bomb: {type: poison, category: special, power: 90, pp: 10, flags: [bullet], effects: [{chance: 30, inflict: poison}]}
  Sludge Wave: {type: poison, category: special, power: 95, pp: 10, reach: all-others, flags: [spread], effects: [{chance: 10, inflict: poison}]}
  Sludge: {type: poison, category: special, power: 65, pp: 20, effects: [{chance: 30, inflict: poison}]}
  Smelling Salts:
    type: normal
    category: physical
    power: 70
    pp: 10
    flags: [contact]
    description: Twice the power against a paralysed target, which it cures.
    effects: [{end: paralysis}]
    hooks: [{when: attacking, if: {foe: {has: paralysis}}, set: {power: {times: 2, of: power}}}]
  Smog: {type: poison, category: special, power: 30, accuracy: 70, pp: 20, effects: [{chance: 40, inflict: poison}]}
  Soak: {type: water, category: status, pp: 20, flags: [reflectable], effects: [{set_types: [water]}]}
  Spark: {type: electric, category: physical, power: 65, pp: 20, flags: [contact], effects: [{chance: 30, inflict: paralysis}]}
  Sparkling Aria:
    type: water
    category: special
    power: 90
    pp: 10
    reach: all-others
    flags: [sound, spread]
    description: "Cures the burns of those whom it hits."
    effects: [{chance: 100, end: burn}]
  Spore: {type: grass, category: status, pp: 15, flags: [powder, reflectable], effects: [{inflict: sleep}]}
  Steam Eruption: {type: water, category: special, power: 110, accuracy: 95, pp: 5, flags: [thaws-user, thaws-target, no-metronome], effects: [{chance: 30, inflict: burn}]}
  Steamroller: {type: bug, category: physical, power: 65, pp: 20, flags: [contact, stomping], effects: [{chance: 30, inflict: flinch}]}
  Stomp: {type: normal, category: physical, power: 65, pp: 20, flags: [contact, stomping], effects: [{chance: 30, inflict: flinch}]}
  Strange Steam: {type: fairy, category: special, power: 90, accuracy: 95, pp: 10, flags: [no-metronome], effects: [{chance: 20, inflict: confusion}]}
  Stun Spore: {type: grass, category: status, accuracy: 75, pp: 30, flags: [powder, reflectable], effects: [{inflict: paralysis}]}
  Supersonic: {type: normal, category: status, accuracy: 55, pp: 20, flags: [sound, reflectable], effects: [{inflict: confusion}]}
  Swagger: {type: normal, category: status, accuracy: 85, pp: 15, flags: [reflectable], effects: [{stages: {attack: 2}}, {inflict: confusion}]}
  Sweet Kiss: {type: fairy, category: status, accuracy: 75, pp: 10, flags: [reflectable], effects: [{inflict: confusion}]}
  Teeter Dance: {type: normal, category: status, pp: 20, reach: all-others, flags: [spread, dance], effects: [{inflict: confusion}]}
  Thunder Fang:
    type: electric
    category: physical
    power: 65
    accuracy: 95
    pp: 15
    flags: [contact, bite]
    effects: [{chance: 10, inflict: paralysis}, {chance: 10, inflict: flinch}]
  Thunder Punch: {type: electric, category: physical, power: 75, pp: 15, flags: [contact, punch], effects: [{chance: 10, inflict: paralysis}]}
  Thunder Shock: {type: electric, category: special, power: 40, pp: 30, effects: [{chance: 10, inflict: paralysis}]}
  Thunder Wave:
    type: electric
    category: status
    accuracy: 90
    pp: 20
    flags: [reflectable]
    description: Paralyses the target, unless it is immune to electric attacks.
    effects: [{inflict: paralysis}]
    hooks: [{when: aiming, order: 50, if: {effective: none}, block: true}]
  Thunderbolt: {type: electric, category: special, power: 90, pp: 15, effects: [{chance: 10, inflict: paralysis}]}
  Toxic Thread: {type: poison, category: status, pp: 20, flags: [reflectable], effects: [{stages: {speed: -1}}, {inflict: poison}]}
  Toxic: {type: poison, category: status, accuracy: 90, pp: 10, flags: [reflectable], description: "Badly poisons the target. A poison type never misses with it.", effects: [{inflict: toxic}], hooks: [{when: attacking, if: {type: poison}, ignore: [accuracy, hiding]}]}
  Tri Attack: {type: normal, category: special, power: 80, pp: 10, effects: [{chance: 20, inflict_one_of: [burn, paralysis, freeze]}]}
  Twister: {type: dragon, category: special, power: 40, pp: 20, reach: all-foes, flags: [spread, wind], effects: [{chance: 20, inflict: flinch}]}
  Wake-Up Slap:
    type: fighting
    category: physical
    power: 70
    pp: 10
    flags: [contact]
    description: Twice the power against a sleeping target, which it wakes.
    effects: [{end: sleep}]
    hooks: [{when: attacking, if: {foe: {has: sleep}}, set: {power: {times: 2, of: power}}}]
  Water Pulse: {type: water, category: special, power: 60, pp: 20, flags: [pulse], effects: [{chance: 20, inflict: confusion}]}
  Waterfall: {type: water, category: physical, power: 80, pp: 15, flags: [contact], effects: [{chance: 20, inflict: flinch}]}
  Will-O-Wisp: {type: fire, category: status, accuracy: 85, pp: 15, flags: [reflectable], effects: [{inflict: burn}]}
  Worry Seed: {type: grass, category: status, pp: 10, flags: [reflectable], effects: [{unless: {ability: truant}, set_ability: insomnia}]}
  Yawn: {type: normal, category: status, never_misses: true, pp: 10, flags: [reflectable], description: "Puts the target to sleep at the end of the next turn.", effects: [{if: {has_status: false}, inflict: drowsy}]}
  Zap Cannon: {type: electric, category: special, power: 120, accuracy: 50, pp: 5, flags: [bullet], effects: [{chance: 100, inflict: paralysis}]}
  Zen Headbutt: {type: psychic, category: physical, power: 80, accuracy: 90, pp: 15, flags: [contact], effects: [{chance: 20, inflict: flinch}]}
  Zing Zap: {type: electric, category: physical, power: 80, pp: 10, flags: [contact], effects: [{chance: 30, inflict: flinch}]}
