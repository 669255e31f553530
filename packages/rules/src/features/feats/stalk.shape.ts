import { does, signed } from '../../lib';
import type { BodySheet } from '../../model/records/feats';
import { checkAgainst, finish, say, sheetOf } from './attempt.effects';
import { stillIn } from './awaited.queries';
import type { Shape } from './shape';
import { bodyOf, harden } from './sheets.effects';

function stalkOf(sheet: BodySheet) {
  const { discord, wit, animism, skills } = sheet;
  const body = bodyOf(sheet);
  if (!skills.includes('stalking')) return { score: body, said: `Body ${body} alone, without the skill` };
  const said = `Body ${body} + Discord ${discord} + Wit ${wit} + Animism ${animism}`;
  return { score: body + discord + wit + animism, said };
}

/** Two margins, compared. What the lead buys waits on the sheets for the next feat between the two. */
export const stalk: Shape = {
  setting: () => 'The better margin wins',
  prospect(_feat, _entrant, sheet) {
    const { score, said } = stalkOf(sheet);
    return { dice: [20], needs: `a d20 as far as can be under ${score} (${said})` };
  },
  roll(attempt) {
    const { self } = attempt;
    const { score, said } = stalkOf(sheetOf(attempt));
    self.progress = checkAgainst(attempt, 'Stalking', 20, score, { meaning: () => `The score is ${said}.` }).margin;
    return `${self.name} ${self.foe ? 'keeps watch' : 'creeps closer'}, with a margin of ${signed(self.progress)}`;
  },
  judge(play) {
    const { tx, feat } = play;
    const rivals = stillIn(feat).toSorted((a, b) => b.progress - a.progress);
    const [winner, loser] = rivals;
    if (loser && rivals.some(({ rolls }) => rolls === 0)) return null;
    if (!winner || !loser || winner.progress === loser.progress) {
      for (const rival of rivals) rival.result = { won: false, said: 'gains nothing' };
      return 'Neither has the upper hand';
    }
    const lead = winner.progress - loser.progress;
    const damage = winner.foe ? 0 : Math.max(0, lead - 2);
    tx.patch('bodySheet', winner.character, {
      stalked: { rival: loser.character, advantages: 1, disadvantages: 0, damage },
    });
    tx.patch('bodySheet', loser.character, {
      stalked: lead > 1 ? { rival: winner.character, advantages: 0, disadvantages: 1, damage: 0 } : null,
    });
    const spoils = [
      `an advantage for ${winner.name}`,
      lead > 1 && `a disadvantage for ${loser.name}`,
      damage > 0 && `${damage} extra damage if the first blow hits`,
    ];
    say(play, `A lead of ${lead}, for their next feat against each other: ${spoils.filter(Boolean).join(', ')}.`);
    if (!winner.foe) say(play, `${winner.name}’s ${harden(tx, winner.character)}`);
    finish(winner, true, 'has the upper hand');
    finish(loser, false, loser.foe ? 'is taken unawares' : 'is seen');
    return winner.foe
      ? `${does(winner.name, 'sees')} ${loser.name} coming`
      : `${does(winner.name, 'steals')} up on ${loser.name}`;
  },
  // A margin can be as low as −20, which is where the track starts.
  gauge: (_, { rolls, progress }) => ({
    look: 'track',
    value: rolls ? progress + 20 : 0,
    most: 50,
    said: rolls ? `a margin of ${signed(progress)}` : 'yet to roll',
  }),
};
