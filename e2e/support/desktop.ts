// A virtual X display with a real window manager, for one test alone.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Rectangle } from 'electron';
import { hasCommand } from '../../scripts/lib/process.mjs';

export const canOpenDesktop =
  process.platform === 'linux' &&
  ['xvfb-run', 'openbox', 'xprop', 'xwininfo'].every((name) => hasCommand(name));

/** Says where it is once Openbox is up, and lasts until its input closes. */
const SESSION = 'openbox --startup "echo $DISPLAY $XAUTHORITY" & read line; kill $!';

export async function openDesktop(width: number, height: number) {
  const options = ['-a', '-n', '75', '-s', `-screen 0 ${width}x${height}x24`];
  const session = spawn('xvfb-run', [...options, 'sh', '-c', SESSION], {
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  let said = '';
  while (!/^:\d+ .*\n/m.test(said)) said += (await once(session.stdout, 'data')).join('');
  const [, DISPLAY, XAUTHORITY] = /^(:\d+) (.*)$/m.exec(said);
  const env = { DISPLAY, XAUTHORITY, XDG_SESSION_TYPE: 'x11', WAYLAND_DISPLAY: '' };
  const ask = (command: string, ...args: string[]): string =>
    execFileSync(command, args, { env: { ...process.env, ...env }, encoding: 'utf8' });

  return {
    env,
    /** The game's window with its frame, in the screen's own pixels. */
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
    /** Gives up the foot of the screen, as to a panel. */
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
