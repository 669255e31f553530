import { involving } from '../conflict/list';
import { figuresOf, fullName } from '../crew/characters';
import { type Figure, figureSheet } from '../crew/records';
import { nothingOwed } from '../fate/debts';
import { lendForTheAbsent } from '../seats/casting';
import { gmOnly, nameOfSeat } from '../seats/seats';
import { id, optionalProse } from '../table/fields';
import { type Refusal, refuse, refuseIf } from '../table/refusal';
import { rule } from '../table/rule';
import type { Scene } from '../table/scene';
import { all, need, nextOrder } from '../table/table';
import { during } from './phases';
import { islandName } from './records';

export const makeLandfall = rule(
  'island.landfall',
  { name: islandName, text: optionalProse },
  {
    check: (scene) => gmOnly(scene, 'make landfall') ?? during(scene, 'sea') ?? nothingOwed(scene),
    decide(draft, { name, text }) {
      const island = draft.env.newId();
      const order = draft.table.island.size + 1;
      draft.put({ kind: 'island', id: island, order, name, text, gm: draft.actor });
      draft.patch('voyage', 'voyage', { phase: 'island', island });
      draft.log({ kind: 'landfall', island, order, name, text, by: nameOfSeat(draft.table, draft.actor) });
      draft.clear('elegy');
      lendForTheAbsent(draft);
    },
  },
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
    check: (scene) =>
      mayStage(scene) ??
      refuseIf(
        figuresOf(scene.table).length >= scene.limits.figures,
        `A voyage holds at most ${scene.limits.figures} figures. Forget an earlier one first.`,
      ),
    epithets: (_, { sheet }) => sheet.epithets,
    decide(draft, { sheet }) {
      const figure: Figure = {
        kind: 'character',
        id: draft.env.newId(),
        type: 'figure',
        order: nextOrder(all(draft.table, 'character')),
        ...sheet,
        seat: draft.actor,
        epithets: sheet.epithets.map((epithet) => ({ id: draft.env.newId(), by: null, ...epithet })),
        vulnerabilities: [],
        present: true,
        lost: null,
      };
      draft.put(figure);
      draft.notice('figure', `Enter ${fullName(figure)} (${figure.status}).`);
    },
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
