import { counted, does, listed } from '../../lib';
import type { Entrant, Feat, Terms } from '../../model/records/feats';
import { type Checked, finish, type Play, say } from './attempt.effects';
import { roundsDone, stillIn } from './awaited.queries';
import { checkPace, paceSaid } from './crafts';
import { measured } from './formulas';
import type { Shape } from './shape';
import { mannerOf } from './shape-ids';

/** About what a strong runner gains in a round. It only sets the scale of the picture. */
const GOOD_ROUND = 8;

/** The unit is the GM’s own word, in the plural. */
function span(count: number, { unit }: Terms): string {
  return counted(count, unit.replace(/(?<=[^s])s$/, ''), unit);
}

function furthest(entrants: readonly Entrant[]): number {
  return Math.max(0, ...entrants.map(({ progress }) => progress));
}

function betweenRounds(runners: readonly Entrant[]): boolean {
  return runners.every(({ rolls }) => rolls > 0 && rolls === roundsDone(runners));
}

/** How far the quarry is ahead of the nearest pursuer. */
export function leadOf(feat: Feat): number {
  const chasing = feat.entrants.filter(({ foe, result }) => !foe && (feat.verdict !== null || !result));
  return furthest(feat.entrants.filter(({ foe }) => foe)) - furthest(chasing);
}

function judgeRace(play: Play): string | null {
  const { feat } = play;
  const runners = stillIn(feat);
  const run = betweenRounds(runners) && roundsDone(runners) >= feat.terms.rounds;
  if (runners.length > 1 && !run) return null;
  const leaders = runners.filter(({ progress }) => progress === furthest(runners));
  const beaten = runners.filter((runner) => !leaders.includes(runner));
  for (const runner of beaten) finish(runner, false, 'is beaten');
  const [winner, tied] = leaders;
  if (!winner) return 'Nobody finishes';
  if (tied) return null;
  finish(winner, true, 'wins');
  return `${does(winner.name, 'wins')}${beaten.length ? ` by ${span(winner.progress - furthest(beaten), feat.terms)}` : ''}`;
}

function judgePursuit({ feat }: Play): string | null {
  const runners = stillIn(feat);
  const quarry = runners.find(({ foe }) => foe);
  const pursuers = runners.filter(({ foe }) => !foe);
  if (!quarry) {
    for (const pursuer of pursuers) finish(pursuer, true, 'has the field');
    return 'The chase is over';
  }
  if (pursuers.length && !betweenRounds(runners)) return null;
  if (pursuers.length === 0 || leadOf(feat) >= feat.terms.escape) {
    for (const runner of runners) finish(runner, runner.foe, runner.foe ? 'escapes' : 'is left behind');
    return `${does(quarry.name, 'escapes')}`;
  }
  if (leadOf(feat) > 0) return null;
  const captors = pursuers.filter(({ progress }) => progress >= quarry.progress);
  for (const pursuer of pursuers)
    finish(pursuer, true, captors.includes(pursuer) ? 'makes the catch' : 'comes up after');
  finish(quarry, false, 'is caught');
  return `${does(quarry.name, 'is')} caught by ${listed(captors.map(({ name }) => name))}`;
}

/** Rounds of Body checks, whose margins are ground gained. */
export const track: Shape = {
  setting: (terms) =>
    mannerOf(terms) === 'race'
      ? counted(terms.rounds, 'round')
      : `A lead of ${span(terms.lead, terms)}, and away at ${terms.escape}`,
  prospect: ({ terms }, entrant, sheet) => ({
    dice: [20],
    needs: `${paceSaid(terms, entrant, sheet)}, and gains the margin in ${terms.unit}`,
  }),
  roll(attempt) {
    const { feat, self } = attempt;
    const gainOf = ({ passed, margin }: Checked) => (passed ? measured(margin) : 0);
    const gain = gainOf(checkPace(attempt));
    self.progress += gain;
    if (gain > 0) say(attempt, `That makes ${span(self.progress, feat.terms)}.`);
    return `Round ${self.rolls + 1}: ${does(self.name, 'gains')} ${gain ? span(gain, feat.terms) : 'nothing'}`;
  },
  judge: (play) => (mannerOf(play.feat.terms) === 'race' ? judgeRace(play) : judgePursuit(play)),
  gauge({ terms, entrants, verdict }, { progress }) {
    const course = mannerOf(terms) === 'race' ? terms.rounds * GOOD_ROUND : terms.escape + GOOD_ROUND;
    const most = verdict === null ? Math.max(course, furthest(entrants) + GOOD_ROUND / 2) : furthest(entrants);
    return { look: 'track', value: progress, most, said: span(progress, terms) };
  },
};
