<!-- @component The ways into a puzzle: a new one, today's, one that waits, one to enter and the tutorial. -->
<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import PencilLine from '@lucide/svelte/icons/pencil-line';
  import type { PuzzleStatistics, UnfinishedPuzzle } from '../../../contract/puzzles';
  import type { PuzzleKind } from '../../../core/puzzles/daily';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { navigation } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import { settings } from '../../app/settings.svelte';
  import { toast } from '../../ui/notice.svelte';
  import KindChoice from './KindChoice.svelte';
  import PuzzleCard from './PuzzleCard.svelte';
  import TodaysPuzzle from './TodaysPuzzle.svelte';
  import Work from './Work.svelte';

  const id = $props.id();

  let kind = $state.raw<PuzzleKind>(settings.current.lastPuzzle);
  let found = $state.raw<{ statistics?: PuzzleStatistics; latest?: UnfinishedPuzzle }>();
  let work: Work;

  const newcomer = $derived(found?.statistics?.knowsRules === false);

  async function load(): Promise<void> {
    const [statistics, unfinished] = await Promise.all([
      api.puzzleStatistics(),
      api.unfinishedPuzzles(),
    ]);
    found = { statistics: toast.unwrap(statistics), latest: toast.unwrap(unfinished)?.[0] };
  }

  function choose(chosen: PuzzleKind): void {
    kind = chosen;
    void settings.change({ lastPuzzle: chosen });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void work.open(() => api.startPuzzle(kind));
  }

  const learn = (): Promise<void> => navigation.showPuzzle(api.startTutorial());

  void load();
  $effect(() => api.on('historyChanged', () => void load()));
</script>

<Screen title={translate('puzzles.title')} page>
  {#snippet tools()}
    {#if found && !newcomer}
      <button class="quiet" onclick={learn}><GraduationCap />{translate('puzzles.learn')}</button>
    {/if}
  {/snippet}
  {#if found}
    <div class="puzzles">
      {#if newcomer}
        <div class="panel welcome">
          <p {id}>{translate('puzzles.welcome')}</p>
          <button class="primary" aria-describedby={id} onclick={learn}>
            <GraduationCap />{translate('puzzles.learn')}
          </button>
        </div>
      {/if}
      <form {onsubmit}>
        <KindChoice {kind} records={found.statistics?.records ?? []} onchange={choose} />
        <div class="row">
          <button class={['start', { primary: !newcomer }]}>{translate('puzzles.start')}</button>
          <button type="button" onclick={() => navigation.go({ screen: 'enter-puzzle' })}>
            <PencilLine />{translate('puzzles.enter')}
          </button>
        </div>
      </form>
      <div class="waiting">
        <TodaysPuzzle />
        {#if found.latest}<PuzzleCard saved={found.latest} brief />{/if}
      </div>
    </div>
  {/if}
</Screen>
<Work bind:this={work} />

<style>
  :global(main.page):has(> .puzzles) {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    padding: min(var(--space-5), 2vh) max(var(--space-3), 50% - 34rem);
  }

  .puzzles {
    --gap: min(var(--space-4), 1.8vh);

    display: grid;
    grid-template: minmax(min-content, 35rem) / minmax(0, 1fr) minmax(16.5rem, 28%);
    gap: var(--gap) min(var(--space-5), 2vw);
    align-content: safe center;

    &:has(> .welcome) {
      grid-template-rows: auto minmax(min-content, 35rem);
    }
  }

  .welcome {
    display: flex;
    grid-column: 1 / -1;
    gap: var(--space-4);
    align-items: center;
    justify-content: space-between;
    padding: calc(var(--gap) / 1.5) var(--space-4);
    border-color: var(--brass);

    p {
      font: 700 clamp(0.95rem, 2.6vh, 1.2rem) / 1.25 var(--font-display);
    }
  }

  form {
    display: grid;
    grid-template: 1fr 1fr auto / minmax(0, 1fr);
    gap: var(--gap);
  }

  .row {
    gap: var(--gap);
    align-items: stretch;
  }

  .start {
    flex: 1;
    min-height: clamp(2.6rem, 7vh, 3.4rem);
    font: 700 1.3rem var(--font-display);
  }

  .waiting {
    display: grid;
    grid-template: 1fr / minmax(0, 1fr);
    gap: var(--gap);
  }

  /* Zoomed in, it is one column that scrolls. */
  @media (width < 700px) {
    :global(main.page):has(> .puzzles) {
      display: block;
    }

    .puzzles,
    .puzzles:has(> .welcome) {
      grid-template: none / minmax(0, 1fr);
    }

    .welcome {
      flex-wrap: wrap;
    }
  }
</style>
