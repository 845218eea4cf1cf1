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
    'The hits at {hits} were not on a sunk ship. {better} carried on their line, and {cell} was next to none of them.',
  'why.open-end.gap.headline': 'There was a gap between hits.',
  'why.open-end.gap':
    'The hits at {hits} were not on a sunk ship. {better} would have joined them up, and {cell} was next to none of them.',
  'why.tangle.headline':
    '{spare, plural, one {A hit was left over.} other {# hits were left over.}}',
  'why.tangle':
    'There {spare, plural, one {was # more hit} other {were # more hits}} than the sunk ships had cells, so a damaged ship was afloat. {better} was next to a hit that could be on it, and {cell} was not.',
  'why.short-salvo.headline': 'The salvo left a lead untried.',
  'why.short-salvo':
    'The ship hit at {hit} was still afloat. The salvo tried {tried} beside it, but spent a shot on {cell} with {better} still open.',
  'why.off-line.headline':
    '{you, select, true {You fired off the line of hits.} other {The shot was off the line of hits.}}',
  'why.off-line':
    'Ships are straight, and one could cover {hits} together with {better}. {cell} was next to a hit, but carried on no such line.',
  'why.wrong-side.headline': 'There was more room on another side.',
  'why.wrong-side':
    'The ships afloat fitted over {hits} in {total, plural, one {just # way} other {# ways}}: {there, number} through {better}, and {here, plural, =0 {none} other {only #}} through {cell}.',
  'why.wrong-side.named':
    'The {ship} fitted over {hits} in {total, plural, one {just # way} other {# ways}}: {there, number} through {better}, and {here, plural, =0 {none} other {only #}} through {cell}.',
  'why.weaker-lead.headline': 'Another hit was the surer lead.',
  'why.weaker-lead':
    'Of the ways for a ship to fit over {betterHits}, {there, number} in {betterTotal, number} ran through {better}. For {hits}, {here, plural, =0 {none} other {only # in {total, number}}} ran through {cell}.',
  'why.touching.headline': 'Ships may not touch.',
  'why.touching':
    '{cell} was at a corner of the hit at {hit}. That ship could not bend to reach it, and no other could lie so close.',
  'why.no-room.headline': 'No ship afloat fitted there.',
  'why.no-room':
    'The gap at {cell} was {across, plural, one {# cell} other {# cells}} across and {down, number} down. The shortest ship afloat, the {ship}, needed {length, number}.',
  'why.beside-miss.headline':
    '{count, plural, one {The cell was next to a miss.} other {The cell was next to # misses.}}',
  'why.beside-miss':
    'Missing at {misses} had already ruled out {lost, plural, one {# way} other {# ways}} for a ship to fit over {cell}. That left {here, plural, =0 {none} other {#}}, where {better} had {there, number}.',
  'why.edge.headline': 'There is less room near the edge.',
  'why.edge':
    'The ships afloat fitted over {better} in {there, plural, one {# way} other {# ways}}, and over {cell} in {here, plural, =0 {none} other {only #}}.',
  'why.cramped.headline': 'Earlier shots had hemmed the cell in.',
  'why.cramped':
    'The ships afloat fitted over {better} in {there, plural, one {# way} other {# ways}}, and over {cell} in {here, plural, =0 {none} other {only #}}.',
  'why.boats-only.headline': 'Only a one-cell ship fitted there.',
  'why.boats-only':
    'There was no room for a longer ship at {cell}. Over {better}, longer ships fitted in {there, plural, one {# way} other {# ways}}.',
  'why.cornered-ship.headline': 'The {ship} had more room elsewhere.',
  'why.cornered-ship':
    'It still fitted on the board in {total, plural, one {just # way} other {# ways}}: {there, number} through {better}, and {here, plural, =0 {none} other {only #}} through {cell}.',
  'why.keeping-apart.headline': 'A ship there would have crowded the others.',
  'why.keeping-apart':
    'Ships may not touch. One on {cell} would have ruled out {here, number} of the {total, number} ways for the {ship} to fit, and one on {better} {there, plural, =0 {none} other {only #}}.',
  'why.likelier.headline': 'Another cell was likelier.',
  'why.likelier':
    'Of the ways to lay out the whole fleet, more had a ship on {better} than on {cell}.',

  'mistake-kind.unfinished': 'Leaving damaged ships',
  'mistake-kind.direction': 'Following a hit the wrong way',
  'mistake-kind.no-room': 'Firing where no ship can be',
  'mistake-kind.spacing': 'Firing next to misses',
  'mistake-kind.cramped': 'Searching unlikely water',
  'mistake-advice.unfinished': 'Fire next to a hit until every hit is on a sunk ship.',
  'mistake-advice.direction':
    'Follow a line of hits to its ends. From a lone hit, try the side with most room.',
  'mistake-advice.no-room': 'Before you fire, check that a ship still afloat could lie there.',
  'mistake-advice.spacing': 'Spread your search out, and keep away from cells next to a miss.',
  'mistake-advice.cramped': 'Search where the longest ship afloat fits in most ways.',

  'lesson.title': 'Lesson',
  'lesson.next-mistake': 'Next mistake',
  'lesson.place': '{place, number} of {count, number}',
  'lesson.cost':
    '{count, plural, one {It happened once} =2 {It happened twice} other {It happened # times}}, and cost {cost, plural, =0 {less than a shot} one {about # shot} other {about # shots}}.',
  'lesson.advice.damaged-ship':
    'After a hit, fire next to it. Search again only when every hit is on a sunk ship.',
  'lesson.advice.open-end':
    'Fire next to a hit, then along the line of hits. Search again only when every hit is on a sunk ship.',
  'lesson.advice.tangle':
    'When a ship sinks, count the hits against its length. If a hit is left over, fire next to it.',
  'lesson.advice.short-salvo':
    'Spend a salvo on the open cells round a hit first, and search with the shots that are left.',
  'lesson.advice.off-line':
    'Once two hits line up, fire at the ends of the line. Try its sides only when both ends are closed.',
  'lesson.advice.wrong-side':
    'From a hit, see whether its row or its column has more room, and fire at the more open side of that one.',
  'lesson.advice.weaker-lead':
    'With several hits to follow, start with the longest line, or the hit with fewest open sides.',
  'lesson.advice.touching':
    'Never fire at a corner of a hit: under these rules it is always water.',
  'lesson.advice.no-room':
    'Skip any gap that is too short, both across and down, for the shortest ship afloat.',
  'lesson.advice.beside-miss':
    'Spread your search out: skip the cells next to a miss while there are others.',
  'lesson.advice.edge':
    'Search the cells with most open water on all four sides, and leave the edges for later.',
  'lesson.advice.cramped':
    'Picture the longest ship afloat, and fire where it fits in most ways, across and down.',
  'lesson.advice.boats-only':
    'Hunt the longer ships first, and leave one-cell gaps until they are sunk.',
  'lesson.advice.cornered-ship':
    'When a ship has few places left to hide, fire at a cell that most of them share.',
  'lesson.advice.keeping-apart':
    'Ships keep apart, so of cells with equal room, try the one with fewest open cells round it.',
  'lesson.no-shots.headline': 'Nothing to go on',
  'lesson.no-shots': 'The game ended before there was a shot to learn from.',
  'lesson.pure-chance.headline': 'All down to luck',
  'lesson.pure-chance':
    'Every open cell was as likely as any other, so no shot could have been better.',
  'lesson.clean.headline': 'Nothing to mend',
  'lesson.clean': 'Every choice that mattered was Good or Best.',
  'lesson.unexplained.headline': 'Only fine points',
  'lesson.unexplained':
    'For {count, plural, one {# shot} other {# shots}} another cell was likelier, but no habit stands out.',
} as const;
