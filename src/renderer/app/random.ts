import { createRandom } from '../../core/random';

/** For shuffling a fleet and for visual effects. The computer's play never uses it. */
export const random = createRandom(crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);
