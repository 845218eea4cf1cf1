<!-- @component The sea darkens round the cell as a game's last shell falls, and flashes as it lands. -->
<script lang="ts">
  import { columnOf, rowOf, type Cell } from '../../../core/rules/grid';

  const { size, cell, landed }: { size: number; cell: Cell; landed: boolean } = $props();

  const centre = (line: number): string => `${((line + 0.5) * 100) / size}%`;
</script>

<div
  class="frame"
  style:--x={centre(columnOf(size, cell))}
  style:--y={centre(rowOf(size, cell))}
  style:--cell="{100 / size}cqw"
>
  <div class={landed ? 'flash' : 'spotlight'}></div>
  <div class={['ring', { landed }]}></div>
</div>

<style>
  .frame {
    position: absolute;
    inset: 0;
    z-index: var(--height, 0);
    overflow: clip;
  }

  .spotlight,
  .flash {
    height: 100%;
  }

  .spotlight {
    background: radial-gradient(
      circle at var(--x) var(--y),
      transparent calc(var(--cell) * 0.8),
      var(--spotlight-shade) calc(var(--cell) * 2.6)
    );
    animation: darken var(--phase-last-shell) var(--ease-out);
  }

  .flash {
    background: radial-gradient(
      circle at var(--x) var(--y),
      var(--flame-heart) var(--cell),
      transparent calc(var(--cell) * 6)
    );
    opacity: 0;
    animation: flash calc(var(--phase-impact) / 2) ease-out;
  }

  .ring {
    position: absolute;
    top: var(--y);
    left: var(--x);
    width: calc(var(--cell) * 5);
    aspect-ratio: 1;
    border: calc(var(--cell) / 6) solid var(--brass-face);
    border-radius: 50%;
    translate: -50% -50%;
    animation: close var(--phase-last-shell) ease-in-out forwards;
  }

  .landed {
    border-color: var(--flame-heart);
    animation: shockwave var(--phase-impact) ease-out forwards;
  }

  @keyframes darken {
    from {
      opacity: 0;
    }
  }

  @keyframes flash {
    from {
      opacity: 0.9;
    }
  }

  @keyframes close {
    from {
      opacity: 0;
    }
    to {
      transform: scale(0.24);
    }
  }

  @keyframes shockwave {
    from {
      transform: scale(0.24);
    }
    to {
      opacity: 0;
      transform: scale(1.7);
    }
  }
</style>
