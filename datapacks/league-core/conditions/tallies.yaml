# What abilities, items and moves keep track of, unseen.
x-tally: &tally {kind: passing, quiet: true, traits: [secret, not-passed]}

conditions:
  Pursuing:
    <<: *tally
    description: It attacks a foe that is about to be called back.
    turns: 1
    hooks: [{when: withdrawing, watch: foes, if: {will_move: true}, hurry: now, foe: {end: destiny-bond}}]
  Me First: {<<: *tally, turns: 1, hooks: [{when: attacking, order: 24, multiply: {power: 1.5}}]}
  Gem Power: {<<: *tally, turns: 1, hooks: [{when: attacking, order: 22, multiply: {power: 1.3}}]}
  Beat:
    <<: *tally
    description: It counts the uses of one move in a row.
    max_count: 6
    hooks: [{when: preparing, order: 5, unless: [{move_is: remembered}, {move: [assist, copycat, me-first, metronome, mirror-move, nature-power, sleep-talk]}], end: beat}]
  Wound Up: {<<: *tally, turns: 2, description: It has charged the move that it is using., hooks: [{when: restarted, set_turns: 2}]}
  On Beat:
    <<: *tally
    description: Its move has worked. Its count is 2 if that of the turn before did too.
    turns: 2
    hooks: [{when: restarted, if: {at_most: {turns-left: 1}}, set_count: 2, set_turns: 2}]
  Excused: {<<: *tally, turns: 2, description: "Its move could not be used at all, which is no failure.", hooks: [{when: restarted, set_turns: 2}]}
  Echoing:
    <<: *tally
    turns: 1
    description: Its second hit is a weak one, even if the first has cost it its ability.
    hooks: [{when: attacking, order: 0, if: {flag: echoed, at_least: {hit-number: 2}}, multiply: {raw_damage: 1/4}, alone: true}]
  Ejecting: {<<: *tally, description: It will leave as soon as it can.}
  Loafing: {<<: *tally, description: It will not move next time.}
  Ripened: {<<: *tally, description: Its berry halves this hit once more.}
  Cracked: {<<: *tally, description: Its shield has taken a hit.}
  Shaken:
    <<: *tally
    description: It has hit itself, and eats no healing berry until a move or other harm comes its way.
    hooks:
      - {when: eating, if: {item: [sitrus-berry, oran-berry, figy-berry, wiki-berry, mago-berry, aguav-berry, iapapa-berry]}, block: true}
      - {when: taking-damage, end: shaken}
      - {when: succeeded, watch: all, if: [{is: reached}, {target: user, watched: {is: holder}}], end: shaken}
  Twirled: {<<: *tally, description: It has just changed back.}
  Mimicking: {<<: *tally, description: It has a terrain's type.}
  Famished: {kind: lasting, quiet: true, description: "It Terastallized in its hangry form, and keeps that."}
  Bond Shown: {kind: lasting, quiet: true, description: Its Battle Bond has worked.}
  # It ends before it traps, so that the trap is its holder's doing, and lasts while that stays in.
  Bitten: {<<: *tally, description: The creature that bit it cannot let go., hooks: [{when: started, end: bitten, foe: {inflict: trapped}}]}
