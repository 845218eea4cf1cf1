<!-- @component A hint's words, with Back and Next where its reason has several pages. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { sentences } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { announce } from '../../ui/announcer';
  import type { HintStages } from './hint-stages.svelte';

  const { hint }: { hint: HintStages } = $props();

  const { stage, page, step, steps } = $derived(hint);
  const position = $derived(steps > 1 && translate('puzzle.step', { step: step + 1, steps }));
  const again = $derived(
    (stage === 'where' || (stage === 'why' && step === steps - 1)) &&
      translate(`puzzle.again.${stage}`),
  );

  $effect(() => {
    if (page)
      announce(
        sentences(position && translate('spoken.place', { place: position }), page.text, again),
      );
  });
</script>

<section class={['panel', { single: !position }]} aria-label={translate('puzzle.why')}>
  {#key page}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long reason must scroll by keyboard) -->
    <div class="text" tabindex="0">
      {#if page?.premise}<p class="premise">{page.premise}</p>{/if}
      {#if page}<p>{page.text}</p>{:else}<p class="soft late">
          {translate('puzzle.thinking')}
        </p>{/if}
      {#if again}<p class="soft again">{again}</p>{/if}
    </div>
  {/key}
  {#if position}
    <div class="pager">
      <button class="quiet" aria-disabled={step === 0} onclick={() => hint.turn(-1)}>
        <ChevronLeft />{translate('action.back')}
      </button>
      <span class="soft">{position}</span>
      <button class="quiet" aria-disabled={step === steps - 1} onclick={() => hint.turn(1)}>
        {translate('puzzle.next')}<ChevronRight />
      </button>
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: 0;
    border-color: var(--brass);
  }

  /* With several pages it fills its room, so that Next stays under the pointer. */
  .single {
    align-self: start;
    max-height: 100%;
  }

  .text {
    padding: var(--gap);
    overflow-y: auto;
    font-size: var(--text);
    outline-offset: -0.15rem;
  }

  .premise {
    margin-bottom: var(--space-1);
    color: var(--brass);
    font-size: 0.95rem;
    font-weight: 600;
  }

  .again {
    margin-top: var(--space-2);
    font-size: 0.95rem;
  }

  /* Most hints come at once, and this would only flash. */
  .late {
    animation: wait 300ms step-end;
  }

  .pager {
    display: flex;
    align-items: center;
    justify-content: space-between;
    border-top: 1px solid var(--rule);
    text-align: center;
  }

  @keyframes wait {
    from {
      opacity: 0;
    }
  }
</style>
