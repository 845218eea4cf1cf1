// Every command and its keys. The native menu, the list of shortcuts and the screens all read these
// tables. A label is a key of the catalogue, and is type-checked where it is translated.

/** Where a command applies. */
export const SCOPES = [
  'board',
  'placement',
  'battle',
  'weapons',
  'review',
  'puzzle',
  'anywhere',
] as const;
export type Scope = (typeof SCOPES)[number];

interface MenuCommand {
  readonly label: string;
  readonly where: Scope;
  /** In Electron's notation. */
  readonly accelerator?: string;
  /** Leaves the accelerator out on macOS. */
  readonly notOnMac?: true;
}

type KeyCommand = { readonly label: string; readonly where: Scope } & (
  | {
      /** Values of `KeyboardEvent.key`, letters in lower case, or accelerators. Any one gives the command. */
      readonly keys: readonly string[];
    }
  | {
      /** Labels for what any grid or text box does, which is listed but not looked up. */
      readonly shownAs: readonly string[];
    }
);

/** What the native menu can ask the renderer to do. */
export const MENU_COMMANDS = {
  'new-game': { label: 'command.new-game', where: 'anywhere', accelerator: 'CmdOrCtrl+N' },
  resume: { label: 'command.resume', where: 'anywhere', accelerator: 'CmdOrCtrl+O' },
  training: { label: 'command.training', where: 'anywhere' },
  statistics: { label: 'command.statistics', where: 'anywhere', accelerator: 'CmdOrCtrl+T' },
  'import-games': { label: 'command.import-games', where: 'anywhere' },
  'export-games': { label: 'command.export-games', where: 'anywhere' },
  hint: { label: 'command.hint', where: 'battle', accelerator: 'CmdOrCtrl+I' },
  'copy-boards': {
    label: 'command.copy-boards',
    where: 'battle',
    accelerator: 'CmdOrCtrl+Shift+C',
  },
  settings: { label: 'command.settings', where: 'anywhere', accelerator: 'CmdOrCtrl+,' },
  'how-to-play': {
    label: 'command.how-to-play',
    where: 'anywhere',
    accelerator: 'F1',
    notOnMac: true,
  },
  shortcuts: { label: 'command.shortcuts', where: 'anywhere', accelerator: 'CmdOrCtrl+/' },
} as const satisfies Record<string, MenuCommand>;

export type Command = keyof typeof MENU_COMMANDS;

/** What a plain key does in the page. */
export const KEY_COMMANDS = {
  move: { label: 'command.move', where: 'board', shownAs: ['key.arrows'] },
  'row-ends': { label: 'command.row-ends', where: 'board', shownAs: ['key.home', 'key.end'] },
  'choose-cell': { label: 'command.choose-cell', where: 'board', keys: ['Enter', ' '] },
  rotate: { label: 'command.rotate', where: 'placement', keys: ['r'] },
  'type-coordinate': {
    label: 'command.type-coordinate',
    where: 'battle',
    shownAs: ['key.coordinate', 'key.enter'],
  },
  undo: { label: 'command.undo', where: 'placement', keys: ['u'] },
  pencil: { label: 'command.pencil', where: 'battle', keys: ['p'] },
  // Each of these lies past O, the last letter that a board can have.
  'fire-salvo': { label: 'command.fire-salvo', where: 'battle', keys: ['x'] },
  'hide-ships': { label: 'command.hide-ships', where: 'battle', keys: ['v'] },
  'repeat-turn': { label: 'command.repeat-turn', where: 'battle', keys: ['r'] },
  'tell-fleets': { label: 'command.tell-fleets', where: 'battle', keys: ['s'] },
  skip: { label: 'command.skip', where: 'battle', shownAs: ['key.any'] },
  'pick-weapon': { label: 'command.pick-weapon', where: 'weapons', shownAs: ['key.weapons'] },
  'turn-weapon': { label: 'command.turn-weapon', where: 'weapons', keys: ['r'] },
  'previous-shot': { label: 'command.previous-shot', where: 'review', keys: ['ArrowLeft'] },
  'next-shot': { label: 'command.next-shot', where: 'review', keys: ['ArrowRight'] },
  'first-shot': { label: 'command.first-shot', where: 'review', keys: ['Home'] },
  'end-of-game': { label: 'command.end-of-game', where: 'review', keys: ['End'] },
  'play-pause': { label: 'command.play-pause', where: 'review', keys: [' '] },
  'cycle-mark': { label: 'puzzle.key.cycle', where: 'puzzle', shownAs: ['key.enter', 'key.space'] },
  'mark-water': { label: 'puzzle.key.water', where: 'puzzle', keys: ['w'] },
  'mark-ship': { label: 'puzzle.key.ship', where: 'puzzle', keys: ['s'] },
  'clear-mark': { label: 'puzzle.key.blank', where: 'puzzle', keys: ['Delete', 'Backspace'] },
  'spread-mark': { label: 'puzzle.key.paint', where: 'puzzle', shownAs: ['key.shift-arrows'] },
  'fill-row': { label: 'puzzle.key.row', where: 'puzzle', keys: ['r'] },
  'fill-column': { label: 'puzzle.key.column', where: 'puzzle', keys: ['c'] },
  'undo-mark': { label: 'placement.undo', where: 'puzzle', keys: ['u', 'CmdOrCtrl+Z'] },
  'redo-mark': { label: 'menu-bar.redo', where: 'puzzle', keys: ['y', 'CmdOrCtrl+Shift+Z'] },
  'puzzle-hint': { label: 'command.hint', where: 'puzzle', keys: ['h'] },
  'previous-step': { label: 'puzzle.key.back', where: 'puzzle', keys: ['b'] },
  'next-step': { label: 'puzzle.key.next', where: 'puzzle', keys: ['n'] },
  'tell-lines': { label: 'puzzle.key.lines', where: 'puzzle', keys: ['l'] },
  'tell-fleet': { label: 'puzzle.key.fleet', where: 'puzzle', keys: ['f'] },
  back: { label: 'command.back', where: 'anywhere', keys: ['Escape'] },
  'list-shortcuts': { label: 'command.list-shortcuts', where: 'anywhere', keys: ['?'] },
} as const satisfies Record<string, KeyCommand>;

export type KeyCommandIn<Where extends Scope> = {
  [Id in keyof typeof KEY_COMMANDS]: (typeof KEY_COMMANDS)[Id] extends {
    where: Where;
    keys: unknown;
  }
    ? Id
    : never;
}[keyof typeof KEY_COMMANDS];

export function commandFor<Where extends Scope>(
  where: Where,
  key = '',
): KeyCommandIn<Where> | undefined {
  const found = Object.entries<KeyCommand>(KEY_COMMANDS).find(
    ([, command]) => command.where === where && 'keys' in command && command.keys.includes(key),
  );
  return found?.[0] as KeyCommandIn<Where> | undefined;
}

export function acceleratorOf(command: Command, isMac: boolean): string | undefined {
  const { accelerator, notOnMac }: MenuCommand = MENU_COMMANDS[command];
  return isMac && notOnMac ? undefined : accelerator;
}
