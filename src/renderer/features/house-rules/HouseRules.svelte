<script lang="ts" module>
  import type { Rules } from '../../../core/rules/rules';

  /** Work that was left unsaved, by the name of its preset. A new preset has none. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- read only as the screen opens
  const unsaved = new Map<string | undefined, Rules>();
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { Cell } from '../../../core/rules/grid';
  import { islandsAtSize, withIslands } from '../../../core/rules/islands';
  import {
    allowsWeapons,
    isArmed,
    TURN_RULES,
    CLASSIC,
    LIMITS,
    sameRules,
  } from '../../../core/rules/rules';
  import { sentences } from '../../../locales/format';
  import { translate, translateRefusal } from '../../../locales/translate';
  import { nameFromInput, nameToInput } from '../../app/name-input';
  import { navigation, type Route } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import { settings } from '../../app/settings.svelte';
  import Backdrop from '../../art/Backdrop.svelte';
  import Alert from '../../ui/Alert.svelte';
  import { announce } from '../../ui/announcer';
  import Confirm from '../../ui/Confirm.svelte';
  import { Notice } from '../../ui/notice.svelte';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { forgetChosenRules } from '../new-game/form';
  import type { ShipDraft } from './fleet-draft';
  import IslandMap from './IslandMap.svelte';
  import IslandTools from './IslandTools.svelte';
  import { sampleFleet } from './map-draft';
  import { withoutPreset, withPreset, checkPreset } from './presets';
  import ShipRows from './ShipRows.svelte';

  const { preset, from }: { preset?: Rules; from?: Route } = $props();

  type Editable = { -readonly [Key in keyof Omit<Rules, 'fleet'>]: Rules[Key] } & {
    fleet: ShipDraft[];
  };

  const editable = (rules: Rules): Editable => ({
    ...rules,
    fleet: rules.fleet.map((ship) => ({ ...ship })),
  });
  const former = untrack(() => preset?.name);
  const start = untrack(() => preset) ?? { ...CLASSIC, name: 'House rules' };
  let draft = $state(editable(unsaved.get(former) ?? start));
  const others = settings.current.houseRules.filter(({ name }) => name !== former);
  const notice = new Notice();
  const goBack = (): void => navigation.go(from ?? { screen: 'new-game' });
  let deleting = $state(false);

  const SIZES = Array.from(
    { length: LIMITS.largestBoard - LIMITS.smallestBoard + 1 },
    (_, step) => LIMITS.smallestBoard + step,
  );

  const changed = $derived(!sameRules(draft, start));
  const sample = $derived(sampleFleet(draft));
  const misfit = $derived(!sample.ok && translateRefusal(sample));

  /** The map as it was last painted, so that land cut off by a smaller board comes back with a larger. */
  let painted: Rules | undefined;

  function chooseSize(size: number): void {
    painted ??= $state.snapshot(draft);
    draft.islands = islandsAtSize(painted, size);
    draft.size = size;
  }

  function paint(cells: readonly Cell[]): void {
    painted = undefined;
    draft.islands = withIslands(draft, cells).islands ?? [];
  }

  function announceMap(): void {
    const cells = draft.islands?.length ?? 0;
    announce(sentences(translate('rules-summary.islands', { cells }), misfit));
  }

  function discard(): void {
    painted = undefined;
    draft = editable(start);
  }

  /** Weapons stay in the draft, so that a change of mind loses nothing. */
  function chooseTurn(turn: Rules['turn']): void {
    draft.turn = turn;
    if (isArmed(draft) && !allowsWeapons(draft))
      announce(translate('house-rules.weapons-need-one-shot'));
  }

  async function store(changes: ReturnType<typeof withPreset>): Promise<void> {
    const { route } = navigation;
    if (!(await settings.change(changes))) return;
    unsaved.delete(former);
    forgetChosenRules();
    if (navigation.route === route) goBack();
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const rules = notice.unwrap(checkPreset($state.snapshot(draft), others));
    if (rules) await store(withPreset(settings.current, rules, former));
  }

  $effect(() => {
    unsaved.set(former, $state.snapshot(draft));
    notice.clear();
  });
</script>

<Screen
  title={translate('house-rules.title')}
  back={{ label: translate('action.back'), go: goBack }}
