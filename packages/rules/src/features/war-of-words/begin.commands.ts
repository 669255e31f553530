import * as z from 'zod/mini';
import { all, rule } from '../../engine';
import { complaint, id, line, msg, optionalLine, type Refusal, refuseIf } from '../../lib';
import { boxes, MAX_PER_SIDE, SIDES, side, stanceName } from '../../model/records/war-of-words';
import { gmOnly, holderOf, seatInContest } from '../../state';
import { begin, end, lineUpSaid, mayBegin, tellDeed } from '../contest/contest.effects';
import { sheetOf } from './ready-made.queries';
import { changeFighters, decideWar, showWar } from './rounds.effects';
import { actsFor, inWar, nameOf, STEP, warOf } from './war.queries';

const camp = z.strictObject({
  characters: z
    .array(id)
    .check(
      z.minLength(1, complaint(msg('each-side-needs', 'Each side needs at least one character.'))),
      z.maxLength(
        MAX_PER_SIDE,
        complaint(msg('side-holds-most', 'A side holds at most {most} characters.', { most: MAX_PER_SIDE })),
      ),
    ),
  aim: optionalLine(msg('side-goal', 'A side’s goal'), 120),
  boxes,
});

export const beginWar = rule(
  'words.begin',
  { goal: line(msg('what-about', 'What it is about'), 200), sides: z.tuple([camp, camp]), weighed: z.boolean() },
  {
    check: (ctx, { sides }) =>
      mayBegin(
        ctx,
        'words',
        sides.flatMap(({ characters }) => characters),
      ),
    decide(tx, { goal, sides, weighed }) {
      const names = (characters: string[]) => characters.map((who) => nameOf(tx.table, who));
      const campOf = ({ characters, aim, boxes }: z.infer<typeof camp>) => {
        const [leader = '', follower] = names(characters);
        return { name: follower ? msg('side', '{leader}’s side', { leader }) : leader, aim, boxes, marked: 0 };
      };
      const fresh = { stance: null, picked: false, actions: 0, advantages: 0, disadvantages: 0, edges: [] };
      const fighters = SIDES.flatMap((side) => sides[side].characters.map((id) => ({ id, side, ...fresh })));
      begin(
        tx,
        'words',
        goal,
        fighters.map(({ id }) => id),
      );
      for (const { id } of fighters) if (!tx.table.wordSheet.has(id)) tx.put(sheetOf(tx.table, id));
      tx.put({
        kind: 'war',
        id: 'war',
        step: tx.env.newId(),
        terms: tx.env.newId(),
        round: 1,
        weighed,
        sides: [campOf(sides[0]), campOf(sides[1])],
        fighters,
        tasks: [],
        lately: [],
        phase: { at: 'stances' },
      });
      showWar(tx);
      const lineUp = lineUpSaid(names(sides[0].characters), names(sides[1].characters));
      tellDeed(tx, msg('war-opens', 'A war of words: {goal}', { goal }), [{ dice: [], ...lineUp }]);
    },
  },
);

/** A pick may be changed until the last one is in. */
export const pickStances = rule(
  'words.stance',
  {
    ...STEP,
    picks: z
      .array(z.strictObject({ character: id, stance: stanceName }))
      .check(z.minLength(1, complaint(msg('pick-a-stance', 'Pick a stance.'))), z.maxLength(2 * MAX_PER_SIDE)),
  },
  {
    check: (ctx, args) =>
      inWar(ctx, args, (war) =>
        args.picks.reduce<Refusal | null>(
          (refusal, { character }) => refusal ?? actsFor(ctx, war, character),
          refuseIf(
            war.phase.at !== 'stances',
            msg('stances-picked-start', 'Stances are picked at the start of a round.'),
          ),
        ),
      ),
    decide(tx, { picks }) {
      const holder = holderOf(tx.table, tx.actor);
      for (const { character, stance } of picks) {
        const earlier = all(tx.table, 'stance').find((pick) => pick.character === character);
        // A record that only changed holders would never be taken off the first one's screen.
        if (earlier && earlier.holder !== holder) tx.remove(earlier);
        const id = earlier?.holder === holder ? earlier.id : tx.env.newId();
        tx.put({ kind: 'stance', id, holder, character, seat: seatInContest(tx.table, character), stance });
        if (!earlier) changeFighters(tx, [character], () => ({ picked: true }));
      }
    },
  },
);

/** Clears the stage. If the war is not yet decided, the GM says who has won it, if anyone. */
export const endWar = rule(
  'words.end',
  { contest: id, winner: z.nullable(side) },
  {
    check: (ctx, args) =>
      gmOnly(ctx, msg('only-gm-end', 'Only the GM can end a war of words.')) ?? inWar(ctx, args, () => null),
    decide(tx, { winner }) {
      if (warOf(tx.table).phase.at !== 'decided') decideWar(tx, winner, msg('gm-calls-end', 'The GM calls the end.'));
      end(tx);
    },
  },
);
