// Reads an ICU message's arguments from its type, so that a missing value fails the type check.
import type { Refusal } from '../core/result';

type Not<Flag> = Flag extends true ? false : true;

/** Braces open an argument and a branch of one by turns, so each that closes flips the state. */
type AfterClosings<Text, InArgument> = Text extends `${string}}${infer Rest}`
  ? AfterClosings<Rest, Not<InArgument>>
  : InArgument;

type ValueFor<Format> =
  Format extends ` ${'plural' | 'selectordinal' | 'number' | 'date' | 'time'}${string}`
    ? number
    : string | boolean;

type ArgumentAt<Text> = Text extends `${infer Inside}}${string}`
  ? Inside extends `${infer Name},${infer Format}`
    ? Record<Name, ValueFor<Format>>
    : Record<Inside, string | number | Refusal>
  : never;

/** `unknown` for a message that takes none. */
export type MessageValues<
  Text,
  InArgument = false,
  Found = unknown,
> = Text extends `${infer Before}{${infer Rest}`
  ? AfterClosings<Before, InArgument> extends true
    ? MessageValues<Rest, false, Found>
    : MessageValues<Rest, true, Found & ArgumentAt<Rest>>
  : Found;
