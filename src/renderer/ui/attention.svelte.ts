import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';

const REST_AFTER_MS = 30_000;
const INPUTS = ['keydown', 'pointerdown', 'pointermove', 'wheel'];

let awake = true;

const subscribe = createSubscriber((update) => {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function setAwake(value: boolean): void {
    clearTimeout(timer);
    if (value) timer = setTimeout(setAwake, REST_AFTER_MS, false);
    if (value === awake) return;
    awake = value;
    update();
  }
  const oninput = (): void => setAwake(document.hasFocus());
  const listeners = [
    on(window, 'focus', () => setAwake(true)),
    on(window, 'blur', () => setAwake(false)),
    ...INPUTS.map((type) => on(window, type, oninput, { capture: true, passive: true })),
  ];
  awake = document.hasFocus();
  setAwake(awake);
  return () => {
    clearTimeout(timer);
    for (const remove of listeners) remove();
  };
});

/** Whatever loops, such as fires, wakes and surf, does so only while this is awake. */
export const attention = {
  /** The window has the focus, and has had input in the last half minute. */
  get awake(): boolean {
    subscribe();
    return awake;
  },
};
