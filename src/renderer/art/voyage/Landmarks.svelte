<!-- @component What stands on each sea's shores, drawn from the side as on an old chart. -->
<script lang="ts" module>
  import { billow, oval, points, type Point } from '../geometry/shapes';

  /** Paths about the middle of its foot, back to front, each with its paint. */
  type Drawing = readonly (readonly [d: string, paint: string])[];

  const HOUSE: Drawing = [
    ['M-11 0V-13H11V0Z', '--ship-light'],
    ['M-14-13L-8-23H8L14-13Z', '--deck-mahogany'],
    ['M-6-9h4v4h-4ZM3-9h4v9h-4Z', '--ship-trim'],
  ];
  const LIGHTHOUSE: Drawing = [
    ['M-12 0L-7-52H7L12 0Z', '--ship-light'],
    ['M-11-11L-10-22H10L11-11ZM-9-33L-8-43H8L9-33Z', '--ship-canvas'],
    ['M-5-55V-65H5V-55Z', '--fire-core'],
    ['M-10-52V-56H10V-52ZM-8-65L0-74L8-65Z', '--ship-dark'],
  ];
  const TREE: Drawing = [
    ['M-1.5 0V-8H1.5V0Z', '--deck-mahogany'],
    ['M-6-6a6 6 0 0 1-2-11a8 8 0 0 1 16 0a6 6 0 0 1-2 11Z', '--deck-olive'],
  ];
  const PALM: Drawing = [
    ['M-3 0Q-3-18 3-31L6-30Q1-17 3 0Z', '--deck-teak'],
    [
      'M4-31Q-10-40-18-24Q-7-31 4-31Q-2-47-14-42Q-3-39 4-31Q8-48 21-43Q10-39 4-31Q19-39 25-22Q15-30 4-31Z',
      '--heat-4',
    ],
  ];
  const VOLCANO: Drawing = [
    ['M-62 0Q-26-22-14-62L-4-58L5-61L14-62Q26-22 62 0Q0 14-62 0Z', '--deck-mahogany'],
    ['M14-62Q26-22 62 0Q40 6 16 7L20-12L9-26L11-42L5-61Z', '--ship-dark'],
    ['M-14-62L-4-58L5-61L14-62L17-52L11-46L8-51L3-32L-3-49L-10-41L-12-50L-17-52Z', '--ship-trim'],
  ];
  const PEAK: Drawing = [
    ['M-26 0L-4-32L3-24L8-27L28 0Q0 6-26 0Z', '--deck-mahogany'],
    ['M-4-32L3-24L8-27L28 0L6 3L1-12Z', '--ship-dark'],
  ];
  const battlements = (count: number): string => `${'h4v4h4v-4'.repeat(count)}h4`;
  const FORT: Drawing = [
    [`M-22 0V-20${battlements(5)}V0Z`, '--ship-shade'],
    [`M-38 2L-36-32${battlements(2)}L-14 2ZM14 2L16-32${battlements(2)}L38 2Z`, '--ship-steel'],
    [
      'M-6 0V-6a6 6 0 0 1 12 0V0ZM-28-20h4v7h-4ZM24-20h4v7h-4ZM36-17l15-5l1 4l-15 6Z',
      '--ship-dark',
    ],
  ];
  const KEEP: Drawing = [
    [`M-16 0L-14-50${battlements(3)}L16 0Z`, '--ship-light'],
    ['M0-50V-76H22L16-70L22-64H0M-3-30v-6a3 3 0 0 1 6 0v6Z', '--brass-face'],
  ];
  const ICEBERG: Drawing = [
    ['M-26 0L-18-17L-11-14L-2-38L9-22L15-25L27 0Q0 5-26 0Z', '--ship-light'],
    ['M-2-38L9-22L15-25L27 0L5 2L8-10L0-18Z', '--ship-glass'],
  ];
  const WHALE: Drawing = [
    ['M-7 0Q-2-12-5-18Q-20-18-24-33Q-9-33 0-25Q9-33 24-33Q20-18 5-18Q4-9 11 0Z', '--deck-blue'],
    [`${oval(-10, 0, 7, 3)}${oval(13, 0, 8, 3)}${oval(1, 1, 9, 4)}`, '--ship-light'],
  ];

  const place = (drawing: Drawing, scale: number, list: string): [Drawing, number, Point][] =>
    points(list).map((at) => [drawing, scale, at]);

  const LANDMARKS = [
    ...place(TREE, 1, '8 660, 28 676, 112 796, 92 806, 14 790, -30 690, -60 720, -20 780'),
    ...place(HOUSE, 1, '52 706, 20 716, 76 738, 42 746, 70 774'),
    ...place(LIGHTHOUSE, 0.95, '585 755'),
    ...place(PALM, 1, '252 208, 232 428, 44 98, 412 56, 32 274, 280 -116, -120 184'),
    ...place(PALM, 0.75, '284 214, 254 432, 68 102, 440 60, 330 442'),
    ...place(VOLCANO, 1.1, '808 488'),
    ...place(PEAK, 0.9, '754 500, 866 504, 930 900, 1010 920'),
    ...place(FORT, 1.05, '502 406'),
    ...place(KEEP, 1.05, '1112 100'),
    ...place(FORT, 1.15, '1112 106'),
    ...place(ICEBERG, 1.15, '880 76, 730 -220, 1150 -80, 1290 -50, 1140 320, 1126 751, 1020 56'),
    ...place(ICEBERG, 0.65, '1096 342, 1172 440, 872 178, 1010 540'),
    ...place(WHALE, 0.9, '418 470'),
  ];
  const SMOKE = [
    { x: 812, y: 408, reach: 11 },
    { x: 830, y: 388, reach: 16 },
    { x: 860, y: 372, reach: 20 },
  ];
</script>

<script lang="ts">
  const id = $props.id();
</script>

<radialGradient {id}>
  <stop stop-color="var(--fire-core)" stop-opacity="0.9" />
  <stop offset="1" stop-color="var(--fire-core)" stop-opacity="0" />
</radialGradient>
<path d="M585 698l-90-20v40Zm0 0l90-20v40Z" fill="url(#{id})" />
<!-- The jetty where the route begins. -->
<g stroke="var(--ship-line)" transform="translate(84 712) rotate(-14)">
  <path d="M0-5H84V5H0Z" fill="var(--deck-teak)" />
  <path d="M6 0H82" stroke-width="10" stroke-dasharray="1 7" stroke-linecap="butt" opacity="0.5" />
</g>
{#each SMOKE as { x, y, reach } (x)}
  <path
    d={billow(reach, 0)}
    transform="translate({x} {y})"
    fill="var(--smoke)"
    opacity={8 / reach}
  />
{/each}
{#each LANDMARKS as [drawing, scale, at] (at)}
  <g transform="translate({at.join(' ')}) scale({scale})" stroke="var(--ship-line)">
    {#each drawing as [d, paint] (d)}<path {d} fill="var({paint})" />{/each}
  </g>
{/each}
