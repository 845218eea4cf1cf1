import { createRandom } from '../../core/random';

/** For shuffles and flourishes. The computer's play never draws on it. */
export const random = createRandom(crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);
