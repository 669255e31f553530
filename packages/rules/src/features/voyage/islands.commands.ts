import * as z from 'zod/mini';
import type { Scene } from '../../engine/context';
import { rule } from '../../engine/rule';
import { need } from '../../engine/table';
import { id, optionalProse } from '../../lib/fields';
import { type Refusal, refuse, refuseIf } from '../../lib/refusal';
import { type Figure, figureSheet } from '../../model/records/crew';
import { spot } from '../../model/records/spot';
import { islandName } from '../../model/records/voyage';
import { nothingOwed } from '../../state/choices.effects';
import { involving } from '../../state/conflicts.queries';
import { during } from '../../state/phases.queries';
import { gmOnly } from '../../state/seats.queries';
import { enter, land, mayLand, roomForFigures } from './landfall.effects';

export const makeLandfall = rule(
  'island.landfall',
  { name: islandName, text: optionalProse, spot: z.optional(spot) },
  { check: mayLand, decide: (draft, island) => void land(draft, island) },
);

function mayStage(scene: Scene): Refusal | null {
  return gmOnly(scene, 'bring figures on and off') ?? during(scene, 'island');
}

function withFigure(scene: Scene, who: string, check: (figure: Figure) => Refusal | null): Refusal | null {
  const figure = scene.table.character.get(who);
  return mayStage(scene) ?? (figure?.type === 'figure' ? check(figure) : refuse('There is no such figure.'));
}

export const addFigure = rule(
  'figure.add',
  { sheet: figureSheet },
  {
    check: (scene) => mayStage(scene) ?? roomForFigures(scene, 1),
    epithets: (_, { sheet }) => sheet.epithets,
    decide: (draft, { sheet }) => void enter(draft, sheet),
  },
);

export const recallFigure = rule(
  'figure.recall',
  { character: id },
  {
    check: (scene, { character }) =>
      withFigure(scene, character, (figure) => refuseIf(figure.present, `${figure.name} is already here.`)),
    decide(draft, { character }) {
      const figure = need(draft.table, 'character', character);
      draft.patch('character', character, { present: true, seat: draft.actor, lost: null });
      draft.notice(
        'figure',
        `${figure.name} returns${figure.type === 'figure' && figure.lost ? ' from the dead' : ''}.`,
      );
    },
  },
);

export const dismissFigure = rule(
  'figure.dismiss',
  { character: id },
  {
    check: (scene, { character }) =>
      withFigure(
        scene,
        character,
        ({ name, present }) =>
          refuseIf(!present, `${name} has already left.`) ??
          refuseIf(involving(scene.table, character).length, `${name} is still in a conflict.`),
      ),
    decide(draft, { character }) {
      draft.patch('character', character, { present: false });
      draft.remove({ kind: 'momentum', id: character });
      draft.notice('figure', `${need(draft.table, 'character', character).name} leaves the scene.`);
    },
  },
);

export const forgetFigure = rule(
  'figure.forget',
  { character: id },
  {
    check: (scene, { character }) =>
      withFigure(
        scene,
        character,
        (figure) => refuseIf(figure.present, `${figure.name} must leave the scene first.`) ?? nothingOwed(scene),
      ),
    decide: (draft, { character }) => draft.remove({ kind: 'character', id: character }),
  },
);
