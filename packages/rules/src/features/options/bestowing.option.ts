import { all, need, type Option, rule, type Table } from '../../engine';
import { id, msg, type Refusal, refuse, refuseIf } from '../../lib';
import { objectName } from '../../model';
import {
  checkActsFor,
  during,
  epithetOn,
  freeToAct,
  inPlay,
  isGm,
  liveConflict,
  rolesOf,
  styled,
  usableEpithets,
} from '../../state';

function notContending(table: Table, character: string): Refusal | null {
  const live = liveConflict(table);
  return refuseIf(
    live && rolesOf(live, character).length,
    msg('middle-conflict', '{name} {name, select, many {are} other {is}} in the middle of a conflict.', {
      name: need(table, 'character', character).name,
    }),
  );
}

export const bestow = rule(
  'option.bestow',
  { character: id, epithet: id, object: objectName },
  {
    needsStage: true,
    check(ctx, args) {
      const { table } = ctx;
      const refusal = during(ctx, 'island') ?? freeToAct(table, args.character);
      if (refusal) return refusal;
      const character = need(table, 'character', args.character);
      return (
        checkActsFor(ctx, character.seat) ??
        notContending(table, character.id) ??
        refuseIf(
          !usableEpithets(table, character).some(({ id }) => id === args.epithet),
          msg('not-epithet-give', '{name} {name, select, many {do} other {does}} not have that epithet to give.', {
            name: character.name,
          }),
        )
      );
    },
    decide(tx, { character, epithet: id, object }) {
      const epithet = epithetOn(tx.table, character, id);
      if (!epithet) return;
      tx.put({ kind: 'shelved', id, owner: character, vessel: { name: object, carrier: character } });
      // It is an action, so like any other it gives up momentum.
      tx.remove({ kind: 'momentum', id: character });
      tx.notice(
        'crew',
        msg('bestows-epithet', '{name} {name, select, many {bestow} other {bestows}} an epithet: {object}.', {
          name: need(tx.table, 'character', character).name,
          object: styled(object, epithet),
        }),
      );
    },
  },
);

/** The carrier's player hands it over. The GM can move it too, when it is stolen, or dropped by someone who has gone. */
export const passObject = rule(
  'option.pass-object',
  { epithet: id, to: id },
  {
    check(ctx, { epithet, to }) {
      const { table } = ctx;
      const vessel = table.shelved.get(epithet)?.vessel;
      if (!vessel) return refuse(msg('no-object-bears', 'No object bears that epithet.'));
      const carrier = table.character.get(vessel.carrier);
      const handsOver = carrier?.seat === ctx.actor && !inPlay(carrier);
      return (
        refuseIf(
          !handsOver && !isGm(ctx),
          msg('only-whoever-carries', 'Only whoever carries {vessel}, or the GM, can hand it over.', {
            vessel: vessel.name,
          }),
        ) ??
        inPlay(table.character.get(to)) ??
        refuseIf(to === vessel.carrier, msg('already-carry', 'They already carry {vessel}.', { vessel: vessel.name }))
      );
    },
    decide(tx, { epithet, to }) {
      const { vessel } = need(tx.table, 'shelved', epithet);
      if (!vessel) return;
      tx.patch('shelved', epithet, { vessel: { ...vessel, carrier: to } });
      tx.notice(
        'crew',
        msg('now-carries', '{name} now carries {vessel}.', {
          name: need(tx.table, 'character', to).name,
          vessel: vessel.name,
        }),
      );
    },
  },
);

export const bestowing: Option = {
  name: msg('bestowing', 'Bestowing'),
  line: msg(
    'spend-action-lodge',
    'Spend an action to lodge an epithet in a thing. For the rest of the island, it serves anyone who holds that thing.',
  ),
  rules: [bestow, passObject],
  follow(tx) {
    const ashore = need(tx.table, 'voyage').phase === 'island';
    for (const record of all(tx.table, 'shelved')) {
      if (record.vessel && !(ashore && epithetOn(tx.table, record.owner, record.id))) tx.remove(record);
    }
  },
};
