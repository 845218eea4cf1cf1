<script lang="ts">
  import { untrack } from 'svelte';
  import { createRandom } from '../../../core/random';
  import { CLASSIC, LIMITS, type Rules } from '../../../core/rules/rules';
  import { randomLayout } from '../../../core/rules/shuffle';
  import { rulesName, say, sayRefusal } from '../../../locales/say';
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
  const goBack = (): void => navigation.go({ screen: 'new-game' });
  let deleting = $state(false);

  const SIZES = Array.from(
    { length: LIMITS.largestBoard - LIMITS.smallestBoard + 1 },
    (_, step) => LIMITS.smallestBoard + step,
  );

  const sample = $derived(randomLayout(draft, createRandom(1)));

  async function keep(houseRules: Rules[], chosen: string): Promise<void> {
    const lastGame = { ...settings.current.lastGame, rules: chosen };
    if (await settings.change({ houseRules, lastGame })) goBack();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const rules = notice.take(checkPreset($state.snapshot(draft), others));
    if (rules) void keep([...others, rules], rules.name);
  }
</script>

<Screen title={say('house-rules.title')} back={{ label: say('action.back'), go: goBack }} page>
  <form {onsubmit} oninput={() => notice.clear()}>
    <div class="panel stack">
      <div class="row basics">
        <TextField
          label={say('house-rules.name')}
          bind:value={() => rulesName(draft.name), (typed) => (draft.name = typed)}
        />
        <Select
          label={say('house-rules.board')}
          options={SIZES.map((size) => [size, say('house-rules.size', { size })] as const)}
          bind:value={draft.size}
        />
      </div>
      <Segments
        legend={say('house-rules.turn')}
        options={[
          ['single', say('house-rules.single')],
          ['again', say('house-rules.again')],
          ['salvo', say('house-rules.salvo')],
        ] as const}
        value={draft.turn}
        onchange={(turn) => (draft.turn = turn)}
      />
      <Switch
        label={say('house-rules.touching')}
        checked={draft.touching}
        onchange={(on) => (draft.touching = on)}
      />
      <Switch
        label={say('house-rules.names-hits')}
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
            {say('house-rules.delete')}
          </button>{/if}
        <button class="primary">{say('house-rules.save')}</button>
      </div>
      <Alert {notice} />
    </div>
  </form>
</Screen>

{#if deleting}
  <Confirm
    title={say('house-rules.delete-title')}
    consequence={say('house-rules.delete-consequence')}
    action={say('action.delete')}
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
