import { otherRole, type Placement, type Role, SLOTS, type Slot } from '@wine-dark-sea/rules/core';
import type { ReactNode } from 'react';
import { t, withLabel } from '../../platform/language';
import { SLOT_NAMES } from '../../text/conflict';
import css from './board.module.css';
import { Die, Shield } from './pieces';

type Props = {
  /** The viewer's own side is the near one. Onlookers sit behind the active side. */
  near: Role;
  who(role: Role): ReactNode;
  slots(role: Role): ReactNode;
  captions: Record<Slot, string>;
  lifting?: boolean;
  /** Small enough to leave the story in view. */
  compact?: boolean;
};

export function Board({ near, who, slots, captions, lifting, compact }: Props) {
  const far = otherRole(near);
  return (
    <div className={`${css.board} ${lifting ? css.lifting : ''}`} data-compact={compact}>
      <div className={css.who}>{who(far)}</div>
      {slots(far)}
      {SLOTS.map((slot) => (
        <div key={slot} className={`${css.label} ${css[slot]}`} aria-hidden="true">
          {SLOT_NAMES[slot]}
          <small>{captions[slot]}</small>
        </div>
      ))}
      <div className={`${css.who} ${css.near}`}>{who(near)}</div>
      {slots(near)}
    </div>
  );
}

export function Face({ face, glaze }: { face: number | null; glaze: Role }) {
  return face === null ? <span className={css.empty}>{t('empty')}</span> : <Die face={face} glaze={glaze} />;
}

/** Shields cover all three slots, full or empty. */
export function CoveredSlots({ locked }: { locked: boolean }) {
  return SLOTS.map((slot) => (
    <div key={slot} className={css.slot} data-covered="true" data-thinking={!locked}>
      <Shield />
    </div>
  ));
}

const SLOT_FATES = { tied: t('tied'), won: t('won'), lost: t('lost') };

type OpenProps = { placement: Placement; side: Role; winner?(slot: Slot): Role | 'tie'; shielded?: boolean };

export function OpenSlots({ placement, side, winner, shielded }: OpenProps) {
  return SLOTS.map((slot) => {
    const won = winner?.(slot);
    const fate = won && (won === 'tie' ? 'tied' : won === side ? 'won' : 'lost');
    const label = `${withLabel(SLOT_NAMES[slot], placement[slot] ?? t('empty'))}${fate ? `, ${SLOT_FATES[fate]}` : ''}`;
    return (
      <div key={slot} className={`${css.slot} ${css[slot]}`} data-fate={fate} role="img" aria-label={label}>
        <Face face={placement[slot]} glaze={side} />
        {shielded && <Shield />}
      </div>
    );
  });
}
