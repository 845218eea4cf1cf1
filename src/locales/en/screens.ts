export const screens = {
  'name.you': 'You',
  'game-title.against':
    '{daily, select, true {Daily challenge against {opponent}} other {{rules} against {opponent}}}',
  'game-title.between':
    '{daily, select, true {Daily challenge: {player} against {opponent}} other {{rules}: {player} against {opponent}}}',
  'board-title.enemy-fleet': "Enemy's Fleet",
  'board-title.your-fleet': 'Your Fleet',
  'board-title.target-tracker': 'Target Tracker',
  'board-title.fleet-grid': 'Fleet Grid',

  'rules-summary.classic': 'Five ships on a 10×10 sea, one shot a turn.',
  'rules-summary.battle-boats': 'Five one-cell boats on 8×8. A quick game of chance.',
  'rules-summary.battle-boats-mixed': 'Five small ships of three sizes on 8×8.',
  'rules-summary.salvo': 'Classic, with a shot each turn for every ship you have afloat.',
  'rules-summary.sea-battle': 'Ten ships that may not touch. Fire again after a hit.',
  'level-summary.cadet': 'Fires at random. Good for a first game.',
  'level-summary.lieutenant': 'Searches at random, but finishes what it hits.',
  'level-summary.captain': 'Sweeps in a pattern and follows a ship’s line.',
  'level-summary.admiral': 'Weighs every possible fleet, and learns your habits.',
} as const;
