import { guard, need, type Option, rule, type Table } from '../../engine';
import { id, msg, refuse, refuseIf } from '../../lib';
import { type Conflict, type Modifier, otherRole, type Role } from '../../model';
import { atStage, isGm } from '../../state';
import { mayChange, modifierOf, proposal, reviseModifiers, setModifier, target } from '../conflict/modifiers.effects';
import { propose } from '../conflict/pools.commands';
import { type Source, sourcesOf, standing } from '../conflict/sides.queries';

// A counter sits in the other side's pool, as the opposite of the die that it cancels.

/** The epithets that this side could counter with. */
export function weaponsOf(table: Table, conflict: Conflict, role: Role): Source[] {
  return sourcesOf(table, need(table, 'character', conflict[role].character)).filter(({ type }) => type === 'epithet');
}

/** The epithets in the other side's pool. */
export function marksFor(conflict: Conflict, role: Role): Modifier[] {
  return standing(conflict[otherRole(role)]).filter(({ type }) => type === 'epithet' || type === 'borrowed');
}

function countersBy(conflict: Conflict, role: Role): Modifier[] {
  return standing(conflict[otherRole(role)]).filter(({ type }) => type === 'counter');
}

/** `role` and `source` are the countering side's own. */
export const counter = rule(
  'option.counter',
  { ...target, against: id },
  {
    check: (ctx, { conflict: id, role, source, against }) =>
      atStage(ctx, id, ['gathering'], (conflict) => {
        if (conflict[role].seat !== ctx.actor && !isGm(ctx))
          return refuse(msg('only-side-gm', 'Only that side or the GM can counter with its epithet.'));
        const counters = countersBy(conflict, role);
        return (
          refuseIf(
            !weaponsOf(ctx.table, conflict, role).some((own) => own.source === source),
            msg('not-one-side', 'That is not one of this side’s epithets.'),
          ) ??
          refuseIf(
            !marksFor(conflict, role).some((mark) => mark.source === against),
            msg('epithet-not-other', 'That epithet is not in the other side’s pool.'),
          ) ??
          refuseIf(
            counters.some((other) => other.through === against),
            msg('epithet-already-cancelled', 'That epithet is already cancelled.'),
          ) ??
          refuseIf(
            counters.some((other) => other.source === source),
            msg('epithet-already-countering', 'This epithet is already countering another.'),
          ) ??
          // Otherwise it would leave its pool, and so shake off the counter.
          refuseIf(
            countersBy(conflict, otherRole(role)).some((other) => other.through === source),
            msg('epithet-been-cancelled', 'This epithet has been cancelled.'),
          ) ??
          mayChange(ctx, modifierOf(conflict[role], source)) ??
          mayChange(ctx, modifierOf(conflict[otherRole(role)], source))
        );
      }),
    decide(tx, { conflict: id, role, source, against }) {
      const conflict = need(tx.table, 'conflict', id);
      const own = weaponsOf(tx.table, conflict, role).find((weapon) => weapon.source === source);
      const mark = modifierOf(conflict[otherRole(role)], against);
      if (!own || !mark) return;
      const made = proposal(
        tx,
        { source, type: 'counter', label: msg('countered', 'countered by {label}', { label: own.label }) },
        mark.dice > 0 ? -1 : 1,
      );
      setModifier(tx, { conflict: id, role: otherRole(role), source }, { ...made, through: against });
    },
  },
);

export const countering: Option = {
  name: msg('countering', 'Countering'),
  line: msg(
    'give-up-die',
    'Give up the die for one of your epithets, and strike an opposing epithet from their pool instead.',
  ),
  rules: [counter],
  guards: [
    guard(propose, ({ table }, { conflict, role, source }) =>
      refuseIf(
        countersBy(need(table, 'conflict', conflict), role).some((made) => made.source === source),
        msg('epithet-countering-place', 'That epithet is countering, in place of its own die.'),
      ),
    ),
  ],
  follow(tx) {
    // An epithet that counters gives up its own die. Then a counter goes if either epithet has, or if it is a second.
    reviseModifiers(tx, (conflict, role) => {
      const busy = countersBy(conflict, role).map(({ source }) => source);
      return conflict[role].modifiers.filter(({ type, source }) => type !== 'epithet' || !busy.includes(source));
    });
    reviseModifiers(tx, (conflict, role) => {
      const by = otherRole(role);
      const holds = (made: Modifier) =>
        weaponsOf(tx.table, conflict, by).some(({ source }) => source === made.source) &&
        marksFor(conflict, by).some(({ source, dice }) => source === made.through && dice === -made.dice) &&
        (made.ruling === 'denied' || countersBy(conflict, by).find(({ through }) => through === made.through) === made);
      return conflict[role].modifiers.filter((modifier) => modifier.type !== 'counter' || holds(modifier));
    });
  },
};
