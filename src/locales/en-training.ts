export const trainingMessages = {
  'menu.training': 'Training',
  'command.training': 'Training',

  'training.title': 'Training',
  'training.waiting': 'Setting up a drill…',
  'training.practise': 'Practise',
  'training.topic.mix': 'A bit of everything',
  'training.topic.mistakes': 'Your own mistakes',
  'training.topic.finish': 'Finish a ship',
  'training.topic.search': 'Search efficiently',
  'training.topic.last-ship': 'Find the last small ship',
  'training.topic.touching': 'Untangle touching ships',
  'training.task.mistakes':
    'You missed the best shot here in one of your games. The board may be turned or mirrored.',
  'training.task.finish': 'A ship is hit, and still afloat. Which way does it have room to lie?',
  'training.task.search':
    'There is no damaged ship to follow. Where do the ships afloat have the most room?',
  'training.task.last-ship': 'One ship is left. Which cell do the most of its hiding places share?',
  'training.task.touching': 'These hits belong to more than one ship. Which are still afloat?',
  'training.one-shot': 'You have one shot. Fire at the cell likeliest to hold a ship.',
  'training.spoken-drill': '{topic}. {task}',
  'training.spoken-drill-with-hits': '{topic}. {task} Hits to follow up: {hits}.',
  'training.spoken-grade': 'Grade: {grade}.',
  'training.right': 'Right: {cell}.',
  'training.wrong': 'Not {cell}.',
  'training.also-right':
    '{count, plural, one {{cells} was right too.} other {{cells} were right too.}}',
  'training.solutions': '{cells} were the right answers.',
  'training.trap': 'Why not {cell}, the next likeliest?',
  'training.played': 'In the game you chose {cell}.',
  'training.same-again': 'You chose it in the game too.',
  'training.returns':
    '{days, plural, =0 {This position comes back today.} one {This position comes back tomorrow.} other {This position comes back in # days.}}',
  'training.next': 'Next',
  'training.try-again': 'Try again',
  'training.due': '{count, number} due',
  'training.record': 'Lately, {right, number} of {count, number} right',
  'training.untried': 'Not tried yet',
  'training.mix-note': 'Your mistakes, and each theme in turn',
  'training.tally': '{right, number} of {count, number} right',
  'training.none-due': 'No mistakes to practise',
  'training.looking': 'Looking through your latest games…',
  'training.none-yet': 'Play a game against the computer, and your costliest shots come back here.',
  'training.none-until':
    '{days, plural, one {That is all for today. The next comes back tomorrow.} other {That is all for today. The next comes back in # days.}}',
  'training.other-drills': 'Other drills',

  'transfer.drills':
    'Added {count, plural, one {# answer} other {# answers}} to your training record.',
  'refusal.in-drill': 'Drill {number}: {cause}',
  'refusal.record-drill-times': 'Its dates are out of range, or it is due before it was answered.',
} as const;
