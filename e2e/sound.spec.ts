import type { Sound } from '../src/renderer/audio/sounds.ts';
import { expect, test } from './support/fixtures.ts';
import { brightness, duration, energy, peak, recorder } from './support/recording.ts';

/** The least and most seconds that each is heard for, and the least and most of its peak. */
const BOUNDS: Record<Sound, [number, number, number, number]> = {
  shot: [0.15, 0.8, 0.2, 0.8],
  incoming: [0.25, 0.9, 0.05, 0.3],
  splash: [0.3, 1, 0.1, 0.5],
  hit: [0.5, 1.3, 0.4, 0.95],
  struck: [0.7, 1.6, 0.4, 0.95],
  sinking: [1.2, 2.5, 0.2, 0.95],
  alarm: [2, 3, 0.08, 0.5],
  wave: [3.5, 7, 0.02, 0.15],
  lift: [0.05, 0.4, 0.08, 0.4],
  place: [0.1, 0.5, 0.1, 0.5],
  right: [0.4, 1.3, 0.1, 0.6],
  hail: [0.5, 1.5, 0.1, 0.6],
  wrong: [0.3, 0.9, 0.08, 0.4],
  fanfare: [2.5, 4, 0.3, 0.95],
  promotion: [1.2, 2.6, 0.2, 0.8],
  defeat: [2, 3.2, 0.15, 0.8],
  strike: [1.4, 2.3, 0.15, 0.8],
  barrage: [1.1, 2, 0.3, 0.95],
  torpedo: [1.2, 2, 0.2, 0.8],
  charges: [1.2, 2, 0.3, 0.95],
  sonar: [1.2, 2.3, 0.1, 0.6],
  contact: [0.5, 1.4, 0.1, 0.7],
  clear: [0.4, 1.3, 0.08, 0.4],
  'weapon-lost': [0.9, 1.7, 0.15, 0.7],
};

test('every sound has its length, level and side, and none clips', async ({ app }) => {
  const record = await recorder(app.page);
  const sounds = Object.keys(BOUNDS) as Sound[];

  for (const [index, sound] of sounds.entries())
    await test.step(sound, async () => {
      const [shortest, longest, quietest, loudest] = BOUNDS[sound];
      const side = index % 2 ? 'left' : 'right';
      const recording = await record([[sound, { side }]], { seconds: Math.ceil(longest + 0.1) });
      expect.soft(duration(recording)).toBeGreaterThan(shortest);
      expect.soft(duration(recording)).toBeLessThan(longest);
      expect.soft(peak(recording)).toBeGreaterThan(quietest);
      expect.soft(peak(recording)).toBeLessThan(loudest);
      const [near, far] = side === 'left' ? recording : recording.toReversed();
      expect.soft(energy(near)).toBeGreaterThan(4 * energy(far));
    });

  await test.step('all at once, with a salvo of hits, on one side', async () => {
    const all = [...sounds, ...Array<Sound>(5).fill('hit'), ...Array<Sound>(5).fill('struck')];
    const recording = await record(all.map((sound) => [sound, { side: 'left', length: 5 }]));
    expect(peak(recording)).toBeLessThan(1);
  });

  await test.step('a hit is brighter than being hit, and no two are alike', async () => {
    const hit = await record([['hit']], { seconds: 1 });
    const struck = await record([['struck']], { seconds: 1 });
    expect(brightness(hit, 0, 0.5)).toBeGreaterThan(4 * brightness(struck, 0, 0.5));
    const pitches = [];
    for (const seed of [1, 2, 3])
      pitches.push(brightness(await record([['lift']], { seconds: 1, seed }), 0, 0.1));
    const range = Math.max(...pitches) / Math.min(...pitches);
    expect(range).toBeGreaterThan(1.01);
    expect(range).toBeLessThan(1.2);
  });

  await test.step('a whistle falls for as long as its shell does', async () => {
    const whistle = await record([['incoming', { seconds: 1.4 }]], { seconds: 2 });
    expect(duration(whistle)).toBeGreaterThan(1.3);
    expect(brightness(whistle, 0.1, 0.3)).toBeGreaterThan(1.4 * brightness(whistle, 1.1, 1.3));
  });

  await test.step('a contact is brighter than clear water, and planes drop in pitch as they pass', async () => {
    const contact = await record([['contact']], { seconds: 1 });
    const clear = await record([['clear']], { seconds: 1 });
    expect(brightness(contact, 0, 0.5)).toBeGreaterThan(3 * brightness(clear, 0, 0.5));
    const planes = await record([['strike', { seconds: 2.4 }]], { seconds: 3 });
    expect(duration(planes)).toBeGreaterThan(2.4);
    expect(brightness(planes, 0.9, 1.2)).toBeGreaterThan(1.3 * brightness(planes, 2.1, 2.4));
  });

  await test.step('a sinking grows with its ship', async () => {
    const boat = await record([['sinking', { length: 2 }]]);
    const carrier = await record([['sinking', { length: 5 }]]);
    expect(duration(carrier)).toBeGreaterThan(1.4 * duration(boat));
    expect(energy(carrier[0])).toBeGreaterThan(2 * energy(boat[0]));
  });
});

test('the speaker rests after a sound, but never while it is still waking', async ({
  app,
  player,
}) => {
  const speaker = await app.page.evaluateHandle(() => {
    const { promise: awake, resolve: wake } = Promise.withResolvers();
    const seen = { wake, calls: [] as string[], started: 0, ended: 0 };
    const { resume, suspend } = AudioContext.prototype;
    const { stop } = AudioScheduledSourceNode.prototype;
    AudioContext.prototype.resume = async function () {
      seen.calls.push('resume');
      await Promise.all([resume.call(this), awake]);
    };
    AudioContext.prototype.suspend = function () {
      seen.calls.push('suspend');
      return suspend.call(this);
    };
    AudioScheduledSourceNode.prototype.stop = function (when) {
      seen.started++;
      this.addEventListener('ended', () => seen.ended++);
      stop.call(this, when);
    };
    return seen;
  });
  const calls = () => speaker.evaluate(({ calls }) => calls);
  const soundOnce = async () => {
    await app.page.getByRole('slider', { name: 'Volume' }).press('ArrowLeft');
    await app.page.waitForFunction(({ started, ended }) => ended > 0 && ended === started, speaker);
  };

  await player.press('Settings');
  await soundOnce();
  expect(await calls()).toEqual(['resume']);

  await speaker.evaluate(({ wake }) => wake(null));
  await expect.poll(calls).toEqual(['resume', 'suspend']);
  await soundOnce();
  await expect.poll(calls).toEqual(['resume', 'suspend', 'resume', 'suspend']);
});
