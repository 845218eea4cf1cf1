export const core = {
  'ship-name.Aircraft Carrier': 'Aircraft Carrier',
  'ship-name.Battleship': 'Battleship',
  'ship-name.Boat': 'Boat',
  'ship-name.Carrier': 'Carrier',
  'ship-name.Cruiser': 'Cruiser',
  'ship-name.Destroyer': 'Destroyer',
  'ship-name.Patrol Boat': 'Patrol Boat',
  'ship-name.Submarine': 'Submarine',
  'rules-name.Classic': 'Classic',
  'rules-name.Battle Boats': 'Battle Boats',
  'rules-name.Battle Boats Mixed': 'Battle Boats Mixed',
  'rules-name.Salvo': 'Salvo',
  'rules-name.Sea Battle': 'Sea Battle',
  'rules-name.House rules': 'House rules',
  'level.cadet': 'Cadet',
  'level.lieutenant': 'Lieutenant',
  'level.captain': 'Captain',
  'level.admiral': 'Admiral',
  'refusal.bad-coordinate': 'Type one letter and one number, such as B2.',
  'refusal.bad-coordinate-in-list':
    '“{typed}” is not a cell. Type one letter and one number, such as B2.',
  'refusal.bad-position': 'Type a cell and a direction, such as B2 across.',
  'refusal.bad-direction': 'Give a direction, across or down, such as “{cell} across”.',
  'refusal.off-board': 'That cell is off the board.',
  'refusal.typed-off-board':
    '{typed} is off the board: letters run from A to {lastLetter}, numbers from 1 to {size}.',
  'refusal.ship-off-board': 'The {ship} is off the board.',
  'refusal.ship-overhangs':
    '{direction, select, across {The {ship} at {cell} across would run off the board.} down {The {ship} at {cell} down would run off the board.} other {The {ship} at {cell} would run off the board.}}',
  'refusal.overlap':
    '{direction, select, across {The {ship} at {cell} across would overlap the {otherShip}.} down {The {ship} at {cell} down would overlap the {otherShip}.} other {The {ship} at {cell} would overlap the {otherShip}.}}',
  'refusal.touching':
    '{direction, select, across {The {ship} at {cell} across would touch the {otherShip}.} down {The {ship} at {cell} down would touch the {otherShip}.} other {The {ship} at {cell} would touch the {otherShip}.}}',
  'refusal.fleet-incomplete': 'The {ship} is not placed yet.',
  'refusal.too-many-ships': 'The fleet is complete: there is no ship after these {count}.',
  'refusal.ship-too-long': 'The {ship} is {length} cells long, but the board is {size} wide.',
  'refusal.fleet-too-large': 'The fleet covers {cells} cells, but the board has {room}.',
  'refusal.fleet-needs-water':
    'With water between the ships, this fleet needs more room than a {size}×{size} board has.',
  'refusal.fleet-cannot-fit':
    'This fleet cannot fit on a {size}×{size} board. Try a larger board or fewer ships.',
  'refusal.fleet-too-tight':
    'This fleet is too tight to place on a {size}×{size} board. Try a larger board or fewer ships.',
  'refusal.already-fired':
    '{answer, select, hit {You already fired at {cell}: it was a hit.} other {You already fired at {cell}: it was a miss.}}',
  'refusal.already-sank': 'You already fired at {cell}: it sank the {ship}.',
  'refusal.twice-in-salvo': '{cell} is in this salvo twice.',
  'refusal.known-water': '{cell} lies beside a wreck, so it can only be water.',
  'refusal.wrong-shot-count':
    'This turn takes {due, plural, one {one shot} other {# shots}}, not {fired}.',
  'refusal.out-of-turn': 'It is not your turn.',
  'refusal.game-over': 'This game is over.',
  'refusal.answers-do-not-match': 'The answers do not match the shots that were fired.',
  'refusal.impossible-answer':
    'No fleet could give that answer at {cell}, after the answers before it.',
  'refusal.code-empty': 'Paste or type the code that you were sent.',
  'refusal.code-stray-character': 'This code is mistyped: no code holds “{character}”.',
  'refusal.code-mistyped': 'This code is mistyped or incomplete. Check it against the original.',
  'refusal.code-too-new': 'This code needs a newer version of Battleship.',
  'refusal.code-not-a-game': 'This code does not describe a game. Check it against the original.',
  'refusal.bad-request': 'Battleship could not understand its own request: {detail}',
  'refusal.stale-request': 'The game has moved on since then.',
  'refusal.failure': 'Something went wrong: {detail}',
  'refusal.storage-fault':
    '{fault, select, full {The disk is full, so nothing can be saved. Free some space, then try again.} readOnly {Battleship’s data folder is read-only, so nothing can be saved. Make it writable, then try again.} busy {Another program is using the file of saved games. Close it, then try again.} damaged {The file of saved games is damaged or missing.} newer {Your games were saved by a newer version of Battleship. Install that version to open them. They have not been changed.} other {The disk refused to read or save. It may be over a size limit, unplugged or failing. Check it, then try again.}}',
  'refusal.no-such-game': 'That game no longer exists.',
  'refusal.unreadable-game': 'The record of game {id} is damaged and cannot be read.',
  'refusal.game-not-over': 'That game is not over yet.',
  'refusal.opponent-failed': 'The computer failed to make its move. The game is saved.',
  'refusal.daily-closed': 'The challenge for {date} is not open.',
  'refusal.not-your-daily': 'That game is not a daily challenge of yours.',
  'refusal.fleet-not-shareable': 'Only a revealed computer fleet can be made a challenge.',
  'daily-result.title': 'Battleship daily {date}',
  'daily-result.won':
    '{assisted, select, true {Beat Captain in {shots, plural, one {# shot} other {# shots}} (assisted)} other {Beat Captain in {shots, plural, one {# shot} other {# shots}}}}',
  'daily-result.lost':
    '{assisted, select, true {Lost to Captain in {shots, plural, one {# shot} other {# shots}} (assisted)} other {Lost to Captain in {shots, plural, one {# shot} other {# shots}}}}',
  'daily-result.streak': 'Streak: {days, number}',
} as const;
