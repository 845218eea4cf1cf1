<!-- @component A labelled box for typing coordinates. Refused text stays, selected. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { focused, usesTouch } from './focus';
  import { latinInput } from './latin-keys';

  interface Props extends Omit<HTMLInputAttributes, 'children'> {
    label: string;
    text?: string;
    /** Returns whether the text was accepted. */
    onenter: (text: string) => boolean;
    /** What may be typed besides coordinates, in the player's own alphabet. */
    words?: readonly string[];
    children?: Snippet;
  }

  let {
    label,
    text = $bindable(''),
    onenter,
    words = [],
    children,
    ...attributes
  }: Props = $props();
  const id = $props.id();
  let input = $state<HTMLInputElement>();

  export function focus(): void {
    input?.focus();
    input?.select();
  }

  function onkeydown(event: KeyboardEvent): void {
    // An input method's Enter confirms its text, and its Escape drops it. Neither is meant for the box.
    if (event.isComposing && event.key === 'Enter') event.preventDefault();
    if (event.isComposing || event.key !== 'Escape' || text === '') return;
    event.preventDefault();
    text = '';
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (!usesTouch()) focus();
    if (onenter(text)) text = '';
  }
</script>

<form {onsubmit}>
  <label class="eyebrow" for={id}>{label}</label>
  <input
    bind:this={input}
    bind:value={text}
    {id}
    type="text"
    autocomplete="off"
    maxlength="200"
    data-coordinates
    {onkeydown}
    {...attributes}
    {@attach !usesTouch() && focused}
    {@attach latinInput(words)}
  />
  {@render children?.()}
</form>

<style>
  form {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  input {
    flex: 1;
    font-weight: 600;
  }

  input::placeholder {
    font-weight: 400;
  }
</style>
