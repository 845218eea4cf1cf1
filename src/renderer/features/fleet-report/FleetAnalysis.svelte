<!-- @component Simulates Admiral's attacks on one fleet while it is mounted, and shows the result. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { FleetProgress } from '../../../contract/fleet-report';
  import type { FleetReport } from '../../../core/coach/fleet-report';
  import type { Side } from '../../../core/game/sides';
  import { isArmed, type Rules } from '../../../core/rules/rules';
  import { decimal, spaceAfter } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { announce } from '../../ui/announcer';
  import { Notice } from '../../ui/notice.svelte';
  import { findingText, verdictText } from './report-text';

  const { id, rules, side }: { id: string; rules: Rules; side: Side } = $props();
  const failure = new Notice();
  let report = $state.raw<FleetReport>();
  let progress = $state.raw<FleetProgress>({ stage: 'measuring', share: 0 });

  const PROGRESS_EVERY_MS = 500;

  onMount(() => {
    const watching = setInterval(() => {
      void api.fleetProgress().then((result) => result.ok && (progress = result.value));
    }, PROGRESS_EVERY_MS);
    let shown = true;
    void api.fleetReport({ id, side }).then((result) => {
      clearInterval(watching);
      if (!shown) return;
      report = failure.unwrap(result);
      // A cached report appears at once, and needs no announcement.
      if (report && progress.share > 0) announce(translate('fleet-report.ready'));
    });
    return () => {
      shown = false;
      clearInterval(watching);
      void api.leaveFleetReport();
    };
  });
</script>

{#if report}
  {const longest = $derived(Math.max(report.own.mean, report.random.mean))}
  {const error = $derived(Math.max(report.own.error, report.random.error))}
  <p class="soft">
    {translate('fleet-report.measure', { armed: isArmed(rules), error: decimal(error) })}
  </p>
  <dl>
    {#each ['own', 'random'] as const as fleet (fleet)}
      {const { mean } = $derived(report[fleet])}
      <div class={fleet} style:--share={mean / longest}>
        <dt>{translate(`fleet-report.row.${fleet}`)}</dt>
        <dd>{decimal(mean)}</dd>
      </div>
    {/each}
  </dl>
  {const verdict = $derived(verdictText(report))}
  <p><strong>{verdict}</strong>{spaceAfter(verdict)}{findingText(rules, report)}</p>
{:else if failure.current}
  <p role="alert">{failure.current.text}</p>
{:else}
  <label class="soft">
    {translate(`fleet-report.stage.${progress.stage}`)}
    <progress value={progress.share}></progress>
  </label>
{/if}

<style>
  p,
  label,
  dl {
    font-size: 0.85rem;
  }

  .soft {
    font-size: 0.8rem;
  }

  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  progress {
    width: 100%;
  }

  dl {
    display: grid;
    gap: 0.15rem;
  }

  /* Each row is underlined by a bar as long as its figure. */
  dl div {
    display: flex;
    gap: var(--space-2);
    justify-content: space-between;
    padding-bottom: 0.3rem;
    background: linear-gradient(var(--bar) 0 0) 0 100% / calc(var(--share) * 100%) 0.25rem no-repeat;
  }

  .own {
    --bar: var(--series-first);
  }

  .random {
    --bar: var(--ink-soft);
  }

  dd {
    font-weight: 600;
    white-space: nowrap;
  }

  @media (forced-colors: active) {
    dl div {
      forced-color-adjust: preserve-parent-color;
    }

    dl div > * {
      forced-color-adjust: auto;
    }
  }
</style>
