// Why a shot was bad: a code, and evidence that the shooter could have seen on the board.
import * as z from 'zod';

const cell = z.int().min(0);
const cells = z.array(cell);
const count = z.int().min(0);

/** A straight run of cells, by its top or left end and its other. */
const run = z.object({ from: cell, to: cell });

/** How many ways some ships could lie through a cell, and how far those ways reach. */
const room = z.object({ ways: count, across: run, down: run });

/** Of the `total` ways for one ship to cover `hits`, those through a cell. */
const lead = room.extend({ hits: cells.min(1), total: count });

/** How many ways touch a cell without covering it, and their cells that touch it. */
const shutOut = z.object({ ways: count, cells });

/** Present where the rules name hits, unless a namesake is afloat too. */
const namedShip = z.string().optional();

const shot = {
  cell,
  /** The likeliest cell that the move left out. */
  better: cell,
  /** Two ships afloat share a name, so a place that either could take counts twice. */
  namesakes: z.literal(true).optional(),
  /** By roughly how many shots this one lengthened the hunt, or turns under rules with weapons. */
  waste: z.number().min(0),
};

const reason = <Code extends string, Evidence extends z.ZodRawShape>(
  code: Code,
  evidence: Evidence,
): z.ZodObject<{ code: z.ZodLiteral<Code> } & typeof shot & Evidence> =>
  z.object({ code: z.literal(code), ...shot, ...evidence });

/** `here` is always about the chosen cell, and `there` about the better one. */
export const reasonSchema = z.discriminatedUnion('code', [
  /** `hit` is on a ship afloat. The better cell is next to it, and no cell of the move is. */
  reason('damaged-ship', { hit: cell, ship: namedShip }),
  /** The better cell continues a line of hits on ships afloat. The shot went far from any. */
  reason('open-end', { hits: cells.min(2) }),
  /** The sunk ships leave `spare` of `hits` over, and the better cell is next to one of them. */
  reason('tangle', { hits: cells.min(1), spare: count }),
  /** The salvo `tried` some cells next to `hit`, which is on a ship afloat, but not the better one. */
  reason('short-salvo', { hit: cell, tried: cells.min(1) }),
  /** The shot was next to one of `hits` but continued no line, and the better cell continued theirs. */
  reason('off-line', { hits: cells.min(2) }),
  /** Few of the ways for a damaged ship to lie ran through the shot. */
  reason('wrong-side', { here: lead, there: lead, ship: namedShip }),
  /** Both cells follow up the same hits, and each way through the shot is in fewer layouts. */
  reason('tight-fit', { here: lead, there: lead }),
  /** The two cells follow up different hits, and the better takes more of its ship's ways. */
  reason('weaker-lead', { here: lead, there: lead }),
  /** The salvo passed over a cell that was in line with hits, though not next to them. */
  reason('within-reach', { here: lead, there: lead }),
  /** Ships may not touch, and the shot was at a corner of `hit`. */
  reason('touching', { hit: cell }),
  /** The gap through the shot is too short both ways for `ship`, the shortest afloat. */
  reason('no-room', { across: run, down: run, ship: z.string(), length: count }),
  /** No layout that fits the answers has a ship there. */
  reason('ruled-out', {}),
  /** The `misses` next to the shot had ruled out `lost` of the ways through it. */
  reason('beside-miss', { misses: cells.min(1), lost: count, here: room, there: room }),
  /** The board's edge is what most cut down the ways through the shot. */
  reason('edge', { here: room, there: room }),
  /** The shot had fewer ways through it, for any other cause. */
  reason('cramped', { here: room, there: room }),
  /** Only a one-cell ship fitted at the shot. `there` counts the longer ships' ways. */
  reason('boats-only', { there: room }),
  /** Of the `total` ways left to `ship`, many more ran through the better cell. */
  reason('cornered-ship', { ship: z.string(), total: count, here: room, there: room }),
  /** Ships may not touch, and more of the `total` ways left to `ship` touch the shot. */
  reason('keeping-apart', { ship: z.string(), total: count, byCell: shutOut, byBetter: shutOut }),
  /** Nothing simple explains the odds. */
  reason('likelier', {}),
]);

export type Reason = z.infer<typeof reasonSchema>;
export type ReasonCode = Reason['code'];
export const REASON_CODES = reasonSchema.options.map(({ shape }) => shape.code.value);
export type Run = z.infer<typeof run>;
export type Room = z.infer<typeof room>;
export type ShutOut = z.infer<typeof shutOut>;
export type Lead = z.infer<typeof lead>;

export type Without<Each, Key extends string> = Each extends unknown ? Omit<Each, Key> : never;

/** The part of a reason that differs from code to code. */
export type Evidence = Without<Reason, keyof typeof shot>;
