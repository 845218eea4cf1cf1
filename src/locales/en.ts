// Every word that a player meets, as ICU messages. `translate` tells how their values are filled in.
export const en = {
  'ship-name.Aircraft Carrier': 'Aircraft Carrier',
  'ship-name.Battleship': 'Battleship',
  'ship-name.Boat': 'Boat',
  'ship-name.Carrier': 'Carrier',
  'ship-name.Cruiser': 'Cruiser',
  'ship-name.Destroyer': 'Destroyer',
  'ship-name.Patrol Boat': 'Patrol Boat',
  'ship-name.Submarine': 'Submarine',
  'ship.made-up': '{name}',

  'rules-name.Classic': 'Classic',
  'rules-name.Battle Boats': 'Battle Boats',
  'rules-name.Battle Boats Mixed': 'Battle Boats Mixed',
  'rules-name.Salvo': 'Salvo',
  'rules-name.Sea Battle': 'Sea Battle',
  'rules-name.House rules': 'House rules',
  'rules-name.Quick': 'Quick',
  'rules-name.Arsenal': 'Arsenal',
  'rules-name.Voyage': 'Voyage',

  'level.cadet': 'Cadet',
  'level.lieutenant': 'Lieutenant',
  'level.captain': 'Captain',
  'level.admiral': 'Admiral',

  'daily-result.title':
    '{late, select, true {Battleship daily challenge, {date} (late)} other {Battleship daily challenge, {date}}}',
  'daily-result.par': 'Par, the score to beat, is {par, number}.',
  'daily-result.score':
    'I sank the hidden fleet in {shots, plural, one {# shot} other {# shots}}{assisted, select, true { (with help)} other {}}.',
  'daily-result.no-score':
    'The hidden fleet got away after {shots, plural, one {# shot} other {# shots}}.',
  'daily-result.key': 'My shots in order: {miss} miss {hit} hit {sunk} sunk',

  'name.you': 'You',
  'player-name.Player': 'Player',
  'player-name.Friend': 'Friend',

  'typed.across': 'across, h',
  'typed.down': 'down, v',
  'typed.shot': 'shot, shoot',
  'typed.strike': 'air strike, strike, air',
  'typed.barrage': 'barrage',
  'typed.torpedo': 'torpedo, torp',
  'typed.charges': 'depth charges, depth charge, charges, charge, depth',
  'typed.sonar': 'sonar, scan',
  'typed.before-cell': 'at, on, from, to',

  'game-title.against':
    '{kind, select, daily {Daily challenge against {opponent}, {day}} challenge {{rules} against {opponent}, a challenge} other {{rules} against {opponent}}}',
  'game-title.between':
    '{kind, select, daily {Daily challenge: {player} against {opponent}, {day}} challenge {{rules}: {player} against {opponent}, a challenge} other {{rules}: {player} against {opponent}}}',

  'board-title.enemy-fleet': "Enemy's Fleet",
  'board-title.your-fleet': 'Your Fleet',
  'board-title.target-tracker': 'Target Tracker',
  'board-title.fleet-grid': 'Fleet Grid',

  'rules-summary.classic': 'Five ships on a 10×10 sea, one shot a turn.',
  'rules-summary.battle-boats': 'Five one-cell boats on 8×8. A game of pure luck.',
  'rules-summary.battle-boats-mixed': 'Five small ships of three sizes on 8×8.',
  'rules-summary.salvo': 'Classic, with a shot each turn for every ship you have afloat.',
  'rules-summary.sea-battle': 'Ten ships that may not touch. Fire again after a hit.',
  'rules-summary.own-single':
    '{ships, plural, one {# ship} other {# ships}} on {size}×{size}, one shot a turn{touching, select, true {} other {, no touching}}{namesHits, select, true {, hits name the ship} other {}}.',
  'rules-summary.own-again':
    '{ships, plural, one {# ship} other {# ships}} on {size}×{size}, fire again after a hit{touching, select, true {} other {, no touching}}{namesHits, select, true {, hits name the ship} other {}}.',
  'rules-summary.own-salvo':
    '{ships, plural, one {# ship} other {# ships}} on {size}×{size}, salvos{touching, select, true {} other {, no touching}}{namesHits, select, true {, hits name the ship} other {}}.',
  'rules-summary.quick': 'Three ships on a 6×6 sea, one shot a turn.',
  'rules-summary.arsenal': 'Classic, with weapons. Shots earn the points to buy them.',
  'rules-summary.weapons': 'Weapons: {weapons}.',
  'rules-summary.islands':
    '{cells, plural, =0 {There are no islands.} one {An island covers # cell.} other {Islands cover # cells.}}',

  'level-summary.cadet': 'Fires at random. Good for a first game.',
  'level-summary.lieutenant': 'Searches at random, but finishes what it hits.',
  'level-summary.captain': 'Sweeps in a pattern and follows a ship’s line.',
  'level-summary.admiral': 'Weighs every possible fleet, and learns your habits.',

  'action.cancel': 'Cancel',
  'action.done': 'Done',
  'action.menu': 'Menu',
  'action.continue': 'Continue',
  'action.place-fleet': 'Place fleet',
  'action.back': 'Back',
  'action.delete': 'Delete',

  'toast.title': 'Notice',
  'toast.dismiss': 'Dismiss',

  'menu.new-game': 'New game',
  'menu.tagline': 'Find their fleet before they find yours',
  'menu.main': 'Main',
  'menu.resume': 'Resume',
  'menu.daily': 'Daily challenge',
  'menu.friends': 'Play a friend',
  'menu.training': 'Training',
  'menu.statistics': 'Statistics',
  'menu.how-to-play': 'How to play',
  'menu.settings': 'Settings',
  'menu.quit': 'Quit',
  'menu.today': 'Today’s challenge',
  'menu.today-new': 'A new fleet to find',
  'menu.today-scored': 'Sunk in {shots, plural, one {# shot} other {# shots}}',
  'menu.streak': '{days, plural, one {# day so far} other {# days in a row}}',
  'menu.drills-due': '{due, plural, one {# drill is waiting} other {# drills are waiting}}',
  'menu.drills-from': 'From your own games',
  'menu.rank-in': '{games, plural, one {# more game to go} other {# more games to go}}',
  'menu.next-rank': 'Next: {name}',
  'menu.next-opponent': 'Can you beat {name}?',
  'menu.all-beaten': 'You have beaten them all',
  'menu.first-game':
    'A Quick game takes about {minutes, plural, one {# minute} other {# minutes}}.',
  'menu.beaten': 'You have beaten {beaten, number} of the {opponents, number} opponents.',

  'app.error': 'Something went wrong, but your games are saved. {detail}',
  'app.only-in-battle': 'That works only during a battle or a puzzle.',
  'app.name': 'Battleship',

  'desktop.generic-name': 'Naval strategy game',
  'desktop.comment': "Hide a fleet, and sink the enemy's",
  'desktop.keywords': 'ships;naval;fleet;salvo;',
  'desktop.local-network':
    'Battleship uses your local network to find a friend’s computer when you invite, join or continue a game with them.',

  'art.cape': 'CAPE VIGIL',
  'art.sound': 'THE IRON SOUND',
  'art.course': '063° 24 kn',
  'art.north': 'N',
  'art.east': 'E',
  'art.south': 'S',
  'art.west': 'W',

  'new-game.title': 'New game',
  'new-game.bad-names': 'Give each player a name, and not the same one.',
  'new-game.long-name': 'Shorten the name to {most, number} characters. Some letters count as two.',
  'new-game.rules': 'Rules',
  'new-game.opponent': 'Opponent',
  'new-game.two-players': 'Two players',
  'new-game.two-players-summary': 'Take turns with a friend at this computer.',
  'new-game.first-player': 'First player',
  'new-game.second-player': 'Second player',
  'new-game.shared-screen': 'Share the screen',
  'new-game.shared-screen-summary': 'You both watch, and both fleets stay hidden.',
  'new-game.fleet-kept': '{name}’s fleet is already placed.',
  'new-game.who-first': 'Who fires first',
  'new-game.you': 'You',
  'new-game.computer': 'Computer',
  'new-game.toss': 'Coin toss',
  'new-game.house-rules': 'House rules',
  'new-game.edit-preset': 'Edit preset',
  'new-game.fleet-ready': 'Fleet ready',
  'new-game.record': 'Won {wins, number} · Lost {losses, number}',
  'new-game.beaten': 'Beaten',
  'new-game.length': 'About {minutes, number} min',

  'settings.title': 'Settings',
  'settings.language': 'Language',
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
  'settings.surf': 'Surf',
  'settings.surf-summary': 'The sound of waves during a battle.',
  'settings.online': 'Go online at launch',
  'settings.online-summary': 'Friends can reach you whenever Battleship is open.',

  'house-rules.title': 'House rules',
  'house-rules.name': 'Name',
  'house-rules.board': 'Board',
  'house-rules.turn': 'A turn is',
  'house-rules.single': 'One shot',
  'house-rules.again': 'Again after a hit',
  'house-rules.salvo': 'A salvo',
  'house-rules.touching': 'Ships may touch',
  'house-rules.names-hits': 'Name the ship on every hit',
  'house-rules.delete': 'Delete preset',
  'house-rules.discard': 'Discard changes',
  'house-rules.save': 'Save preset',
  'house-rules.delete-title': 'Delete the preset {rules}?',
  'house-rules.delete-consequence': 'Games already played or begun under it are kept.',
  'house-rules.size': '{size}×{size}',
  'house-rules.add-ship': 'Add ship',
  'house-rules.ships': 'Ships and their lengths: {count, number} of at most {most, number}',
  'house-rules.ship-name': 'Ship {number, number} name',
  'house-rules.ship-length': 'Ship {number, number} length',
  'house-rules.remove-ship': 'Remove ship {number, number}',
  'house-rules.ship-weapon': 'Ship {number, number} weapon',
  'house-rules.no-weapon': 'No weapon',
  'house-rules.arm': 'Arm every ship',
  'house-rules.disarm': 'Remove weapons',
  'house-rules.weapons-need-one-shot': 'Ships can carry weapons only when a turn is one shot.',
  'house-rules.islands': 'Islands',
  'house-rules.map': 'Map of islands',
  'house-rules.how-to-paint': 'Press a cell on the map to add or remove land, or drag to paint.',
  'house-rules.random-islands': 'Random islands',
  'house-rules.remove-islands': 'Remove islands',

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
    'Click a cell, use the arrow keys and Enter, or type its name in Target. V hides your ships. Resign gives up the game. If you leave, it waits under Resume.',
  'help.letters-title': 'Letter marks',
  'help.letters':
    'Battle Boats shows H for a hit, M for a miss and B for a boat. Letter marks, in Settings, does as much for the other rules: X is your hit, o your miss and ~ the enemy’s miss. Your ships carry their initials, in lower case where hit. With sonar, ? marks a contact and - marks clear water. An island is #.',
  'help.title': 'How to play',
  'help.lead':
    'Each side hides a fleet of ships on a board of squares, called cells. Take turns firing a shot at the other board. A ship sinks when all its cells are hit, and the first to sink the whole enemy fleet wins.',
  'help.seen': 'What you see',
  'help.hidden': 'What the enemy hid',
  'help.two-players-title': 'Two players',
  'help.two-players':
    'Choose Two players as the opponent. You share the screen, which shows neither fleet. To see your own ships, turn Share the screen off, and look away on your friend’s turn.',
  'help.friends-title': 'A friend at another computer',
  'help.friends':
    'Choose Play a friend, then Invite, and send the code. Your friend pastes it under Join. Neither app sees the other’s fleet until the end, when every answer is checked.',
  'help.challenges-title': 'Challenges',
  'help.challenges':
    'The Daily challenge is one fleet a day for everyone. Its par is the number of shots to beat, and your streak is how many days in a row you have played. After a game, Copy challenge sets a friend the same fleet.',
  'help.hints-title': 'Hints, review and training',
  'help.hints':
    'Hint shows the best cell, then the odds: the chance of a ship in each cell. The game is then marked as assisted. Afterwards, Review shows better shots, and Training has short exercises called drills.',
  'help.opponents-title': 'Opponents and ranks',
  'help.rank':
    'After three games you earn a rank of your own: the opponent who chooses cells about as well as you do. Statistics keeps your wins and losses.',
  'help.weapon-price': '{price, plural, one {# point} other {# points}}',
  'help.weapon-strike': 'Strikes five cells in the shape of an X.',
  'help.weapon-barrage': 'Strikes a square of nine cells.',
  'help.weapon-torpedo':
    'Runs from an edge along a row or column, until it hits a ship. It passes cells already tried.',
  'help.weapon-charges': 'Strike three cells in a line, across or down.',
  'help.weapon-sonar':
    'Tells whether a ship hides in nine cells, but not where. It does no damage, and it is still your turn.',

  'guide.classic-board': 'The board is 10×10. Letters label the rows, so B3 is row 2, column 3.',
  'guide.classic-fleet':
    'The fleet is an Aircraft Carrier of 5 cells, a Battleship of 4, a Submarine and a Destroyer of 3, and a Patrol Boat of 2. Ships may touch.',
  'guide.classic-turn': 'A turn is one shot. The enemy’s surviving ships are shown at the end.',
  'guide.classic-example':
    'In the example: B3 and E7 missed. C5 hit, and C6 sank the Patrol Boat. I4 hit a ship not yet named.',
  'guide.battle-boats-board':
    'The board is 8×8. Letters label the columns, so B3 is column 2, row 3.',
  'guide.battle-boats-fleet':
    'The fleet is five Boats of one cell, so every hit sinks one. Boats may touch.',
  'guide.battle-boats-turn': 'A turn is one shot. Boats that you never find are never shown.',
  'guide.battle-boats-example': 'In the example: B3 and F6 missed. D4 sank a Boat.',
  'guide.battle-boats-mixed-board':
    'The board is 8×8, with letters on the columns, as in Battle Boats.',
  'guide.battle-boats-mixed-fleet':
    'The fleet is a Carrier of 3 cells, two Submarines of 2 and two Destroyers of 1. Ships may touch.',
  'guide.battle-boats-mixed-turn': 'A turn is one shot. Ships that you never find are never shown.',
  'guide.battle-boats-mixed-example':
    'In the example: B3 missed. E2 hit something. B5 hit, and B6 sank a Submarine.',
  'guide.salvo-board': 'The board and the fleet are as in Classic.',
  'guide.salvo-turn':
    'A turn is a salvo: one shot for each of your own ships still afloat. Mark the cells and press Fire salvo, or type them all, such as A1 B2 C3.',
  'guide.salvo-answers': 'Every cell is chosen before any is answered.',
  'guide.salvo-example': 'In the example: One salvo of five. C4, G7 and J2 missed. E5 and H6 hit.',
  'guide.sea-battle-board': 'The board is 10×10, with letters on the columns.',
  'guide.sea-battle-fleet':
    'The fleet is a Battleship of 4 cells, two Cruisers of 3, three Destroyers of 2 and four Patrol Boats of 1. No two may touch, even at a corner.',
  'guide.sea-battle-turn': 'After a hit you fire again. The water round a wreck is marked for you.',
  'guide.sea-battle-example':
    'In the example: One turn. D4 hit, and E4 sank a Destroyer. G7 hit. H7 missed, which ended the turn.',
  'guide.house-rules-board':
    'Choose House rules in New game for a board from 5×5 to 15×15, with up to 12 ships of 1 to 6 cells.',
  'guide.house-rules-choices':
    'Decide whether ships may touch, what a turn is, and whether every hit names its ship. Save the result as a preset.',
  'guide.house-rules-example': 'In the example: B3 hit the Cruiser, and D2 missed.',
  'guide.quick-board': 'The best game to begin with. The board is 6×6, and B3 is row B, column 3.',
  'guide.quick-fleet':
    'The fleet is a Battleship of 4 cells, a Destroyer of 3 and a Patrol Boat of 2. Ships may touch.',
  'guide.quick-example':
    'In the example: A5 missed. E2 hit, and E3 sank the Patrol Boat. B4 hit another ship.',
  'guide.arsenal-board':
    'The board and the fleet are as in Classic, and each ship carries a weapon.',
  'guide.arsenal-points':
    'You start with 3 points, and each plain shot earns 1 more, hit or miss. On your turn, fire a shot or spend points on a weapon.',
  'guide.arsenal-loss':
    'Use a weapon as often as you can pay. When its ship sinks, the weapon is lost, so hide your favourite well.',
  'guide.arsenal-aim': 'Choose a weapon, and the board shows the cells that it covers. R turns it.',
  'guide.arsenal-example':
    'In the example: Sonar at H3 found a ship nearby. B3 and E7 missed, and earned the points for depth charges. Of those, C4 missed, C5 hit, and C6 sank the Patrol Boat.',
  'guide.house-rules-weapons':
    'When a turn is one shot, any ship can carry one of the five weapons, with points as in Arsenal. A weapon is lost when the last ship that carries it sinks.',
  'guide.house-rules-islands':
    'You can add islands, which are the same on both seas. No ship lies on an island, and no shot lands there.',

  'resume.ships-left': 'Ships left: you {own, number}, enemy {enemy, number}',
  'resume.ships-left-between': 'Ships left: {player} {own, number}, {opponent} {enemy, number}',
  'resume.placing': 'Your fleet is still to be placed.',
  'resume.stopped': 'Stopped, with no result.',
  'resume.unsettled': 'Over. It stays here until you and {name} have checked each other’s fleets.',
  'resume.delete-remote':
    '{game} will count as neither a win nor a loss, and your friend will not be able to finish it. This cannot be undone.',
  'resume.delete-unsettled':
    '{game} will leave Resume and keep its result in Statistics. A fleet that has not been checked will be when you two next play.',
  'resume.last-played': 'Last played {time}',
  'resume.title': 'Resume',
  'resume.empty': 'No unfinished games',
  'resume.empty-advice': 'Leave a battle or a puzzle at any moment and it will be waiting here.',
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
  'resume.enemy-ships-left': 'Enemy ships left: {enemy, number}',

  'daily.title': 'Daily challenge',
  'daily.terms':
    '{today, select, true {Today everyone hunts the same Classic fleet.} other {That day everyone hunted the same Classic fleet.}} Captain fires back, and you fire first.',
  'daily.known': 'You have met this fleet already, so another go counts as assisted.',
  'daily.keep-streak': 'Play it to the end, win or lose, to keep your streak.',
  'daily.start-streak': 'Play it to the end, win or lose, to start a streak.',
  'daily.counted': 'You finished this one on its day.',
  'daily.late': 'This day is over, so a game is marked as late and does not affect your streak.',
  'daily.par-pending': 'Working out the par…',
  'daily.par-failed': 'The par could not be worked out',
  'daily.par-meaning': 'Par is how many shots Admiral usually needs to sink this fleet.',
  'daily.copy': 'Copy result',
  'daily.streak': 'Streak: {days, plural, one {# day} other {# days}}',
  'daily.result-copied': 'Result copied. It gives no cell away.',
  'daily.overtime':
    'Yesterday’s game is under way. It still counts if you go on now and finish it by 01:00.',
  'daily.goal': 'Sink the fleet in as few shots as you can.',
  'daily.week': 'The last seven days',
  'daily.share': 'Share it with a friend. It gives no cell away.',

  'calendar.previous': 'Previous month',
  'calendar.next': 'Next month',
  'calendar.day.unplayed': '{date}, not played',
  'calendar.day.played': '{date}, played',
  'calendar.day.late': '{date}, played late',
  'calendar.day.under-way': '{date}, under way',
  'calendar.day.resigned': '{date}, resigned',
  'calendar.day.future': '{date}, not open yet',
  'calendar.mark.played': 'Played',
  'calendar.mark.late': 'Late',
  'calendar.mark.under-way': 'Under way',
  'calendar.mark.resigned': 'Resigned',

  'code.title': 'Challenge code',
  'code.lead':
    'A friend’s code sets you the very fleet that they faced. Make your own at the end of a game.',
  'code.label': 'Code',
  'code.under-way': 'You have this game under way.',
  'code.known': 'You have met this fleet already, so the game counts as assisted.',
  'code.terms': '{rules} against {opponent}.',
  'code.copied': 'Copied {code}.',
  'code.copied-long': 'Copied the code.',
  'code.boast':
    'I sank a hidden fleet in Battleship with {shots, plural, one {# shot} other {# shots}}{assisted, select, true { (with help)} other {}}. Can you do it in fewer?',
  'code.dare': 'A hidden fleet got away from me in Battleship. Can you sink it?',
  'code.how': 'Choose Play a friend, then Challenge code, and paste this: {code}',
  'code.sender':
    '{name} sank this fleet in {shots, plural, one {# shot} other {# shots}}{assisted, select, true { (with help)} other {}}.',
  'code.sender-lost': '{name} did not sink this fleet.',
  'code.boast-turns':
    'I sank a hidden fleet in Battleship in {shots, plural, one {# turn} other {# turns}}{assisted, select, true { (with help)} other {}}. Can you do it in fewer?',
  'code.sender-turns':
    '{name} sank this fleet in {shots, plural, one {# turn} other {# turns}}{assisted, select, true { (with help)} other {}}.',

  'command.new-game': 'New game',
  'command.resume': 'Resume',
  'command.training': 'Training',
  'command.statistics': 'Statistics',
  'command.import-games': 'Import games…',
  'command.export-games': 'Export games…',
  'command.hint': 'Hint',
  'command.copy-boards': 'Copy boards as text',
  'command.settings': 'Settings…',
  'command.how-to-play': 'How to play',
  'command.shortcuts': 'Keyboard shortcuts',
  'command.move': 'Move about a board',
  'command.row-ends': 'Go to either end of the row',
  'command.choose-cell': 'Fire; pick up or put down a ship',
  'command.type-coordinate': 'Type a coordinate from anywhere, and fire',
  'command.rotate': 'Rotate a ship',
  'command.undo': 'Undo the last change to the fleet',
  'command.pencil': 'Pencil a private mark on an enemy cell',
  'command.fire-salvo': 'Fire the marked salvo',
  'command.hide-ships': 'Hide or show your ships',
  'command.repeat-turn': 'Repeat the last turn',
  'command.tell-fleets': 'Tell how both fleets stand',
  'command.skip': 'Skip the animation',
  'command.back': 'Put a ship back, or go back a screen',
  'command.list-shortcuts': 'Show this list',
  'command.previous-shot': 'Go to the previous shot',
  'command.next-shot': 'Go to the next shot',
  'command.first-shot': 'Go to the first shot',
  'command.end-of-game': 'Go to the end of the game',
  'command.play-pause': 'Play or pause',
  'command.pick-weapon': 'Choose a weapon',
  'command.turn-weapon': 'Rotate a torpedo or depth charges',

  'shortcuts.title': 'Keyboard shortcuts',
  'shortcuts.anywhere': 'Anywhere',
  'shortcuts.board': 'On a board',
  'shortcuts.placement': 'Placing your fleet',
  'shortcuts.battle': 'In battle',
  'shortcuts.review': 'In a review',
  'shortcuts.weapons': 'With weapons',
  'shortcuts.puzzle': 'In a puzzle',

  'key.arrows': 'Arrows',
  'key.any': 'Any key',
  'key.coordinate': 'B2',
  'key.home': 'Home',
  'key.end': 'End',
  'key.enter': 'Enter',
  'key.space': 'Space',
  'key.escape': 'Esc',
  'key.control': 'Ctrl',
  'key.command': 'Cmd',
  'key.shift': 'Shift',
  'key.weapons': '1–6',
  'key.delete': 'Delete',
  'key.backspace': 'Backspace',
  'key.shift-arrows': 'Shift+Arrows',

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

  'about.version': 'Battleship {version}',
  'about.detail':
    'Free software under the MIT licence, on Electron {electron}.\nSet in Besley, Barlow, Bitter and IBM Plex Sans, under the SIL Open Font License.\nThe translations are model-written, and have not been checked by native speakers.',

  'board.named': "{name}'s Fleet",

  'cell.unknown': '{cell}, unknown',
  'cell.pencilled': '{cell}, unknown, pencilled',
  'cell.water': '{cell}, water',
  'cell.known-water': '{cell}, known water',
  'cell.miss': '{cell}, miss',
  'cell.hit': '{cell}, hit',
  'cell.ship': '{cell}, {ship}',
  'cell.ship-hit': '{cell}, hit, {ship}',
  'cell.ship-sunk': '{cell}, hit, {ship} sunk',
  'cell.with-chance': '{description}, {chance}',
  'cell.aimed': '{description}, aimed',
  'cell.marked': '{description}, marked',
  'cell.cleared': '{cell}, water, cleared by sonar',
  'cell.in-contact': '{description}, in a sonar contact',
  'cell.with-note': '{description}. {note}',
  'cell.island': '{cell}, island',

  'fleet-list.label': 'Ships: {board}',
  'fleet-list.afloat': '{ship}, afloat, {length, plural, one {# cell} other {# cells}}',
  'fleet-list.sunk': '{ship}, sunk, {length, plural, one {# cell} other {# cells}}',
  'fleet-list.armed': '{description}, {weapon}, {price, plural, one {# point} other {# points}}',

  'odds.all-equal': 'Every cell is equally likely: {chance}.',
  'odds.likeliest': 'Likeliest: {cell}, {chance}.',
  'odds.roughly-likeliest': 'Likeliest: {cell}, {chance} ± {points, number}.',
  'odds.scale': 'Chance of a ship: {lowest}',
  'odds.estimated-scale': 'Estimated chance of a ship: {lowest}',
  'odds.target-scale': '{ship}{exact, select, true {} other {, estimated}}: {lowest}',

  'placement.title': 'Place your fleet',
  'placement.named-title': '{name}, place your fleet',
  'placement.back': 'Back',
  'placement.instructions': 'Drag a ship, or click it and then its new place.',
  'placement.how-to-rotate': '{key} or a right-click rotates.',
  'placement.fleet': 'Fleet',
  'placement.shuffle': 'Shuffle',
  'placement.rotate': 'Rotate',
  'placement.clear': 'Clear',
  'placement.undo': 'Undo',
  'placement.place-rest': 'Place the rest',
  'placement.start': 'Start battle',
  'placement.position-label': 'Position',
  'placement.example': '{length, plural, =1 {e.g. B2} other {e.g. B2 across}}',
  'placement.next': 'Place the {ship} ({length, plural, one {# cell} other {# cells}}).',
  'placement.complete': 'All ships are placed. To type positions, press Clear.',
  'placement.position':
    '{direction, select, across {{cell} across} down {{cell} down} other {{cell}}}',
  'placement.not-placed': 'not placed',
  'placement.placed':
    '{direction, select, across {{ship} placed at {cell} across.} down {{ship} placed at {cell} down.} other {{ship} placed at {cell}.}}',
  'placement.holding':
    '{direction, select, across {Holding the {ship}, across.} other {Holding the {ship}, down.}}',
  'placement.turned':
    '{direction, select, across {The {ship} now runs across.} other {The {ship} now runs down.}}',
  'placement.put-back': 'Ship put back.',
  'placement.shuffled': 'Fleet shuffled.',
  'placement.rest-placed': 'The remaining ships were placed at random.',
  'placement.undone': 'Last change undone.',
  'placement.no-room': 'No room was found for the remaining ships. Move one that is placed.',
  'placement.still-held': 'The {ship} has no room to turn there. Put it down or turn it back.',
  'placement.cleared': 'Board cleared.',
  'placement.full': 'Every ship is placed. Pick one up to move it, or choose Clear.',
  'placement.touch-instructions': 'Drag a ship, or tap it and then its new place.',
  'placement.mission-title': '{mission}: place your fleet',

  'battle.your-turn': 'Your turn',
  'battle.named-turn': 'Your turn, {name}',
  'battle.enemy-turn': "Enemy's turn",
  'battle.unanswered': 'Waiting for the answer',
  'battle.not-yet': 'It is not your turn yet.',
  'battle.no-remote-hint': 'There are no hints in a game with a friend.',
  'battle.assisted': 'Assisted',
  'battle.hints-taken': 'Assisted: {names}',
  'battle.prompt': 'Choose a cell and open fire.',
  'battle.confirm': 'Aimed at {cell}. Press it again to fire.',
  'battle.pencilled': '{cell} pencilled.',
  'battle.rubbed-out': '{cell} rubbed out.',
  'battle.named-prompt': '{name} fires next.',
  'battle.hidden': 'ships hidden',
  'battle.hide-ships': 'Hide my ships',
  'battle.ships-hidden': 'Your ships are hidden.',
  'battle.ships-shown': 'Your ships are shown.',
  'battle.target': 'Target',
  'battle.fire': 'Fire',
  'battle.fire-salvo': 'Fire salvo',
  'battle.try-again': 'Try again',
  'battle.left-to-mark':
    '{left, number} of {due, plural, one {# shot} other {# shots}} left to mark',
  'battle.too-many-marked': '{extra, number} too many marked',
  'battle.salvo-full': 'The salvo is full. Fire it, or unmark a cell.',
  'battle.shot-waiting': 'A shot is already waiting for the enemy to finish its turn.',
  'battle.hint': 'Hint',
  'battle.hint-title': 'Show where to fire. The game is then marked as assisted.',
  'battle.hint-question': 'Take a hint?',
  'battle.hint-consequence':
    'It shows where to fire, and why. The game is then marked as assisted, in your history too.',
  'battle.show-hint': 'Show hint',
  'battle.no-hint': 'This game is pure chance: every cell is as likely as any other.',
  'battle.resign': 'Resign',
  'battle.resign-question': 'Resign this game?',
  'battle.resign-consequence':
    'It will count as a loss. To stop for now, choose Menu instead: the game is saved.',
  'battle.resign-daily':
    'It will count as a loss, and unlike a game played to its end it adds nothing to your streak. To stop for now, choose Menu instead: the game is saved.',
  'battle.copy-result': 'Copy result',
  'battle.copy-challenge': 'Copy challenge',
  'battle.copy-boards': 'Copy boards as text',
  'battle.boards-copied': 'Boards copied as text.',
  'battle.shortcuts': 'Keyboard shortcuts',
  'battle.settings': 'Settings',
  'battle.victory': 'Victory',
  'battle.defeat': 'Defeat',
  'battle.not-under-fire': 'not under fire',
  'battle.hint-costs-star':
    'It shows where to fire, and why. This try then cannot earn the third star.',
  'battle.resign-mission':
    'This try will fail. To stop for now, choose Voyage instead: the game is saved.',

  'score.label': 'Score',
  'score.side': 'Side',
  'score.shots': 'Shots',
  'score.hits': 'Hits',
  'score.yours': 'Your shots',
  'score.par': 'Par',
  'score.under-par': 'You beat par by {shots, plural, one {# shot} other {# shots}}!',
  'score.at-par': 'You matched par.',
  'score.over-par': '{shots, plural, one {# shot} other {# shots}} over par.',
  'score.ahead': 'You win the challenge by {shots, plural, one {# shot} other {# shots}}!',
  'score.tied': 'The challenge is a tie.',
  'score.behind': 'You lose the challenge by {shots, plural, one {# shot} other {# shots}}.',
  'score.only-you': 'Only you sank the fleet!',
  'score.assisted': 'You had hints or knew the fleet, so this score cannot win.',
  'score.none': 'The fleet got away, so there is no score.',
  'score.yours-turns': 'Your turns',
  'score.ahead-turns': 'You win the challenge by {shots, plural, one {# turn} other {# turns}}!',
  'score.behind-turns': 'You lose the challenge by {shots, plural, one {# turn} other {# turns}}.',

  'ending.summary': 'How it went',
  'ending.usual': 'usually {figure}',
  'ending.usual-win': 'usual win {figure}',
  'ending.shots': 'Shots',
  'ending.accuracy': 'Aim',
  'ending.luck': 'Luck',
  'ending.luck-meaning': 'How many more hits than such shots usually get',
  'ending.accuracy-meaning': 'How well the cells were chosen',
  'ending.working': '…',
  'ending.admiral-working': 'Admiral is trying the same fleet…',
  'ending.admiral':
    '{who, select, named {Admiral would have needed about {armed, select, true {{score, plural, one {# turn} other {# turns}}} other {{score, plural, one {# shot} other {# shots}}}} against {other}’s fleet.} other {Admiral would have needed about {armed, select, true {{score, plural, one {# turn} other {# turns}}} other {{score, plural, one {# shot} other {# shots}}}} against the fleet that you hunted.}}',
  'ending.late': 'Played late, so your streak is as it was.',
  'ending.figures-of': '{name}’s hunt',
  'ending.recognised':
    '{what, select, fleet {Admiral recognised your fleet from an earlier game.} other {Admiral had learned how you like to hide your ships.}} It never sees your board.',
  'ending.learning': 'Admiral learns',
  'ending.hunt-mention': 'To go on looking after a defeat, turn on Finish the hunt in Settings.',
  'ending.ordinary-game': 'Play again starts an ordinary game, with a new enemy fleet.',
  'ending.play-again': 'Play again',
  'ending.review': 'Review',
  'ending.menu': 'Menu',
  'ending.boards': 'See the boards',
  'ending.result': 'Result',
  'ending.next-opponent': 'Take on {opponent}',
  'ending.turns': 'Turns',

  'story.resigned':
    '{who, select, named {{name} had sunk {sunk, number} of {ships, plural, one {# ship} other {# ships}} in {armed, select, true {{score, plural, one {# turn} other {# turns}}} other {{score, plural, one {# shot} other {# shots}}}}.} other {You had sunk {sunk, number} of {ships, plural, one {# ship} other {# ships}} in {armed, select, true {{score, plural, one {# turn} other {# turns}}} other {{score, plural, one {# shot} other {# shots}}}}.}}',
  'story.narrow':
    '{who, select, you {A win by one shot: {other} needed just one more hit.} enemy {So close: you needed just one more hit.} other {A win by one shot: {other} needed just one more hit.}}',
  'story.comeback':
    '{who, select, you {A comeback: you were {behind, plural, one {# hit} other {# hits}} behind, and still won.} enemy {You led by {behind, plural, one {# hit} other {# hits}}, but {name} came back.} other {A comeback: {name} was {behind, plural, one {# hit} other {# hits}} behind, and still won.}}',
  'story.perfect':
    '{who, select, you {A perfect game: you never missed.} other {A perfect game: {name} never missed.}}',
  'story.unscathed':
    '{who, select, you {You sank the whole fleet in {armed, select, true {{score, plural, one {# turn} other {# turns}}} other {{score, plural, one {# shot} other {# shots}}}}, and lost no ship.} other {{name} sank the whole fleet in {armed, select, true {{score, plural, one {# turn} other {# turns}}} other {{score, plural, one {# shot} other {# shots}}}}, and lost no ship.}}',
  'story.plain':
    '{who, select, you {You sank the fleet in {armed, select, true {{score, plural, one {# turn} other {# turns}}} other {{score, plural, one {# shot} other {# shots}}}}, with {afloat, plural, one {# ship} other {# ships}} of your own still afloat.} enemy {{name} took {armed, select, true {{score, plural, one {# turn} other {# turns}}} other {{score, plural, one {# shot} other {# shots}}}}, and you were {short, plural, one {# hit} other {# hits}} short.} other {{name} took {armed, select, true {{score, plural, one {# turn} other {# turns}}} other {{score, plural, one {# shot} other {# shots}}}}, and {other} was {short, plural, one {# hit} other {# hits}} short.}}',
  'story.sank':
    'You sank {sunk, number} of {ships, plural, one {# ship} other {# ships}}, and were {short, plural, one {# hit} other {# hits}} from winning.',
  'story.weapon': 'Your best weapon was {weapon}, with {hits, plural, other {# hits}} in one turn.',

  'hunt.finish': 'Finish the hunt',
  'hunt.show-fleet': 'Show fleet',
  'hunt.prompt':
    '{shots, plural, =0 {The result stands. Find the rest.} one {The result stands. # more shot so far.} other {The result stands. # more shots so far.}}',
  'hunt.offer': 'The loss stands, but you can sink the rest for a score. Nobody fires back.',
  'hunt.give-up-question': 'Give up the hunt?',
  'hunt.give-up-consequence': 'You will see where the ships are, and get no score.',
  'hunt.no-weapons': 'You have no weapons left, and each shot counts as a turn.',

  'log.label': 'Battle log',
  'log.toss':
    '{who, select, you {You won the coin toss, and fire first.} other {{name} won the coin toss, and fires first.}}',
  'log.aim':
    "{who, select, you {Your shot: {cell}} enemy {Enemy's shot: {cell}} other {{name}'s shot: {cell}}}",
  'log.miss':
    "{who, select, you {Your shot: {cell}, miss.} enemy {Enemy's shot: {cell}, miss.} other {{name}'s shot: {cell}, miss.}}",
  'log.hit':
    "{who, select, you {Your shot: {cell}, hit.} enemy {Enemy's shot: {cell}, hit.} other {{name}'s shot: {cell}, hit.}}",
  'log.ship-hit':
    "{who, select, you {Your shot: {cell}, hit the {ship}.} enemy {Enemy's shot: {cell}, hit the {ship}.} other {{name}'s shot: {cell}, hit the {ship}.}}",
  'log.sunk':
    "{who, select, you {You sank the enemy's {ship}!} enemy {The enemy sank your {ship}!} other {{name} sank {other}'s {ship}!}}",
  'log.salvo':
    '{who, select, you {You hit {hits, number} of {shots, number}} enemy {The enemy hit {hits, number} of {shots, number}} other {{name} hit {hits, number} of {shots, number}}}{sunk, plural, =0 {.} one {, and sank a ship!} other {, and sank # ships!}}',
  'log.won': '{name} wins!',
  'log.resigned':
    '{who, select, you {You resigned. {other} wins!} other {{name} resigned. {other} wins!}}',
  'log.weapon-aim': "{who, select, you {Your} enemy {Enemy's} other {{name}'s}} {weapon} at {cell}",
  'log.torpedo-aim':
    "{who, select, you {Your} enemy {Enemy's} other {{name}'s}} {weapon} from {cell}",
  'log.pattern':
    "{who, select, you {Your} enemy {Enemy's} other {{name}'s}} {weapon} at {cell} hit {hits, number} of {shots, number}{sunk, plural, =0 {.} one {, and sank a ship!} other {, and sank # ships!}}",
  'log.torpedo':
    "{who, select, you {Your} enemy {Enemy's} other {{name}'s}} {weapon} from {cell} {answer, select, miss {to {end} hit nothing.} hit {hit {end}.} other {hit {end}, and sank a ship!}}",
  'log.sonar':
    "{who, select, you {Your} enemy {Enemy's} other {{name}'s}} {weapon} at {cell}: {answer, select, contact {contact!} other {clear.}} {who, select, you {Your turn goes on.} other {The turn goes on.}}",
  'log.weapon-lost':
    '{who, select, you {The enemy has lost a weapon} enemy {You have lost a weapon} other {{other} has lost a weapon}}: {weapon}.',
  'log.out-of-turns':
    '{who, select, you {You have} other {{name} has}} run out of turns. {other} wins!',

  'spoken.place': '{place}.',
  'spoken.your-turn': 'Your turn.',
  'spoken.enemy-turn': "Enemy's turn.",
  'spoken.named-turn': "{name}'s turn.",
  'spoken.no-shots': 'No shot has been fired.',
  'spoken.ship': '{ship} of {length, number}',
  'spoken.fleet':
    '{who, select, you {Your fleet} enemy {The enemy’s fleet} other {{name}’s fleet}} has taken {hits, plural, one {# hit} other {# hits}} from {shots, plural, one {# shot} other {# shots}}. {count, plural, =0 {No ship is afloat.} other {Afloat: {ships}.}}',
  'spoken.points':
    '{who, select, you {You have} enemy {The enemy has} other {{name} has}} {points, plural, one {# point} other {# points}}.',

  'handover.title': 'Handover',
  'handover.pass-to': 'Pass to {name}',
  'handover.miss': '{first, select, true {{name} fired: {cell}, miss.} other {{cell}, miss.}}',
  'handover.hit': '{first, select, true {{name} fired: {cell}, hit.} other {{cell}, hit.}}',
  'handover.ship-hit':
    '{first, select, true {{name} fired: {cell}, hit the {ship}.} other {{cell}, hit the {ship}.}}',
  'handover.ship-sunk':
    '{first, select, true {{name} fired: {cell}, sank the {ship}.} other {{cell}, sank the {ship}.}}',
  'handover.covered': 'Both fleets are covered. Go on when only {name} can see the screen.',
  'handover.ready': 'I am ready',

  'playback.first': 'First shot',
  'playback.previous': 'Previous shot',
  'playback.play': 'Play',
  'playback.pause': 'Pause',
  'playback.next': 'Next shot',
  'playback.last': 'End of the game',
  'playback.slider': 'Shot',
  'playback.place': 'Shot {shot, number} of {total, number}',
  'playback.whose-place':
    '{you, select, true {Your shot {shot, number} of {total, number}} other {{name}: shot {shot, number} of {total, number}}}',
  'playback.end': 'The end',
  'playback.move-place': 'Move {move, number} of {total, number}',
  'playback.whose-move':
    '{you, select, true {Your move {move, number} of {total, number}} other {{name}: move {move, number} of {total, number}}}',

  'figure.under': '<{percent}',
  'figure.over': '>{percent}',

  'chance.under': 'under {percent}',
  'chance.over': 'over {percent}',

  'duration.seconds': '{seconds, number} s',
  'duration.minutes': '{minutes, number} min {seconds, number} s',
  'duration.hours': '{hours, number} h {minutes, number} min',

  'statistics.title': 'Statistics',
  'statistics.clearing': 'Clearing the history…',
  'statistics.empty': 'No finished games yet',
  'statistics.empty-advice': 'Finish a battle and your record begins here.',
  'statistics.no-match': 'No game matches these filters. Widen them to see more.',
  'statistics.rules': 'Rules',
  'statistics.opponent': 'Opponent',
  'statistics.games': 'Games',
  'statistics.wins': 'Wins',
  'statistics.losses': 'Losses',
  'statistics.win-rate': 'Win rate',
  'statistics.time-played': 'Time played',
  'statistics.current-streak': 'Current streak',
  'statistics.best-streak': 'Best streak',
  'statistics.shots-in': 'Shot figures for',
  'statistics.rules-as-of': '{rules}, as played on {date}',
  'statistics.hit-rate': 'Hit rate',
  'statistics.mean-shots': 'Mean shots to win',
  'statistics.fewest-shots': 'Fewest shots to win',
  'statistics.accuracy': 'Aim',
  'statistics.shots': 'Shots',
  'statistics.computer-games': 'Games against the computer',
  'statistics.turns': 'Turns',
  'statistics.mean-turns': 'Mean turns to win',
  'statistics.fewest-turns': 'Fewest turns to win',

  'filters.last-days': '{days, plural, one {Last # day} other {Last # days}}',
  'filters.title': 'Filters',
  'filters.all-rules': 'All rules',
  'filters.all-opponents': 'All opponents',
  'filters.friends': 'Friends',
  'filters.period': 'Period',
  'filters.all-time': 'All time',
  'filters.today': 'Today',
  'filters.include-assisted': 'Include assisted games',

  'trend.game-record': 'Game {number}: won {wins, number} of {games, number}',
  'trend.period-record': '{period}: won {wins, number} of {games, number}',
  'trend.recent-form':
    'Win rate {rate} over the last {games, plural, one {# game} other {# games}}',
  'trend.accuracy': 'Aim {accuracy}',
  'trend.title': 'Over time',
  'trend.description': 'Win rate and aim over time',
  'trend.per-cent': 'Per cent',
  'trend.game': 'Game',
  'trend.day': 'Day',
  'trend.month': 'Month',
  'trend.basis': 'Both lines are averages of recent games.',

  'shots-to-win.band':
    '{from, number} to {armed, select, true {{to, plural, one {# turn} other {# turns}}} other {{to, plural, one {# shot} other {# shots}}}}',
  'shots-to-win.wins': '{wins, plural, one {# win} other {# wins}}',
  'shots-to-win.title': '{armed, select, true {Turns to win} other {Shots to win}}',
  'shots-to-win.empty':
    '{armed, select, true {Win a game under these rules and its number of turns is charted here.} other {Win a game under these rules and its number of shots is charted here.}}',
  'shots-to-win.description':
    '{armed, select, true {The spread of turns to win} other {The spread of shots to win}}',

  'record.won-and-lost': 'Won {wins, number}, lost {losses, number}',
  'record.chart-title': 'Against each opponent',
  'record.chart-description': 'The record against each opponent',
  'record.table-title': 'Wins and losses',
  'record.all-games': 'All games',

  'habits.source':
    '{games, plural, =1 {From your last game of {rules}.} other {Per cent of your last # games of {rules}.}}',
  'habits.most-used': 'Most used: {cell}, {share}.',
  'habits.hiding': 'Where you hide ships',
  'habits.opening': 'Where you open fire',

  'head-to-head.score': '{firstWins, number}–{secondWins, number}',
  'head-to-head.remote': 'On two computers',
  'head-to-head.title': 'Head to head',
  'head-to-head.unverified':
    '{games, plural, one {# of these games is not verified} other {# of these games are not verified}}',

  'history.saved':
    'Saved {games, plural, one {# game} other {# games}} to {file}.{others, plural, =0 {} one { Left out # game that is someone else’s.} other { Left out # games that are someone else’s.}}',
  'history.reviews-due': 'Working out aim: {games, number} to go',
  'history.page':
    '{games, plural, one {# game} other {# games}}, page {page, number} of {pages, number}',
  'history.delete-someone-elses':
    'It is {player}’s game, so your statistics will not change. This cannot be undone.',
  'history.title': 'Game history',
  'history.first-page': 'First page',
  'history.previous-page': 'Previous page',
  'history.next-page': 'Next page',
  'history.last-page': 'Last page',
  'history.none-to-export': 'The CSV holds only your own games, and these are all someone else’s.',
  'history.export': 'Export CSV',
  'history.export-semicolons': 'CSV with semicolons',
  'history.export-semicolons-hint': 'For spreadsheets that write 87,5 rather than 87.5',
  'history.clear': 'Clear history',
  'history.delete': 'Delete',
  'history.delete-question': 'Delete this game?',
  'history.clear-question': 'Clear the whole history?',
  'history.clear-consequence':
    'Every finished game will be deleted, whatever the filters and whoever played it, along with your rank, your daily streak, its calendar, the drills made from your mistakes and what Admiral has learned. The Voyage will start again from its first mission, with no stars.\nGames in Resume are kept, and in them Admiral keeps what it knew when they began. A hunt after a loss is deleted with its game, though. Another go at a challenge that you have met still counts as assisted.\nSolved puzzles go too, with their best times and streak. Unfinished ones are kept.\nAll of the app’s backups will be replaced by a new one without the deleted games. This cannot be undone.',
  'history.date': 'Date',
  'history.result': 'Result',
  'history.duration': 'Duration',
  'history.versus': '{player} v {opponent}',
  'history.winner': '{assisted, select, true {{winner} won, assisted} other {{winner} won}}',
  'history.win': '{assisted, select, true {Win, assisted} other {Win}}',
  'history.loss': '{assisted, select, true {Loss, assisted} other {Loss}}',
  'history.resigned': '{assisted, select, true {Resigned, assisted} other {Resigned}}',
  'history.resigned-by': '{player} resigned',
  'history.not-verified': 'Not verified',
  'history.disputed': 'Disputed',
  'history.hinted': '{player} took a hint',
  'history.figure-of': '{player}’s',
  'history.daily': '{late, select, true {Daily, {date}, late} other {Daily, {date}}}',
  'history.code': 'Challenge code',
  'history.actions': 'Actions',
  'history.someone-elses': 'Someone else’s, not counted',
  'history.review': 'Review',
  'history.scope': 'It also lists games against people, and games imported as someone else’s.',
  'history.not-erased':
    'The history is cleared, but its games are not yet erased from the disk. Battleship will keep trying. {cause}',
  'history.copies-remain':
    'Cleared games may remain in copies that were set aside: {copies}. To delete those, choose Open data folder in the Help menu.',
  'history.turns': '{turns, plural, one {# turn} other {# turns}}',

  'deletion.against':
    '{code, select, true {This is the {rules} challenge against {opponent}, finished on {finished}.} other {This is {rules} against {opponent}, finished on {finished}.}}',
  'deletion.between': 'This is {rules}, {player} against {opponent}, finished on {finished}.',
  'deletion.daily':
    'This is the daily challenge for {date} against {opponent}, finished on {finished}.',
  'deletion.head-to-head': 'It will leave the history and Head to head.',
  'deletion.history': 'It will leave the history.',
  'deletion.unlearned': 'It will leave your statistics, and Admiral will unlearn it.',
  'deletion.first-go':
    '{daily, select, true {It will leave your statistics and the calendar.} other {It will leave your statistics.}} You will not get your first go back: another against this fleet counts as assisted.',
  'deletion.streak':
    'Your daily streak will fall from {from, plural, one {# day} other {# days}} to {to, number}.',
  'deletion.final': 'This cannot be undone.',
  'deletion.stars': 'The Voyage will no longer count this try or its stars.',

  'crash.message': 'Battleship’s window keeps crashing',
  'crash.detail': 'Your games are saved.',
  'crash.try-again': 'Try again',
  'crash.quit': 'Quit',

  'files.of-format': '{format}',
  'files.all': 'All files',
  'files.replace-question': 'Replace {name}?',
  'files.replace-detail': 'A file of that name is already in {folder}.',
  'files.replace': 'Replace',
  'files.cancel': 'Cancel',

  'recovery.ok': 'OK',
  'recovery.quit': 'Quit',
  'recovery.not-now': 'Not now',
  'recovery.repair': 'Repair',
  'recovery.restore': 'Restore backup',
  'recovery.start-afresh': 'Start with no games',
  'recovery.data-folder': 'Data folder: {folder}',
  'recovery.cannot-start': 'Battleship could not start',
  'recovery.backups-fail': 'Battleship cannot make backups',
  'recovery.backups-fail-detail': 'It will keep trying. {cause}',
  'recovery.remedy-failed': 'Your games could not be rescued yet',
  'recovery.remedy-failed-detail': 'Nothing has been lost by trying. {cause}',
  'recovery.offer-with-backup':
    'Repair keeps every game that can still be read, and adds any that only a backup has. Restore backup goes back to {when}, without anything played since.',
  'recovery.offer-without-backup':
    'Repair keeps every game that can still be read. There is no good backup to restore.',
  'recovery.will-set-aside':
    'The damaged file will not be changed or deleted. It will be set aside in {folder}',
  'recovery.erasure-fails': 'Battleship cannot erase deleted games from the disk',

  'repair.title': 'Repairing your games',
  'repair.progress': 'Repair',
  'repair.safe-to-quit': 'Every game is being replayed. If you quit now, nothing more is lost.',
  'repair.kept':
    'Repair kept {kept, plural, one {# game} other {# games}}, and lost {lost, plural, =0 {none} one {# game} other {# games}}.',
  'repair.kept-maybe-more-lost':
    'Repair kept {kept, plural, one {# game} other {# games}}, and lost {lost, plural, =0 {an unknown number} one {at least # game} other {at least # games}}.',
  'repair.from-backups':
    '{count, plural, one {# game} other {# games}} came from a backup, and may lack the latest moves.',
  'repair.beyond-reading':
    'Part of the file was beyond reading, so more games may be lost than could be counted.',
  'repair.set-aside': 'The damaged file is in {folder}',
  'repair.kept-other-losses':
    'Repair kept {kept, plural, one {# game} other {# games}}, but could not recover everything else.',
  'repair.lost-results':
    '{count, plural, one {The result of # finished game was lost. It is} other {The results of # finished games were lost. They are}} back in Resume, at an earlier move.',
  'repair.parts-lost': 'Lost, in whole or in part: {parts}.',
  'repair.parts-maybe-lost': 'Unreadable, and so perhaps lost: {parts}.',
  'repair.parts-from-backups': 'Taken from a backup, which may lack the latest changes: {parts}.',
  'repair.part-settings': 'your settings',
  'repair.part-presets': 'your presets',
  'repair.part-key': 'the key by which friends’ apps know you',
  'repair.part-answers': 'your answers in Training',
  'repair.part-fleets': 'the list of challenge fleets that you have met',
  'repair.new-key':
    'Without your key, games under way with a friend cannot go on, and each friend needs a new invitation.',
  'repair.maybe-deleted':
    'The record of deleted games was damaged too, so some that you had deleted may be back.',
  'repair.puzzles-kept': 'Puzzles kept: {count, number}.',
  'repair.puzzles-lost': 'Puzzles lost: {count, number}.',
  'repair.puzzles-from-backups':
    'Puzzles taken from a backup, which may lack the latest marks: {count, number}.',
  'repair.puzzles-maybe-lost':
    'The list of puzzles was beyond reading, so some may be lost uncounted.',

  'transfer.drills':
    'Added {count, plural, one {# answer} other {# answers}} to your training record.',
  'transfer.import-games': 'Import games',
  'transfer.export-games': 'Export games',
  'transfer.export-game': 'Export game',
  'transfer.file-kind': 'Battleship exports',
  'transfer.file-name-one': 'Battleship game {id}',
  'transfer.file-name-all': 'Battleship games {date}',
  'transfer.file-name-history': 'Battleship history',
  'transfer.drop': 'Drop to import games',
  'transfer.drop-hint': 'Games that you already have are skipped.',
  'transfer.whose': 'Whose games are these?',
  'transfer.whose-hint':
    "Your own games count in your statistics and your streak, and Admiral learns from them. Someone else's can be reviewed under their name, and count for nothing.",
  'transfer.someone-elses': "Someone else's",
  'transfer.mine': 'These are mine',
  'transfer.cancel': 'Cancel',
  'transfer.done': 'Done',
  'transfer.under-way':
    '{kind, select, import {Importing games} export {Exporting games} other {Moving games}}',
  'transfer.failed': '{kind, select, import {Nothing was imported} other {Nothing was exported}}',
  'transfer.starting': 'Starting…',
  'transfer.storing': 'Storing…',
  'transfer.reading': 'Read {done, number} MB of {total, number} MB',
  'transfer.checking': 'Replayed {done, number} of {total, number}',
  'transfer.writing': 'Written {done, number} of {total, number}',
  'transfer.imported':
    '{count, plural, =0 {No new games} one {Imported # game} other {Imported # games}}',
  'transfer.read-from': 'Read {count, plural, one {# game} other {# games}} from {file}.',
  'transfer.others':
    "Kept {count, plural, one {# game} other {# games}} as someone else's, outside your statistics.",
  'transfer.claimed':
    "Made {count, plural, one {# game} other {# games}} yours that you had as someone else's.",
  'transfer.mended':
    'Mended {count, plural, one {# game that was} other {# games that were}} damaged or incomplete.',
  'transfer.skipped':
    'Skipped {count, plural, one {# game} other {# games}} that you already have.',
  'transfer.exported': 'Exported {count, plural, one {# game} other {# games}}',
  'transfer.saved-to': 'Saved to {file}.',
  'transfer.left-out':
    'Left out {count, plural, one {# damaged game} other {# damaged games}}: {ids}.',
  'transfer.left-out-many':
    'Left out {count, plural, one {# damaged game} other {# damaged games}}: {ids} and others.',
  'transfer.puzzles': 'Also {count, plural, one {# solved puzzle} other {# solved puzzles}}.',
  'transfer.imported-puzzles': 'Imported {count, plural, one {# puzzle} other {# puzzles}}',
  'transfer.exported-puzzles': 'Exported {count, plural, one {# puzzle} other {# puzzles}}',
  'transfer.puzzles-skipped':
    "Puzzles skipped, as you already have them or they are someone else's: {count, number}.",
  'transfer.puzzles-left-out': 'Damaged puzzles left out: {count, number}.',

  'refusal.bad-coordinate': 'Type one letter and one number, such as B2.',
  'refusal.bad-coordinate-in-list':
    '“{typed}” is not a cell. Type one letter and one number, such as B2.',
  'refusal.other-alphabet':
    'The board uses the Latin alphabet, from A to {lastLetter}, which has no “{letter}”.',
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
  'refusal.code-is-invitation':
    'This is an invitation, not a challenge code. Close this, and paste it under Join.',
  'refusal.invitation-empty': 'Paste or type the invitation that you were sent.',
  'refusal.invitation-mistyped':
    'This invitation is mistyped or incomplete. Check it against the original, or paste it again.',
  'refusal.invitation-is-challenge':
    'This is a challenge code, not an invitation. Go back, and paste it under Challenge code.',
  'refusal.invitation-own':
    'This is your own invitation. Make a new one under Invite, and send it to your friend.',
  'refusal.invitation-used':
    'This invitation has already been used. Ask your friend for a new one.',
  'refusal.invitation-withdrawn':
    'Your friend has withdrawn this invitation. Ask them for a new one.',
  'refusal.invitation-unanswered':
    '{reach, select, anywhere {Nobody answers at this invitation yet. Your friend may be offline, or the code may be old. Battleship keeps trying.} other {Nobody on this network answers at this invitation yet. Your friend may be on another network, or the code may be old. Battleship keeps trying.}}',
  'refusal.bad-entry-node':
    'Battleship was started with --dht-bootstrap set to “{typed}”. Start it again with --dht-bootstrap=HOST:PORT.',
  'refusal.no-internet':
    'Battleship cannot reach the internet. Check your connection and firewall, or play by Same network.',
  'refusal.no-network':
    'This computer is on no network. Join your friend’s Wi-Fi, or plug in a cable.',
  'refusal.discovery-blocked':
    'Battleship cannot search this network, because the system or another program holds port 5353. Play by Anywhere instead.',
  'refusal.routers-closed':
    'Your friend is there, but your two routers cannot be crossed. Try from another network, or meet on one and invite by Same network.',
  'refusal.friend-unreachable':
    'Your friend is on this network, but their computer did not take the call. Ask them to let Battleship through its firewall.',
  'refusal.friend-unintelligible':
    'Your friend’s app sent something that makes no sense. Try again.',
  'refusal.friend-is-self':
    'Both apps use copies of one data folder, so they count as one player. Export your games from one, start it with an empty folder, and import them.',
  'refusal.version-differs':
    '{older, select, you {Your friend has a newer version of Battleship. Update yours, and try again.} other {Your friend has an older version of Battleship. Ask them to update it, and try again.}}',
  'refusal.game-stopped':
    '{reason, select, deleted {Your friend has deleted this game, so it cannot go on. You can delete it from Resume.} disputed {Your friend’s app stopped this game: it found a move or an answer from this one that the rules forbid.} other {The game has stopped: your record and your friend’s disagree, as after restoring an old backup. Neither was changed. You can delete it from Resume.}}',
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
  'refusal.preset-unnamed': 'Give these rules a name.',
  'refusal.preset-name-too-long':
    'Shorten the name of these rules to {most, number} characters. Some letters count as two.',
  'refusal.ship-name-too-long':
    'Shorten the name of ship {number, number} to {most, number} characters. Some letters count as two.',
  'refusal.preset-name-taken': 'There are already rules called {name}. Choose another name.',
  'refusal.too-many-presets': 'No more than {most, number} presets can be kept. Delete one first.',
  'refusal.ship-unnamed': 'Give ship {number, number} a name.',
  'refusal.ship-lengths-differ': 'Every {ship} must be the same length. Rename one of them.',
  'refusal.record-drill-times': 'Its dates are out of range, or it is due before it was answered.',
  'refusal.record-shared-with-computer': 'Only two players can share the screen.',
  'refusal.record-late-not-daily': 'Only a daily challenge can be late.',
  'refusal.transfer-under-way': 'Another import or export is under way.',
  'refusal.transfer-ended-early':
    '{kind, select, import {The import ended early: its process was stopped. Try again.} other {The export ended early: its process was stopped. Try again.}}',
  'refusal.no-finished-games': 'No game is finished yet.',
  'refusal.dropped-several': 'Drop one file at a time.',
  'refusal.dropped-not-on-disk': 'Save the file to a folder first, then drop it.',
  'refusal.save-locked':
    '{name} is open in another program, or is read-only. Close it, or choose another name.',
  'refusal.save-folder-gone': 'The folder {folder} no longer exists. Choose another.',
  'refusal.save-forbidden':
    'You are not allowed to save {name} in {folder}. Choose another folder.',
  'refusal.save-no-room':
    'There is no room for {name} in {folder}. Free some space, or choose another disk.',
  'refusal.save-over-folder': '{name} is a folder. Choose another name.',
  'refusal.save-name-too-long': 'The name {name} is too long. Choose a shorter one.',
  'refusal.save-failed':
    'The disk refused to save {name} in {folder} ({code}). Choose another place.',
  'refusal.in-drill': 'Drill {number}: {cause}',
  'refusal.in-file': '{name}\n{cause}',
  'refusal.in-field': '“{field}”: {cause}',
  'refusal.in-rule-set': 'Rule set {number}: {cause}',
  'refusal.in-game': 'Game {number}: {cause}',
  'refusal.in-game-with-id': 'Game {number} ({id}): {cause}',
  'refusal.in-fleet': 'Fleet {number}: {cause}',
  'refusal.in-remembered-fleet': 'Remembered fleet {number}: {cause}',
  'refusal.in-ship': 'Ship {number}: {cause}',
  'refusal.in-move': 'Move {number}: {cause}',
  'refusal.in-answer': 'Answer {number}: {cause}',
  'refusal.in-shot': 'Shot {number}: {cause}',
  'refusal.illegal-move': 'Move {number} ({move}) is illegal. {cause}',
  'refusal.file-gone': 'It no longer exists.',
  'refusal.file-forbidden': 'You do not have permission to read it.',
  'refusal.file-locked': 'Another program is using it. Close that, then try again.',
  'refusal.file-unreadable': 'The disk refused to read it ({code}).',
  'refusal.file-is-folder': 'It is a folder, not a file.',
  'refusal.file-not-ordinary': 'It is not an ordinary file.',
  'refusal.file-empty': 'It is empty.',
  'refusal.file-is-csv':
    'It is the history as a CSV table, which holds no moves. Import the .json file that Export games makes.',
  'refusal.file-json-broken':
    'It is not JSON: it goes wrong after about {bytes, plural, one {# byte} other {# bytes}}.',
  'refusal.file-cut-short': 'It is not JSON: it stops short, as if it were only partly copied.',
  'refusal.file-part-too-large': 'It holds something far larger than any Battleship export does.',
  'refusal.file-not-export':
    'It is not a Battleship export, which is the .json file that Export games saves. Choose that file just as it was saved: not zipped, converted or pasted into other text.',
  'refusal.file-too-new': 'It is in a newer format (version {version}). Update Battleship.',
  'refusal.field-twice': 'It has “{field}” twice.',
  'refusal.field-unknown': 'Unrecognized key: "{field}".',
  'refusal.field-missing': 'It is missing.',
  'refusal.field-wrong-type':
    '{expected, select, string {It should be text.} number {It should be a number.} int {It should be a whole number.} boolean {It should be true or false.} array {It should be a list.} object {It should be an object.} other {It is the wrong kind of value.}}',
  'refusal.field-too-big':
    '{of, select, string {Too big: it may have at most {limit, plural, one {# character} other {# characters}}.} array {Too big: it may have at most {limit, plural, one {# item} other {# items}}.} other {Too big: it may be at most {limit, number}.}}',
  'refusal.field-too-small':
    '{of, select, string {Too small: it needs at least {limit, plural, one {# character} other {# characters}}.} array {Too small: it needs at least {limit, plural, one {# item} other {# items}}.} other {Too small: it must be at least {limit, number}.}}',
  'refusal.field-wrong-format':
    '{format, select, datetime {It is not a time like 2026-01-31T18:05:00Z.} date {It is not a date like 2026-01-31.} uuid {It is not a UUID.} other {It is not written as it should be.}}',
  'refusal.field-not-a-choice': 'It should be one of these: {choices}.',
  'refusal.field-not-a-player': 'It is not a name or a known level, nor a friend with a key.',
  'refusal.field-ship-names-clash':
    'Ships with the same name must have the same length and weapon.',
  'refusal.field-invalid': 'It is not a value that an export can hold.',
  'refusal.record-misspelt-ship': '“{word}” should be written like B2h or B2v.',
  'refusal.record-misspelt-move': '“{word}” should be written like 1:B3, 2:hint or 1:resign.',
  'refusal.record-no-rule-set': 'The file has no rule set {number}.',
  'refusal.record-before-1970': 'It starts before 1970.',
  'refusal.record-ends-before-start': 'It finishes before it starts.',
  'refusal.record-play-too-long': 'Its playing time is longer than the time from start to finish.',
  'refusal.record-two-player-challenge': 'A two-player game cannot be a challenge.',
  'refusal.record-computer-only-fires': 'The computer neither resigns nor takes hints.',
  'refusal.record-misspelt-answer': '“{word}” should be written like B3:miss, B3:hit or B3:sunk:2.',
  'refusal.record-no-ship': 'The fleet has no ship {number}.',
  'refusal.record-not-remote':
    'Only a game between two computers can lack a fleet, or have answers or a dispute.',
  'refusal.record-remote-hint': 'A game between two computers has no hints.',
  'refusal.record-remote-shared': 'A game between two computers has no shared screen.',
  'refusal.record-remote-habits':
    'Admiral’s habits and expectations have no place in a game between two computers.',
  'refusal.record-remote-not-begun':
    'A game between two computers needs the player’s fleet and a coin toss before its first shot.',
  'refusal.record-fleet-or-answers':
    'It needs the friend’s fleet or the friend’s answers, and not both.',
  'refusal.record-dispute-verified': 'A game with a verified fleet cannot be disputed.',
  'refusal.record-dispute-unfounded':
    'It should hold one of the friend’s answers, and a different answer for the same cell.',
  'refusal.record-unfinished': 'It is not finished.',
  'refusal.too-many-positions':
    'That is too many positions: {count, plural, one {# ship is} other {# ships are}} left to place.',
  'refusal.multicast-refused':
    'This computer is not letting Battleship use the local network. Allow it in the firewall, and on a Mac give it the Local Network permission, under Privacy & Security in System Settings. Battleship keeps trying.',
  'refusal.connection-failed':
    'Your friend was found, but the connection has not come through. Battleship keeps trying. If this lasts, one of you could try another network.',
  'refusal.record-after-9999': 'It finishes after the year 9999.',
  'refusal.hunt-open':
    'You are still hunting this fleet. First finish the hunt, or show the fleet.',
  'refusal.record-daily-with-sender': 'A daily challenge has no sender.',
  'refusal.no-such-weapon': '{weapon}: no ship of yours carries this weapon.',
  'refusal.weapon-sunk': '{weapon}: this weapon went down with your {ship}.',
  'refusal.too-few-points':
    '{weapon}: you need {price, plural, one {# point} other {# points}}, and you have {points, number}.',
  'refusal.covers-nothing': '{weapon}: there is no cell left to try there.',
  'refusal.sonar-cleared': 'Sonar has shown that {cell} is water.',
  'refusal.weapons-need-one-shot':
    'Weapons need a turn of one shot. Choose One shot, or Remove weapons.',
  'refusal.ship-weapons-differ':
    'Every {ship} must carry the same weapon. Choose it again, or rename one of them.',
  'refusal.record-misspelt-weapon':
    '“{word}” should be written like 1:strike@B3, 1:barrage@B3, 1:torpedo@B1h, 1:charges@B3v or 1:sonar@B3.',
  'refusal.record-torpedo-not-at-edge': 'A torpedo must start at one end of its row or column.',
  'refusal.field-weapons-need-single': 'Ships can carry weapons only if a turn is one shot.',
  'refusal.unknown-weapon':
    '“{typed}” is not a weapon. Type a weapon and a cell, such as “{weapon} B2”.',
  'refusal.two-weapons': 'Name just one weapon.',
  'refusal.one-centre': '{weapon}: type just the cell in the middle.',
  'refusal.not-in-line': '{weapon}: type two cells in one row or column.',
  'refusal.which-end': '{weapon}: type the cell where it enters, {cell} or {end}.',
  'refusal.island': '{cell} is an island, so no ship is there.',
  'refusal.ship-aground':
    '{direction, select, across {The {ship} at {cell} across would lie on an island.} down {The {ship} at {cell} down would lie on an island.} other {The {ship} at {cell} would lie on an island.}}',
  'refusal.islands-block-ship': 'The islands leave no room for the {ship}. Remove some islands.',
  'refusal.islands-block-fleet':
    'The islands leave too little room for this fleet. Try fewer islands or fewer ships.',
  'refusal.mission-closed': 'That mission is not open yet.',
  'refusal.record-not-a-mission':
    'Only a mission has an objective or two different fleets, and it is played against the computer, never as a challenge.',
  'refusal.too-many-invitations':
    'You can have only {most, number} invitations waiting. Withdraw one under Play a friend.',
  'refusal.offer-withdrawn': 'Your friend has withdrawn this challenge.',
  'refusal.friend-removed': 'You have removed this friend. To play again, send a new invitation.',
  'refusal.no-private-network':
    'This computer is on no home or office network. Join the phone’s Wi-Fi, or its hotspot.',
  'refusal.cannot-serve': 'This computer would not let a phone connect: {detail}',
  'refusal.phone-wrong-link':
    'This link is not for the game that is open. Scan the code on the computer.',
  'refusal.phone-spent-link':
    'Another phone has joined with this code. To play here instead, ask for a new code.',
  'refusal.phone-replaced-link': 'The computer has a new code. Scan it to play.',
  'refusal.phone-other-tab': 'The game is open in another tab.',
  'refusal.phone-bad-message': 'A message was damaged, and changed nothing. Connecting again…',
  'refusal.phone-too-busy': 'Too much was sent at once. Connecting again…',
  'refusal.phone-game-closed':
    'The game is not open on the computer. It is saved there, and goes on when it is opened.',
  'refusal.puzzle-too-long': 'This text is too long to be a puzzle.',
  'refusal.puzzle-parts':
    'A puzzle has four parts: the fleet, the rows’ numbers, the columns’ numbers and the grid. Put commas between the numbers of each part.',
  'refusal.puzzle-stray-character': 'No puzzle’s grid holds “{character}”.',
  'refusal.puzzle-size':
    'This puzzle is {columns} wide and {rows} high. A side can have {minSide} to {maxSide} cells.',
  'refusal.puzzle-fleet':
    'A puzzle’s fleet has 1 to {maxShips} ships, each 1 to {maxLength} cells long.',
  'refusal.puzzle-grid-rows':
    'The grid has {found, plural, one {# row} other {# rows}}, but there are numbers for {expected}.',
  'refusal.puzzle-row-length':
    'Row {row} of the grid has {found, plural, one {# cell} other {# cells}}, but there are numbers for {expected} columns.',
  'refusal.puzzle-number-too-large':
    '{axis, select, row {Row} other {Column}} {line} has the number {number}, but room for only {room}.',
  'refusal.puzzle-number-too-small':
    '{axis, select, row {Row} other {Column}} {line} has the number {number}, but its given ship cells already come to {given}.',
  'refusal.puzzle-sum':
    'The {axis, select, row {rows’} other {columns’}} numbers add up to {sum}, but the fleet’s cells come to {cells}.',
  'refusal.no-such-puzzle': 'That puzzle no longer exists.',
  'refusal.unreadable-puzzle': 'The record of that puzzle is damaged and cannot be read.',
  'refusal.puzzle-solved': 'That puzzle is already solved.',
  'refusal.puzzle-full':
    'A puzzle remembers up to {most, number} changes. Open it again to go on: your marks stay, but can no longer be undone one by one.',
  'refusal.record-puzzle-move': 'Move {number} should name cells of the grid, like x4,5~6.',
  'refusal.in-puzzle': 'Puzzle {number}: {cause}',
  'refusal.record-puzzle-unsolved': 'Its moves do not solve it.',
  'refusal.puzzle-not-a-number':
    'There is a “{character}” where a number should be. A puzzle begins with its three lists of numbers.',

  'review.title': 'Review',
  'review.game-title': 'Review: {game}',
  'review.no-result': 'No win or loss',
  'review.disputed': '{name}’s app failed its check, so this game counts for neither side.',
  'review.not-verified': '{name}’s fleet has not arrived, so its answers could not be checked.',
  'review.back': 'Back',
  'review.waiting': 'Looking at every shot…',
  'review.fleet-waiting': 'A report on the fleet comes next.',
  'review.you-fired':
    '{answer, select, miss {You fired at {cell}: miss.} hit {You fired at {cell}: hit.} other {You fired at {cell}: sunk.}}',
  'review.fired':
    '{answer, select, miss {{name} fired at {cell}: miss.} hit {{name} fired at {cell}: hit.} other {{name} fired at {cell}: sunk.}}',
  'review.try-again': 'Try again',
  'review.choose-question': 'Where would you fire?',
  'review.choose': 'Choose a cell, or type it. This is only practice.',
  'review.afloat': 'Lengths of the ships left: {lengths}.',
  'review.already-in-salvo': 'That cell is already in this salvo.',
  'review.this-time': 'This time: {cell}.',
  'review.show-answer': 'Show the answer',
  'review.your-habits': 'Includes your habits, as Admiral knew them.',
  'review.named-habits': "Includes {name}'s habits, as Admiral knew them.",
  'review.expected-people':
    'Admiral also knows where people like to hide ships. This map leaves that out.',
  'review.summary': 'Summary',
  'review.skill-and-luck': 'Skill and luck',
  'review.side': 'Side',
  'review.accuracy': 'Aim',
  'review.luck': 'Luck',
  'review.explanation':
    'Aim of 100% means the best cell every time, hit or miss. Luck of +2 means two more hits than such shots usually get.',
  'review.ungraded-explanation':
    'This game is pure chance, so there are no grades. Luck of +2 means two more hits than usual.',
  'review.whose-lesson': 'Whose lesson',
  'review.shots': 'Shots',
  'review.no-shots': 'No shot was fired.',
  'review.your-listed-shot':
    '{answer, select, miss {Your shot {shot, number}, {cell}: miss.} hit {Your shot {shot, number}, {cell}: hit.} other {Your shot {shot, number}, {cell}: sunk.}}',
  'review.listed-shot':
    '{answer, select, miss {{name}: shot {shot, number}, {cell}: miss.} hit {{name}: shot {shot, number}, {cell}: hit.} other {{name}: shot {shot, number}, {cell}: sunk.}}',
  'review.hiding':
    '{harder, select, true {Admiral’s clever hiding cost about {hits, plural, one {# hit} other {# hits}}.} other {Admiral’s hiding gave away about {hits, plural, one {# hit} other {# hits}}.}} That is not counted as luck.',
  'review.full-analysis': 'Full analysis',
  'review.key-moments': 'Key moments',
  'review.costliest': '{count, plural, one {The costliest moment} other {The costliest moments}}',
  'review.shot-number': 'Shot {shot, number}',
  'review.better': 'Better',
  'review.listed-move':
    '{you, select, true {Your move {move, number}.} other {{name}: move {move, number}.}}',
  'review.move-number': 'Move {move, number}',
  'review.choose-attack': 'Choose a weapon and aim it, or type the move. This is only practice.',
  'review.armed-explanation':
    'Aim of 100% means the best weapon and target every time, hit or miss. Luck of +2 means two more hits than such moves usually get.',
  'review.enemy-habit': 'Includes this enemy’s habit, which the mission told you.',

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

  'why.title': 'Why',
  'why.damaged-ship.headline':
    '{you, select, true {You left a damaged ship.} other {A damaged ship was left.}}',
  'why.damaged-ship':
    'The ship hit at {hit} was still afloat, so more of it lay close by. {better} was next to that hit, and {cell} was not.',
  'why.damaged-ship.named':
    'The {ship} hit at {hit} was still afloat, so more of it lay close by. {better} was next to that hit, and {cell} was not.',
  'why.open-end.headline': 'A line of hits was not finished.',
  'why.open-end':
    'Nothing had sunk at {hits} yet. {better} came next in that line, and {cell} did not.',
  'why.open-end.gap.headline': 'There was a gap between hits.',
  'why.open-end.gap':
    'Nothing had sunk at {hits} yet. {better} would have joined those hits up, and {cell} would not.',
  'why.tangle.headline':
    '{spare, plural, one {A hit was left over.} other {# hits were left over.}}',
  'why.tangle':
    '{spare, plural, one {One hit was} other {# hits were}} not on a sunk ship, so a damaged ship was still afloat. {better} was next to a hit that could be on it, and {cell} was not.',
  'why.short-salvo.headline': 'The salvo skipped a cell next to a hit.',
  'why.short-salvo':
    'The ship hit at {hit} had not sunk. The salvo tried {tried} next to it, but fired at {cell} instead of {better}.',
  'why.off-line.headline':
    '{you, select, true {You did not follow the line of hits.} other {The shot did not follow the line of hits.}}',
  'why.off-line':
    'Ships are straight. {better} joined the hits at {hits} in one straight line, and {cell} did not.',
  'why.wrong-side.headline': 'There was more room on another side.',
  'why.wrong-side':
    'A ship on {hits} could reach {better} in {there, plural, one {# way} other {# ways}}, but {cell} in {here, plural, =0 {none} other {only #}}.',
  'why.wrong-side.named':
    'The {ship} on {hits} could reach {better} in {there, plural, one {# way} other {# ways}}, but {cell} in {here, plural, =0 {none} other {only #}}.',
  'why.weaker-lead.headline': 'Another hit was easier to follow.',
  'why.weaker-lead':
    '{ways, plural, =0 {A ship on {hits} could not reach {cell}.} other {A ship on {hits} could lie in {total, number} ways, and # of them reached {cell}.}}',
  'why.within-reach.headline': 'The salvo could have reached further from a hit.',
  'why.touching.headline': 'Ships may not touch.',
  'why.touching':
    '{cell} was at a corner of the hit at {hit}. That ship could not bend to reach it, and no other could lie so close.',
  'why.no-room.headline': 'The gap was too small for any ship left.',
  'why.no-room':
    'The gap at {cell} was {across, plural, one {# cell} other {# cells}} across and {down, number} down. The shortest ship afloat, the {ship}, needed {length, number}.',
  'why.beside-miss.headline':
    '{count, plural, one {The cell was next to a miss.} other {The cell was next to # misses.}}',
  'why.beside-miss': 'Missing at {misses} left less room at {cell}.',
  'why.edge.headline': 'There is less room near the edge.',
  'why.cramped.headline': 'There was more room elsewhere.',
  'why.boats-only.headline': 'Only a one-cell ship fitted there.',
  'why.boats-only':
    'A longer ship had no room at {cell}. On {better}, longer ships could lie in {there, plural, one {# way} other {# ways}}.',
  'why.cornered-ship.headline': 'The {ship} had more room elsewhere.',
  'why.cornered-ship':
    'It could lie on {better} in {there, plural, one {# way} other {# ways}}, but on {cell} in {here, plural, =0 {none} other {only #}}.',
  'why.keeping-apart.headline': 'A ship there would have crowded the others.',
  'why.keeping-apart':
    'Ships may not touch. The {ship} could lie beside {cell} in {here, plural, one {# way} other {# ways}}, but beside {better} in {there, plural, =0 {none} other {only #}}.',
  'why.likelier.headline': 'Another cell was likelier.',
  'why.likelier':
    'There is no simple reason, but {better} was more likely to hide a ship than {cell}.',
  'why.namesakes': 'Ships with the same name are each counted.',
  'why.ruled-out.headline': 'No ship could be there.',
  'why.ruled-out': 'With a ship on {cell}, the fleet could not fit the hits and misses so far.',
  'why.tight-fit.headline': 'Another side left more room for the other ships.',
  'why.tight-fit':
    'A ship on {hits} could reach {better} or {cell}. With it on {better}, the other ships were easier to fit in.',
  'why.weaker-lead.certain': 'A ship on {hits} had to be on {cell} too.',
  'why.ways':
    'Ships could lie on {better} in {there, plural, one {# way} other {# ways}}, but on {cell} in {here, plural, =0 {none} other {only #}}.',
  'why.empty-water': 'No ship could lie in any of the cells covered.',
  'why.sure-contact.headline': 'Sonar could tell nothing new.',
  'why.sure-contact': 'A ship was certain to be in the cells covered.',
  'why.passed-damage':
    'The ship hit at {hit} was still afloat, and only the better aim covered a cell next to that hit.',
  'why.passed-contact.headline': 'Sonar had already found a ship.',
  'why.passed-contact': 'Only the better aim went inside sonar’s outline.',
  'why.few-cells.headline': 'It covered too little open water.',
  'why.few-cells':
    'It covered {here, plural, one {# open cell} other {# open cells}}, and the better aim covered {there, number}.',
  'why.fewer-hits.headline': 'Ships were likelier elsewhere.',
  'why.fewer-hits': 'For the same points, the better aim would score more hits on average.',
  'why.foregone-answer.headline': 'Sonar’s answer was easy to guess.',
  'why.foregone-answer':
    'At the better aim a contact was nearer to an even chance, so the answer would tell more.',
  'why.other-aim.headline': 'Another aim was better.',
  'why.other-move': 'There is no simple reason, but the other move should sink the fleet sooner.',
  'why.unspent.headline': 'Points were left unspent.',
  'why.unspent':
    'There were {points, number} points in hand, and {otherWeapon} would cost {price, number}.',
  'why.use-or-lose.headline': 'A weapon was in danger.',
  'why.use-or-lose':
    'The ship that carried {otherWeapon} had been hit, and a weapon sinks with its ship.',
  'why.overpaid.headline': 'It was better to save.',
  'why.overpaid':
    'The weapon cost {price, number} points, while a plain shot would have earned one.',
  'why.other-weapon.headline': 'Another weapon was the better buy.',
  'why.poor-value': '{otherWeapon} would score more hits for each point than {weapon}.',
  'why.look-first.headline': 'It was better to use sonar first.',
  'why.look-first':
    'Sonar would check {there, plural, one {# open cell} other {# open cells}} without using up the turn.',
  'why.could-wait.headline': 'Plain shots could finish that ship.',
  'why.could-wait':
    'Shots next to {hit} would earn points, and leave the weapon to search other water.',
  'why.likelier.target':
    'Only the {ship} had to sink, and {better} was more likely to hide it than {cell}.',

  'mistake-kind.unfinished': 'Leaving damaged ships',
  'mistake-kind.direction': 'Following a hit the wrong way',
  'mistake-kind.no-room': 'Firing where no ship can be',
  'mistake-kind.spacing': 'Firing next to misses',
  'mistake-kind.cramped': 'Searching tight spots',
  'mistake-kind.hoarding': 'Leaving points unspent',
  'mistake-kind.aiming': 'Getting little from a weapon',
  'mistake-kind.buying': 'Buying the wrong weapon',
  'mistake-advice.unfinished': 'Fire next to a hit until every hit is on a sunk ship.',
  'mistake-advice.direction':
    'Follow a line of hits to its ends. After just one hit, try the side with most room.',
  'mistake-advice.no-room': 'Before you fire, check that a ship still afloat could lie there.',
  'mistake-advice.spacing': 'Ships have less room next to a miss, so spread your shots out.',
  'mistake-advice.cramped': 'Look where the longest ship left has most room.',
  'mistake-advice.hoarding':
    'Points do nothing until you spend them. Buy a weapon when it has a good target, and before its ship sinks.',
  'mistake-advice.aiming': 'Aim a weapon where it covers many open cells that could hold a ship.',
  'mistake-advice.buying':
    'Before you pay, compare what each weapon would cover. If none has a good target, fire a shot and save.',

  'lesson.title': 'Lesson',
  'lesson.next-mistake': 'Next mistake',
  'lesson.place': '{place, number} of {count, number}',
  'lesson.cost':
    '{count, plural, one {It happened once} =2 {It happened twice} other {It happened # times}}, and cost {cost, plural, =0 {less than a shot} one {about # shot} other {about # shots}}.',
  'lesson.advice.damaged-ship':
    'After a hit, fire next to it. Sink what you have hit before you look for more.',
  'lesson.advice.open-end':
    'Keep firing along a line of hits. Sink what you have hit before you look for more.',
  'lesson.advice.tangle':
    'When a ship sinks, count the hits. If there are more than the ship is long, fire next to the extra ones.',
  'lesson.advice.short-salvo':
    'In a salvo, fire all round a hit first. Use the shots that are left to look for more ships.',
  'lesson.advice.within-reach':
    'In a salvo, fire next to a hit, then further along its row and column. Look for new ships last.',
  'lesson.advice.off-line':
    'When two hits line up, fire at the ends of the line. Try the sides only if both ends are blocked.',
  'lesson.advice.wrong-side': 'After a hit, fire on the side with the most open water.',
  'lesson.advice.weaker-lead':
    'If you have several hits, start with the longest line, or the hit with the fewest sides left to try.',
  'lesson.advice.touching':
    'Never fire at a corner of a hit: under these rules it is always water.',
  'lesson.advice.no-room': 'Skip any gap that is too small for the shortest ship left.',
  'lesson.advice.beside-miss':
    'Ships have less room next to a miss. Pick a cell with lots of open water round it.',
  'lesson.advice.edge':
    'Start in the middle, where ships have most room. Try the edges once the middle is full of shots.',
  'lesson.advice.cramped': 'Picture the longest ship left, and fire where it has most room.',
  'lesson.advice.boats-only':
    'Hunt the longer ships first, and leave one-cell gaps until they are sunk.',
  'lesson.advice.cornered-ship':
    'When a ship has few places left to hide, fire where most of those places cross.',
  'lesson.advice.keeping-apart':
    'Ships may not touch. If two cells look as good, pick the one with less open water round it.',
  'lesson.no-shots.headline': 'Nothing to go on',
  'lesson.no-shots': 'The game ended before there was a shot to learn from.',
  'lesson.pure-chance.headline': 'All down to luck',
  'lesson.pure-chance':
    'Every open cell was as likely as any other, so no shot could have been better.',
  'lesson.clean.headline': 'Nothing to mend',
  'lesson.clean': 'Every choice that mattered was Good or Best.',
  'lesson.slips.headline': 'Well played',
  'lesson.slips':
    '{count, plural, one {One small slip} other {# small slips}} cost about a shot at most, and no shot was a Mistake.',
  'lesson.unexplained.headline': 'Only small things',
  'lesson.unexplained':
    '{count, plural, one {One shot} other {# shots}} had a better cell, but there is no habit to mend.',
  'lesson.advice.tight-fit':
    'If a damaged ship could go either way, try the side that leaves more room for the other ships.',
  'lesson.advice.ruled-out':
    'Before you fire, picture a ship there. Would all the other ships still fit?',
  'lesson.advice.sonar': 'Use sonar on open water where you cannot guess its answer.',
  'lesson.advice.passed-contact':
    'When sonar finds a contact, fire inside its outline until you hit the ship.',
  'lesson.cost-turns':
    '{count, plural, one {It happened once} =2 {It happened twice} other {It happened # times}}, and cost {cost, plural, =0 {less than a turn} one {about # turn} other {about # turns}}.',
  'lesson.slips-turns':
    '{count, plural, one {One small slip} other {# small slips}} cost about a turn at most, and no move was a Mistake.',
  'lesson.unspent': '{points, number} points were still unspent at the end.',
  'lesson.lost-weapon':
    'A ship sank with {weapon} aboard, while {points, number} points lay unspent.',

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
    '{armed, select, true {Turns} other {Shots}} still needed, roughly: {you, select, true {you} other {{name}}} {first, number}, {other} {second, number}',
  'forecast.turning-shot':
    '{you, select, true {Turning point: your shot {shot, number}, from {from} to {to}} other {Turning point: {name}’s shot {shot, number}, from {from} to {to}}}',
  'forecast.turning-salvo':
    '{you, select, true {Turning point: your shots {shot, number}–{last, number}, from {from} to {to}} other {Turning point: {name}’s shots {shot, number}–{last, number}, from {from} to {to}}}',
  'forecast.no-turning-point': 'No single shot turned this game.',
  'forecast.outmatched':
    '{you, select, true {With this aim, your chance was {chance} at best.} other {With this aim, {name}’s chance was {chance} at best.}}',
  'forecast.resigned':
    '{you, select, true {When you resigned, your chance of winning was {chance}.} other {{name} resigned with a chance of winning of {chance}.}}',
  'forecast.assumes':
    '{you, select, true {You aimed most like {level}. The line shows your chance of beating {other}.} other {{name} aimed most like {level}. The line shows {name}’s chance of beating {other}.}}',
  'forecast.assumes-people':
    '{you, select, true {You aimed most like {level}, and {other} like {otherLevel}. The line shows your chance of winning.} other {{name} aimed most like {level}, and {other} like {otherLevel}. The line shows {name}’s chance of winning.}}',
  'forecast.assumes-chance':
    '{you, select, true {The line shows your chance.} other {The line shows {name}’s chance.}} This game is all luck, so no skill helps either side.',
  'forecast.uncalibrated':
    'There is no graph under these rules. It is too hard to tell who was ahead.',
  'forecast.too-few-shots': 'There were too few shots to judge skill by, so there is no graph.',
  'forecast.other-resigned':
    '{you, select, true {When {other} resigned, your chance of winning was {chance}.} other {When {other} resigned, {name}’s chance of winning was {chance}.}}',
  'forecast.attack':
    '{you, select, true {Your turn {turn, number}} other {{name}’s turn {turn, number}}}: {attack}',
  'forecast.turning-attack':
    'Turning point: {you, select, true {your} other {{name}’s}} turn {turn, number}, from {from} to {to}',

  'fleet-report.title': '{you, select, true {Your fleet} other {{name}’s fleet}}',
  'fleet-report.whose': 'Fleet',
  'fleet-report.stage.measuring':
    'Admiral is hunting this fleet again and again, and random ones too…',
  'fleet-report.stage.explaining':
    'Admiral is trying fleets like this one, to see what gives it away…',
  'fleet-report.ready': 'The report on the fleet is ready.',
  'fleet-report.measure':
    '{armed, select, true {How many turns Admiral needs to sink it, give or take {error}} other {How many shots Admiral needs to sink it, give or take {error}}}',
  'fleet-report.row.own': 'This fleet',
  'fleet-report.row.random': 'A random fleet',
  'fleet-report.verdict.weaker': 'Easier to sink.',
  'fleet-report.verdict.stronger': 'Harder to sink.',
  'fleet-report.verdict.level': 'No clear difference.',
  'fleet-report.giveaway.edges':
    'Hugging the edges gives it away: such fleets last about {armed, select, true {{score, plural, one {# turn} other {# turns}}} other {{score, plural, one {# shot} other {# shots}}}}.',
  'fleet-report.giveaway.centre':
    'Keeping to the middle gives it away: such fleets last about {armed, select, true {{score, plural, one {# turn} other {# turns}}} other {{score, plural, one {# shot} other {# shots}}}}.',
  'fleet-report.giveaway.touching':
    'Ships that touch give it away: such fleets last about {armed, select, true {{score, plural, one {# turn} other {# turns}}} other {{score, plural, one {# shot} other {# shots}}}}.',
  'fleet-report.giveaway.apart':
    'Never letting ships touch gives it away: such fleets last about {armed, select, true {{score, plural, one {# turn} other {# turns}}} other {{score, plural, one {# shot} other {# shots}}}}.',
  'fleet-report.giveaway.bunched':
    'Bunching the ships gives it away: such fleets last about {armed, select, true {{score, plural, one {# turn} other {# turns}}} other {{score, plural, one {# shot} other {# shots}}}}.',
  'fleet-report.giveaway.parallel':
    'Laying every ship one way gives it away: such fleets last about {armed, select, true {{score, plural, one {# turn} other {# turns}}} other {{score, plural, one {# shot} other {# shots}}}}.',
  'fleet-report.weak-ship':
    '{namesakes, plural, one {The} other {One}} {ship} is the weak spot. {armed, select, true {It sinks after about {score, number} turns, when {usual, number} is usual.} other {It sinks after about {score, number} shots, when {usual, number} is usual.}}',
  'fleet-report.unexplained': 'No one habit or ship is clearly to blame.',
  'fleet-report.rarity.edges':
    'Its shape is unusual: of {crowd, number} random fleets, {count, plural, =0 {none} other {only #}} hugged the edges as much.',
  'fleet-report.rarity.centre':
    'Its shape is unusual: of {crowd, number} random fleets, {count, plural, =0 {none} other {only #}} kept to the middle as much.',
  'fleet-report.rarity.touching':
    'Its shape is unusual: of {crowd, number} random fleets, {count, plural, =0 {none} other {only #}} had ships touching as often.',
  'fleet-report.rarity.apart':
    'Its shape is unusual: of {crowd, number} random fleets, {count, plural, =0 {none} other {only #}} kept all ships apart.',
  'fleet-report.rarity.bunched':
    'Its shape is unusual: of {crowd, number} random fleets, {count, plural, =0 {none} other {only #}} bunched the ships as much.',
  'fleet-report.rarity.parallel':
    'Its shape is unusual: of {crowd, number} random fleets, {count, plural, =0 {none} other {only #}} lay all one way.',
  'fleet-report.no-habit': 'Admiral found no habit that gives it away.',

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
  'training.trap': 'Why not {cell}?',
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
  'training.played-mark': 'The diamond marks your shot in the game.',
  'training.played-again': 'The diamond marks your shot in the game: the same mistake.',
  'training.topic.hiding': 'Hide a ship',
  'training.task.hiding':
    'Hide the {ship} from Admiral. Make your fleet last at least one shot longer than a random place would.',
  'training.send-admiral': 'Send Admiral hunting',
  'training.hunting': 'Admiral is hunting your fleet again and again…',
  'training.hidden.stronger': 'Well hidden!',
  'training.hidden.level': 'Much like a random place.',
  'training.hidden.weaker': 'Too easy to find.',
  'training.hidden.measure':
    'Shots that Admiral needed, on average. It hunted your fleet {hunts, plural, one {# time} other {# times}}.',
  'training.hidden.own': 'Your place',
  'training.hidden.random': 'A random place',
  'training.hidden.spoken':
    'Admiral needed {own} shots on average, and {random} for a random place.',
  'training.hidden.better':
    'With the ship at {cell} {direction, select, across {across} other {down}}, Admiral needed {shots} shots.',
  'training.hidden.none-better': 'No clearly better place was found.',
  'training.hidden.shown':
    'The board shows one hunt, of {shots, plural, one {# shot} other {# shots}}.',
  'training.place-in-set': 'Drill {number, number} of {size, number}',
  'training.all-odds': 'All odds',
  'training.see-result': 'See the result',
  'training.rating.perfect': 'A perfect set!',
  'training.rating.good': 'Well done!',
  'training.rating.fair': 'You are getting there.',
  'training.rating.poor': 'Keep practising.',
  'training.step.weakest': 'Practise what you found hardest.',
  'training.step.again': 'Try for more with new positions.',
  'training.step.due': 'Mistakes from your own games are waiting.',
  'training.step.hiding': 'Now see how long you can hide from Admiral.',
  'training.step.variety': 'A mixed set keeps every skill fresh.',
  'training.next-set': 'Next set: {topic}',
  'training.topic.weapons': 'Weapons',
  'training.task.weapons': 'Choose a weapon and aim it, or fire a plain shot and save your points.',
  'training.one-move': 'You have one move, and {points, plural, one {# point} other {# points}}.',
  'training.in-danger': 'You may soon lose: {weapons}.',
  'training.right-move': 'Right: {attack}.',
  'training.wrong-move': 'There was a better move.',
  'training.played-move': 'On this board, your move in the game was: {attack}.',

  'rank.title': 'Your rank',
  'rank.none': 'Not ranked yet',
  'rank.games-needed':
    'Play {games, plural, one {# more game} other {# more games}} against the computer, with no hints, to earn a rank. Battle Boats, house rules that change the play, and very short games do not count.',
  'rank.scale': 'The aim that each rank needs',
  'rank.accuracy':
    'Your aim is {accuracy} over {games, plural, other {your last # unassisted games}}.',
  'rank.next': 'Reach {mark} to make {level}.',
  'rank.highest': 'There is no higher rank.',
  'rank.games-to-go':
    'Play {games, plural, one {# more game} other {# more games}} to earn your first rank.',
  'rank.not-counted': 'This game does not count towards your rank.',
  'rank.counting': 'Counting this game…',

  'mistakes.title': 'Your mistakes',
  'mistakes.none':
    '{games, plural, one {Your last reviewed game shows} other {Your last # reviewed games show}} no habit to mend.',
  'mistakes.basis':
    '{games, plural, one {From your last reviewed game} other {From your last # reviewed games}}, costliest first. Each bar is a game.',
  'mistakes.too-early':
    'After {games, plural, one {# more game} other {# more games}}, you will see which are fading.',
  'mistakes.cost':
    'Costs {cost, plural, =0 {less than a shot} one {about # shot} other {about # shots}} a game.',
  'mistakes.not-lately': '{games, plural, other {Not once in your last # games.}}',
  'mistakes.mended': 'Mended',
  'mistakes.fading': 'Fading',
  'mistakes.steady': 'No clear change',
  'mistakes.growing': 'Growing',
  'mistakes.rates': '{earlier} in 100 shots before, {lately} lately',
  'mistakes.cost-turns':
    'Costs {cost, plural, =0 {less than a turn} one {about # turn} other {about # turns}} a game.',

  'friends.invite': 'Invite',
  'friends.invite-summary': 'Send a code, and play from two computers. No account needed.',
  'friends.join': 'Join',
  'friends.join-summary': 'Paste the invitation that a friend sent you.',
  'friends.here': 'Two players',
  'friends.here-summary': 'Take turns at this computer.',
  'friends.code': 'Challenge code',
  'friends.code-summary': 'Hunt the very fleet that a friend faced, and compare.',
  'friends.known': 'Friends you have met: no code needed',
  'friends.record': 'Won {wins, number}, lost {losses, number}',
  'friends.phone': 'Phone or tablet',
  'friends.phone-summary': 'Your friend scans a code. Nothing to install.',

  'reach.anywhere': 'Anywhere',
  'reach.anywhere-privacy':
    'Connects your two homes through a public network of computers. They and your friend can see your IP address. Only your friend sees your name and the game.',
  'reach.same-network': 'Same network',
  'reach.same-network-privacy':
    'For one home or office. Others there see only a random label, and nothing leaves that network unless you also use Anywhere.',

  'invite.reach': 'Reach',
  'invite.create': 'Create invitation',
  'invite.creating': 'Creating…',
  'invite.terms': '{rules}, {reach}',
  'invite.lead':
    'Send this code by any means. Your friend chooses Play a friend, then Join, and pastes it. It admits one friend, once.',
  'invite.code': 'Invitation',
  'invite.copy': 'Copy',
  'invite.copied': 'Copied the invitation.',
  'invite.withdraw': 'Withdraw',
  'invite.withdrawn': 'The invitation is withdrawn.',
  'invite.waiting':
    'Waiting for your friend. You can leave this screen: the invitation lasts a day, and works while you are online.',
  'invite.open': 'Invitations that are waiting',
  'invite.until': 'Until {time}',
  'invite.message':
    'Here is my invitation to a game of Battleship: {code}. In the app, choose Play a friend, then Join, and paste this message.',

  'join.lead': 'Paste the invitation that your friend sent you.',
  'join.action': 'Join game',
  'join.looking': 'Looking for your friend…',
  'join.privacy':
    'If your friend chose Anywhere, they and the public network of computers that connects you can see your IP address. While you use only Same network, nothing leaves it.',

  'lobby.against': 'against',
  'lobby.toss': 'A coin toss decides who fires first.',
  'lobby.placed': 'Your fleet is ready',

  'presence.connecting': 'Connecting to {name}…',
  'presence.here': '{name} is here.',
  'presence.away':
    '{ended, select, true {{name} is away.} other {{name} is away. Play goes on when you are both online.}}',
  'presence.placing': 'Waiting for {name} to place a fleet.',
  'presence.aiming': 'Waiting for {name} to fire.',
  'presence.rematch': '{name} wants a rematch. Choose Play again.',
  'presence.elsewhere': '{name} is waiting for you in another game.',
  'presence.invited': 'Waiting for {name} to come to this game.',
  'presence.go-there': 'Go to that game',
  'presence.online': '{name} is online, on another screen.',
  'presence.placing-too': '{name} is placing a fleet too.',

  'phrases.title': 'Say something',
  'phrases.lead': '{name} will see it at once.',
  'phrases.sent': 'You said: “{phrase}”',
  'phrases.unheard': '{name} is not connected, and did not hear it.',
  'phrases.heard': '{name} says: “{phrase}”',
  'phrase.hello': 'Ahoy!',
  'phrase.good-luck': 'Good luck!',
  'phrase.good-shot': 'Good shot!',
  'phrase.close': 'That was close!',
  'phrase.back-soon': 'Back in a moment.',
  'phrase.good-game': 'Good game!',
  'phrase.yes': 'Yes!',
  'phrase.no': 'No, thanks.',
  'phrase.must-go': 'I have to go.',

  'remote.notification': 'Your turn against {name}',
  'remote.notification-body': 'Choose a cell and open fire.',

  'verdict.verified': 'Fleet verified',
  'verdict.verified-detail': 'Every answer from {name} was true.',
  'verdict.unverified': 'Not verified',
  'verdict.unverified-detail': 'The fleet is checked when you and {name} are next connected.',
  'verdict.failed': 'The check failed',
  'verdict.both-resigned':
    '{won, select, true {You both resigned. It was {name}’s turn, so that resignation counts, and you win.} other {You both resigned. It was your turn, so your resignation counts.}}',
  'verdict.shot-won': 'You resigned, but your last shot had already sunk the fleet, so you win.',
  'verdict.impossible-target': 'The {ship} could not be at {cell}.',
  'verdict.for-target': 'These chances are for the {ship} alone.',

  'dispute.heading': 'Disputed',
  'dispute.no-result': 'Neither a win nor a loss.',
  'dispute.stopped': 'The game is disputed, and has stopped with no win or loss.',
  'dispute.false-answer':
    '{name} answered {said, select, miss {“miss”} hit {“hit”} other {“sunk”}} at {cell}, but the true answer was {truth, select, miss {“miss”} hit {“hit”} other {“sunk”}}.',
  'dispute.false-ship': '{name} named the wrong ship at {cell}.',
  'dispute.other-fleet': 'The fleet that {name} showed is not the one placed at the start.',
  'dispute.illegal-fleet': 'The fleet that {name} placed breaks the rules.',
  'dispute.impossible-answer': 'No fleet could give the answer that {name} gave at {cell}.',
  'dispute.illegal-move': '{name} made a move that the rules forbid.',
  'dispute.false-scan':
    '{name} told your sonar at {cell} that {said, select, clear {the water was empty, but a ship was there} other {a ship was there, but the water was empty}}.',
  'dispute.impossible-scan':
    'No fleet could give the answer that {name} gave to your sonar at {cell}.',
  'dispute.wrong-cells':
    '{weapon}: the answer that {name} gave does not fit the cells that this weapon reached.',
  'dispute.no-such-weapon': '{weapon}: {name} used this weapon, but no ship carries it.',
  'dispute.weapon-sunk': '{weapon}: {name} used this weapon after its ship had sunk.',
  'dispute.too-few-points': '{weapon}: {name} used this weapon without enough points.',
  'dispute.covers-nothing': '{weapon}: {name} aimed this weapon where it cannot be used.',
  'person.made-up': '{name}',
  'occasion.first-win': 'You beat {opponent}',
  'occasion.first-win-detail':
    '{wonBefore, select, true {For the first time with standard rules and no help.} other {For the first time ever.}}',
  'occasion.rank': 'New rank: {level}',
  'occasion.rank-detail': 'Higher than any that you held before.',
  'occasion.first-rank-detail': 'Your first rank. Welcome aboard!',
  'occasion.par': 'You beat par',
  'occasion.par-detail':
    '{shots, plural, one {# shot} other {# shots}}, where Admiral needs {par, number}.',
  'occasion.streak': '{weeks, plural, one {A week’s streak} other {A #-week streak}}',
  'occasion.streak-detail': 'The daily challenge, {days, number} days in a row.',
  'occasion.best': 'A personal best',
  'occasion.best-detail':
    '{rules} in {armed, select, true {{score, plural, one {# turn} other {# turns}}} other {{score, plural, one {# shot} other {# shots}}}}, {fewer, number} fewer than ever before.',
  'service.title': 'Service record',
  'service.opponents': 'Opponents beaten',
  'service.beaten': 'Beaten',
  'service.habit': 'A habit to mend',
  'service.practise': 'Practise',
  'service.bests': '{armed, select, true {Best wins, in turns} other {Best wins, in shots}}',
  'service.occasions': 'Honours',
  'service.all-occasions': 'Show all {count, number}',
  'export.menu': 'Export',
  'export.games-hint': 'Every finished game and puzzle, to keep or to import elsewhere',
  'export.csv-hint': 'The filtered history, for a spreadsheet',
  'hint.try': 'Try {cells}.',
  'hint.anywhere': 'Fire anywhere.',
  'hint.equal': 'Every cell has the same chance.',
  'hint.line': '{cell} is in line with your hits at {hits}.',
  'hint.afloat': 'The ship you hit at {hit} is still afloat, and {cell} is next to it.',
  'hint.maybe-afloat': 'The ship you hit at {hit} may still be afloat, and {cell} is next to it.',
  'hint.certain': 'A ship must be at {cell}: nothing else fits your shots.',
  'hint.room': 'No cell has more room for the ships left than {cell}.',
  'hint.room-for-ship':
    'No cell has more room for a ship of {length, plural, one {# cell} other {# cells}} than {cell}.',
  'hint.likeliest': 'No cell is more likely to hide a ship than {cell}.',
  'hint.estimate': '{cell} looks the most likely to hide a ship.',
  'hint.again': 'Press Hint again for the odds.',
  'hint.try-weapon': 'Try {attack}.',
  'hint.weapon-hits': 'That scores {hits} hits on average.',
  'hint.torpedo': 'Its chance of a hit is {chance}.',
  'hint.sonar':
    'It checks {count, plural, one {# cell} other {# cells}}, and it is still your turn.',
  'hint.use-or-lose': 'Its ship is hit, so use it while you can.',
  'hint.save': 'Save your points for now.',
  'hint.contact': 'Sonar found a ship near {cell}.',
  'hint.target':
    '{exact, select, true {No cell is more likely to hide the {ship} than {cell}.} other {{cell} looks the most likely to hide the {ship}.}}',

  'weapon.strike': 'Air strike',
  'weapon.barrage': 'Barrage',
  'weapon.torpedo': 'Torpedo',
  'weapon.charges': 'Depth charges',
  'weapon.sonar': 'Sonar',

  'aim.weapon': 'Weapon',
  'aim.shot': 'Shot',
  'aim.points': '{points, plural, one {# point} other {# points}}',
  'aim.price': 'It costs {price, plural, one {# point} other {# points}}.',
  'aim.about-shot':
    'A shot strikes one cell, and earns {points, plural, one {# point} other {# points}}.',
  'aim.about-strike': 'Planes bomb five cells in an X.',
  'aim.about-barrage': 'Shells fall on 3×3 cells.',
  'aim.about-torpedo': 'It runs from the nearer edge until it hits a ship.',
  'aim.about-charges': 'They strike three cells in a line.',
  'aim.about-sonar': 'It searches 3×3 cells, and your turn goes on.',
  'aim.area':
    '{weapon} at {cell}: {count, plural, one {# cell} other {# cells}} for {price, plural, one {# point} other {# points}}.',
  'aim.lane':
    '{weapon} from {cell} towards {end}, for {price, plural, one {# point} other {# points}}.',
  'aim.covers': 'It covers {cells}.',
  'aim.again': 'Press again to fire.',
  'aim.direction': '{direction, select, across {It runs across.} other {It runs down.}}',
  'aim.shots-only': 'You can only fire plain shots now.',

  'scoreboard.turns': 'Turns',
  'scoreboard.points': 'Points',

  'attack.shot': 'Shot at {cell}',
  'attack.weapon': '{weapon} at {position}',
  'attack.torpedo':
    '{weapon} from {cell} {heading, select, left {to the left} right {to the right} up {upwards} other {downwards}}',
  'attack.hits': '{attack}: {hits} hits on average.',
  'attack.hit-chance': '{attack}: the chance of a hit is {chance}.',
  'attack.contact-chance': '{attack}: the chance of a contact is {chance}.',
  'attack.grades': 'Target: {aim}. Choice of weapon: {purchase}.',
  'attack.result':
    '{attack}: {found, select, clear {clear} contact {contact} other {{hits, plural, =0 {no hits} one {# hit} other {# hits}}}}.',

  'voyage.title': 'Voyage',
  'voyage.sea-1': 'Home Waters',
  'voyage.sea-2': 'The Lucky Isles',
  'voyage.sea-3': 'Thunder Strait',
  'voyage.sea-4': 'The Frozen Deep',
  'voyage.teaches-1': 'Learn the game',
  'voyage.teaches-2': 'Work out the odds',
  'voyage.teaches-3': 'Master the weapons',
  'voyage.teaches-4': 'Outwit the enemy',
  'voyage.stars': '{stars, number} of {most, number} stars',
  'voyage.mission': 'Mission {number, number}',
  'voyage.mission-named': 'Mission {number, number}: {name}',
  'voyage.marker': '{mission}. {state}',
  'voyage.locked': 'Locked. A star in mission {number, number} opens it.',
  'voyage.start': 'Start mission',
  'voyage.your-fleet': 'Your fleet',
  'voyage.complete': 'You have crossed every sea',
  'voyage.guided': 'Learn by playing',
  'voyage.guided-about': 'A guided battle teaches you in about three minutes.',

  'mission.first-shot.name': 'First Shot',
  'mission.first-shot.idea': 'Three ships hide in this bay: find them, and sink them all.',
  'mission.first-shot.lesson': 'After a hit, fire next to it until the ship sinks.',
  'mission.wake.name': 'In Their Wake',
  'mission.wake.idea':
    'Two long ships are slipping away, and two hits in a row show which way one lies.',
  'mission.wake.lesson':
    'Ships are straight, so follow the line of your hits, and turn back at a miss.',
  'mission.hide-and-seek.name': 'Hide and Seek',
  'mission.hide-and-seek.idea':
    'Place your own fleet, against an enemy who fires all round every hit.',
  'mission.hide-and-seek.lesson':
    'Leave water between your ships, so that finding one does not give away the next.',
  'mission.minnows.name': 'A Net for Minnows',
  'mission.minnows.idea':
    'Three tiny boats hide here, but none can slip through a chequerboard of shots.',
  'mission.minnows.lesson':
    'Search every other cell, like the dark squares of a chessboard, and you need only half the shots.',
  'mission.open-sea.name': 'The Open Sea',
  'mission.open-sea.idea': 'Fight your first full battle, with five ships a side on the big board.',
  'mission.open-sea.lesson':
    'Search with gaps between your shots, and finish each ship before you look for the next.',
  'mission.skerries.name': 'The Skerries',
  'mission.skerries.idea':
    'Islands cut this sea into channels, and some are too short to hold a ship.',
  'mission.skerries.lesson': 'Before you fire, check that a ship could fit there.',
  'mission.leviathan.name': 'Leviathan',
  'mission.leviathan.idea':
    'One huge ship lies in a wide sea, and you have only a few shots to find it.',
  'mission.leviathan.lesson':
    'A long ship needs a lot of room, so fire into the middle of the widest water.',
  'mission.wide-berth.name': 'A Wide Berth',
  'mission.wide-berth.idea': 'Here no ship may touch another, even at a corner.',
  'mission.wide-berth.lesson':
    'When ships cannot touch, the cells at the corners of a hit are always water.',
  'mission.broadside.name': 'Broadside',
  'mission.broadside.idea': 'Every ship you have afloat fires one shot, all in the same salvo.',
  'mission.broadside.lesson':
    'Spread out a searching salvo, and sink ships quickly to silence their guns.',
  'mission.harbour.name': 'The Crowded Harbour',
  'mission.harbour.idea':
    'The enemy’s ships are moored together in one tangle, each touching another.',
  'mission.harbour.lesson':
    'Hits in a row may belong to two ships, so when one sinks, look at the hits left over.',
  'mission.fjords.name': 'Down the Fjord',
  'mission.fjords.idea':
    'Your shots earn points for depth charges, which strike three cells in a line.',
  'mission.fjords.lesson':
    'Lay depth charges along a damaged ship, and one turn can do the work of three.',
  'mission.echoes.name': 'Echoes in the Deep',
  'mission.echoes.idea':
    'One submarine lurks here, and sonar listens to nine cells without using your turn.',
  'mission.echoes.lesson':
    'Even silence helps: each empty sweep of sonar clears nine cells at once.',
  'mission.convoy.name': 'The Convoy',
  'mission.convoy.idea':
    'Stalk the convoy with torpedoes, which run down a whole row or column until they hit.',
  'mission.convoy.lesson': 'Send a torpedo down the longest stretch of unsearched water.',
  'mission.atoll.name': 'Wings over the Atoll',
  'mission.atoll.idea':
    'Small boats hide round the atoll, and an air strike hits five cells in an X.',
  'mission.atoll.lesson':
    'An air strike is a piece of chequerboard, so fit each one to the shots you have already fired.',
  'mission.thunder.name': 'Borrowed Thunder',
  'mission.thunder.idea':
    'Both battleships carry a barrage of nine shots, and it is lost when its ship sinks.',
  'mission.thunder.lesson': 'A weapon sinks with its ship, so use it before you lose it.',
  'mission.smugglers.name': 'Smugglers’ Coast',
  'mission.smugglers.idea':
    'These smugglers fear the open sea, so each of their ships lies beside an island.',
  'mission.smugglers.lesson': 'When you know where an enemy likes to hide, search there first.',
  'mission.lone-wolves.name': 'Lone Wolves',
  'mission.lone-wolves.idea': 'These ships keep so far apart that no two share a row or a column.',
  'mission.lone-wolves.lesson': 'Each ship you find tells you where the others are not.',
  'mission.clockwork.name': 'The Clockwork Hunter',
  'mission.clockwork.idea':
    'This hunter’s salvos search the same way every time, so learn the path and outlast it.',
  'mission.clockwork.lesson': 'The hunter spirals in from the edge, so hide where it looks last.',
  'mission.flagship.name': 'One Against Five',
  'mission.flagship.idea':
    'You are outnumbered, but every hit names its ship, and only the aircraft carrier must sink.',
  'mission.flagship.lesson':
    'Keep your eye on the prize, and spend no shots on a ship that does not matter.',
  'mission.admiral.name': 'The Watcher',
  'mission.admiral.idea':
    'Admiral has watched your voyage, and knows where you hide and where you fire.',
  'mission.admiral.lesson':
    'Any habit can be learned, even yours, so do what you have not done before.',

  'objective.sink': 'Sink the enemy’s fleet.',
  'objective.sink-ship': 'Sink the {ship}.',
  'objective.survive': 'Stay afloat for {turns, plural, one {# turn} other {# turns}}.',
  'objective.within': 'You have {turns, plural, one {# turn} other {# turns}}.',
  'objective.turns-left': '{turns, plural, one {# turn} other {# turns}} left',

  'star.turns': 'Win in {turns, plural, one {# turn} other {# turns}} or fewer.',
  'star.afloat': 'Win with {ships, plural, one {# ship} other {# ships}} still afloat.',
  'star.no-wasted-shot': 'Never fire where no ship can be.',
  'star.no-wasted-shot-at': 'Never fire where the {ship} cannot be.',
  'star.no-blunder': 'Make no blunder.',
  'star.aim': 'Score {aim} or more for Aim.',
  'star.earned': 'Star earned.',
  'star.missing': 'Star not earned.',
  'star.about-aim': 'Aim is for choosing well, hit or miss.',
  'star.about-no-blunder': 'A blunder is a far worse choice than the best one.',

  'debriefing.complete': 'Mission complete',
  'debriefing.failed': 'Mission failed',
  'debriefing.next': 'Next mission',
  'debriefing.turns': 'You took {turns, plural, one {# turn} other {# turns}}.',
  'debriefing.afloat': 'You had {ships, plural, one {# ship} other {# ships}} left.',
  'debriefing.no-wasted-shot': 'You wasted {count, plural, one {# shot} other {# shots}}.',
  'debriefing.no-blunder': 'Review shows your {count, plural, one {blunder} other {# blunders}}.',
  'debriefing.aim': 'You scored {aim}.',
  'debriefing.hinted': 'This star needs a try with no hint.',
  'debriefing.judging': 'Checking your shots…',
  'debriefing.cells-left': 'You needed {count, plural, one {# more hit} other {# more hits}}.',
  'debriefing.turns-short':
    'You needed to last {turns, plural, one {# more turn} other {# more turns}}.',
  'debriefing.habit':
    '{habit, select, coast {Every ship has a part on a gold cell.} apart {The longest ship alone rules out every gold cell.} other {The gold cells show where the ships lay.}}',
  'debriefing.search': 'It searches your sea in this order: {cells}, and so on.',

  'prompt.anywhere': 'Ships are hiding in the big sea. Pick any cell to fire!',
  'prompt.keep-looking': 'Keep looking. Fire at any empty cell!',
  'prompt.next-to-hit': 'You hit a ship! Try next to your hit.',
  'prompt.line': 'Your hits make a line. Follow it!',
  'prompt.no-room': 'No ship fits in the striped water. Fire somewhere else!',
  'prompt.no-room-at': 'No ship fits at {cells}.',
  'prompt.no-room-here': 'No ship fits here.',
  'prompt.try-here': 'Try here.',
  'prompt.skip': 'Skip this mission',

  'news.joined': '{name} has joined your game.',
  'news.placed': '{name} is ready, and waiting for your fleet.',
  'news.moved': '{name} has made a move.',
  'news.ended': 'Your game against {name} is over.',
  'news.resigned': '{name} has resigned.',
  'news.deleted': '{name} has deleted your game.',
  'news.stopped': 'Your game against {name} has stopped.',
  'news.declined': '{name} has declined your challenge.',
  'news.offer': '{name} challenges you: {rules}',
  'news.title': 'News from friends',
  'news.open': 'Open game',
  'news.reply': 'Reply',

  'offer.accept': 'Accept',
  'offer.decline': 'Decline',
  'offer.withdraw': 'Withdraw',
  'offer.withdrawn': 'The challenge is withdrawn.',

  'online.title': 'Online',
  'online.cut-off': 'Online, but cut off',
  'online.go': 'Go online',
  'online.leave': 'Go offline',
  'online.internet': 'Connect over the internet',
  'online.internet-privacy': 'A public network of computers then sees your IP address.',
  'online.anywhere': 'Friends can reach you from anywhere.',
  'online.same-network': 'Friends on this network can reach you.',
  'online.offline': 'You are offline, so nobody can reach you.',
  'online.nobody': 'To meet a friend, choose Play a friend, then Invite or Join.',

  'friend.here': 'Online',
  'friend.away': 'Away',
  'friend.connecting': 'Connecting…',
  'friend.challenge': 'Challenge',
  'friend.challenge-title': 'Challenge {name}',
  'friend.challenge-send': 'Send challenge',
  'friend.challenge-later': '{name} will get your challenge once you are both online.',
  'friend.rename': 'Rename',
  'friend.rename-lead':
    'Only you see this name. It replaces the old one in all your games together.',
  'friend.name': 'Name',
  'friend.name-unfit': 'Type a name of 1 to {most, number} characters.',
  'friend.remove': 'Remove',
  'friend.remove-title': 'Remove {name}?',
  'friend.remove-consequence':
    'This friend will need a new invitation to reach you. Your unfinished games together are deleted, and finished ones stay in Statistics.',

  'phone.show-code': 'Show code',
  'phone.new-code': 'New code',
  'phone.code': 'QR code of the address',
  'phone.scan': 'Scan this with the phone’s camera',
  'phone.lead':
    'Your friend plays in a browser, on the same Wi-Fi as this computer. The game is saved here.',
  'phone.waiting': 'Waiting for a phone. The first to join takes the seat.',
  'phone.address': 'Address',
  'phone.network': 'Network',
  'phone.nobody': 'Does the page not open?',
  'phone.check-wifi': 'Put the phone on the same Wi-Fi as this computer.',
  'phone.check-guest': 'Guest and public networks often keep devices apart.',
  'phone.check-firewall': 'Allow Battleship in this computer’s firewall.',
  'phone.left-network':
    'This computer has left the phone’s network. Return to it, or show a new code.',
  'phone.away': 'The phone is away. Unlock it, or choose Show code.',
  'phone.unseat-question': 'Show a new code?',
  'phone.unseat-consequence':
    'The phone that is playing loses its seat. The game goes on with whoever scans the new code.',
  'phone.your-name': 'Your name',
  'phone.name-too-long': 'That name is too long.',
  'phone.your-seat': 'This game has begun. You play as {name}.',
  'phone.prompt': 'Tap a cell to aim, and again to fire.',
  'phone.reconnecting':
    'Looking for the computer. Check the Wi-Fi, or scan its new code if it shows one.',
  'phone.rematch-asked': 'Waiting for {name} to choose Play again.',
  'phone.look-away': 'Your fleet will be on show, so ask your friend to look away.',

  'puzzle-hint.look-line': 'Look at {axis, select, row {row} other {column}} {line}.',
  'puzzle-hint.look-cell': 'Look at {cell}.',
  'puzzle-hint.look-length': 'Look at where a ship of length {length} can go.',
  'puzzle-hint.look-unnumbered':
    'Look at the {axis, select, row {rows} other {columns}} that have no number.',
  'puzzle-hint.mistake':
    '{count, plural, one {One of your marks is wrong.} other {# of your marks are wrong.}}',
  'puzzle-hint.mistake-cells': 'The solution has something else on {cells}.',
  'puzzle-hint.mistake-cleared': 'Blank again: {cells}.',
  'puzzle-hint.reveal':
    'None of the game’s techniques gets further here, so this hint comes from trying every possibility.',
  'puzzle-hint.ship-at': 'Ship: {cells}.',
  'puzzle-hint.water-at': 'Water: {cells}.',
  'puzzle-hint.line-empty':
    '{axis, select, row {Row} other {Column}} {line} has the number 0, so it is all water.',
  'puzzle-hint.line-complete':
    '{axis, select, row {Row} other {Column}} {line} already has its {number, plural, one {one ship cell} other {# ship cells}}, so the rest of it is water.',
  'puzzle-hint.line-needs-all':
    '{axis, select, row {Row} other {Column}} {line} needs {need, plural, one {one more ship cell, and has only one blank cell. It must be part of a ship.} other {# more ship cells, and has only # blank cells. Each must be part of a ship.}}',
  'puzzle-hint.round-boat':
    '{cell} is a whole boat. Ships never touch, so there is water all round it.',
  'puzzle-hint.round-end':
    '{cell} is the end of a ship. Ships never touch, so there is water all round it, except where its ship goes on.',
  'puzzle-hint.corners':
    'Ships are straight and never touch, even at a corner. So every cell at a corner of {cells} is water.',
  'puzzle-hint.end-goes-on':
    '{piece, select, left {{cell} is the left end of a ship, so the ship goes on to the right.} right {{cell} is the right end of a ship, so the ship goes on to the left.} top {{cell} is the top end of a ship, so the ship goes on below it.} other {{cell} is the bottom end of a ship, so the ship goes on above it.}}',
  'puzzle-hint.middle-goes-on':
    '{cell} is the middle of a ship. Water or the edge is in the way {direction, select, across {above or below it, so the ship goes on both left and right} other {to its left or right, so the ship goes on both up and down}}.',
  'puzzle-hint.run-cannot-grow':
    'No ship left to find is longer than {length}. So the ship on {place} is whole, and has water all round it.',
  'puzzle-hint.run-must-grow':
    'No ship of length {length} is left to find, so the ship on {place} must be longer. It can grow only one way.',
  'puzzle-hint.only-places':
    '{count, plural, one {One ship of length {length} is left to find, and it has only one place: {places}.} other {# ships of length {length} are left to find, and there are only # places for them: {places}.}}',
  'puzzle-hint.only-ship-through':
    '{cell} is part of a ship. The ships left to find can cover it in only one way: {place}.',
  'puzzle-hint.no-ship-fits':
    'None of the ships left to find can cover {cells}. A ship needs room for its length, must touch no other, and must keep to the numbers.',
  'puzzle-hint.places-of-length':
    'A ship of length {length} that is left to find can lie only on {places}.',
  'puzzle-hint.places-through': 'The ship on {cell} can lie only on {places}.',
  'puzzle-hint.places-in-line':
    'Of the {count} ships of length {length} left to find, at most {others} can lie outside {axis, select, row {row} other {column}} {line}. So one lies on {places}.',
  'puzzle-hint.shared-ship': 'A cell that it covers in every case must be part of a ship.',
  'puzzle-hint.shared-water':
    'A cell that it borders in every case, even at a corner, must be water.',
  'puzzle-hint.line-needs':
    '{axis, select, row {Row} other {Column}} {line} needs {need} of its {open} blank cells for ships.',
  'puzzle-hint.cell-starves':
    'A ship cell that touched two of them at their corners would turn both to water, and leave too few.',
  'puzzle-hint.ship-starves':
    'The water round a ship of length {length} on {places} would leave too few, so none lies there.',
  'puzzle-hint.total-met':
    'The numbers, and the ship cells in the {axis, select, row {rows} other {columns}} with no number, already add up to the whole fleet. The rest of those {axis, select, row {rows} other {columns}} is water.',
  'puzzle-hint.total-needs-all':
    'To add up to the whole fleet, the {axis, select, row {rows} other {columns}} with no number need every blank cell that they have.',
  'puzzle-hint.suppose-cell':
    'Suppose that {cell} were {mark, select, ship {part of a ship} other {water}}.',
  'puzzle-hint.suppose-ship': 'Suppose that a whole ship lay on {place}, with water all round it.',
  'puzzle-hint.so-not-cell':
    'So {cell} cannot be {mark, select, ship {part of a ship} other {water}}.',
  'puzzle-hint.so-not-ship': 'So no ship lies on exactly {place}.',
  'puzzle-hint.line-exceeded':
    'But now {axis, select, row {row} other {column}} {line} has more ship cells than its number, {number}.',
  'puzzle-hint.line-short':
    'But now {axis, select, row {row} other {column}} {line} cannot reach its number, {number}.',
  'puzzle-hint.touching': 'But now the ship cells {cells} touch at a corner.',
  'puzzle-hint.piece-broken': 'But now the given piece on {cell} cannot keep its shape.',
  'puzzle-hint.surplus-ship':
    'But now {place} is a ship of length {length}, and the fleet has none of those left.',
  'puzzle-hint.no-ship-through':
    'But now none of the ships left to find can cover the ship cell {cell}.',
  'puzzle-hint.no-room':
    'But now there is no room for {count, plural, one {the ship} other {all # ships}} of length {length} left to find.',
  'puzzle-hint.total-broken':
    'But now the {axis, select, row {rows} other {columns}} cannot add up to the fleet.',
  'puzzle-hint.crossed-out': 'Earlier steps ruled out a ship on {places}.',

  'puzzle.grid': 'Puzzle',
  'puzzle.grade.easy': 'Easy',
  'puzzle.grade.medium': 'Medium',
  'puzzle.grade.hard': 'Hard',
  'puzzle.grade.expert': 'Expert',
  'puzzle.grade.none': 'Beyond Expert',
  'puzzle.piece.blank': 'blank',
  'puzzle.piece.water': 'water',
  'puzzle.piece.ship': 'part of a ship',
  'puzzle.piece.boat': 'one-cell boat',
  'puzzle.piece.left': 'left end',
  'puzzle.piece.right': 'right end',
  'puzzle.piece.top': 'top end',
  'puzzle.piece.bottom': 'bottom end',
  'puzzle.piece.middle': 'middle of a ship',
  'puzzle.cell':
    '{cell}, {piece}{given, select, true {, given} other {}}{broken, select, true {, breaks a rule} other {}}',
  'puzzle.line.name': '{axis, select, row {Row} other {Column}} {label}',
  'puzzle.line.open':
    '{line} needs {number, number}: {ships, number} marked, {blanks, number} blank.',
  'puzzle.line.met': '{line} has its {number, number}, with {blanks, number} blank.',
  'puzzle.line.exceeded':
    '{line} has too many ship cells: {ships, number} instead of {number, number}.',
  'puzzle.line.short': '{line} has too much water to reach its {number, number}.',
  'puzzle.line.unnumbered': '{line} has no number: {ships, number} marked, {blanks, number} blank.',
  'puzzle.share.title': 'Battleship daily puzzle, {date}',
  'puzzle.share.score':
    'I found the hidden fleet in {time}, with {hints, plural, =0 {no hints} one {# hint} other {# hints}}.',
  'puzzle.key.cycle': 'Mark water, then a ship, then nothing',
  'puzzle.key.water': 'Mark water',
  'puzzle.key.ship': 'Mark a ship',
  'puzzle.key.blank': 'Clear the cell',
  'puzzle.key.paint': 'Spread the cell’s mark',
  'puzzle.key.row': 'Fill the row with water',
  'puzzle.key.column': 'Fill the column with water',
  'puzzle.key.lines': 'Tell how the row and column stand',
  'puzzle.key.fleet': 'Tell the ships left and any broken rule',
  'puzzle.key.back': 'Go to the hint’s previous step',
  'puzzle.key.next': 'Go to the hint’s next step',
  'puzzle.back': 'Puzzles',
  'puzzle.daily': 'Daily puzzle',
  'puzzle.tutorial': 'Your first puzzle',
  'puzzle.restart': 'Start again',
  'puzzle.restarted': 'Your marks are cleared. Undo brings them back.',
  'puzzle.copy': 'Copy puzzle as text',
  'puzzle.copied': 'Puzzle copied, without your marks.',
  'puzzle.hide-clock': 'Hide the clock',
  'puzzle.show-clock': 'Show the clock',
  'puzzle.time': 'Time',
  'puzzle.not-saved': 'That mark was not saved. The puzzle is shown as it is stored.',
  'puzzle.rules':
    'Each number counts the ship cells in its line. Ships never touch, even at corners.',
  'puzzle.controls':
    'Press a cell once for water, twice for a ship. Drag to paint. Press a number to fill its line with water.',
  'puzzle.ships-of':
    '{count, plural, one {# ship} other {# ships}} of {length, plural, one {# cell} other {# cells}}',
  'puzzle.fleet-left': 'Left to find: {ships}.',
  'puzzle.fleet-marked': 'Every ship is marked.',
  'puzzle.finished': 'Finished: {ships}.',
  'puzzle.changed': '{count, plural, one {# cell} other {# cells}} changed.',
  'puzzle.marked': '{cells}: {piece}.',
  'puzzle.given': '{cell} is given, and cannot change.',
  'puzzle.broken.touching': 'Ships touch at a corner, at {cell}.',
  'puzzle.broken.too-long': 'The ship at {cell} is longer than any in the fleet.',
  'puzzle.broken.surplus': 'There are too many ships as long as the one at {cell}.',
  'puzzle.broken.piece': 'The marks beside {cell} do not fit its given shape.',
  'puzzle.why': 'Why',
  'puzzle.thinking': 'Looking for a hint…',
  'puzzle.again.where': 'Press Hint again for the reason.',
  'puzzle.again.why': 'Press Hint again to have it done for you.',
  'puzzle.step': 'Step {step, number} of {steps, number}',
  'puzzle.solved': 'Solved',
  'puzzle.hints-used': '{hints, plural, =0 {No hints} one {With # hint} other {With # hints}}',
  'puzzle.new-best': 'New best time',
  'puzzle.best': 'Your best: {time}',
  'puzzle.another': 'Another puzzle',
  'puzzle.first-real': 'Try a real puzzle',
  'puzzle.all': 'Back to Puzzles',
  'puzzle.lesson.zero':
    'Three ships are hidden here. Each number counts the ship cells in its line. Row D has none, so it is all water.',
  'puzzle.lesson.zero-how': 'Press the 0 beside it, or the R key in that row.',
  'puzzle.lesson.middle':
    'A2 is given: it is the middle of a ship. Ships are straight, and this one has no room to go up, so it covers A1 and A3.',
  'puzzle.lesson.middle-how': 'Press each cell twice: once gives water, twice a ship.',
  'puzzle.lesson.apart':
    'No ship here is longer than 3, so this one is whole. Ships never touch, even at corners, so it has water all round.',
  'puzzle.lesson.apart-how': 'Drag across the lit cells, or hold Shift and use the arrows.',
  'puzzle.lesson.met':
    'That ship is ticked off the fleet. A number in a ring has all its ship cells, so the rest of its line is water.',
  'puzzle.lesson.met-how': 'Press each ringed number. The R key fills a row, and C a column.',
  'puzzle.lesson.needs':
    'Row B needs one ship cell, and has only one blank. So B5 is part of a ship.',
  'puzzle.lesson.needs-how': 'Press it twice. A right-click or the S key is quicker.',
  'puzzle.lesson.alone': 'Now find the rest of the fleet by yourself. You never need to guess.',
  'puzzle.lesson.alone-how': 'If you are stuck, Hint shows where to look.',
  'puzzle.lesson.not-water': '{cell} is marked as water, but a ship lies there.',
  'puzzle.lesson.not-ship': '{cell} is marked as a ship, but no ship lies there.',
  'puzzle.lesson.mend': 'Press it again to change it, or press Undo.',
  'puzzle.lesson.once-more': 'That is water. Press {cell} once more for a ship.',
  'puzzle.lesson.done':
    'Those are all the rules. Every puzzle has one solution, and reasoning finds it.',
  'puzzle.next': 'Next',

  'puzzles.title': 'Puzzles',
  'puzzles.size': 'Size',
  'puzzles.grade': 'Grade',
  'puzzles.asks-easy': 'Count along each row and column.',
  'puzzles.asks-medium': 'See where the ships that are left can fit.',
  'puzzles.asks-hard': 'Compare all the places for a ship.',
  'puzzles.asks-expert': 'Suppose, and see what goes wrong.',
  'puzzles.best': 'Best: {time}',
  'puzzles.start': 'Start puzzle',
  'puzzles.daily': 'Daily puzzle',
  'puzzles.today': 'Today’s puzzle',
  'puzzles.enter': 'Enter a puzzle',
  'puzzles.learn': 'Learn the rules',
  'puzzles.welcome': 'Find a hidden fleet with no luck at all. A tiny puzzle shows you how.',
  'puzzles.week': 'The same for everyone, and harder each day from Monday to Sunday.',
  'puzzles.solved-in':
    '{hinted, select, true {Solved in {time}, with hints} other {Solved in {time}}}',
  'puzzles.so-far': '{time} so far',
  'puzzles.origin':
    '{origin, select, daily {Daily puzzle, {date}} entered {Entered puzzle} tutorial {First puzzle} other {Puzzle}}',
  'puzzles.making': 'Making a puzzle…',
  'puzzles.solving': 'Looking for solutions…',
  'puzzles.width': 'Width',
  'puzzles.height': 'Height',
  'puzzles.fleet': 'Ships of each length',
  'puzzles.ships-of': 'Ships of length {length}',
  'puzzles.usual-fleet': 'Usual fleet',
  'puzzles.number-of': 'Number for {axis, select, row {row} other {column}} {line}',
  'puzzles.typing': 'Type the numbers one after another, rows first, with ? for a missing one.',
  'puzzles.typing-large': 'Put a space after a 1 that stands alone.',
  'puzzles.givens': 'Given cells',
  'puzzles.givens-how': 'Choose a piece and press a cell, or press the piece’s number on a cell.',
  'puzzles.erase': 'Erase',
  'puzzles.text': 'Puzzle as text',
  'puzzles.text-hint': 'Or paste a puzzle here',
  'puzzles.use-grid': 'Use the grid',
  'puzzles.sum': '{axis, select, row {Rows} other {Columns}}: {sum} of {cells}',
  'puzzles.play': 'Play puzzle',
  'puzzles.copy': 'Copy as text',
  'puzzles.copied': 'Puzzle copied.',
  'puzzles.clear': 'Clear',
  'puzzles.clear-question': 'Clear this puzzle?',
  'puzzles.clear-consequence':
    'Its numbers and given cells will be erased. The size and the fleet stay.',
  'puzzles.no-solution':
    'This puzzle has no solution. Check its numbers, its given cells and its fleet.',
  'puzzles.several': 'This puzzle has more than one solution',
  'puzzles.several-advice':
    'These two differ in the marked cells. A given cell or a number may be missing.',
  'puzzles.only-here': 'Only solution {number} has ships at {cells}.',
  'puzzles.mend': 'Back to the grid',
  'puzzles.delete-question': 'Delete this puzzle?',
  'puzzles.delete-consequence':
    'The puzzle last played {time} will be deleted, with your marks. This cannot be undone.',
  'puzzles.best-times': 'Best times without hints',
  'puzzles.solves': '{solved, number} solved',
  'puzzles.solves-hinted': '{hinted, number} with hints',
  'puzzles.streak': 'Daily puzzles in a row',
  'puzzles.longest-streak': 'Longest streak',
  'puzzles.recent': 'Latest solves',
  'puzzles.help':
    'A known fleet is hidden on the grid, and reasoning alone finds it. Ships are straight and never touch, even at corners. Each number counts the ship cells in its row or column, and a few cells are given.',
  'puzzles.help-marking':
    'Press a cell to mark it as water, then ship, then blank. Press a number to fill the rest of its line with water. Hint shows where to look, then why, then the cells.',
  'puzzles.delete-daily':
    'This daily puzzle will leave Resume. Until its day is over, Daily puzzle opens it again as you left it.',
  'puzzles.share': 'Copy the puzzle’s result',
  'puzzles.more': 'Show more puzzles',
} as const;
