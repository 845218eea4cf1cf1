import { expect, test } from './support/fixtures.ts';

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
