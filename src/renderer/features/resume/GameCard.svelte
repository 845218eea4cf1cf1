<!-- @component An unfinished game at a glance. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { firedBy, otherSide, type Side } from '../../../core/game/sides';
  import type { PublicView, View } from '../../../core/game/view';
  import { shipsAfloat } from '../../../core/rules/shots';
  import { dateAndTime } from '../../../locales/format';
  import { say } from '../../../locales/say';
  import { gameTitle, isTwoPlayer, playerName } from '../../app/names';
  import { enemyPicture, ownPicture } from '../../board/picture';
  import Sea from '../../board/Sea.svelte';

  const {
    view,
    playedAt,
    children,
  }: { view: View | PublicView; playedAt: number; children: Snippet } = $props();

  const side = $derived('side' in view ? view.side : view.turn);
  const enemy = $derived(otherSide(side));
  const title = $derived(gameTitle(view));
  const picture = $derived(
    'layout' in view
      ? ownPicture(view.rules, view.layout, firedBy(view.shots, enemy))
      : enemyPicture(view.rules, firedBy(view.shots, side)),
  );
  const afloat = (side: Side): number =>
    shipsAfloat(view.rules, firedBy(view.shots, otherSide(side))).length;
  const shipsLeft = $derived.by(() => {
    const counts = { own: afloat(side), enemy: afloat(enemy) };
    if (!isTwoPlayer(view)) return say('resume.ships-left', counts);
    const player = playerName(view.players[side]);
    const opponent = playerName(view.players[enemy]);
    return say('resume.ships-left-between', { ...counts, player, opponent });
  });

  // A board is most of a card's cost, so in a long list only those near the window are drawn.
  let near = $state(false);

  function watch(board: HTMLElement): () => void {
    const observer = new IntersectionObserver(
      (entries) => (near = entries.at(-1)?.isIntersecting ?? false),
      { scrollMargin: '200px' },
    );
    observer.observe(board);
    return () => observer.disconnect();
  }
</script>

<article class="panel" aria-label={title}>
  <div class="board" {@attach watch}>
    {#if near}<Sea {picture} />{/if}
  </div>
  <div class="facts">
    <h2>{title}</h2>
    <p>{shipsLeft}</p>
    <p class="soft">{say('resume.last-played', { time: dateAndTime(playedAt) })}</p>
    <div class="row">{@render children()}</div>
  </div>
</article>

<style>
  article {
    display: grid;
    grid-template-columns: 9rem 1fr;
    gap: var(--space-4);
    align-items: center;
    padding: var(--space-3);
  }

  .board {
    aspect-ratio: 1;
    background: var(--water);
  }

  h2 {
    margin-bottom: var(--space-1);
    font-size: 1rem;
    overflow-wrap: anywhere;
  }

  p {
    font-size: 0.95rem;
  }

  .row {
    margin-top: var(--space-2);
  }
</style>
