<!-- @component A weapon's sign, or a plain shot's, in the colour and size of the text round it. -->
<script lang="ts" module>
  import type { WeaponName } from '../../core/rules/weapons';

  const shell = (x: number, y: number): string =>
    `M${x} ${y}q2.6 2.4 2.6 6v5.4h-5.2v-5.4q0-3.6 2.6-6zm-2.6 12.6h5.2v2h-5.2z`;

  /** What is filled, and what is drawn as a line. */
  const SIGNS: Record<WeaponName | 'shot', readonly [solid: string, lines?: string]> = {
    shot: ['M12 2q4 3.4 4 8.5V17H8v-6.5Q8 5.4 12 2zM8 18.3h8v1.7h.8v2H7.2v-2H8z'],
    strike: [
      'M12 2q1.8 1 1.8 5.4L22 9q1.8 1.8 0 3.2l-8.4 1-.7 5 3.6 1.4V22L12 21.3 7.5 22v-2.4l3.6-1.4-.7-5-8.4-1Q.2 10.8 2 9l8.2-1.6Q10.2 3 12 2z',
      'M9 2.6h6',
    ],
    barrage: [shell(4.6, 7.4) + shell(12, 2) + shell(19.4, 7.4), 'M12 19v3'],
    torpedo: [
      'M22 2q.8 4-2 6.8l-7 7-2.6.6.2 2.6-2.4 2.4-1-4.6-4.6-1L5 13.4l2.6.2.6-2.6 7-7Q18 1.2 22 2z',
      'M4.4 19.6 2 22M15.5 18.5l2.5-2.5M5.5 8.5 8 6',
    ],
    charges: [
      'M5 13.5q0-1.5 1.5-1.5H8v10H6.5Q5 22 5 20.5zM9.2 12h5.6v10H9.2zM16 12h1.5q1.5 0 1.5 1.5v7q0 1.5-1.5 1.5H16z',
      'M2 4q2.5-2.6 5 0t5 0 5 0 5 0M9 8v1M15 8v1',
    ],
    sonar: [
      'M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
      'M12 12l7-7M15 2.5A10 10 0 1 0 21.5 9M12.5 6.3a5.7 5.7 0 1 0 5.2 5.2',
    ],
  };
</script>

<script lang="ts">
  const { weapon }: { weapon: WeaponName | 'shot' } = $props();
  const [solid, lines] = $derived(SIGNS[weapon]);
</script>

<svg viewBox="0 0 24 24" aria-hidden="true">
  <path d={solid} fill="currentColor" />
  <path d={lines} fill="none" stroke="currentColor" stroke-width="1.7" stroke-linecap="round" />
</svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
  }
</style>
