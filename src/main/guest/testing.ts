// A computer and its phones, joined by wires in place of sockets.
import { concatBytes } from '@noble/ciphers/utils.js';
import { onTestFinished, vi } from 'vitest';
import { newSalt, newSecret, SealedChannel } from '../../contract/sealed-channel';
import { randomLayout } from '../../core/rules/shuffle';
import { createRandom } from '../../core/random';
import { unwrap } from '../../core/result';
import { CLASSIC } from '../../core/rules/rules';
import { GameStarter } from '../match/game-starter';
import { launch } from '../match/testing';
import { WriteGuard } from '../store/write-guard';
import { Hosting } from './hosting';

export const settle = () => new Promise((resolve) => setImmediate(resolve));
export const secretOf = ({ link }) => new URL(link).hash.slice(1);
export const fleetFor = (rules, seed: number) => unwrap(randomLayout(rules, createRandom(seed)));

export function computer(file?: string) {
  const match = launch(file);
  const { games, service, database, report } = match;
  const { write } = new WriteGuard(database);
  const settings = () => ({ playerName: 'Ada' });
  const starter = new GameStarter({ games, write, settings, now: () => match.time.now });
  const networks = [{ name: 'wifi', address: '192.168.1.2' }];
  const servers = new Map();
  const takenPorts = new Set();
  let lastPort = 5000;
  const onchange = vi.fn();
  const hosting = new Hosting({
    service,
    games,
    write,
    report,
    onchange,
    startGame: (rules, name) => starter.startWithGuest(rules, name),
    playerName: () => 'Ada',
    networks: async () => [...networks],
    async serve({ address, port: wanted }, onconnect) {
      if (takenPorts.has(wanted)) throw new Error('EADDRINUSE');
      const port = wanted || ++lastPort;
      servers.set(`${address}:${port}`, onconnect);
      return { port, close: () => servers.delete(`${address}:${port}`) };
    },
  });
  onTestFinished(() => hosting.stop());

  /** Frames arrive later, in order, and not at all while the wire `loses` their way. */
  const wires = { loses: null as 'up' | 'down' | 'both' | null };
  const dial = (onframe, onclose) => {
    let host;
    let open = true;
    const carry = (way, deliver) => [way, 'both'].includes(wires.loses) || queueMicrotask(deliver);
    const [onconnect] = servers.values();
    if (!onconnect) queueMicrotask(() => open && onclose(''));
    else if (wires.loses !== 'both')
      onconnect({
        send: (frame) => carry('down', () => open && onframe(frame)),
        close: (reason) => carry('down', () => open && onclose(reason ?? '')),
        listen: (...listeners) => (host = listeners),
      });
    return {
      send: (frame) => carry('up', () => host?.[0](frame)),
      close() {
        open = false;
        carry('up', () => host?.[1]());
      },
    };
  };

  /** A browser that does just what it is told. */
  async function connect(secret: string) {
    let channel: SealedChannel;
    const phone = { heard: [], sent: [], closed: undefined, send, ask, seal, hangUp };
    const socket = dial(
      (frame) => {
        if (channel) return phone.heard.push(channel.open(frame));
        const guest = newSalt();
        channel = new SealedChannel(secret, { host: frame, guest }, 'guest');
        void send(concatBytes(guest, seal({})));
      },
      (reason) => (phone.closed = reason),
    );
    function seal(message) {
      return channel.seal(message);
    }
    async function send(frame) {
      phone.sent.push(frame);
      socket.send(frame);
      await settle();
    }
    async function ask(name, request?) {
      const id = phone.sent.length;
      await send(seal({ id, name, request }));
      return phone.heard.find((message) => message.id === id)?.reply;
    }
    async function hangUp() {
      socket.close();
      await settle();
    }
    await settle();
    return phone;
  }

  async function join(status, name = 'Bo') {
    const [link, key] = [secretOf(status), newSecret()];
    await (await connect(link)).ask('join', { name, key });
    const phone = await connect(key);
    return { link, key, phone, id: phone.heard[0].payload.game.view.id };
  }

  const invite = async (rules = CLASSIC) => unwrap(await hosting.invite(rules));

  /** Both fleets are placed, and it is the guest's turn. */
  async function battle(rules = CLASSIC) {
    const seated = await join(await invite(rules));
    const { id, phone } = seated;
    unwrap(await phone.ask('deployFleet', { id, layout: fleetFor(rules, 2) }));
    unwrap(await match.window.deployFleet({ id, layout: fleetFor(rules, 1) }));
    if (match.stored(id).turn === 0)
      unwrap(await match.window.fire({ ...match.turn(id), cells: [0] }));
    await settle();
    return { ...seated, guestTurn: () => ({ ...match.turn(id), side: 1 }) };
  }

  const rows = () => database.prepare('SELECT * FROM games').all();
  const status = () => onchange.mock.lastCall[0];
  const parts = { hosting, networks, servers, takenPorts, wires, dial };
  return { ...match, ...parts, connect, join, invite, battle, rows, status };
}
