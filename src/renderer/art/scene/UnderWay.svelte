<!-- A ship at speed, centred on the origin: bow waves and a churned wake. -->
<script lang="ts">
  import { merge, oval, noise, spread } from '../geometry/shapes';
  import Ship from '../ships/Ship.svelte';

  let { name, length }: { name: string; length: number } = $props();
  const id = $props.id();

  const bow = $derived(length * 50 - 4);
  const stern = $derived(-bow);
  const tail = $derived(stern - 180 - length * 40);

  /** A sliver of foam peeling away from the hull on both sides. */
  function wave(x: number, y: number, run: number, out: number, thick: number): string {
    return merge([-1, 1], (side) => {
      const control = x - run * 0.22;
      const outward = `Q${control} ${side * (y + out * 0.62)} ${x - run} ${side * (y + out)}`;
      return `M${x} ${side * y}${outward}Q${control} ${side * (y + out * 0.62 - thick)} ${x} ${side * y}Z`;
    });
  }

  const crests = $derived(
    wave(bow + 4, 0, length * 44, 26 + length * 7, 15) +
      merge(spread(bow * 0.55, stern * 0.75, length), (x) =>
        wave(x, 24, 110 + noise(x) * 60, 28, 5),
      ),
  );
  const churn = $derived(
    merge(spread(stern + 20, tail, 110), (x, n) =>
      oval(x, (noise(n) - 0.5) * (30 + n * 0.42), 5 + noise(x) * 24, 0.5 + noise(n + 0.5) * 1.3),
    ),
  );
  const spray = $derived(
    merge(spread(0, 1, 44), (along, n) => {
      const out = 8 + along ** 0.75 * (22 + length * 7) + noise(n) * 7;
      return oval(bow - along * length * 42, n % 2 ? out : -out, 0.5 + noise(along) * 0.9);
    }),
  );
</script>

<linearGradient {id} gradientUnits="userSpaceOnUse" x1={bow} x2={tail}>
  <stop stop-color="var(--wash)" />
  <stop offset="0.55" stop-color="var(--wash)" stop-opacity="0.65" />
  <stop offset="1" stop-color="var(--wash)" stop-opacity="0" />
</linearGradient>
<g fill="url(#{id})">
  <path d="M{bow + 6} 0Q{bow - 60} -56 {tail} -104V104Q{bow - 60} 56 {bow + 6} 0Z" opacity="0.1" />
  <path d="M{stern + 50} -24L{tail} -40V40L{stern + 50} 24Z" opacity="0.3" />
  <path d={crests} opacity="0.8" />
  <path d={churn + spray} />
</g>
<svg x={-length * 50} y="-49" width={length * 100} height="100" overflow="visible">
  <Ship {name} {length} />
</svg>
