// A virtual display with a real window manager or compositor, for one test alone.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import type { Rectangle } from 'electron';
import { hasCommand } from '../../scripts/lib/process.mjs';

export type Manager = 'openbox' | 'weston';

export const canOpenDesktop = (manager: Manager): boolean =>
  process.platform === 'linux' &&
  ['xvfb-run', manager, 'xprop', 'xwininfo'].every((name) => hasCommand(name));

/** A script that says where it is once the manager is up, and lasts until its input closes. */
function script(manager: Manager, width: number, height: number): string {
  const start = {
    openbox: 'openbox --startup "echo $DISPLAY $XAUTHORITY" &',
    weston: `export XDG_RUNTIME_DIR="$(dirname "$XAUTHORITY")"
      weston --backend=x11-backend.so --use-pixman --no-config --socket=weston \\
        --width=${width} --height=${height} &
      until [ -S "$XDG_RUNTIME_DIR/weston" ]; do kill -0 $! || exit; sleep 0.1; done
      echo $DISPLAY $XAUTHORITY`,
  };
  return `${start[manager]}\n read line; kill $!; wait`;
}

export async function openDesktop(manager: Manager, width: number, height: number) {
  const options = ['-a', '-n', '75', '-s', `-screen 0 ${width}x${height}x24`];
  const session = spawn('xvfb-run', [...options, 'sh', '-c', script(manager, width, height)], {
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  let said = '';
  while (!/^:\d+ .*\n/m.test(said)) said += (await once(session.stdout, 'data')).join('');
  const [, DISPLAY, XAUTHORITY] = /^(:\d+) (.*)$/m.exec(said);
  const env = {
    openbox: { XDG_SESSION_TYPE: 'x11', DISPLAY, XAUTHORITY, WAYLAND_DISPLAY: '' },
    weston: {
      XDG_SESSION_TYPE: 'wayland',
      DISPLAY: '',
      WAYLAND_DISPLAY: 'weston',
      XDG_RUNTIME_DIR: dirname(XAUTHORITY),
    },
  }[manager];
  const ask = (command: string, ...args: string[]): string =>
    execFileSync(command, args, { env: { ...process.env, ...env }, encoding: 'utf8' });

  return {
    env,
    /** On Openbox: the game's window with its frame, in the screen's own pixels. */
    frame(): Rectangle {
      const [id] = /0x\w+/.exec(ask('xprop', '-root', '_NET_CLIENT_LIST'));
      const extents = ask('xprop', '-id', id, '_NET_FRAME_EXTENTS');
      const [left, right, top, bottom] = extents.match(/\d+/g).map(Number);
      const info = ask('xwininfo', '-id', id);
      const field = (name: string) => Number(new RegExp(`${name}: +(-?\\d+)`).exec(info)[1]);
      return {
        x: field('Absolute upper-left X') - left,
        y: field('Absolute upper-left Y') - top,
        width: field('Width') + left + right,
        height: field('Height') + top + bottom,
      };
    },
    /** On Openbox: works the real pointer and keyboard, with a chain of xdotool's commands. */
    hands: (commands: string): string => ask('xdotool', ...commands.split(' ')),
    /** On Openbox: changes the keyboard's layout. */
    layout: (name: string): string => ask('setxkbmap', name),
    /** On Openbox: gives up the foot of the screen, as to a panel. */
    reserve(pixels: number): void {
      const area = `0,0,${width},${height - pixels}`;
      ask('xprop', '-root', '-f', '_NET_WORKAREA', '32c', '-set', '_NET_WORKAREA', area);
    },
    async close(): Promise<void> {
      session.stdin.end();
      await once(session, 'exit');
    },
  };
}
