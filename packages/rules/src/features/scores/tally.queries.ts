import { all, need, type RuleContext, type Table } from '../../engine';
import { sameData } from '../../lib';
import { eachFate, FATES, type Fate, NO_POINTS, type Pledge, type Scores, type Voyager } from '../../model';
import { capOf, crewOf, isAbsent, isByPost, isLastIsland, islandOf, seatsAfter, seatsOf } from '../../state';

const MAX_MOVE = 2;

/** Who has a say before a score reaches 0, how many must agree, and who has. */
type Consent = { voters: string[]; needed: number; given: string[] };

export type ScoreChange = {
  to: number;
  pledges: Pledge[];
  /** The pledges that would have no effect. */
  returned: Pledge[];
  /** Present when the pledges reach 0. Until enough agree, the score stops at 1. */
  consent: Consent | null;
};

export type Tally = { character: Voyager; scores: Scores } & Record<Fate, ScoreChange>;

export function pointsOf(table: Table, seat: string): Scores {
  return table.purse.get(seat)?.points ?? NO_POINTS;
}

export function unpledged(table: Table, seat: string): Scores {
  const pledges = all(table, 'pledge').filter((pledge) => pledge.seat === seat);
  const recruits = all(table, 'recruit').filter((recruit) => recruit.seat === seat).length;
  return eachFate((fate) => pointsOf(table, seat)[fate] - recruits - pledges.filter((p) => p.fate === fate).length);
}

function consentFor(table: Table, character: Voyager, fate: Fate): Consent {
  const maker = character.type === 'mariner' && (table.seat.has(character.maker) ? character.maker : character.seat);
  const voters = maker ? [maker] : seatsOf(table).map((seat) => seat.id);
  const given = need(table, 'reckoning')
    .consents.filter((c) => c.character === character.id && c.fate === fate && voters.includes(c.seat))
    .map(({ seat }) => seat);
  return { voters, needed: Math.floor(voters.length / 2) + 1, given };
}

/**
 * Which of these pledges return, whatever order they were made in: one at a time to whoever has most
 * left in, and between equals round the table from the seat that made landfall.
 */
function surplus(table: Table, pledges: readonly Pledge[], count: number): Pledge[] {
  return seatsAfter(table, islandOf(table)?.gm ?? '')
    .flatMap((seat) => pledges.filter((pledge) => pledge.seat === seat.id).map((pledge, depth) => ({ pledge, depth })))
    .sort((a, b) => b.depth - a.depth)
    .slice(0, count)
    .map(({ pledge }) => pledge);
}

export function scoreChangeOf(table: Table, character: Voyager, fate: Fate): ScoreChange {
  const pledges = all(table, 'pledge').filter((pledge) => pledge.character === character.id && pledge.fate === fate);
  const from = character.scores[fate];
  const sum = pledges.reduce((sum, pledge) => sum + pledge.direction, 0);
  const aim = Math.max(0, from - MAX_MOVE, Math.min(capOf(character), from + MAX_MOVE, from + sum));
  const consent = aim === 0 ? consentFor(table, character, fate) : null;
  const to = consent && consent.given.length < consent.needed ? 1 : aim;
  // Opposed points each had an effect: they cancelled one another. Only the excess on the winning side returns.
  const winning = pledges.filter((pledge) => pledge.direction === Math.sign(sum));
  return { to, pledges, returned: surplus(table, winning, Math.abs(from + sum - to)), consent };
}

/** What settling would do now. The preview and the settlement both read this. */
export function tallyOf(table: Table): Tally[] {
  return crewOf(table).map((character) => {
    const mortality = scoreChangeOf(table, character, 'mortality');
    const wanderlust = scoreChangeOf(table, character, 'wanderlust');
    return { character, mortality, wanderlust, scores: { mortality: mortality.to, wanderlust: wanderlust.to } };
  });
}

/** Who has yet to say whether a score may reach 0. By post, the absent are not waited for. */
export function consentsOwed(
  ctx: Pick<RuleContext, 'table' | 'presence'>,
): { seat: string; character: string; fate: Fate }[] {
  const { table } = ctx;
  const { refusals = [] } = need(table, 'reckoning');
  return tallyOf(table).flatMap((tally) =>
    FATES.flatMap((fate) => {
      const { consent, to } = tally[fate];
      return (to > 0 && consent ? consent.voters : [])
        .filter((seat) => !consent?.given.includes(seat) && !(isByPost(table) && isAbsent(ctx, seat)))
        .map((seat) => ({ seat, character: tally.character.id, fate }))
        .filter((owed) => !refusals.some((refusal) => sameData(refusal, owed)));
    }),
  );
}

/** After a bounded voyage's last reckoning, the lower of Odysseus's scores runs out. If they are level, both do. */
export function afterLastIsland(table: Table, scores: Scores): Scores {
  const lower = Math.min(scores.mortality, scores.wanderlust);
  return isLastIsland(table) ? eachFate((fate) => (scores[fate] === lower ? 0 : scores[fate])) : scores;
}
