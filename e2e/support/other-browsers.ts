// Debian's Firefox and WebKit, each in a namespace, by the standard protocol that it speaks.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { WebSocket } from 'ws';
import type { Computer } from './network/two-homes.ts';
import { UPRIGHT } from './phone.ts';

export interface OtherBrowser {
  goto(url: string): Promise<unknown>;
  /** The expression's value must be a string. */
  evaluate(expression: string): Promise<string>;
  /** Takes the standard's input actions. */
  perform(actions: object[]): Promise<unknown>;
  /** In base 64. */
  screenshot(): Promise<string>;
  close(): Promise<void>;
}

/** Gives the port outside that leads to the one that the script prints, and a way to end it all. */
async function start({ namespace }: Computer, script: string) {
  const { executable, env } = namespace.launcherOf('sh');
  const home = await mkdtemp(join(tmpdir(), 'battleship-browser-'));
  const child = spawn(executable, ['-c', script], {
    env: { ...process.env, ...env, HOME: home, LANG: 'en_US.UTF-8' },
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  async function close(): Promise<void> {
    process.kill(-Number(child.pid), 'SIGKILL');
    await exited;
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  }
  for await (const line of createInterface(child.stderr)) {
    const port = /listening on ws:\/\/127\.0\.0\.1:(\d+)/.exec(line)?.[1];
    if (port) return child.stderr.resume() && { port, close };
  }
  throw new Error(`It did not start: ${script}`);
}

/** Either protocol's answers, as far as they are read here. */
interface Answer {
  readonly id: number;
  readonly error?: string;
  readonly result: { contexts: [{ context: string }]; data: string; result: { value: string } };
}

export async function firefox(computer: Computer): Promise<OtherBrowser> {
  const script = 'exec firefox-esr --headless --profile "$HOME" --remote-debugging-port 9222';
  const { port, close } = await start(computer, script);
  const headers = { Host: '127.0.0.1:9222' };
  const socket = new WebSocket(`ws://127.0.0.1:${port}/session`, { headers });
  await once(socket, 'open');
  let id = 0;
  async function send(method: string, params: object): Promise<Answer['result']> {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    const answer = JSON.parse(String((await once(socket, 'message'))[0])) as Answer;
    if (answer.error) throw new Error(JSON.stringify(answer));
    return answer.result;
  }
  await send('session.new', { capabilities: {} });
  const [{ context }] = (await send('browsingContext.getTree', {})).contexts;
  await send('browsingContext.setViewport', { context, viewport: UPRIGHT });
  const inPage = { target: { context }, awaitPromise: false };
  return {
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    evaluate: async (expression) =>
      (await send('script.evaluate', { expression, ...inPage })).result.value,
    perform: (actions) => send('input.performActions', { context, actions }),
    screenshot: async () => (await send('browsingContext.captureScreenshot', { context })).data,
    close: () => (socket.terminate(), close()),
  };
}

export async function webKit(computer: Computer): Promise<OtherBrowser> {
  const script = `WebKitWebDriver --port=4444 &
    until ss -ltn | grep -q :4444; do sleep 0.1; done
    echo listening on ws://127.0.0.1:4444 >&2; wait`;
  const { port, close } = await start(computer, script);
  let base = `http://127.0.0.1:${port}/session`;
  async function send<Value = string>(path: string, body?: object): Promise<Value> {
    const response = await fetch(
      base + path,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = (await response.json()) as { value: Value };
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }
  base += `/${(await send<{ sessionId: string }>('', { capabilities: {} })).sessionId}`;
  await send('/window/rect', UPRIGHT);
  return {
    goto: (url) => send('/url', { url }),
    evaluate: (expression) => send('/execute/sync', { script: `return ${expression}`, args: [] }),
    perform: (actions) => send('/actions', { actions }),
    screenshot: () => send('/screenshot'),
    close,
  };
}
