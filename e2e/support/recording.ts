// Renders the game's own synthesizer with an OfflineAudioContext, in the real window.
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { projectRoot } from '../../scripts/lib/process.mjs';
import type { Cue, Sound } from '../../src/renderer/audio/sounds.ts';

const SAMPLE_RATE = 32_000;

export type Recording = readonly [left: Float32Array, right: Float32Array];

interface Take {
  readonly seconds?: number;
  readonly seed?: number;
}

/** Gives a function that records some sounds, all started together at full volume. */
export async function recorder(page: Page) {
  const entry = join(projectRoot, 'src/renderer/audio/synthesizer.ts');
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'audio' } },
  });
  const audio = await page.evaluateHandle(`(() => { ${output[0].code}; return audio; })()`);

  return async (sounds: [Sound, Cue?][], take: Take = {}): Promise<Recording> => {
    const channels = await audio.evaluate(
      async ({ Synthesizer }, { sounds, rate, seconds = 4, seed = 1 }) => {
        // The limiter takes a moment to open.
        const lead = 0.2;
        const context = new OfflineAudioContext(2, (lead + seconds) * rate, rate);
        const fraction = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
        const synthesizer = new Synthesizer(context, { fraction });
        void context.suspend(lead).then(() => {
          for (const [sound, cue = {}] of sounds) synthesizer.play(sound, cue);
          return context.resume();
        });
        const buffer = await context.startRendering();
        return [0, 1].map((channel) =>
          new Uint8Array(buffer.getChannelData(channel).slice(lead * rate).buffer).toBase64(),
        );
      },
      { sounds, rate: SAMPLE_RATE, ...take },
    );
    const [left, right] = channels.map(
      (text) => new Float32Array(new Uint8Array(Buffer.from(text, 'base64')).buffer),
    );
    return [left, right];
  };
}

export const peak = (recording: Recording): number =>
  Math.max(...recording.map((side) => side.reduce((most, at) => Math.max(most, Math.abs(at)), 0)));

export const energy = (samples: Float32Array): number =>
  samples.reduce((sum, sample) => sum + sample ** 2, 0);

/** Seconds until it is last above −50 dB. */
export const duration = (recording: Recording): number =>
  Math.max(...recording.map((side) => side.findLastIndex((at) => Math.abs(at) > 0.003))) /
  SAMPLE_RATE;

/** The root mean square frequency between two times, in hertz, from the energy of the slope. */
export function brightness([left]: Recording, from: number, to: number): number {
  const samples = left.slice(from * SAMPLE_RATE, to * SAMPLE_RATE);
  const slope = samples.slice(1).map((sample, index) => sample - samples[index]);
  return (Math.sqrt(energy(slope) / energy(samples)) * SAMPLE_RATE) / (2 * Math.PI);
}
