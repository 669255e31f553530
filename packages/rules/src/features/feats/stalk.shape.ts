import { labelled, msg, series, signed } from '../../lib';
import type { BodySheet } from '../../model/records/feats';
import { checkAgainst, finish, say, sheetOf } from './attempt.effects';
import { stillIn } from './awaited.queries';
import type { Shape } from './shape';
import { bodyOf, harden } from './sheets.effects';

function stalkOf(sheet: BodySheet) {
  const { discord, wit, animism, skills } = sheet;
  const body = bodyOf(sheet);
  if (!skills.includes('stalking'))
    return { score: body, said: msg('body-alone-without', 'Body {body} alone, without the skill', { body }) };
  const said = msg('body-discord-wit', 'Body {body} + Discord {discord} + Wit {wit} + Animism {animism}', {
    body,
    discord,
    wit,
    animism,
  });
  return { score: body + discord + wit + animism, said };
}

/** Two margins, compared. What the lead buys waits on the sheets for the next feat between the two. */
export const stalk: Shape = {
  setting: () => msg('better-margin-wins', 'The better margin wins'),
  prospect(_feat, _entrant, sheet) {
    const { score, said } = stalkOf(sheet);
    return {
      dice: [20],
      needs: msg('d20-far-under', 'a d20 as far as can be under {score} ({said})', { score, said }),
    };
  },
  roll(attempt) {
    const { self } = attempt;
    const { score, said } = stalkOf(sheetOf(attempt));
    self.progress = checkAgainst(attempt, msg('stalking', 'Stalking'), 20, score, {
      meaning: () => msg('score', 'The score is {said}.', { said }),
    }).margin;
    return self.foe
      ? msg('keeps-watch-margin', '{self} keeps watch, with a margin of {amount}', {
          self: self.name,
          amount: signed(self.progress),
        })
      : msg('creeps-closer-margin', '{self} creeps closer, with a margin of {amount}', {
          self: self.name,
          amount: signed(self.progress),
        });
  },
  judge(play) {
    const { tx, feat } = play;
    const rivals = stillIn(feat).toSorted((a, b) => b.progress - a.progress);
    const [winner, loser] = rivals;
    if (loser && rivals.some(({ rolls }) => rolls === 0)) return null;
    if (!winner || !loser || winner.progress === loser.progress) {
      for (const rival of rivals) rival.result = { won: false, said: msg('gains-nothing', 'gains nothing') };
      return msg('neither-upper-hand', 'Neither has the upper hand');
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
      msg('an-advantage-for', 'an advantage for {winner}', { winner: winner.name }),
      lead > 1 && msg('a-disadvantage-for', 'a disadvantage for {loser}', { loser: loser.name }),
      damage > 0 && msg('extra-damage-if', '{damage} extra damage if the first blow hits', { damage }),
    ];
    const gains = series(spoils, ', ');
    say(
      play,
      msg('lead-next-feat', 'A lead of {lead}, for their next feat against each other: {gains}.', { lead, gains }),
    );
    if (!winner.foe) say(play, labelled(winner.name, harden(tx, winner.character)));
    finish(winner, true, msg('upper-hand', 'has the upper hand'));
    finish(loser, false, loser.foe ? msg('taken-unawares', 'is taken unawares') : msg('seen', 'is seen'));
    return winner.foe
      ? msg('sees-coming', '{winner} {winner, select, many {see} other {sees}} {loser} coming', {
          winner: winner.name,
          loser: loser.name,
        })
      : msg('steals-up', '{winner} {winner, select, many {steal} other {steals}} up on {loser}', {
          winner: winner.name,
          loser: loser.name,
        });
  },
  // A margin can be as low as −20, which is where the track starts.
  gauge: (_, { rolls, progress }) => ({
    look: 'track',
    value: rolls ? progress + 20 : 0,
    most: 50,
    said: rolls ? msg('margin', 'a margin of {amount}', { amount: signed(progress) }) : msg('yet-roll', 'yet to roll'),
  }),
};
