id: league-core
name: League Core
version: 1.0.0
description: The standard types, conditions, moves, abilities and items of League, with no species.
game: league
extends: []

fallback_move: struggle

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
  Pressured: {description: It costs more PP under Pressure although it is not aimed at a creature.}
  No Copy: {description: Copycat never copies it.}
  No Encore: {description: It cannot be encored.}
  No Sleep Talk: {description: Sleep Talk never picks it.}
