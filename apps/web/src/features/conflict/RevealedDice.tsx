import type { Reveal, Role, Table } from '@wine-dark-sea/rules/core';
import { nameOfSeat, voiceOf, winnerOf } from '@wine-dark-sea/rules/core';
import type { CSSProperties, ReactNode } from 'react';
import { asWritten, say, t } from '../../platform/language';
import { useRuleContext, useTableStore } from '../../session';
import type { Roll } from '../../text/conflict';
import { answersOf, headlineOf, meaningOf, SLOT_QUESTIONS } from '../../text/conflict';
import { Board, CoveredSlots, OpenSlots } from '../../widgets/dice/Board';
import { Doubt } from '../../widgets/dice/Marks';
import { Avatar } from '../pictures/Avatar';
import css from './conflict.module.css';
import { paceOf } from './reveal-animation';

/** The roll as it reads now: a killing blow may yet be escaped, or may have been. */
export function readingOf(table: Table, reveal: Reveal): { headline: string; meaning: string } {
  const deathblow = table.conflict.get(reveal.conflict)?.deathblow;
  const roll: Roll = deathblow === 'cheated' ? { ...reveal, escape: 'cheated' } : reveal;
  const falling = t(
    '{resisting} {resisting, select, many {are} other {is}} slain, unless a god is paid for an escape, with a wound.',
    { resisting: reveal.resisting.name },
  );
  return { headline: headlineOf(roll), meaning: deathblow === 'falling' ? falling : meaningOf(roll) };
}

export function Contender({ character, name, children }: { character: string; name: string; children?: ReactNode }) {
  return (
    <div className={css.contender}>
      <Avatar character={character} />
      <p>
        <bdi>{name}</bdi> {children}
      </p>
    </div>
  );
}

type ViewProps = {
  roll: Roll & { roll: string };
  /** The shields are still down, and no die is on the page. */
  covered?: boolean;
  lifting: boolean;
  pace: number;
  near: Role;
  reading: ReturnType<typeof readingOf>;
  nameOf?(seat: string): string;
};

/** A roll's dice, large, at their place in the story. What is told of them follows underneath. */
export function RevealView({ roll, covered, lifting, pace, near, reading, nameOf }: ViewProps) {
  const { active, resisting } = roll;
  const style: CSSProperties & { '--pace': number } = { '--pace': pace };
  return (
    // The card reads it out.
    <section className={css.reveal} style={style} data-grave={pace > 1} aria-label={t('The reveal')} aria-live="off">
      <p className={css.goal} {...asWritten()}>
        {roll.goal}
      </p>
      <Board
        compact
        near={near}
        lifting={lifting}
        captions={covered || lifting ? SLOT_QUESTIONS : answersOf(roll, nameOf)}
        who={(role) => <Contender {...roll[role]} />}
        slots={(role) =>
          covered ? (
            <CoveredSlots locked />
          ) : (
            <OpenSlots
              side={role}
              placement={roll[role].placement}
              winner={(slot) => winnerOf(slot, active.placement, resisting.placement)}
              shielded={lifting}
            />
          )
        }
      />
      <div className={css.verdict}>
        {!(covered || lifting) && (
          <>
            <h3>{reading.headline}</h3>
            <p className="muted small">{reading.meaning}</p>
            <Doubt roll={roll.roll} />
          </>
        )}
      </div>
    </section>
  );
}

/** The roll that is being played, as this viewer sees it. */
export function RevealedDice({ reveal }: { reveal: Reveal }) {
  const { table, actor } = useRuleContext();
  return (
    <RevealView
      roll={reveal}
      lifting={useTableStore((state) => state.revealAnimation !== null)}
      pace={paceOf(table, reveal)}
      near={reveal.resisting.seat === actor ? 'resisting' : 'active'}
      reading={readingOf(table, reveal)}
      nameOf={(seat) => say(nameOfSeat(table, voiceOf(table, seat)))}
    />
  );
}
