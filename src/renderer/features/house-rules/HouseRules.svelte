<script lang="ts">
  import { untrack } from 'svelte';
  import { createRandom } from '../../../core/random';
  import { CLASSIC, LIMITS, type Rules } from '../../../core/rules/rules';
  import { randomLayout } from '../../../core/rules/shuffle';
  import { sayRefusal } from '../../../locales/say';
  import { navigation } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import { settings } from '../../app/settings.svelte';
  import LabelledFrame from '../../board/LabelledFrame.svelte';
  import { ownPicture } from '../../board/picture';
  import Sea from '../../board/Sea.svelte';
  import Alert from '../../ui/Alert.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { Notice } from '../../ui/notice.svelte';
  import Segments from '../../ui/Segments.svelte';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { checkPreset } from './house-rules';
  import ShipRows from './ShipRows.svelte';

  const { preset }: { preset?: Rules } = $props();

  const start = untrack(() => preset) ?? { ...CLASSIC, name: 'House rules' };
  const draft = $state({ ...start, fleet: start.fleet.map((ship) => ({ ...ship })) });
  const others = settings.current.houseRules.filter(({ name }) => name !== preset?.name);
  const notice = new Notice();
  const back = { label: 'Back', go: () => navigation.go({ screen: 'new-game' }) };
  let deleting = $state(false);

  const SIZES = Array.from(
    { length: LIMITS.largestBoard - LIMITS.smallestBoard + 1 },
    (_, step) => {
      const size = LIMITS.smallestBoard + step;
      return [size, `${size}×${size}`] as const;
    },
  );

  const sample = $derived(randomLayout(draft, createRandom(1)));

  async function keep(houseRules: Rules[], chosen: string): Promise<void> {
    const lastGame = { ...settings.current.lastGame, rules: chosen };
    if (await settings.change({ houseRules, lastGame })) back.go();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const rules = notice.take(checkPreset($state.snapshot(draft), others));
    if (rules) void keep([...others, rules], rules.name);
  }
</script>

<Screen title="House rules" {back} page>
  <form {onsubmit} oninput={() => notice.clear()}>
    <div class="panel stack">
      <div class="row basics">
        <TextField label="Name" bind:value={draft.name} />
        <Select label="Board" options={SIZES} bind:value={draft.size} />
      </div>
      <Segments
        legend="A turn is"
        options={[
          ['single', 'One shot'],
          ['again', 'Again after a hit'],
          ['salvo', 'A salvo'],
        ] as const}
        value={draft.turn}
        onchange={(turn) => (draft.turn = turn)}
      />
      <Switch
        label="Ships may touch"
        checked={draft.touching}
        onchange={(on) => (draft.touching = on)}
      />
      <Switch
        label="Name the ship on every hit"
        checked={draft.namesHits}
        onchange={(on) => (draft.namesHits = on)}
      />
      <ShipRows bind:fleet={draft.fleet} />
    </div>
    <div class="stack preview">
      <LabelledFrame rules={draft}>
        <Sea picture={ownPicture(draft, sample.ok ? sample.value : [], [])} />
        {#if !sample.ok}<p class="panel problem">{sayRefusal(sample)}</p>{/if}
      </LabelledFrame>
      <div class="row">
        {#if preset}<button type="button" onclick={() => (deleting = true)}>
            Delete preset
          </button>{/if}
        <button class="primary">Save preset</button>
      </div>
      <Alert {notice} />
    </div>
  </form>
</Screen>

{#if deleting}
  <Confirm
    title="Delete this preset?"
    consequence="Games already played or begun under it are kept."
    action="Delete"
    onconfirm={() => keep(others, CLASSIC.name)}
    onclose={() => (deleting = false)}
  />
{/if}

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-5);
    align-items: start;
  }

  form > .panel {
    flex: 3 1 28rem;
  }

  .basics {
    display: grid;
    grid-template-columns: 1fr auto;
  }

  .preview {
    position: sticky;
    top: 0;
    flex: 2 1 16rem;
    max-width: max(16rem, 100vh - 12rem);
  }

  .preview .row {
    justify-content: end;
  }

  .problem {
    position: absolute;
    inset: 35% 10% auto;
    color: var(--bad);
    text-align: center;
  }
</style>
