<script lang="ts">
  import { isHit, sunkFlags } from '../../main/engine/shots';
  import { firedBy, otherSide, type Outcome } from '../../main/engine/sides';
  import type { View } from '../../main/engine/view';
  import { percent, plural } from '../format';
  import { focused } from '../focus';
  import { goToMenu, navigation } from '../navigation.svelte';
  import { settings } from '../settings.svelte';
  import { endMessage } from './messages';

  const { view, outcome }: { view: View; outcome: Outcome } = $props();

  const shots = $derived(firedBy(view.shots, view.side));
  const sunk = $derived(sunkFlags(view.rules, shots).filter(Boolean).length);
  const won = $derived(outcome.winner === view.side);

  function playAgain(): void {
    const opponent = view.players[otherSide(view.side)];
    if (opponent.kind !== 'computer') return;
    const { first } = settings.current.lastGame;
    navigation.go({
      screen: 'placement',
      choices: { rules: view.rules, level: opponent.level, first },
    });
  }
</script>

<div class="ending">
  <h2 class={{ won }} tabindex="-1" {@attach focused}>{won ? 'Victory' : 'Defeat'}</h2>
  <p>
    <strong>{endMessage(view, outcome).text}</strong>
    {#if shots.length > 0}
      <span class="soft">
        You sank {sunk} of {view.rules.fleet.length} in {plural(shots.length, 'shot')}; {percent(
          shots.filter(isHit).length,
          shots.length,
        )} hit.
      </span>
    {/if}
  </p>
  <div class="row">
    <button class="primary" onclick={playAgain}>Play again</button>
    <button onclick={goToMenu}>Menu</button>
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
    font-size: 2.6rem;
    animation: stamp var(--beat-impact) var(--ease-out);
  }

  .won {
    color: var(--brass);
  }

  @keyframes stamp {
    from {
      opacity: 0;
      transform: scale(1.8);
    }
  }
</style>
