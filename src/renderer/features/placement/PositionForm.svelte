<script lang="ts">
  import { untrack } from 'svelte';
  import { directionWords, sentences } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import Alert from '../../ui/Alert.svelte';
  import { announce } from '../../ui/announcer';
  import CoordinateBox from '../../ui/CoordinateBox.svelte';
  import type { Edit, FleetEditor } from './fleet-editor.svelte';

  /** `onready` is called for Enter on an empty box once every ship is placed. */
  const { editor, onready }: { editor: FleetEditor; onready: () => void } = $props();
  const id = $props.id();
  let box = $state<{ focus(): void }>();

  export function focus(): void {
    box?.focus();
  }

  function editText(edit: Edit): string {
    if (edit.code === 'placed') return translate('placement.placed', edit);
    return 'ship' in edit
      ? translate(`placement.${edit.code}`, edit)
      : translate(`placement.${edit.code}`);
  }

  function onenter(text: string): boolean {
    if (editor.next || text.trim() !== '') return editor.enter(text);
    onready();
    return true;
  }

  const promptFor = ({ next }: FleetEditor): string =>
    next
      ? translate('placement.next', { ship: next.name, length: next.length })
      : translate('placement.complete');
  let lastPrompt = untrack(() => promptFor(editor));

  function announceEdit(edit: Edit): void {
    const prompt = promptFor(editor);
    // The prompt describes the box, so a screen reader that is in the box reads a changed one itself.
    const typing = document.activeElement instanceof HTMLInputElement;
    const due = prompt === lastPrompt ? editor.next !== undefined : !typing;
    lastPrompt = prompt;
    announce(due && !editor.held ? sentences(editText(edit), prompt) : editText(edit));
  }

  $effect(() => {
    const edit = editor.lastEdit;
    if (edit) untrack(() => announceEdit(edit));
  });
</script>

<div>
  <p {id}>
    {#if editor.next}<strong>{promptFor(editor)}</strong>{:else}{promptFor(editor)}{/if}
  </p>
  <CoordinateBox
    bind:this={box}
    label={translate('placement.position-label')}
    placeholder={editor.next && translate('placement.example', { length: editor.next.length })}
    aria-describedby={id}
    oninput={() => editor.notice.clear()}
    words={Object.values(directionWords()).flat()}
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
    overflow-wrap: anywhere;
  }
</style>
