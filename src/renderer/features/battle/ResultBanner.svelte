<!-- @component The result, swept across the boards for a moment. It leaves them in sight. -->
<script lang="ts">
  import { atOneKeyboard } from '../../../core/game/mode';
  import type { Outcome } from '../../../core/game/sides';
  import type { View } from '../../../core/game/view';
  import { translate } from '../../../locales/translate';
  import { byName } from './log/entries';

  const { view, outcome, onend }: { view: View; outcome: Outcome; onend: () => void } = $props();

  const won = $derived(atOneKeyboard(view) || outcome.winner === view.side);
  const word = $derived(
    atOneKeyboard(view)
      ? translate('log.won', byName(view, outcome.winner))
      : translate(won ? 'battle.victory' : 'battle.defeat'),
  );
</script>

<div
  class={{ won }}
  aria-hidden="true"
  data-word={word}
  onanimationend={({ pseudoElement }) => pseudoElement || onend()}
></div>

<style>
  div {
    position: absolute;
    grid-column: 1 / 3;
    inset: 32% 0 auto;
    z-index: 1;
    padding: var(--space-3);
    border-block: 0.3rem double currentColor;
    background: color-mix(in srgb, var(--table) 88%, transparent);
    font: 700 5rem / 1.25 var(--font-display);
    overflow-wrap: anywhere;
    text-align: center;
    opacity: 0;
    pointer-events: none;
    animation: sweep calc(var(--phase-sink) * 1.4) ease-out;
  }

  .won {
    color: var(--brass);
  }

  div::before {
    content: attr(data-word);
    display: block;
    animation: stamp var(--phase-impact) var(--ease-out);
  }

  @keyframes sweep {
    0% {
      transform: scaleY(0.3);
    }
    12%,
    78% {
      opacity: 1;
      transform: none;
    }
  }

  @keyframes stamp {
    from {
      transform: scale(1.6);
    }
  }
</style>
