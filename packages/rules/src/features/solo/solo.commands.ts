import * as z from 'zod/mini';
import type { Scene } from '../../engine/context';
import { rule } from '../../engine/rule';
import { need } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { refuseIf } from '../../lib/refusal';
import { TRIALS } from '../../model/records/oracle';
import { type Spot, spot } from '../../model/records/spot';
import { ODYSSEUS } from '../../state/characters.queries';
import { nothingOwed } from '../../state/choices.effects';
import { liveConflict } from '../../state/conflicts.queries';
import { record } from '../../state/passages.effects';
import { during } from '../../state/phases.queries';
import { THE_FATES } from '../../state/seats.queries';
import { open } from '../conflict/stage.effects';
import { fillCrew, setSail } from '../crew/departure.commands';
import { checkGuards, optionsOf } from '../options/options.queries';
import { consult } from '../oracle/generate.queries';
import { STAKES } from '../oracle/plans.queries';
import { nextTrial } from '../scores/trials.effects';
import { enter, land, mayLand, roomForFigures } from '../voyage/landfall.effects';

const INHABITANTS = 3;
const REMEMBERED = 40;

function onlyAlone({ table }: Scene) {
  return refuseIf(table.seat.size > 1, 'That is for a player who sails alone.');
}

function landOnOracle(draft: Draft, spot?: Spot): void {
  const plan = consult(draft.table, draft.env.pick);
  const island = land(draft, { name: plan.name, text: plan.text, spot }, THE_FATES);
  const figures = enter(draft, ...plan.inhabitants);
  const ahead = TRIALS.flatMap((trial) => {
    const figure = figures[plan[trial].by];
    return figure ? { trial, figure: figure.id } : [];
  });
  draft.put({ kind: 'trials', id: 'trials', island, ahead, heard: draft.table.trials.get('trials')?.heard ?? [] });
  // The island was drawn, and taking it back would be a way to draw again.
  draft.drawn = true;
}

/** Makes up whatever the crew lacks, sets sail, and comes to the first island. */
export const beginAlone = rule(
  'alone.begin',
  {},
  {
    check: (scene) =>
      onlyAlone(scene) ??
      during(scene, 'crew') ??
      checkGuards(scene, setSail, {}) ??
      roomForFigures(scene, INHABITANTS),
    epithets: setSail.epithets,
    decide(draft) {
      fillCrew.decide(draft, {});
      // The options shape a crew only while it is in port.
      for (const option of optionsOf(draft.table)) option.follow?.(draft);
      setSail.decide(draft, {});
      landOnOracle(draft);
    },
  },
);

export const sailOn = rule(
  'alone.sail-on',
  { spot: z.optional(spot) },
  {
    check: (scene) => onlyAlone(scene) ?? mayLand(scene) ?? roomForFigures(scene, INHABITANTS),
    decide: (draft, { spot }) => landOnOracle(draft, spot),
  },
);

/** Calls on the Fates to declare the island's next trial against Odysseus. */
export const meetTrial = rule(
  'alone.meet',
  { trial: z.enum(TRIALS) },
  {
    check: (scene, { trial }) =>
      onlyAlone(scene) ??
      during(scene, 'island') ??
      refuseIf(liveConflict(scene.table) ?? scene.table.contest.size, 'Finish the live conflict first.') ??
      nothingOwed(scene) ??
      refuseIf(nextTrial(scene.table)?.trial !== trial, `The Fates have no ${trial} in store just now.`),
    decide(draft) {
      const next = nextTrial(draft.table);
      if (!next) return;
      const trials = need(draft.table, 'trials');
      const { goal, note } = consult(draft.table, draft.env.pick, trials.heard)[next.trial];
      draft.put({ ...trials, ahead: trials.ahead.slice(1), heard: [...trials.heard, goal].slice(-REMEMBERED) });
      draft.drawn = true;
      draft.clear('momentum');
      draft.as(THE_FATES, () => record(draft, 'free', note));
      const stakes = STAKES[next.trial];
      open(draft, {
        active: next.figure,
        resisting: ODYSSEUS,
        goal,
        stakes,
        onMomentum: false,
        combat: false,
        breaks: null,
      });
    },
  },
);
