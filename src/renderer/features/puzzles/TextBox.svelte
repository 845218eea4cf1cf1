<!-- @component An entered puzzle as text, and why it cannot be read. -->
<script lang="ts">
  import { readPuzzleDraft } from '../../../core/puzzles/text';
  import { translate, translateRefusal } from '../../../locales/translate';
  import { announce } from '../../ui/announcer';
  import { entry } from './entry.svelte';

  const id = $props.id();
  let box: HTMLTextAreaElement;

  export function focus(): void {
    box.focus();
  }

  /** A whole puzzle takes the place of the text, wherever the caret is. */
  function onpaste({ clipboardData }: ClipboardEvent): void {
    if (readPuzzleDraft(clipboardData?.getData('text') ?? '').ok) box.select();
  }

  function useGrid(): void {
    focus();
    entry.dropText();
  }

  const problem = $derived(entry.unreadable && translateRefusal(entry.unreadable));
  $effect(() => announce(problem ?? ''));
</script>

<div class="text">
  <label class="eyebrow" for={id}>{translate('puzzles.text')}</label>
  <textarea
    bind:this={box}
    bind:value={entry.text}
    {id}
    spellcheck="false"
    placeholder={translate('puzzles.text-hint')}
    aria-invalid={problem !== undefined}
    aria-describedby="{id}-problem"
    {onpaste}></textarea>
  {#if problem}
    <div class="problem" {@attach (line: HTMLElement) => line.scrollIntoView({ block: 'nearest' })}>
      <p id="{id}-problem">{problem}</p>
      <button onclick={useGrid}>{translate('puzzles.use-grid')}</button>
    </div>
  {/if}
</div>

<style>
  .text {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: var(--space-1);
  }

  textarea {
    flex: 1 0 auto;
    height: 2.9rem;
    padding: var(--space-1) var(--space-2);
    font-size: 0.95rem;
    letter-spacing: 0.1em;
    word-spacing: 0.5em;
    font-variant-ligatures: none;
    word-break: break-all;
    resize: none;
  }

  .problem {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    color: var(--bad);
    font-size: 0.95rem;
    font-weight: 600;
  }

  button {
    max-width: 40%;
    flex: none;
    padding-inline: var(--space-2);
    white-space: normal;
  }
</style>
