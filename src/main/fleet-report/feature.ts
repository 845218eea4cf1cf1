import type { FleetProgress, fleetReportOperations } from '../../contract/fleet-report';
import type { FleetReport, Trials } from '../../core/coach/fleet-report';
import { knownFleet } from '../../core/game/game';
import { ok, refuse } from '../../core/result';
import { rulesOfSea } from '../../core/rules/rules';
import { AdmiralProcesses } from '../ending/admiral-processes';
import { voidHandler, type Feature } from '../ipc/handlers';
import type { Stores } from '../store/stores';

const NOT_BEGUN: FleetProgress = { stage: 'measuring', share: 0 };

export function fleetReportFeature({ games }: Stores): Feature<keyof typeof fleetReportOperations> {
  const processes = new AdmiralProcesses();
  // Kept until the app quits. Random fleets' trials go by the rules, and the rest by the fleet.
  const reports = new Map<string, FleetReport>();
  const trials = new Map<string, Trials>();
  let progress = NOT_BEGUN;

  return {
    handlers: {
      async fleetReport({ id, side }) {
        const game = games.loadFinished(id);
        if (!game.ok) return game;
        const { players } = game.value.setup;
        const rules = rulesOfSea(game.value.setup.rules, side);
        const fleet = knownFleet(game.value.setup, side);
        if (!fleet || players[side].kind !== 'human')
          return refuse('bad-request', { detail: 'not a person' });
        void processes.stop();
        progress = NOT_BEGUN;
        const [rulesId, fleetId] = [JSON.stringify(rules), JSON.stringify([rules, fleet])];
        const known = reports.get(fleetId);
        if (known) return ok(known);

        const earlier = { ...trials.get(fleetId), ...trials.get(rulesId) };
        const report = await processes.ask(
          (admiral) => admiral.studyFleet(rules, fleet, earlier),
          ({ series, trial, ...next }) => {
            const key = series === 'random' ? rulesId : fleetId;
            const kept = trials.get(key);
            trials.set(key, { ...kept, [series]: [...(kept?.[series] ?? []), trial] });
            if (next.stage !== progress.stage || next.share > progress.share) progress = next;
          },
        );
        if (report.ok) {
          reports.set(fleetId, report.value);
          trials.delete(fleetId);
        }
        return report;
      },
      fleetProgress: () => ok(progress),
      leaveFleetReport: voidHandler(() => processes.stop()),
    },
    close: () => processes.stop(),
  };
}
