<!-- @component The board of a preset being edited, with its fleet on it or the reason that it does not fit. -->
<script lang="ts">
  import { createRandom } from '../../../core/random';
  import type { Rules } from '../../../core/rules/rules';
  import { randomLayout } from '../../../core/rules/shuffle';
  import { translateRefusal } from '../../../locales/translate';
  import LabelledFrame from '../../board/LabelledFrame.svelte';
  import { ownPicture } from '../../board/picture';
  import Sea from '../../board/Sea.svelte';
  import NoTouchZone from '../placement/NoTouchZone.svelte';

  const { rules }: { rules: Rules } = $props();
  const sample = $derived(randomLayout(rules, createRandom(1)));
  const picture = $derived(ownPicture(rules, sample.ok ? sample.value : [], []));
</script>

<LabelledFrame {rules}>
  <Sea {picture}>
    {#if !rules.touching}<NoTouchZone ships={picture.ships} size={rules.size} />{/if}
  </Sea>
  {#if !sample.ok}<p class="panel">{translateRefusal(sample)}</p>{/if}
</LabelledFrame>

<style>
  p {
    position: absolute;
    inset: 35% 10% auto;
    color: var(--bad);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
