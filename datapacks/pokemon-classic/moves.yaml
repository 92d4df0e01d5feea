moves:
  tackle: {type: normal, power: 40}
  scratch: {type: normal, power: 40}
  quick-attack: {type: normal, power: 40, priority: 1}
  vine-whip: {type: grass, power: 45}
  ember: {type: fire, power: 40}
  bubble: {type: water, power: 40}
  thunder-shock: {type: electric, power: 40}
  peck: {type: flying, power: 35}
  pursuit: {type: dark, power: 40}
  rock-throw: {type: rock, power: 50, accuracy: 90}
  struggle: {type: normal, power: 50}
