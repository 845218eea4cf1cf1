// Import and export, file dialogs, and what is said when the database or the window fails.
export const transfer = {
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
