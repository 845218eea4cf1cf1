<!-- @component The choice of weapon, the box for typing a shot, and what the player should know before firing. -->
<script lang="ts">
  import { flushSync, untrack, type Snippet } from 'svelte';
  import { weaponsOn, type Stock } from '../../../core/game/arsenal';
  import { ownFleet, type Rules } from '../../../core/rules/rules';
  import { translate } from '../../../locales/translate';
  import { screenKey } from '../../app/keys';
  import { typedWords } from '../../board/aim-text';
  import WeaponPicker from '../../board/WeaponPicker.svelte';
  import Alert from '../../ui/Alert.svelte';
  import CoordinateBox from '../../ui/CoordinateBox.svelte';
  import type { Notice } from '../../ui/notice.svelte';
  import type { Aiming } from './aiming.svelte';
  import AimPrompt from './AimPrompt.svelte';
  import { WeaponKeys } from './weapon-keys';

  interface Props {
    aiming: Aiming;
    notice: Notice;
    salvo?: boolean;
    /** Given while there are weapons to buy. */
    armed?: { rules: Rules; stock: Stock } | null;
    /** A hint is on show, and keeps its place while a weapon is aimed. */
    advising?: boolean;
    /** Set while the computer's move has failed. */
    onretry?: () => unknown;
    /** Shown above the box, unless there is a refusal or a weapon to tell of. */
    children: Snippet;
  }

  const {
    aiming,
    notice,
    salvo = false,
    armed = null,
    advising = false,
    onretry,
    children,
  }: Props = $props();
  let box = $state<{ focus(): void }>();
  const keys = untrack(() => new WeaponKeys(aiming));
  const isArmed = $derived(armed !== null);
  const words = $derived(isArmed ? typedWords() : []);

  /** Runs before the screen's own handler, which is on the window. */
  function onkeydown(event: KeyboardEvent): void {
    const key = screenKey(event);
    if (!armed || key === undefined) return;
    const letter = keys.letterBefore(key);
    if (letter) {
      event.stopPropagation();
      focus();
      flushSync(() => aiming.preview(letter));
    } else if (keys.command(key, ['shot', ...weaponsOn(ownFleet(armed.rules))])) {
      event.preventDefault();
    }
  }

  export function focus(): void {
    box?.focus();
  }

  function retry(): void {
    focus();
    onretry?.();
  }
</script>

<svelte:document {onkeydown} />

<div class={['fire-controls', { salvo, armed }]}>
  <div class="advice">
    {#if !notice.current}
      {#if armed && !advising && aiming.choice.shown !== 'shot'}
        <AimPrompt {aiming} {...armed} />
      {:else}
        {@render children()}
      {/if}
    {/if}
    <Alert {notice} />
  </div>
  {#if armed}
    <WeaponPicker
      {...armed}
      weapon={aiming.choice.shown}
      onpick={(weapon) => aiming.pick(weapon)}
      onturn={() => aiming.turn()}
    />
  {/if}
  <CoordinateBox
    bind:this={box}
    label={translate('battle.target')}
    size={4}
    {words}
    bind:text={() => aiming.choice.text, (text) => aiming.preview(keys.asTyped(text))}
    onenter={(text) => aiming.enter(keys.asEntered(text))}
  >
    {#if onretry}
      <button class="primary" type="button" onclick={retry}>{translate('battle.try-again')}</button>
    {:else}
      <button class="primary">{translate(salvo ? 'battle.fire-salvo' : 'battle.fire')}</button>
    {/if}
  </CoordinateBox>
</div>

<style>
  .fire-controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    align-content: start;
  }

  .advice {
    display: grid;
    align-content: center;
    min-height: 2.4em;
    font-size: clamp(0.85rem, 5.4cqw, 0.95rem);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  /* Room for the longest text, so that nothing moves as the aim does. */
  .armed .advice {
    min-height: var(--advice-height, 3.6em);
  }

  /* A low window has the picker's button beside the text. */
  @media (height < 560px) {
    .armed:has(:global(.picker button)) .advice {
      padding-right: 2.3rem;
    }
  }

  .fire-controls :global(form > :is(input, button)) {
    height: 2.1rem;
    min-height: 0;
  }

  /* A weapon's name is typed as well as its cell. */
  .armed :global(form > input) {
    padding-inline: var(--space-2);
    font-size: 0.9rem;
  }

  /* A typed salvo needs the whole line. */
  .salvo :global(form) {
    flex-wrap: wrap;
    row-gap: var(--space-1);
  }

  .salvo :global(form > button) {
    flex: 1 1 100%;
  }
</style>
