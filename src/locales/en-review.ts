export const reviewMessages = {
  'review.title': 'Review',
  'review.game-title': 'Review: {game}',
  'review.back': 'Back',
  'review.waiting': 'Weighing every shot…',
  'review.fleet-waiting': 'A report on the fleet comes next.',
  'review.you-fired':
    '{answer, select, miss {You fired at {cell}: miss.} hit {You fired at {cell}: hit.} other {You fired at {cell}: sunk.}}',
  'review.fired':
    '{answer, select, miss {{name} fired at {cell}: miss.} hit {{name} fired at {cell}: hit.} other {{name} fired at {cell}: sunk.}}',
  'review.try-again': 'Try again',
  'review.choose-question': 'Where would you fire?',
  'review.choose': 'Choose a cell on the board. The record does not change.',
  'review.already-in-salvo': 'That cell is already in this salvo.',
  'review.this-time': 'This time: {cell}.',
  'review.show-answer': 'Show the answer',
  'review.your-habits': 'Includes your habits, as Admiral knew them.',
  'review.named-habits': "Includes {name}'s habits, as Admiral knew them.",
  'review.summary': 'Summary',
  'review.skill-and-luck': 'Skill and luck',
  'review.side': 'Side',
  'review.accuracy': 'Accuracy',
  'review.luck': 'Luck',
  'review.explanation':
    'Accuracy is how near each choice came to the best. Luck is hits less hits expected.',
  'review.ungraded-explanation':
    'This game is pure chance: every cell was equally likely, so you get no grade. Luck is hits less hits expected.',
  'review.whose-lesson': 'Whose lesson',
  'review.shots': 'Shots',
  'review.no-shots': 'No shot was fired.',
  'review.your-listed-shot':
    '{answer, select, miss {Your shot {shot, number}, {cell}: miss.} hit {Your shot {shot, number}, {cell}: hit.} other {Your shot {shot, number}, {cell}: sunk.}}',
  'review.listed-shot':
    '{answer, select, miss {{name}: shot {shot, number}, {cell}: miss.} hit {{name}: shot {shot, number}, {cell}: hit.} other {{name}: shot {shot, number}, {cell}: sunk.}}',

  'grade.best': 'Best',
  'grade.good': 'Good',
  'grade.inaccuracy': 'Inaccuracy',
  'grade.mistake': 'Mistake',
  'grade.blunder': 'Blunder',
  'verdict.pure-chance': 'Every cell was as likely as {cell}, so this was pure chance.',
  'verdict.lucky': 'It was a lucky hit.',
  'verdict.impossible': 'No ship could fit at {cell}.',
  'verdict.certain': '{cell} was a certain hit.',
  'verdict.extreme-chance': '{cell} had a chance of {chance}.',
  'verdict.chance':
    '{cell} had {percent, plural, =8 {an} =11 {an} =18 {an} =80 {an} =81 {an} =82 {an} =83 {an} =84 {an} =85 {an} =86 {an} =87 {an} =88 {an} =89 {an} other {a}} {percent, number}% chance.',
} as const;
