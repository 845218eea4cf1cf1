import { describe, expect, it } from 'vitest';
import { gradeAttacks } from '../../analysis/grade-attacks';
import { gradeOf, isBad } from '../../analysis/grading';
import { oddsOf } from '../../analysis/odds';
import { cellsCovered } from '../../game/arsenal';
import type { Knowledge } from '../../game/view';
import { ARSENAL } from '../../rules/rules';
import { usesWeapon, weaponOf } from '../../rules/weapons';
import { cellsAt } from '../../testing';
import { adviceFor } from './advice';
import { aimEvidence, purchaseEvidence } from './attack-evidence';
import { ATTACK_REASON_CODES, attackReasonSchema } from './attack-schema';
import { judgeAttack } from './judge-attack';
import { armedPositions, judgedAttacksIn } from './testing';
import { falseAttackClaims, listedYield } from './testing-attack-claims';
import { falseClaims } from './testing-claims';
import { LayoutList } from './testing-layouts';

describe('in games played at random on small boards', () => {
  const positions = armedPositions(4).map((knowledge) => ({
    knowledge,
    odds: oddsOf(knowledge.rules, knowledge.observations),
    listing: new LayoutList(knowledge.rules, knowledge.observations),
    judged: judgedAttacksIn(knowledge, 16),
  }));

  it('just the bad moves get a reason, and all that it says is true of the list of layouts', () => {
    const met = new Set<string>();
    for (const { knowledge, listing, judged } of positions)
      for (const judgement of judged) {
        const { reason, chosen } = judgement;
        expect(reason !== undefined).toBe(isBad(judgement));
        if (!reason) continue;
        met.add(reason.code);
        const faults =
          'chosen' in reason
            ? falseAttackClaims(listing, knowledge.arsenal, attackReasonSchema.parse(reason))
            : falseClaims(listing, { move: chosen.cells, chance: chosen.expected, reason });
        expect(faults, JSON.stringify([knowledge, reason])).toEqual([]);
      }
    expect([...met]).toEqual(expect.arrayContaining(['empty-water', 'sure-contact', 'no-room']));
  });

  it('the evidence is true whichever attack the valuation might prefer', () => {
    const met = new Set<string>();
    for (const { knowledge, odds, listing, judged } of positions)
      for (const [index, { chosen }] of judged.entries()) {
        const better = judged[(index + 1) % judged.length].chosen;
        const isAim = weaponOf(chosen.attack) === weaponOf(better.attack);
        const evidence = (isAim ? aimEvidence : purchaseEvidence)({
          knowledge,
          odds,
          chosen,
          better,
        });
        const reason = { ...evidence, chosen, better, waste: 0 };
        met.add(reason.code);
        expect(falseAttackClaims(listing, knowledge.arsenal, reason), reason.code).toEqual([]);
      }
    expect(ATTACK_REASON_CODES.filter((code) => !met.has(code))).toEqual([
      'empty-water',
      'sure-contact',
    ]);
  });

  it('a hint is a Best move, and its figure is true', () => {
    for (const { knowledge, odds, listing } of positions) {
      const { weapon, cells, save } = adviceFor(knowledge, odds);
      const canBuy = gradeAttacks(knowledge, odds).some(({ attack }) => usesWeapon(attack));
      expect(save === true).toBe(canBuy && !weapon);
      if (!weapon && cells.length === 0) continue;
      const judgement = judgeAttack(knowledge, odds, weapon?.use ?? { cells });
      expect(gradeOf(judgement) ?? 'best').toBe('best');
      if (!weapon) continue;
      expect(weapon.cells).toEqual(
        cellsCovered(knowledge.rules, knowledge.observations, weapon.use),
      );
      expect(weapon.expected).toBeCloseTo(listedYield(listing, judgement.chosen), 9);
    }
  });
});

describe('in Arsenal', () => {
  const at = (name: string): number => cellsAt(ARSENAL, name)[0];
  const unhit = [0, 0, 0, 0, 0];
  function judged(points: number, attack, observations = [], damage = unhit) {
    const knowledge: Knowledge = {
      rules: ARSENAL,
      observations,
      due: 1,
      arsenal: { points, damage },
    };
    return judgeAttack(knowledge, oddsOf(ARSENAL, observations), attack);
  }

  it('a barrage in a corner is badly aimed', () => {
    const { reason, chosen, better } = judged(6, { weapon: 'barrage', cell: at('A1') });
    expect([reason.code, chosen.cells.length, better.cells.length]).toEqual(['few-cells', 4, 9]);
  });

  it('sonar over its own contact is useless', () => {
    const cells = cellsAt(ARSENAL, 'D4 D5 D6 E4 E5 E6 F4 F5 F6');
    const again = judged(3, { weapon: 'sonar', cell: at('E5') }, [{ answer: 'contact', cells }]);
    expect(again.reason.code).toBe('sure-contact');
  });

  it('the best plain shot is a fault only with a hoard in hand', () => {
    const shot = { cells: [at('E5')] };
    expect(judged(1, shot)).toMatchObject({ aim: 1, purchase: null, better: null });
    expect(judged(20, shot)).toMatchObject({ aim: 1, reason: { code: 'unspent', points: 20 } });
  });

  it('a weapon that has sunk is never the better one', () => {
    const sunk = ARSENAL.fleet.map(({ length, weapon }) => (weapon === 'strike' ? 0 : length));
    expect(judged(20, { cells: [at('E5')] }, [], sunk).better.attack.weapon).toBe('strike');
  });
});
