// An invitation's code, and the keys and the game that follow from it.
import { CONNECTION_MODES, type ConnectionMode } from '../../../contract/remote';
import {
  findCode,
  formatSymbols,
  INVITATION_PREFIX,
  parseSymbols,
} from '../../../core/challenges/symbols';
import { ok, refuse, type Result } from '../../../core/result';
import { VERSION } from './frames';
import { gameIdAfter, hash } from './hashes';

/** The length of an invitation's secret, in symbols of five bits. */
export const SECRET_SYMBOLS = 17;

export interface Invitation {
  readonly reach: ConnectionMode;
  readonly secret: readonly number[];
}

export const formatInvitation = ({ reach, secret }: Invitation): string =>
  formatSymbols([INVITATION_PREFIX, VERSION, CONNECTION_MODES.indexOf(reach), ...secret]);

function parseBareInvitation(code: string): Result<Invitation> {
  const symbols = parseSymbols(code);
  if (!symbols.ok) return symbols;
  const [kind, version = 0, reachNumber = 0, ...secret] = symbols.value;
  if (kind !== INVITATION_PREFIX) return refuse('invitation-is-challenge');
  if (version !== VERSION)
    return refuse('version-differs', { older: version > VERSION ? 'you' : 'friend' });
  const reach = CONNECTION_MODES[reachNumber];
  return reach && secret.length === SECRET_SYMBOLS
    ? ok({ reach, secret })
    : refuse('code-mistyped');
}

export function parseInvitation(text: string): Result<Invitation> {
  const found = findCode(text, parseBareInvitation);
  if (found.ok) return found;
  if (found.code === 'code-empty') return refuse('invitation-empty');
  if (found.code === 'code-too-new') return refuse('version-differs', { older: 'you' });
  return found.code.startsWith('code-') ? refuse('invitation-mistyped') : found;
}

/** The seeds of the keys that the two ends of the first stream use, and the first game's id. */
export const deriveFromInvitation = ({
  secret,
}: Invitation): Record<'host' | 'guest' | 'game', string> => ({
  host: hash('host', secret),
  guest: hash('guest', secret),
  game: gameIdAfter(hash('invitation', secret)),
});
