// Fleets that have been arranged and not yet played.
import { isLegalDraft, type Draft } from '../../../core/rules/placement';
import { LIMITS, rulesKey } from '../../../core/rules/rules';
import type { PlacementRequest } from '../../app/navigation.svelte';
import { preferences, type Preferences } from '../../app/preferences';

export interface PlacementBridge {
  changeSettings(changes: Pick<Preferences, 'fleetDrafts'>): unknown;
}

type DraftKey = Pick<PlacementRequest, 'rules' | 'owner'>;

/** Oldest first. */
let soloDrafts: Map<string, Draft> | undefined;
/** Never stored, since the settings go to whoever is at the keyboard. */
const twoPlayerDrafts = new Map<string, Draft>();

const draftStoreFor = ({ rules, owner }: DraftKey): [drafts: Map<string, Draft>, key: string] =>
  owner
    ? [twoPlayerDrafts, `${rulesKey(rules)} ${owner}`]
    : [(soloDrafts ??= new Map(preferences().fleetDrafts)), rulesKey(rules)];

export function loadDraft(draftKey: DraftKey): Draft | undefined {
  const [drafts, key] = draftStoreFor(draftKey);
  const draft = drafts.get(key);
  return draft && isLegalDraft(draftKey.rules, draft) ? draft : undefined;
}

/** Saving an empty draft deletes the saved one. */
export function saveDraft(bridge: PlacementBridge, draftKey: DraftKey, draft: Draft): void {
  const [drafts, key] = draftStoreFor(draftKey);
  drafts.delete(key);
  if (draft.some(Boolean)) drafts.set(key, draft);
  // A failure is ignored. The draft stays in memory, and starting the battle will report the fault.
  if (!draftKey.owner) bridge.changeSettings({ fleetDrafts: [...drafts].slice(-LIMITS.presets) });
}
