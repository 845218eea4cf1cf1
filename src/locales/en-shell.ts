export const shell = {
  'toast.title': 'Notice',
  'toast.dismiss': 'Dismiss',

  'menu.new-game': 'New game',
  'menu.tagline': 'Find their fleet before they find yours',
  'menu.main': 'Main',
  'menu.resume': 'Resume',
  'menu.daily': 'Daily challenge',
  'menu.code': 'Challenge code',
  'menu.statistics': 'Statistics',
  'menu.how-to-play': 'How to play',
  'menu.settings': 'Settings',
  'menu.quit': 'Quit',

  'app.error': 'Something went wrong, but your games are saved. {detail}',
  'app.only-in-battle': 'That works only during a battle.',
  'app.name': 'Battleship',

  'settings.title': 'Settings',
  'settings.theme': 'Theme',
  'settings.system': 'System',
  'settings.dark': 'Dark',
  'settings.light': 'Light',
  'settings.speed': 'Speed',
  'settings.relaxed': 'Relaxed',
  'settings.normal': 'Normal',
  'settings.instant': 'Instant',
  'settings.volume': 'Volume',
  'settings.mute': 'Mute',
  'settings.letter-marks': 'Letter marks',
  'settings.letter-marks-summary': 'A letter on each ship, hit and miss, in all but Battle Boats.',
  'settings.boat-letters': 'H, M and B in Battle Boats',
  'settings.boat-letters-summary': 'Hit, miss and boat, in both kinds of Battle Boats.',
  'settings.confirm-shots': 'Confirm shots',
  'settings.confirm-shots-summary': 'The first press on a cell aims, and the second fires.',
  'settings.finish-hunt': 'Finish the hunt',
  'settings.finish-hunt-summary':
    'After a defeat, the enemy’s ships stay hidden so that you can go on looking.',
  'settings.name-blank': 'A name cannot be blank, so you are still {name}.',
  'settings.name-too-long': 'That name is too long, so you are still {name}.',
  'settings.player-name': 'Player name',
  'settings.learning': 'Admiral learns',
  'settings.learning-summary': 'It studies how you hide and hunt in your finished games.',
  'settings.forgotten': 'Admiral has forgotten your habits.',
  'settings.forget': 'Make Admiral forget',
  'settings.forget-title': 'Make Admiral forget?',
  'settings.forget-consequence':
    'Admiral will ignore every game that you have finished so far, and learn your habits afresh. Your history and statistics are kept, and games under way keep what Admiral knew. This cannot be undone.',
  'settings.forget-action': 'Forget',

  'help.mark-miss': 'Miss',
  'help.meaning-miss': 'Only water.',
  'help.mark-hit': 'Hit',
  'help.meaning-hit': 'You are not told which ship.',
  'help.mark-sunk': 'Sunk',
  'help.meaning-sunk': 'Its wreck is drawn once its cells are certain.',
  'help.mark-pencil': 'Your own note',
  'help.meaning-pencil': 'Right-click, or press P.',
  'help.placing-title': 'Placing your fleet',
  'help.placing':
    'Drag each ship into place, or type a position such as B2 across. R or a right-click turns a ship. Shuffle arranges the fleet for you, and Undo takes back any step.',
  'help.firing-title': 'Firing',
  'help.firing':
    'Click a cell, or use the arrow keys and Enter. With Confirm shots on in Settings, the first press aims and the second fires. If someone is looking, V hides your ships.',
  'help.letters-title': 'Letter marks',
  'help.letters':
    'Battle Boats shows H for a hit, M for a miss and B for a boat. Letter marks, in Settings, does as much for the other rules: X is your hit, o your miss and ~ the enemy’s miss. Your ships carry their initials, in lower case where hit.',
  'help.title': 'How to play',
  'help.lead':
    'Each side hides a fleet, every ship in a straight line. Take turns firing at the other board, by clicking a cell or typing its name. The first to sink the whole enemy fleet wins.',
  'help.seen': 'What you see',
  'help.hidden': 'What the enemy hid',
  'help.two-players-title': 'Two players',
  'help.two-players':
    'Choose Two players as the opponent. A handover screen covers both fleets whenever the keyboard changes hands. Or share the screen, with no handovers and neither fleet shown. Statistics keeps your head-to-head record.',
  'help.challenges-title': 'Challenges',
  'help.challenges':
    'At the end of a game, Copy challenge gives a code that sets a friend the same rules, opponent and fleet. The Daily challenge is one fleet a day for everyone, with a par to beat and a calendar of past days. A second go at a fleet counts as assisted.',
  'help.hints-title': 'Hints and review',
  'help.hints':
    'Hint shows the chance of a ship in every cell, and marks the game as assisted. Review grades each shot of a finished game, and tells your skill from your luck.',

  'lesson.classic-board': 'The board is 10×10. Letters label the rows, so B3 is row 2, column 3.',
  'lesson.classic-fleet':
    'The fleet is an Aircraft Carrier of 5 cells, a Battleship of 4, a Submarine and a Destroyer of 3, and a Patrol Boat of 2. Ships may touch.',
  'lesson.classic-turn': 'A turn is one shot. The enemy’s surviving ships are shown at the end.',
  'lesson.classic-example':
    'In the example: B3 and E7 missed. C5 hit, and C6 sank the Patrol Boat. I4 hit a ship not yet named.',
  'lesson.battle-boats-board':
    'The board is 8×8. Letters label the columns, so B3 is column 2, row 3.',
  'lesson.battle-boats-fleet':
    'The fleet is five Boats of one cell, so every hit sinks one. Boats may touch.',
  'lesson.battle-boats-turn': 'A turn is one shot. Boats that you never find are never shown.',
  'lesson.battle-boats-example': 'In the example: B3 and F6 missed. D4 sank a Boat.',
  'lesson.battle-boats-mixed-board':
    'The board is 8×8, with letters on the columns, as in Battle Boats.',
  'lesson.battle-boats-mixed-fleet':
    'The fleet is a Carrier of 3 cells, two Submarines of 2 and two Destroyers of 1. Ships may touch.',
  'lesson.battle-boats-mixed-turn':
    'A turn is one shot. Ships that you never find are never shown.',
  'lesson.battle-boats-mixed-example':
    'In the example: B3 missed. E2 hit something. B5 hit, and B6 sank a Submarine.',
  'lesson.salvo-board': 'The board and the fleet are as in Classic.',
  'lesson.salvo-turn':
    'A turn is a salvo: one shot for each of your own ships still afloat. Mark the cells and press Fire salvo, or type them all, such as A1 B2 C3.',
  'lesson.salvo-answers': 'Every cell is chosen before any is answered.',
  'lesson.salvo-example': 'In the example: One salvo of five. C4, G7 and J2 missed. E5 and H6 hit.',
  'lesson.sea-battle-board': 'The board is 10×10, with letters on the columns.',
  'lesson.sea-battle-fleet':
    'The fleet is a Battleship of 4 cells, two Cruisers of 3, three Destroyers of 2 and four Patrol Boats of 1. No two may touch, even at a corner.',
  'lesson.sea-battle-turn':
    'After a hit you fire again. The water round a wreck is marked for you.',
  'lesson.sea-battle-example':
    'In the example: One turn. D4 hit, and E4 sank a Destroyer. G7 hit. H7 missed, which ended the turn.',
  'lesson.house-rules-board':
    'Choose House rules in New game for a board from 5×5 to 15×15, with up to 12 ships of 1 to 6 cells.',
  'lesson.house-rules-choices':
    'Decide whether ships may touch, what a turn is, and whether every hit names its ship. Save the result as a preset.',
  'lesson.house-rules-example': 'In the example: B3 hit the Cruiser, and D2 missed.',

  'resume.ships-left': 'Ships left: you {own, number}, enemy {enemy, number}',
  'resume.ships-left-between': 'Ships left: {player} {own, number}, {opponent} {enemy, number}',
  'resume.last-played': 'Last played {time}',
  'resume.title': 'Resume',
  'resume.empty': 'No unfinished games',
  'resume.empty-advice': 'Leave a battle at any moment and it will be waiting here.',
  'resume.another': 'These games will wait for you, however many more you start.',
  'resume.newer': 'Show newer',
  'resume.older': 'Show more',
  'resume.delete-title': 'Delete this game?',
  'resume.delete-game':
    '{game}, last played {time}, will count as neither a win nor a loss. This cannot be undone.',
  'resume.delete-challenge':
    '{game}, last played {time}, will count as neither a win nor a loss. You have had your first go at its fleet, so another will count as assisted. This cannot be undone.',
  'resume.delete-daily':
    '{game}, last played {time}, will count as neither a win nor a loss, and add nothing to your streak. You have had your first go at that day’s fleet, so another will count as assisted. This cannot be undone.',
  'resume.delete-unreadable':
    'The unreadable game last played {time} will count as neither a win nor a loss. This cannot be undone.',
  'resume.unreadable': '{reason} It was last played {time}.',

  'code.title': 'Challenge code',
  'code.lead':
    'A friend’s code sets you the very fleet that they faced. Make your own at the end of a game.',
  'code.label': 'Code',
  'code.under-way': 'You have this game under way.',
  'code.known': 'You have met this fleet already, so the game counts as assisted.',
  'code.terms': '{rules} against {opponent}.',
  'code.copied': 'Copied {code}.',
  'code.copied-long': 'Copied the code.',

  'menu-bar.game': '&Game',
  'menu-bar.edit': 'Edit',
  'menu-bar.view': '&View',
  'menu-bar.window': 'Window',
  'menu-bar.help': '&Help',
  'menu-bar.about': 'About Battleship',
  'menu-bar.open-data-folder': 'Open data folder',
  'menu-bar.open-log': 'Open log',
  'menu-bar.cannot-open': 'Could not open {path}',
  'menu-bar.services': 'Services',
  'menu-bar.hide': 'Hide Battleship',
  'menu-bar.hide-others': 'Hide Others',
  'menu-bar.show-all': 'Show All',
  'menu-bar.quit': 'Quit',
  'menu-bar.quit-mac': 'Quit Battleship',
  'menu-bar.quit-windows': 'Exit',
  'menu-bar.close': 'Close Window',
  'menu-bar.undo': 'Undo',
  'menu-bar.redo': 'Redo',
  'menu-bar.cut': 'Cut',
  'menu-bar.copy': 'Copy',
  'menu-bar.paste': 'Paste',
  'menu-bar.delete': 'Delete',
  'menu-bar.select-all': 'Select All',
  'menu-bar.zoom-in': 'Zoom In',
  'menu-bar.zoom-out': 'Zoom Out',
  'menu-bar.actual-size': 'Actual Size',
  'menu-bar.full-screen': 'Toggle Full Screen',
  'menu-bar.developer-tools': 'Toggle Developer Tools',
  'menu-bar.minimize': 'Minimize',
  'menu-bar.zoom': 'Zoom',
  'menu-bar.front': 'Bring All to Front',

  'refusal.bad-coordinate': 'Type one letter and one number, such as B2.',
  'refusal.bad-coordinate-in-list':
    '“{typed}” is not a cell. Type one letter and one number, such as B2.',
  'refusal.other-alphabet':
    'The board uses the Latin alphabet, from A to {lastLetter}, which has no “{letter}”.',
  'refusal.code-empty': 'Paste or type the code that you were sent.',
  'refusal.code-stray-character': 'This code is mistyped: no code holds “{character}”.',
  'refusal.code-mistyped': 'This code is mistyped or incomplete. Check it against the original.',
  'refusal.code-too-new': 'This code needs a newer version of Battleship.',
  'refusal.code-not-a-game': 'This code does not describe a game. Check it against the original.',
} as const;
