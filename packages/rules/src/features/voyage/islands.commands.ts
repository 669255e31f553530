import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import { does, id, optionalProse, type Refusal, refuse, refuseIf } from '../../lib';
import { type Figure, figureSheet, islandName, spot } from '../../model';
import { during, gmOnly, involving, noChoicePending } from '../../state';
import { enter, land, mayLand, roomForFigures } from './landfall.effects';

export const makeLandfall = rule(
  'island.landfall',
  { name: islandName, text: optionalProse, spot: z.optional(spot) },
  { check: mayLand, decide: (tx, island) => void land(tx, island) },
);

function mayStage(ctx: RuleContext): Refusal | null {
  return gmOnly(ctx, 'bring figures on and off') ?? during(ctx, 'island');
}

function withFigure(ctx: RuleContext, who: string, check: (figure: Figure) => Refusal | null): Refusal | null {
  const figure = ctx.table.character.get(who);
  return mayStage(ctx) ?? (figure?.type === 'figure' ? check(figure) : refuse('There is no such figure.'));
}

export const addFigure = rule(
  'figure.add',
  { sheet: figureSheet },
  {
    check: (ctx) => mayStage(ctx) ?? roomForFigures(ctx, 1),
    epithets: (_, { sheet }) => sheet.epithets,
    decide: (tx, { sheet }) => void enter(tx, sheet),
  },
);

export const recallFigure = rule(
  'figure.recall',
  { character: id },
  {
    check: (ctx, { character }) =>
      withFigure(ctx, character, (figure) => refuseIf(figure.present, `${does(figure.name, 'is')} already here.`)),
    decide(tx, { character }) {
      const figure = need(tx.table, 'character', character);
      tx.patch('character', character, { present: true, seat: tx.actor, lost: null });
      tx.notice(
        'figure',
        `${does(figure.name, 'returns')}${figure.type === 'figure' && figure.lost ? ' from the dead' : ''}.`,
      );
    },
  },
);

export const dismissFigure = rule(
  'figure.dismiss',
  { character: id },
  {
    check: (ctx, { character }) =>
      withFigure(
        ctx,
        character,
        ({ name, present }) =>
          refuseIf(!present, `${does(name, 'has')} already left.`) ??
          refuseIf(involving(ctx.table, character).length, `${does(name, 'is')} still in a conflict.`),
      ),
    decide(tx, { character }) {
      tx.patch('character', character, { present: false });
      tx.remove({ kind: 'momentum', id: character });
      tx.notice('figure', `${does(need(tx.table, 'character', character).name, 'leaves')} the scene.`);
    },
  },
);

export const forgetFigure = rule(
  'figure.forget',
  { character: id },
  {
    check: (ctx, { character }) =>
      withFigure(
        ctx,
        character,
        (figure) => refuseIf(figure.present, `${figure.name} must leave the scene first.`) ?? noChoicePending(ctx),
      ),
    decide: (tx, { character }) => tx.remove({ kind: 'character', id: character }),
  },
);
