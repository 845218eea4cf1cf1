import { BASELINE_FLEETS, type FleetReport } from '../../../core/coach/fleet-report';
import { isArmed, type Rules } from '../../../core/rules/rules';
import { translate } from '../../../locales/translate';

export const verdictText = ({ verdict }: FleetReport): string =>
  translate(`fleet-report.verdict.${verdict}`);

export function findingText(rules: Rules, { verdict, finding }: FleetReport): string {
  const [{ fleet }, armed] = [rules, isArmed(rules)];
  switch (finding?.kind) {
    case 'giveaway':
      return translate(`fleet-report.giveaway.${finding.leaning}`, {
        armed,
        score: Math.round(finding.shots),
      });
    case 'ship': {
      const name = fleet[finding.ship]?.name ?? '';
      return translate('fleet-report.weak-ship', {
        ship: name,
        namesakes: fleet.filter((ship) => ship.name === name).length,
        armed,
        score: Math.round(finding.shots),
        usual: Math.round(finding.usual),
      });
    }
    case 'rarity':
      return translate(`fleet-report.rarity.${finding.leaning}`, {
        crowd: BASELINE_FLEETS,
        count: Math.round(finding.share * BASELINE_FLEETS),
      });
    case undefined:
      return translate(verdict === 'weaker' ? 'fleet-report.unexplained' : 'fleet-report.no-habit');
  }
}
