export const progressMessages = {
  'rank.title': 'Your rank',
  'rank.none': 'Not ranked yet',
  'rank.games-needed':
    'Play {games, plural, one {# more game} other {# more games}} against the computer, with no hints, to earn a rank. Battle Boats and house rules do not count.',
  'rank.scale': 'Each opponent’s accuracy',
  'rank.accuracy':
    'Your accuracy is {accuracy} over {games, plural, other {your last # unassisted games}}.',
  'rank.next': 'Reach {mark} to make {level}.',
  'rank.highest': 'There is no higher rank.',
  'rank.next-step': 'Next step:',

  'mistakes.title': 'Your mistakes',
  'mistakes.none':
    '{games, plural, one {Your last reviewed game shows} other {Your last # reviewed games show}} no habit to mend.',
  'mistakes.basis':
    '{games, plural, one {From your last reviewed game} other {From your last # reviewed games}}, costliest first. Each bar is a game.',
  'mistakes.too-early':
    'After {games, plural, one {# more game} other {# more games}}, you will see which are fading.',
  'mistakes.cost':
    'Costs {cost, plural, =0 {less than a shot} one {about # shot} other {about # shots}} a game.',
  'mistakes.fading': 'Fading',
  'mistakes.steady': 'No clear change',
  'mistakes.growing': 'Growing',
  'mistakes.rates': '{earlier} in 100 shots before, {lately} lately',
} as const;
