export const reasonsMessages = {
  'why.title': 'Why',
  'why.damaged-ship.headline':
    '{you, select, true {You left a damaged ship.} other {A damaged ship was left.}}',
  'why.damaged-ship':
    'The ship hit at {hit} was still afloat, so more of it lay close by. {better} was next to that hit, and {cell} was not.',
  'why.damaged-ship.named':
    'The {ship} hit at {hit} was still afloat, so more of it lay close by. {better} was next to that hit, and {cell} was not.',
  'why.open-end.headline': '{count, plural, other {# hits in a line had an open end.}}',
  'why.open-end':
    'No sunk ship could explain the hits at {hits}. {better} carried on their line, and {cell} was next to none of them.',
  'why.open-end.gap.headline': 'There was a gap between hits.',
  'why.open-end.gap':
    'No sunk ship could explain the hits at {hits}. {better} would have joined them up, and {cell} was next to none of them.',
  'why.tangle.headline': 'There were more hits than wrecks.',
  'why.tangle':
    'The sunk ships left {spare, plural, one {# hit} other {# hits}} unexplained, so a damaged ship was still afloat. {better} was next to a hit that could be on it, and {cell} was not.',
  'why.short-salvo.headline': 'The salvo left a lead untried.',
  'why.short-salvo':
    'The ship hit at {hit} was still afloat. The salvo tried {tried} beside it, but spent a shot on {cell} with {better} still open.',
  'why.off-line.headline':
    '{you, select, true {You fired off the line of hits.} other {The shot was off the line of hits.}}',
  'why.off-line':
    'Ships are straight, and one could cover {hits} together with {better}. {cell} was next to a hit, but carried on no such line.',
  'why.wrong-side.headline': 'The ship had more room another way.',
  'why.wrong-side':
    'A ship afloat could cover {hits} in {total, plural, one {just # way} other {# ways}}: {there, number} through {better}, and {here, plural, =0 {none} other {only #}} through {cell}.',
  'why.wrong-side.named':
    'The {ship} could cover {hits} in {total, plural, one {just # way} other {# ways}}: {there, number} through {better}, and {here, plural, =0 {none} other {only #}} through {cell}.',
  'why.weaker-lead.headline': 'Another hit was the surer lead.',
  'why.weaker-lead':
    'Of the ways for a ship afloat to cover {betterHits}, {there, number} in {betterTotal, number} ran through {better}. For {hits}, {here, plural, =0 {none} other {only # in {total, number}}} ran through {cell}.',
  'why.touching.headline': 'Ships may not touch.',
  'why.touching':
    '{cell} was at a corner of the hit at {hit}. That ship could not bend to reach it, and no other could lie so close.',
  'why.no-room.headline': 'No ship afloat fitted there.',
  'why.no-room':
    'The gap at {cell} was {across, plural, one {# cell} other {# cells}} across and {down, number} down. The shortest ship afloat, the {ship}, needed {length, number}.',
  'why.beside-miss.headline':
    '{count, plural, one {A miss next door had done this shot’s work.} other {Misses next door had done this shot’s work.}}',
  'why.beside-miss':
    'Missing at {misses} had ruled out {lost, plural, one {# way} other {# ways}} for a ship to lie through {cell}. That left {here, plural, =0 {none} other {#}}, where {better} had {there, number}.',
  'why.edge.headline': 'The edge left little room.',
  'why.edge':
    'Ships cannot hang over the edge. They could lie through {cell} in {here, plural, =0 {no way} one {just # way} other {# ways}}, and through {better} in {there, number}.',
  'why.cramped.headline': 'The cell was hemmed in.',
  'why.cramped':
    'After the earlier shots, the ships afloat could lie through {cell} in {here, plural, =0 {no way} one {just # way} other {# ways}}, and through {better} in {there, number}.',
  'why.boats-only.headline': 'Only a one-cell ship fitted there.',
  'why.boats-only':
    'No longer ship could lie through {cell}. At {better}, longer ships fitted in {there, plural, one {# way} other {# ways}}.',
  'why.cornered-ship.headline': 'The {ship} was likelier elsewhere.',
  'why.cornered-ship':
    'It had {total, plural, one {just # way} other {# ways}} left to lie: {there, number} through {better}, and {here, plural, =0 {none} other {only #}} through {cell}.',
  'why.likelier.headline': 'Another cell was likelier.',
  'why.likelier':
    'With the whole fleet weighed together, {better} was likelier than {cell}. No one thing on the board explains it.',

  'mistake-kind.unfinished': 'Leaving damaged ships',
  'mistake-kind.direction': 'Following a hit the wrong way',
  'mistake-kind.no-room': 'Firing where no ship can be',
  'mistake-kind.spacing': 'Firing next to misses',
  'mistake-kind.cramped': 'Searching cramped water',
  'mistake-advice.unfinished': 'After a hit, fire next to it until that ship sinks.',
  'mistake-advice.direction':
    'Follow a line of hits to its ends. From a lone hit, try the side with most room.',
  'mistake-advice.no-room': 'Before you fire, check that a ship still afloat could lie there.',
  'mistake-advice.spacing': 'Spread your search out, and keep away from cells next to a miss.',
  'mistake-advice.cramped': 'Search where long stretches of open water cross.',

  'lesson.title': 'Lesson',
  'lesson.next-mistake': 'Next mistake',
  'lesson.place': '{place, number} of {count, number}',
  'lesson.cost':
    '{count, plural, one {It happened once} =2 {It happened twice} other {It happened # times}}, and cost {cost, plural, =0 {less than a shot} one {about # shot} other {about # shots}}.',
  'lesson.no-shots.headline': 'Nothing to go on',
  'lesson.no-shots': 'The game ended before there was a shot to learn from.',
  'lesson.pure-chance.headline': 'All down to luck',
  'lesson.pure-chance': 'Every cell was as likely as any other, so no shot could have been better.',
  'lesson.clean.headline': 'Nothing to mend',
  'lesson.clean': 'Every choice that mattered was Good or Best.',
  'lesson.unexplained.headline': 'Only fine points',
  'lesson.unexplained':
    '{count, plural, one {# shot} other {# shots}} could have been better, but for no simple reason.',
} as const;
