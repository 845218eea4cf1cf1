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
  {line.number}
</button>

<style>
  button {
    position: relative;
    min-height: 0;
    margin: 0.08em;
    padding: 0;
    border: max(1px, 0.06em) solid transparent;
    border-radius: 0.25em;
    color: var(--ink);
    font-family: var(--font-display);
    line-height: 1;
  }

  .met {
    border-color: var(--good);
    border-radius: 50%;
    color: var(--good);
  }

  .met.full {
    border-color: transparent;
    background: linear-gradient(135deg, transparent 47%, currentcolor 0 53%, transparent 0) center /
      1em 1em no-repeat;
    color: var(--ink-soft);
    font-family: var(--font-text);
    font-weight: 400;

    @media (forced-colors: active) {
      text-decoration: line-through;
    }
  }

  .exceeded,
  .exceeded:hover {
    border-color: var(--bad);
    background: var(--bad);
    color: var(--panel);

    @media (forced-colors: active) {
      border: 0.2em double;
    }
  }

  .short {
    border: max(2px, 0.08em) dashed var(--bad);
    color: var(--bad);
  }

  .lit {
    outline: max(2px, 0.1em) solid var(--brass);
  }

  .lit:not(.exceeded) {
    background: var(--brass-face);
    color: var(--on-brass);
  }

  @media (forced-colors: active) {
    .open:not(.lit) {
      border-color: Canvas;
    }
  }
</style>
