export const main = {
  'chance.under': 'under {percent}',
  'chance.over': 'over {percent}',
  'duration.seconds': '{seconds, number} s',
  'duration.minutes': '{minutes, number} min {seconds, number} s',
  'duration.hours': '{hours, number} h {minutes, number} min',
} as const;
