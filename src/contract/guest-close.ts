/** Why the computer closes a phone's connection. Each is a refusal's code, sent as the reason. */
export const CLOSE_REASONS = [
  'phone-wrong-link',
  'phone-spent-link',
  'phone-replaced-link',
  'phone-other-tab',
  'phone-bad-message',
  'phone-too-busy',
  'phone-game-closed',
] as const;

export type CloseReason = (typeof CLOSE_REASONS)[number];

declare module '../core/refusals' {
  interface Refusals {
    'phone-wrong-link': undefined;
    'phone-spent-link': undefined;
    'phone-replaced-link': undefined;
    'phone-other-tab': undefined;
    'phone-bad-message': undefined;
    'phone-too-busy': undefined;
    'phone-game-closed': undefined;
  }
}
