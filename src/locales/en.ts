import { history } from './en-history';
import { review } from './en-review';
import { setup } from './en-setup';
import { shell } from './en-shell';

// Every word that a player meets, as ICU messages. `say` tells how their values are filled in.
export const en = {
  ...review,
  ...history,
  ...setup,
  ...shell,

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

  'name.you': 'You',
  'name.first-player': 'Player',

  'game-title.against':
    '{kind, select, daily {Daily challenge of {day}} challenge {Challenge: {rules} against {opponent}} other {{rules} against {opponent}}}',
  'game-title.between':
    '{kind, select, daily {Daily challenge of {day}: {player} against {opponent}} challenge {{rules} challenge: {player} against {opponent}} other {{rules}: {player} against {opponent}}}',

  'board-title.enemy-fleet': "Enemy's Fleet",
  'board-title.your-fleet': 'Your Fleet',
  'board-title.target-tracker': 'Target Tracker',
  'board-title.fleet-grid': 'Fleet Grid',

  'action.cancel': 'Cancel',
  'action.done': 'Done',
  'action.menu': 'Menu',
  'action.continue': 'Continue',
  'action.place-fleet': 'Place fleet',
  'action.back': 'Back',
  'action.delete': 'Delete',

  'art.cape': 'CAPE VIGIL',
  'art.sound': 'THE IRON SOUND',
  'art.course': '063° 24 kn',
  'art.north': 'N',
  'art.east': 'E',
  'art.south': 'S',
  'art.west': 'W',

  'command.new-game': 'New game',
  'command.resume': 'Resume',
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

  'shortcuts.title': 'Keyboard shortcuts',
  'shortcuts.anywhere': 'Anywhere',
  'shortcuts.board': 'On a board',
  'shortcuts.placement': 'Placing your fleet',
  'shortcuts.battle': 'In battle',
  'shortcuts.review': 'In a review',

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

  'about.version': 'Battleship {version}',
  'about.detail':
    'Free software under the MIT licence, on Electron {electron}.\nSet in Besley and Barlow, under the SIL Open Font License.',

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

  'fleet-list.label': 'Ships: {board}',
  'fleet-list.afloat': '{ship}, afloat, {length, plural, one {# cell} other {# cells}}',
  'fleet-list.sunk': '{ship}, sunk, {length, plural, one {# cell} other {# cells}}',

  'battle.your-turn': 'Your turn',
  'battle.named-turn': 'Your turn, {name}',
  'battle.enemy-turn': "Enemy's turn",
  'battle.assisted': 'Assisted',
  'battle.hints-taken': 'Assisted: {names}',
  'battle.prompt': 'Choose a cell and open fire.',
  'battle.confirm': 'Aimed at {cell}. Press again to fire.',
  'battle.pencilled': '{cell} pencilled.',
  'battle.rubbed-out': '{cell} rubbed out.',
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
  'battle.hint-title': 'Show the odds. The game is then marked as assisted.',
  'battle.hint-question': 'Take a hint?',
  'battle.hint-consequence':
    'It shows the chance of a ship in every cell. The game is then marked as assisted, in your history too.',
  'battle.show-hint': 'Show hint',
  'battle.no-hint': 'This game is pure chance: every cell is as likely as any other.',
  'battle.resign': 'Resign',
  'battle.resign-question': 'Resign this game?',
  'battle.resign-consequence':
    'It will count as a loss. To stop for now, choose Menu instead: the game is saved.',
  'battle.copy-result': 'Copy result',
  'battle.copy-challenge': 'Copy challenge',
  'battle.copy-boards': 'Copy boards as text',
  'battle.boards-copied': 'Boards copied as text.',
  'battle.shortcuts': 'Keyboard shortcuts',
  'battle.settings': 'Settings',
  'battle.victory': 'Victory',
  'battle.defeat': 'Defeat',

  'score.label': 'Score',
  'score.side': 'Side',
  'score.shots': 'Shots',
  'score.hits': 'Hits',

  'ending.summary': 'How it went',
  'ending.usual': 'usually {figure}',
  'ending.usual-win': 'usual win {figure}',
  'ending.shots': 'Shots',
  'ending.accuracy': 'Accuracy',
  'ending.luck': 'Luck',
  'ending.luck-meaning': 'Hits, less the hits that the odds expected',
  'ending.accuracy-meaning': 'How near each choice came to the best',
  'ending.working': '…',
  'ending.admiral-working': 'Admiral is trying the same fleet…',
  'ending.admiral':
    'Admiral would have needed about {shots, plural, one {# shot} other {# shots}} against that fleet.',
  'ending.recognised':
    '{what, select, fleet {Admiral recognised your fleet from an earlier game.} other {Admiral had learned how you like to hide your ships.}} It never sees your board.',
  'ending.learning': 'Admiral learns',
  'ending.hunt-mention': 'To go on looking after a defeat, turn on Finish the hunt in Settings.',
  'ending.ordinary-game': 'Play again starts an ordinary game, with a new enemy fleet.',
  'ending.play-again': 'Play again',
  'ending.review': 'Review',
  'ending.menu': 'Menu',

  'story.resigned':
    'It ended after {shots, plural, one {# shot} other {# shots}}, with {sunk, number} of {ships, plural, one {# enemy ship} other {# enemy ships}} sunk.',
  'story.best':
    'A personal best: {shots, plural, one {# shot} other {# shots}}, {fewer, number} fewer than ever before.',
  'story.narrow':
    '{who, select, you {A win by one shot: {other} needed just one more hit.} enemy {So close: you needed just one more hit.} other {A win by one shot: {other} needed just one more hit.}}',
  'story.comeback':
    '{who, select, you {A comeback: you were {behind, plural, one {# hit} other {# hits}} behind, and still won.} enemy {You led by {behind, plural, one {# hit} other {# hits}}, but {name} came back.} other {A comeback: {name} was {behind, plural, one {# hit} other {# hits}} behind, and still won.}}',
  'story.perfect':
    '{who, select, you {A perfect game: you never missed.} other {A perfect game: {name} never missed.}}',
  'story.unscathed':
    '{who, select, you {You sank the whole fleet in {shots, plural, one {# shot} other {# shots}}, and lost no ship.} other {{name} sank the whole fleet in {shots, plural, one {# shot} other {# shots}}, and lost no ship.}}',
  'story.plain':
    '{who, select, you {You sank the fleet in {shots, plural, one {# shot} other {# shots}}, with {afloat, plural, one {# ship} other {# ships}} of your own still afloat.} enemy {{name} took {shots, plural, one {# shot} other {# shots}}, and you were {short, plural, one {# hit} other {# hits}} short.} other {{name} took {shots, plural, one {# shot} other {# shots}}, and {other} was {short, plural, one {# hit} other {# hits}} short.}}',

  'hunt.finish': 'Finish the hunt',
  'hunt.show-fleet': 'Show fleet',
  'hunt.prompt': 'The result stands. Find the rest.',
  'hunt.done': 'You found the rest in {shots, plural, one {# more shot} other {# more shots}}.',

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

  'spoken.place': '{place}.',
  'spoken.your-turn': 'Your turn.',
  'spoken.enemy-turn': "Enemy's turn.",
  'spoken.named-turn': "{name}'s turn.",
  'spoken.no-shots': 'No shot has been fired.',
  'spoken.ship': '{ship} of {length, number}',
  'spoken.fleet':
    '{who, select, you {Your fleet} enemy {The enemy’s fleet} other {{name}’s fleet}} has taken {hits, plural, one {# hit} other {# hits}} from {shots, plural, one {# shot} other {# shots}}. {count, plural, =0 {No ship is afloat.} other {Afloat: {ships}.}}',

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

  'duration.seconds': '{seconds, number} s',
  'duration.minutes': '{minutes, number} min {seconds, number} s',
  'duration.hours': '{hours, number} h {minutes, number} min',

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
  'transfer.mended': 'Mended {count, plural, one {# game} other {# games}} that could not be read.',
  'transfer.skipped':
    'Skipped {count, plural, one {# game} other {# games}} that you already have.',
  'transfer.exported': 'Exported {count, plural, one {# game} other {# games}}',
  'transfer.saved-to': 'Saved to {file}.',
  'transfer.left-out':
    'Left out {count, plural, one {# damaged game} other {# damaged games}}: {ids}.',
  'transfer.left-out-many':
    'Left out {count, plural, one {# damaged game} other {# damaged games}}: {ids} and others.',
  'transfer.too-large':
    'At {size, number} MB this file is too large to import: the limit is {limit, number} MB. To move all your games, choose Open data folder in the Help menu, quit, and copy that folder.',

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
  'refusal.bad-request': 'Battleship could not understand its own request: {detail}',
  'refusal.stale-request': 'The game has moved on since then.',
  'refusal.failure': 'Something went wrong: {detail}',
  'refusal.storage-fault':
    '{fault, select, full {The disk is full, so nothing can be saved. Free some space, then try again.} readOnly {Battleship’s data folder is read-only, so nothing can be saved. Make it writable, then try again.} busy {Another program is using the file of saved games. Close it, then try again.} damaged {The file of saved games is damaged or missing.} newer {Your games were saved by a newer version of Battleship. Install that version to open them. They have not been changed.} other {The disk refused to read or save. It may be over a size limit, unplugged or failing. Check it, then try again.}}',
  'refusal.no-such-game': 'That game no longer exists.',
  'refusal.unreadable-game': 'The record of game {id} is damaged and cannot be read.',
  'refusal.game-not-over': 'That game is not over yet.',
  'refusal.opponent-failed': 'The computer failed to make its move. The game is saved.',
  'refusal.fleet-not-shareable': 'Only a revealed computer fleet can be made a challenge.',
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
  'refusal.in-file': '{name}\n{cause}',
  'refusal.in-field': '“{field}”: {cause}',
  'refusal.in-rule-set': 'Rule set {number}: {cause}',
  'refusal.in-game': 'Game {number}: {cause}',
  'refusal.in-game-with-id': 'Game {number} ({id}): {cause}',
  'refusal.in-fleet': 'Fleet {number}: {cause}',
  'refusal.in-remembered-fleet': 'Remembered fleet {number}: {cause}',
  'refusal.in-ship': 'Ship {number}: {cause}',
  'refusal.in-move': 'Move {number}: {cause}',
  'refusal.in-shot': 'Shot {number}: {cause}',
  'refusal.illegal-move': 'Move {number} ({move}) is illegal. {cause}',
  'refusal.file-gone': 'It no longer exists.',
  'refusal.file-forbidden': 'You do not have permission to read it.',
  'refusal.file-locked': 'Another program is using it. Close that, then try again.',
  'refusal.file-unreadable': 'The disk refused to read it ({code}).',
  'refusal.file-is-folder': 'It is a folder, not a file.',
  'refusal.file-not-ordinary': 'It is not an ordinary file.',
  'refusal.file-empty': 'It is empty.',
  'refusal.file-too-large': 'It is larger than the limit of {megabytes, number} MB.',
  'refusal.file-is-csv':
    'It is the history as a CSV table, which holds no moves. Import the .json file that Export games makes.',
  'refusal.file-not-utf8': 'It is not UTF-8 text. If you edited an export, save it as UTF-8.',
  'refusal.file-not-json': 'It is not JSON, so it is not a Battleship export.',
  'refusal.file-json-broken':
    'It is not JSON: it goes wrong after about {bytes, plural, one {# byte} other {# bytes}}.',
  'refusal.file-cut-short': 'It is not JSON: it stops short, as if it were only partly copied.',
  'refusal.file-part-too-large': 'It holds something far larger than any Battleship export does.',
  'refusal.file-not-export': 'It is JSON, but not a Battleship export.',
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
  'refusal.field-not-a-player': 'It is not a name or a known level.',
  'refusal.field-ship-names-clash': 'Ships with the same name must have the same length.',
  'refusal.field-invalid': 'It is not a value that an export can hold.',
  'refusal.record-misspelt-ship': '“{word}” should be written like B2h or B2v.',
  'refusal.record-misspelt-move': '“{word}” should be written like 1:B3, 2:hint or 1:resign.',
  'refusal.record-no-rule-set': 'The file has no rule set {number}.',
  'refusal.record-before-1970': 'It starts before 1970.',
  'refusal.record-ends-before-start': 'It finishes before it starts.',
  'refusal.record-play-too-long': 'Its playing time is longer than the time from start to finish.',
  'refusal.record-in-future': 'It finishes in the future, by this computer’s clock.',
  'refusal.record-two-player-challenge': 'A two-player game cannot be a challenge.',
  'refusal.record-computer-only-fires': 'The computer neither resigns nor takes hints.',
  'refusal.record-unfinished': 'It is not finished.',
} as const;