>
  <Backdrop />
  <form {onsubmit}>
    <div class="panel stack">
      <div class="row basics">
        <TextField
          label={translate('house-rules.name')}
          bind:value={
            () => nameToInput('rules', draft.name),
            (typed) => (draft.name = nameFromInput('rules', typed))
          }
        />
        <Select
          label={translate('house-rules.board')}
          options={SIZES.map((size) => [size, translate('house-rules.size', { size })] as const)}
          bind:value={() => draft.size, chooseSize}
        />
      </div>
      <SegmentedControl
        legend={translate('house-rules.turn')}
        options={TURN_RULES.map((turn) => [turn, translate(`house-rules.${turn}`)] as const)}
        value={draft.turn}
        onchange={chooseTurn}
      />
      {#if !allowsWeapons(draft)}
        <p class={isArmed(draft) ? 'conflict' : 'soft'}>
          {translate('house-rules.weapons-need-one-shot')}
        </p>
      {/if}
      <Switch
        label={translate('house-rules.touching')}
        checked={draft.touching}
        onchange={(on) => (draft.touching = on)}
      />
      <Switch
        label={translate('house-rules.names-hits')}
        checked={draft.namesHits}
        onchange={(on) => (draft.namesHits = on)}
      />
      <IslandTools
        rules={draft}
        {notice}
        onchange={(cells) => {
          paint(cells);
          announceMap();
        }}
      />
      <ShipRows bind:fleet={draft.fleet} armable={allowsWeapons(draft)} />
    </div>
    <div class="preview">
      <div class="board">
        {#key draft.size}<IslandMap
            rules={draft}
            fleet={sample.ok ? sample.value : []}
            onpaint={paint}
            onpainted={announceMap}
          />{/key}
      </div>
      <div>
        <Alert {notice} />
        {#if misfit && !notice.current}<p class="conflict misfit">{misfit}</p>{/if}
      </div>
      <div class="row">
        {#if preset}
          <button type="button" class="danger" onclick={() => (deleting = true)}>
            {translate('house-rules.delete')}
          </button>
        {/if}
        <button type="button" aria-disabled={!changed} onclick={() => changed && discard()}>
          {translate('house-rules.discard')}
        </button>
        <button class="primary">{translate('house-rules.save')}</button>
      </div>
    </div>
  </form>
</Screen>

{#if deleting}
  <Confirm
    title={translate('house-rules.delete-title', { rules: start.name })}
    consequence={translate('house-rules.delete-consequence')}
    action={translate('action.delete')}
    onconfirm={() => store(withoutPreset(settings.current, start.name))}
    onclose={() => (deleting = false)}
  />
{/if}

<style>
  /* The fields scroll in their panel, so the board and the buttons stay in sight. */
  form {
    position: relative;
    display: flex;
    gap: var(--space-5);
    align-items: center;
    justify-content: center;
    height: 100%;
    padding: var(--space-3) var(--space-5);
  }

  form > .panel {
    flex: 0 1 38rem;
    min-width: 0;
    max-height: 100%;
    overflow-y: auto;
  }

  .basics {
    display: grid;
    grid-template-columns: 1fr auto;
  }

  .conflict {
    color: var(--bad);
  }

  .misfit {
    font-size: 0.95rem;
    line-height: 1.2;
  }

  .preview {
    --board: min(100vh - 11rem, 100vw - 40rem);

    display: grid;
    flex: none;
    grid-template-rows: auto minmax(2.3rem, auto) auto;
    align-items: center;
    width: max(26rem, var(--board));
    text-align: center;
    overflow-wrap: anywhere;
  }

  .board {
    justify-self: center;
    width: max(14rem, var(--board));
  }

  .preview .row {
    justify-content: center;
  }

  @media (width < 860px) {
    form {
      gap: var(--space-2);
      padding-inline: var(--space-2);
    }

    .preview {
      width: 18rem;
    }
  }

  @media (width < 760px), (height < 360px) {
    form {
      flex-direction: column;
      height: auto;
      padding-inline: var(--space-3);
    }

    form > .panel {
      flex: none;
      width: min(100%, 38rem);
    }

    .preview {
      width: 26rem;
      max-width: 100%;
    }
  }
</style>
