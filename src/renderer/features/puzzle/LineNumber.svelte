<!-- @component The number beside a line. Each state has its own shape, so none depends on colour. -->
<script lang="ts">
  import type { LineReading } from '../../../core/puzzles/reading';
  import { lineText } from './puzzle-text';

  const { line, lit, onclick }: { line: LineReading; lit: boolean; onclick: () => void } = $props();
</script>

<!-- The grid has keys that do the same, so the numbers are no tab stops and leave it the focus. -->
<button
  class={[line.state, { lit, full: line.blanks === 0 }]}
  tabindex="-1"
  aria-label={lineText(line)}
  onmousedown={(event) => event.preventDefault()}
  {onclick}
>
  <span>{line.number}</span>
</button>

<style>
  button {
    min-height: 0;
    padding: 0;
    border: 0;
    color: var(--ink);
    font: 700 1em / 1 var(--font-display);
  }

  span {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    width: 1.5em;
    height: 1.5em;
    border: 0 solid;
    border-radius: 0.25em;
  }

  .met:where(:not(.full)) span {
    border-width: max(1px, 0.06em);
    border-radius: 50%;
    color: var(--good);
  }

  .met:where(.full) span {
    color: var(--ink-soft);
    font-family: var(--font-text);
    font-weight: 400;

    /* A tick. */
    &::after {
      content: '';
      position: absolute;
      top: 0.1em;
      right: 0.05em;
      width: 0.2em;
      height: 0.38em;
      border: solid var(--good);
      border-width: 0 max(1px, 0.07em) max(1px, 0.07em) 0;
      rotate: 45deg;
    }
  }

  .exceeded span {
    background: var(--bad);
    color: var(--panel);

    @media (forced-colors: active) {
      border: 0.2em double;
    }
  }

  .short span {
    border: max(2px, 0.08em) dashed;
    color: var(--bad);
  }

  button.lit span {
    outline: max(2px, 0.1em) solid var(--brass);
    background: var(--brass-face);
    color: var(--on-brass);
  }
</style>
