import {
  allMariners,
  type Character,
  fullName,
  inPort,
  isAlone,
  lossOf,
  nameOfSeat,
  odysseusOf,
  THE_FATES,
} from '@wine-dark-sea/rules/core';
import type { ReactNode } from 'react';
import { asWritten, say, t } from '../../platform/language';
import { show, useRuleContext } from '../../session';
import { STANDING_NAMES } from '../../text/scores';
import css from '../../widgets/crew/crew.module.css';
import { whereGone } from '../../widgets/crew/Epithet';
import { ScorePair } from '../../widgets/scores/Scores';
import { Avatar } from '../pictures/Avatar';

type PanelProps = { title: string; action?: ReactNode; children: ReactNode };

export function Panel({ title, action, children }: PanelProps) {
  return (
    <section className={css.panel} aria-label={title}>
      <header className="spread">
        <h2 className={`rubric ${css.who}`}>{title}</h2>
        {action}
      </header>
      {children}
    </section>
  );
}

function Wounds({ character }: { character: Character }) {
  if (character.vulnerabilities.length === 0) return null;
  return (
    <small className="mortality">
      {t('Vulnerable: {vulnerabilities}', {
        vulnerabilities: character.vulnerabilities.map(({ words }) => words).join(', '),
      })}
    </small>
  );
}

/** A line that opens a character's sheet. */
export function CharacterLine({ character }: { character: Character }) {
  const { table, actor } = useRuleContext();
  const lost = character.type !== 'odysseus' && character.lost;
  const seat = character.type === 'figure' && isAlone(table) ? THE_FATES : character.seat;
  const player = seat === actor ? t('you') : nameOfSeat(table, seat);
  const calling = character.type === 'mariner' ? character.profession : character.status;
  return (
    <button type="button" className={css.line} onClick={() => show({ kind: 'sheet', character: character.id })}>
      <Avatar character={character.id} />
      <span className={css.who}>
        <bdi className={lost ? 'epithet muted' : 'epithet'}>{fullName(character)}</bdi>{' '}
        <small className="muted">{say(lost ? lossOf(lost) : `${calling} · ${say(player)}`)}</small>
        {!lost && <Wounds character={character} />}
      </span>{' '}
      {character.type !== 'figure' && !lost && <ScorePair scores={character.scores} />}
    </button>
  );
}

export function OdysseusPanel() {
  const { table, actor } = useRuleContext();
  const odysseus = odysseusOf(table);
  const player = odysseus.seat === actor ? t('you') : nameOfSeat(table, odysseus.seat);
  return (
    <section className={css.panel} aria-label={t('Odysseus')}>
      <button
        type="button"
        className={css.line}
        aria-label={t('Sheet of Odysseus')}
        onClick={() => show({ kind: 'sheet', character: odysseus.id })}
      >
        <Avatar character={odysseus.id} />
        <span className={css.who}>
          <span className="epithet">{t('Odysseus')}</span>{' '}
          <small className="muted">{say(inPort(table) ? t('shared by all') : player)}</small>
        </span>
      </button>
      <p className="epithet small">
        {odysseus.epithets.map(({ id, words }, place) => (
          <span key={id}>
            {place > 0 && ' · '}
            {table.shelved.has(id) ? (
              <s className="muted" title={whereGone(table, id)}>
                {words}
              </s>
            ) : (
              <bdi>{words}</bdi>
            )}
          </span>
        ))}
      </p>
      <Wounds character={odysseus} />
      <ul className={css.motivations} aria-label={t('His motivations')}>
        {odysseus.motivations.map(({ id, words, standing = 'open' }) => (
          <li key={id} {...asWritten()}>
            {standing === 'given-up' ? <s>{words}</s> : words}
            {standing !== 'open' && <small className="wanderlust"> ({STANDING_NAMES[standing]})</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function CrewPanel() {
  const { table } = useRuleContext();
  const mariners = allMariners(table).sort((a, b) => Number(Boolean(a.lost)) - Number(Boolean(b.lost)));
  return (
    <Panel title={t('Crew')}>
      {mariners.length === 0 && inPort(table) && <p className="muted small">{t('The benches are empty.')}</p>}
      {mariners.map((mariner) => (
        <CharacterLine key={mariner.id} character={mariner} />
      ))}
    </Panel>
  );
}
