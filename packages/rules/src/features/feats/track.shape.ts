import { type Message, msg } from '../../lib';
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
function span(count: number, { unit }: Terms): Message {
  return msg('distance', '{count, plural, one {# {unit}} other {# {units}}}', {
    count,
    unit: unit.replace(/(?<=[^s])s$/, ''),
    units: unit,
  });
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

function judgeRace(play: Play): Message | null {
  const { feat } = play;
  const runners = stillIn(feat);
  const run = betweenRounds(runners) && roundsDone(runners) >= feat.terms.rounds;
  if (runners.length > 1 && !run) return null;
  const leaders = runners.filter(({ progress }) => progress === furthest(runners));
  const beaten = runners.filter((runner) => !leaders.includes(runner));
  for (const runner of beaten) finish(runner, false, msg('beaten', 'is beaten'));
  const [winner, tied] = leaders;
  if (!winner) return msg('nobody-finishes', 'Nobody finishes');
  if (tied) return null;
  finish(winner, true, msg('wins', 'wins'));
  return beaten.length
    ? msg('wins-by', '{winner} {winner, select, many {win} other {wins}} by {span}', {
        winner: winner.name,
        span: span(winner.progress - furthest(beaten), feat.terms),
      })
    : msg('winner-wins', '{winner} {winner, select, many {win} other {wins}}', { winner: winner.name });
}

function judgePursuit({ feat }: Play): Message | null {
  const runners = stillIn(feat);
  const quarry = runners.find(({ foe }) => foe);
  const pursuers = runners.filter(({ foe }) => !foe);
  if (!quarry) {
    for (const pursuer of pursuers) finish(pursuer, true, msg('field', 'has the field'));
    return msg('chase-over', 'The chase is over');
  }
  if (pursuers.length && !betweenRounds(runners)) return null;
  if (pursuers.length === 0 || leadOf(feat) >= feat.terms.escape) {
    for (const runner of runners)
      finish(runner, runner.foe, runner.foe ? msg('escapes', 'escapes') : msg('left-behind', 'is left behind'));
    return msg('quarry-escapes', '{quarry} {quarry, select, many {escape} other {escapes}}', { quarry: quarry.name });
  }
  if (leadOf(feat) > 0) return null;
  const captors = pursuers.filter(({ progress }) => progress >= quarry.progress);
  for (const pursuer of pursuers)
    finish(
      pursuer,
      true,
      captors.includes(pursuer) ? msg('makes-catch', 'makes the catch') : msg('comes-up-after', 'comes up after'),
    );
  finish(quarry, false, msg('caught', 'is caught'));
  return msg('is-caught-by', '{quarry} {quarry, select, many {are} other {is}} caught by {captors}', {
    quarry: quarry.name,
    captors: captors.map(({ name }) => name),
  });
}

/** Rounds of Body checks, whose margins are ground gained. */
export const track: Shape = {
  setting: (terms) =>
    mannerOf(terms) === 'race'
      ? msg('rounds', '{rounds, plural, one {# round} other {# rounds}}', { rounds: terms.rounds })
      : msg('lead-away', 'A lead of {span}, and away at {escape}', {
          span: span(terms.lead, terms),
          escape: terms.escape,
        }),
  prospect: ({ terms }, entrant, sheet) => ({
    dice: [20],
    needs: msg('gains-margin', '{pace}, and gains the margin in {unit}', {
      pace: paceSaid(terms, entrant, sheet),
      unit: terms.unit,
    }),
  }),
  roll(attempt) {
    const { feat, self } = attempt;
    const gainOf = ({ passed, margin }: Checked) => (passed ? measured(margin) : 0);
    const gain = gainOf(checkPace(attempt));
    self.progress += gain;
    if (gain > 0) say(attempt, msg('makes', 'That makes {span}.', { span: span(self.progress, feat.terms) }));
    return msg('in-round', 'Round {round}: {deed}', {
      round: self.rolls + 1,
      deed: gain
        ? msg('gains', '{self} {self, select, many {gain} other {gains}} {span}', {
            self: self.name,
            span: span(gain, feat.terms),
          })
        : msg('self-gains-nothing', '{self} {self, select, many {gain} other {gains}} nothing', { self: self.name }),
    });
  },
  judge: (play) => (mannerOf(play.feat.terms) === 'race' ? judgeRace(play) : judgePursuit(play)),
  gauge({ terms, entrants, verdict }, { progress }) {
    const course = mannerOf(terms) === 'race' ? terms.rounds * GOOD_ROUND : terms.escape + GOOD_ROUND;
    const most = verdict === null ? Math.max(course, furthest(entrants) + GOOD_ROUND / 2) : furthest(entrants);
    return { look: 'track', value: progress, most, said: span(progress, terms) };
  },
};
