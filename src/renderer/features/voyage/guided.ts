// The ways into the guided battle from outside the chart.
import { MISSIONS } from '../../../core/voyage/missions';
import { navigation } from '../../app/navigation.svelte';
import { startMission } from '../new-game/start-game';

const GUIDED = MISSIONS.find(({ guided }) => guided);

export async function startGuidedBattle(): Promise<void> {
  if (GUIDED) await startMission(GUIDED);
}

export const showGuidedBattle = (): void =>
  navigation.go({ screen: 'voyage', mission: GUIDED?.id });
