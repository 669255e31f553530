import * as z from 'zod/mini';
import { rule } from '../../engine/rule';
import { all, need } from '../../engine/table';
import { id, line, optionalLine } from '../../lib/fields';
import { type Refusal, refuseIf } from '../../lib/refusal';
import { listed } from '../../lib/wording';
import { boxes, MAX_PER_SIDE, SIDES, side, stanceName } from '../../model/records/war-of-words';
import { gmOnly } from '../../state/seats.queries';
import { begin, end, mayBegin, tellDeed } from '../contest/contest.effects';
import { sheetOf } from './ready-made.queries';
import { changeFighters, decideWar, showWar } from './rounds.effects';
import { actsFor, inWar, nameOf, OPENING, STEP, seatOf, warOf } from './war.queries';

const camp = z.strictObject({
  characters: z
    .array(id)
    .check(
      z.minLength(1, 'Each side needs at least one character.'),
      z.maxLength(MAX_PER_SIDE, `A side holds at most ${MAX_PER_SIDE} characters.`),
    ),
  aim: optionalLine('A side’s goal', 120),
  boxes,
});

export const beginWar = rule(
  'words.begin',
  { goal: line('What it is about', 200), sides: z.tuple([camp, camp]), weighed: z.boolean() },
  {
    check: (scene, { sides }) =>
      mayBegin(
        scene,
        'words',
        sides.flatMap(({ characters }) => characters),
      ),
    decide(draft, { goal, sides, weighed }) {
      const names = (characters: string[]) => characters.map((who) => nameOf(draft.table, who));
      const campOf = ({ characters, aim, boxes }: z.infer<typeof camp>) => {
        const [leader, follower] = names(characters);
        return { name: `${leader}${follower ? '’s side' : ''}`, aim, boxes, marked: 0 };
      };
      const fresh = { stance: null, picked: false, actions: 0, advantages: 0, disadvantages: 0, edges: [] };
      const fighters = SIDES.flatMap((side) => sides[side].characters.map((id) => ({ id, side, ...fresh })));
      begin(draft, 'words', goal);
      for (const { id } of fighters) if (!draft.table.wordSheet.has(id)) draft.put(sheetOf(draft.table, id));
      draft.put({
        kind: 'war',
        id: 'war',
        step: draft.env.newId(),
        terms: draft.env.newId(),
        round: 1,
        weighed,
        sides: [campOf(sides[0]), campOf(sides[1])],
        fighters,
        tasks: [],
        lately: [],
        phase: { at: 'stances' },
      });
      showWar(draft);
      const text = `${sides.map(({ characters }) => listed(names(characters))).join(' against ')}.`;
      tellDeed(draft, OPENING + goal, [{ dice: [], text }]);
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
      .check(z.minLength(1, 'Pick a stance.'), z.maxLength(2 * MAX_PER_SIDE)),
  },
  {
    check: (scene, args) =>
      inWar(scene, args, (war) =>
        args.picks.reduce<Refusal | null>(
          (refusal, { character }) => refusal ?? actsFor(scene, war, character),
          refuseIf(war.phase.at !== 'stances', 'Stances are picked at the start of a round.'),
        ),
      ),
    decide(draft, { picks }) {
      const { holder } = need(draft.table, 'seat', draft.actor);
      for (const { character, stance } of picks) {
        const earlier = all(draft.table, 'stance').find((pick) => pick.character === character);
        // A record that only changed holders would never be taken off the first one's screen.
        if (earlier && earlier.holder !== holder) draft.remove(earlier);
        const id = earlier?.holder === holder ? earlier.id : draft.env.newId();
        draft.put({ kind: 'stance', id, holder, character, seat: seatOf(draft.table, character), stance });
        if (!earlier) changeFighters(draft, [character], () => ({ picked: true }));
      }
    },
  },
);

/** Clears the stage. If the war is not yet decided, the GM says who has won it, if anyone. */
export const endWar = rule(
  'words.end',
  { contest: id, winner: z.nullable(side) },
  {
    check: (scene, args) => gmOnly(scene, 'end a war of words') ?? inWar(scene, args, () => null),
    decide(draft, { winner }) {
      if (warOf(draft.table).phase.at !== 'decided') decideWar(draft, winner, 'The GM calls the end.');
      end(draft);
    },
  },
);
