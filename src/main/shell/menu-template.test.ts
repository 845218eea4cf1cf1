import type { MenuItemConstructorOptions as Item } from 'electron';
import { describe, expect, test, vi } from 'vitest';
import { MENU_COMMANDS } from '../../contract/commands';
import { menuTemplate, type MenuOptions } from './menu-template';

const flatten = (items: Item[]): Item[] =>
  items.flatMap((item) => [item, ...flatten((item.submenu as Item[] | undefined) ?? [])]);

const itemsOf = (options: Partial<MenuOptions>): Item[] =>
  flatten(
    menuTemplate({
      platform: 'linux',
      developerTools: false,
      onCommand: vi.fn(),
      onAbout: vi.fn(),
      onOpenDataFolder: vi.fn(),
      onOpenLog: vi.fn(),
      ...options,
    }),
  ).filter(({ type }) => type !== 'separator');

describe.each([
  ['linux', 'Quit', 'F1'],
  ['win32', 'Exit', 'F1'],
  ['darwin', 'Quit Battleship', undefined],
] as const)('on %s', (platform, quit, helpKey) => {
  test('each command is given by exactly one item', () => {
    const given: string[] = [];
    for (const { click } of itemsOf({ platform, onCommand: (id) => void given.push(id) }))
      (click as (() => void) | undefined)?.();
    expect(given.sort()).toEqual(Object.keys(MENU_COMMANDS).sort());
  });

  test('every item has a label, and no two share an accelerator', () => {
    const items = itemsOf({ platform, developerTools: true });
    expect(items.filter(({ label }) => !label)).toEqual([]);
    const accelerators = items.flatMap(({ accelerator }) => accelerator ?? []);
    expect(accelerators).toEqual([...new Set(accelerators)]);
    expect(accelerators).toContain('CmdOrCtrl+N');
  });

  test('the system’s customs are kept', () => {
    const items = itemsOf({ platform });
    expect(items.find(({ role }) => role === 'quit')?.label).toBe(quit);
    expect(items.find(({ id }) => id === 'how-to-play')?.accelerator).toBe(helpKey);
  });
});

test.each([true, false])(
  'developer tools are offered only when asked for: %s',
  (developerTools) => {
    const roles = itemsOf({ developerTools }).map(({ role }) => role);
    expect(roles.includes('toggleDevTools')).toBe(developerTools);
  },
);
