<script lang="ts">
  import { firedBy, type Outcome } from '../../../core/game/sides';
  import type { View } from '../../../core/game/view';
  import { isHit, sunkFlags } from '../../../core/rules/shots';
  import { count, percent } from '../../../locales/format';
  import { say } from '../../../locales/say';
  import { goToMenu, navigation } from '../../app/navigation.svelte';
  import { focused } from '../../ui/focus';
  import { playAgain } from '../new-game/start-game';

  const { view, outcome }: { view: View; outcome: Outcome } = $props();

  const shots = $derived(firedBy(view.shots, view.side));
  const sunk = $derived(sunkFlags(view.rules, shots).filter(Boolean).length);
  const won = $derived(outcome.winner === view.side);

  function review(): void {
    const from = { screen: 'battle', game: { view, pencil: [] } } as const;
    navigation.go({ screen: 'review', id: view.id, from });
  }
</script>

<div class="ending">
  <h2 class={{ won }} tabindex="-1" {@attach focused}>
    {say(won ? 'battle.victory' : 'battle.defeat')}
  </h2>
  <dl>
    <div>
      <dt>{say('ending.shots')}</dt>
      <dd>{count(shots.length)}</dd>
    </div>
    <div>
      <dt>{say('ending.hit-rate')}</dt>
      <dd>{percent(shots.filter(isHit).length, shots.length)}</dd>
    </div>
    <div>
      <dt>{say('ending.ships-sunk')}</dt>
      <dd>{say('ending.sunk-of', { sunk, ships: view.rules.fleet.length })}</dd>
    </div>
  </dl>
  <div class="row">
    <button class="primary" onclick={() => playAgain(view)}>{say('ending.play-again')}</button>
    <button onclick={review}>{say('ending.review')}</button>
    <button onclick={goToMenu}>{say('ending.menu')}</button>
  </div>
</div>

<style>
  .ending {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-5);
    align-content: center;
    align-items: center;
  }

  h2 {
    grid-row: span 2;
    font-size: 2.5rem;
  }

  .won {
    color: var(--brass);
  }

  dl,
  dl div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
    align-items: baseline;
  }

  dl div {
    gap: var(--space-2);
  }

  dt {
    color: var(--ink-soft);
  }

  dd {
    font: 700 1.2rem var(--font-display);
  }

  @media (width < 760px), (height < 360px), (height < 700px) and (aspect-ratio >= 7/4) {
    .ending {
      grid-template-columns: 1fr;
    }
  }
</style>
