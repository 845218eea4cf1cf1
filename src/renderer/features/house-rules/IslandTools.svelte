<!-- @component Says how islands are painted, and draws or removes them all at once. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Eraser from '@lucide/svelte/icons/eraser';
  import type { Cell } from '../../../core/rules/grid';
  import { randomIslands } from '../../../core/rules/islands';
  import type { Rules } from '../../../core/rules/rules';
  import { translate } from '../../../locales/translate';
  import { random } from '../../app/random';
  import type { Notice } from '../../ui/notice.svelte';

  interface Props {
    rules: Rules;
    notice: Notice;
    onchange: (islands: readonly Cell[]) => void;
  }

  const { rules, notice, onchange }: Props = $props();

  function draw(): void {
    const islands = notice.unwrap(randomIslands(rules, random));
    if (islands) onchange(islands);
  }
</script>

<fieldset>
  <legend class="eyebrow">{translate('house-rules.islands')}</legend>
  <p class="soft">{translate('house-rules.how-to-paint')}</p>
  <div>
    <button type="button" onclick={draw}><Dices />{translate('house-rules.random-islands')}</button>
    <button type="button" aria-disabled={!rules.islands?.length} onclick={() => onchange([])}>
      <Eraser />{translate('house-rules.remove-islands')}
    </button>
  </div>
</fieldset>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin-top: var(--space-2);
  }
</style>
