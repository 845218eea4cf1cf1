<!-- @component The card that ends a puzzle: the time, what there is to be proud of, and what to do next. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import Share from '@lucide/svelte/icons/share-2';
  import { onDestroy, onMount } from 'svelte';
  import type { PuzzleResult, SavedPuzzle } from '../../../contract/puzzles';
  import type { PuzzleKind } from '../../../core/puzzles/daily';
  import { PUZZLE_SIZES, widthOf } from '../../../core/puzzles/puzzle';
  import { duration, list, sentences } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { copy } from '../../app/clipboard';
  import { navigation } from '../../app/navigation.svelte';
  import { playSound } from '../../app/sound';
  import { announce } from '../../ui/announcer';
  import { focused } from '../../ui/focus';
  import Bunting from '../../art/Bunting.svelte';
  import { clockText, shareText } from './puzzle-text';

  interface Props {
    saved: SavedPuzzle;
    result: PuzzleResult;
    /** It has only just been solved. */
    fresh: boolean;
  }

  const { saved, result, fresh }: Props = $props();

  const FLAGS = Array.from({ length: 10 }, () => ({ solved: true }));
  const { origin, playMs, hints, grade } = $derived(saved);
  const ranked = $derived(origin === 'made' || origin === 'daily');
  const { isBest } = $derived(result);
  const facts = $derived(
    [
      translate('puzzle.hints-used', { hints }),
      ranked &&
        !isBest &&
        result.bestMs !== null &&
        translate('puzzle.best', { time: clockText(result.bestMs) }),
      result.streak ? translate('daily.streak', { days: result.streak }) : false,
    ].filter((fact) => typeof fact === 'string'),
  );
  const next = $derived.by((): PuzzleKind | undefined => {
    if (origin === 'tutorial') return { size: 6, grade: 'easy' };
    const size = PUZZLE_SIZES.find((it) => it === widthOf(saved.puzzle));
    return ranked && size && grade ? { size, grade } : undefined;
  });
  let making = $state(false);

  async function start(kind: PuzzleKind): Promise<void> {
    if (making) return;
    making = true;
    await navigation.showPuzzle(api.startPuzzle(kind));
    making = false;
  }

  const share = (): Promise<boolean> =>
    copy(shareText(saved, result.streak), translate('daily.result-copied'));

  onMount(() => {
    if (fresh) playSound(isBest ? 'fanfare' : 'promotion');
    const best = isBest ? [translate('puzzle.new-best')] : [];
    const place = list([translate('puzzle.solved'), duration(playMs), ...best, ...facts]);
    announce(
      sentences(
        translate('spoken.place', { place }),
        origin === 'tutorial' && translate('puzzle.lesson.done'),
      ),
    );
  });
  onDestroy(() => {
    if (making && navigation.route.screen !== 'puzzle') void api.cancelPuzzleWork();
  });
</script>

<div class="solved panel">
  <Bunting results={FLAGS} size={FLAGS.length} />
  <h2 tabindex="-1" {@attach focused}>{translate('puzzle.solved')}</h2>
  {#if origin === 'tutorial'}
    <p>{translate('puzzle.lesson.done')}</p>
  {:else}
    <p class="time">
      <span class="unseen">{translate('puzzle.time')}</span>
      {clockText(playMs)}
    </p>
    {#if isBest}<p class="best"><Award />{translate('puzzle.new-best')}</p>{/if}
    <ul class="row soft">
      {#each facts as fact (fact)}<li>{fact}</li>{/each}
    </ul>
  {/if}
  <div class="row actions">
    {#if origin === 'daily'}
      <button class="primary" onclick={share}><Share />{translate('daily.copy')}</button>
    {/if}
    {#if next}
      <button
        class={{ primary: origin !== 'daily' }}
        aria-disabled={making}
        onclick={() => start(next)}
      >
        {translate(origin === 'tutorial' ? 'puzzle.first-real' : 'puzzle.another')}
      </button>
    {/if}
    <button class={{ primary: !next }} onclick={() => navigation.go({ screen: 'puzzles' })}>
      {translate('puzzle.all')}
    </button>
  </div>
</div>

<style>
  .solved {
    display: grid;
    gap: calc(var(--gap) * 0.7);
    margin-block: auto;
    padding: var(--gap);
    text-align: center;
  }

  h2 {
    font-size: min(2.6rem, 8cqh);
  }

  .time {
    color: var(--brass);
    font: 700 min(3.4rem, 11cqh) / 1 var(--font-display);
  }

  .best {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    color: var(--good);
    font-size: var(--text);
    font-weight: 600;
  }

  ul {
    gap: 0 var(--space-5);
    justify-content: center;
  }

  button {
    flex: auto;
    white-space: normal;
  }

  .primary {
    flex-basis: 100%;
  }
</style>
