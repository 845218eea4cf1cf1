<script lang="ts">
  import { say, shipName } from '../../../locales/say';
  import Alert from '../../ui/Alert.svelte';
  import CoordinateBox from '../../ui/CoordinateBox.svelte';
  import type { Edit, FleetEditor } from './fleet-editor.svelte';
  import Sentence from './Sentence.svelte';

  /** `onready` is called for Enter on an empty box once every ship is placed. */
  const { editor, onready }: { editor: FleetEditor; onready: () => void } = $props();
  const id = $props.id();
  let box = $state<{ focus(): void }>();

  export function focus(): void {
    box?.focus();
  }

  function editText(edit: Edit): string {
    if (edit.code === 'placed') return say('placement.placed', edit);
    return 'ship' in edit ? say(`placement.${edit.code}`, edit) : say(`placement.${edit.code}`);
  }

  function onenter(text: string): boolean {
    if (editor.next || text.trim() !== '') return editor.enter(text);
    onready();
    return true;
  }
</script>

<div>
  <p role="status">
    <span class="unseen">{editor.lastEdit && editText(editor.lastEdit)}</span>
    <span {id}>
      {#if editor.next}
        {const { name, length } = $derived(editor.next)}
        <Sentence text={(ship) => say('placement.next', { ship, length })}>
          <strong>{shipName(name)}</strong>
        </Sentence>
      {:else}
        {say('placement.complete')}
      {/if}
    </span>
  </p>
  <CoordinateBox
    bind:this={box}
    label={say('placement.position-label')}
    placeholder={editor.next && say('placement.example', { length: editor.next.length })}
    aria-describedby={id}
    {onenter}
  />
  <Alert notice={editor.notice} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: auto auto minmax(2.3rem, auto);
    gap: var(--space-2);
  }
</style>
