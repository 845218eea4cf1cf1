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
    '{you, select, true {Your chance, if you aim like {level} (the nearest level) and {other} plays as usual.} other {{name}’s chance, aiming like {level} (the nearest level), if {other} plays as usual.}}',
  'forecast.assumes-people':
    '{name}’s chance, aiming like {level}, if {other} aims like {otherLevel} (the nearest levels).',
  'forecast.assumes-chance':
    '{you, select, true {Your chance, in a game of pure luck where no skill helps either side.} other {{name}’s chance, in a game of pure luck where no skill helps either side.}}',

  'fleet-report.title': '{you, select, true {Your fleet} other {{name}’s fleet}}',
  'fleet-report.whose': 'Fleet',
  'fleet-report.stage.measuring':
    'Admiral is hunting this fleet again and again, and random ones too…',
  'fleet-report.stage.explaining':
    'Admiral is trying fleets like this one, to see what gives it away…',
  'fleet-report.ready': 'The report on the fleet is ready.',
  'fleet-report.measure': 'Average shots for Admiral, as in a first game against a person',
  'fleet-report.row.own': 'This fleet',
  'fleet-report.row.random': 'A random fleet',
  'fleet-report.figure': '{mean} ± {error}',
  'fleet-report.verdict.weaker': 'Easier to sink.',
  'fleet-report.verdict.stronger': 'Harder to sink.',
  'fleet-report.verdict.level': 'No clear difference.',
  'fleet-report.giveaway.edges':
    'Hugging the edges gives it away: such fleets last about {shots, plural, one {# shot} other {# shots}}.',
  'fleet-report.giveaway.centre':
    'Keeping to the middle gives it away: such fleets last about {shots, plural, one {# shot} other {# shots}}.',
  'fleet-report.giveaway.touching':
    'Ships that touch give it away: such fleets last about {shots, plural, one {# shot} other {# shots}}.',
  'fleet-report.giveaway.apart':
    'Never letting ships touch gives it away: such fleets last about {shots, plural, one {# shot} other {# shots}}.',
  'fleet-report.giveaway.bunched':
    'Bunching the ships gives it away: such fleets last about {shots, plural, one {# shot} other {# shots}}.',
  'fleet-report.giveaway.parallel':
    'Laying every ship one way gives it away: such fleets last about {shots, plural, one {# shot} other {# shots}}.',
  'fleet-report.weak-ship':
    '{namesakes, plural, one {No habit is clearly to blame, but the {ship} sinks around shot {shots, number}, not the usual {usual, number}.} other {No habit is clearly to blame, but one {ship} sinks around shot {shots, number}, not the usual {usual, number}.}}',
  'fleet-report.unexplained': 'No one habit or ship is clearly to blame.',
  'fleet-report.rarity.edges':
    'It does stand out: about {share} of random fleets hug the edges as much.',
  'fleet-report.rarity.centre':
    'It does stand out: about {share} of random fleets keep to the middle as much.',
  'fleet-report.rarity.touching':
    'It does stand out: about {share} of random fleets have ships touching as often.',
  'fleet-report.rarity.apart':
    'It does stand out: about {share} of random fleets have no ships touching.',
  'fleet-report.rarity.bunched':
    'It does stand out: about {share} of random fleets are as bunched.',
  'fleet-report.rarity.parallel':
    'It does stand out: about {share} of random fleets lie all one way.',
  'fleet-report.no-habit': 'No habit stands out to give it away.',
} as const;
