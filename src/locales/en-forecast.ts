export const forecastMessages = {
  'forecast.title': 'Who was winning',
  'forecast.chart':
    '{you, select, true {Your chance of winning} other {{name}’s chance of winning}}',
  'forecast.end': 'The end',
  'forecast.shot':
    '{you, select, true {Your shot {shot, number}, {cell}} other {{name}’s shot {shot, number}, {cell}}}',
  'forecast.salvo':
    '{you, select, true {Your shots {shot, number} to {last, number}} other {{name}’s shots {shot, number} to {last, number}}}',
  'forecast.chance':
    '{you, select, true {Your chance of winning: {chance}} other {{name}’s chance of winning: {chance}}}',
  'forecast.needs':
    '{you, select, true {Likely shots to go: you {first, number}, {other} {second, number}} other {Likely shots to go: {name} {first, number}, {other} {second, number}}}',
  'forecast.turning-shot':
    '{you, select, true {Turning point: your shot {shot, number}, from {from} to {to}} other {Turning point: {name}’s shot {shot, number}, from {from} to {to}}}',
  'forecast.turning-salvo':
    '{you, select, true {Turning point: your shots {shot, number}–{last, number}, from {from} to {to}} other {Turning point: {name}’s shots {shot, number}–{last, number}, from {from} to {to}}}',
  'forecast.no-turning-point': 'No single shot turned this game.',
  'forecast.resigned':
    '{you, select, true {When you resigned, your chance of winning was {chance}.} other {{name} resigned when the chance of winning was {chance}.}}',
  'forecast.assumes':
    '{you, select, true {Your chance, if you shoot like {level} (nearest your aim here) and {other} as usual.} other {{name}’s chance, shooting like {level} (nearest their aim here), if {other} shoots as usual.}}',
  'forecast.assumes-people':
    '{name}’s chance, shooting like {level}, if {other} shoots like {otherLevel} (the levels nearest their aim here).',
  'forecast.assumes-chance':
    '{you, select, true {Your chance, in a game of pure luck where no skill helps either side.} other {{name}’s chance, in a game of pure luck where no skill helps either side.}}',
} as const;
