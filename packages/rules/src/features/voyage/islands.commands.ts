import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import { id, msg, optionalProse, type Refusal, refuse, refuseIf } from '../../lib';
import { type Figure, figureSheet, islandName, spot } from '../../model';
import { during, gmOnly, involving, noChoicePending } from '../../state';
import { enter, land, mayLand, roomForFigures } from './landfall.effects';

export const makeLandfall = rule(
  'island.landfall',
  { name: islandName, text: optionalProse, spot: z.optional(spot) },
  { check: mayLand, decide: (tx, island) => void land(tx, island) },
);

function mayStage(ctx: RuleContext): Refusal | null {
  return gmOnly(ctx, msg('only-gm-bring', 'Only the GM can bring figures on and off.')) ?? during(ctx, 'island');
}

function withFigure(ctx: RuleContext, who: string, check: (figure: Figure) => Refusal | null): Refusal | null {
  const figure = ctx.table.character.get(who);
  return (
    mayStage(ctx) ??
    (figure?.type === 'figure' ? check(figure) : refuse(msg('no-such-figure', 'There is no such figure.')))
  );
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
      withFigure(ctx, character, (figure) =>
        refuseIf(
          figure.present,
          msg('already-here', '{figure} {figure, select, many {are} other {is}} already here.', {
            figure: figure.name,
          }),
        ),
      ),
    decide(tx, { character }) {
      const figure = need(tx.table, 'character', character);
      tx.patch('character', character, { present: true, seat: tx.actor, lost: null });
      tx.notice(
        'figure',
        figure.type === 'figure' && figure.lost
          ? msg('returns-dead', '{figure} {figure, select, many {return} other {returns}} from the dead.', {
              figure: figure.name,
            })
          : msg('returns', '{figure} {figure, select, many {return} other {returns}}.', { figure: figure.name }),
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
          refuseIf(
            !present,
            msg('already-left', '{name} {name, select, many {have} other {has}} already left.', { name }),
          ) ??
          refuseIf(
            involving(ctx.table, character).length,
            msg('still-conflict', '{name} {name, select, many {are} other {is}} still in a conflict.', { name }),
          ),
      ),
    decide(tx, { character }) {
      tx.patch('character', character, { present: false });
      tx.remove({ kind: 'momentum', id: character });
      tx.notice(
        'figure',
        msg('leaves-scene', '{name} {name, select, many {leave} other {leaves}} the scene.', {
          name: need(tx.table, 'character', character).name,
        }),
      );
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
        (figure) =>
          refuseIf(
            figure.present,
            msg('must-leave-scene', '{figure} must leave the scene first.', { figure: figure.name }),
          ) ?? noChoicePending(ctx),
      ),
    decide: (tx, { character }) => tx.remove({ kind: 'character', id: character }),
  },
);
