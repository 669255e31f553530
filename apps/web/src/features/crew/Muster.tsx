import { fullName, marinersOf, nameOfSeat, odysseusOf, styled } from '@wine-dark-sea/rules/core';
import { asWritten, t } from '../../platform/language';
import { show, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import css from '../../widgets/crew/crew.module.css';
import { traitsOf } from '../../widgets/crew/Epithet';
import { Avatar } from '../pictures/Avatar';

function Answer({ character, words, note }: { character: string; words: string; note: string }) {
  return (
    <div className={css.muster}>
      <Avatar character={character} />
      <div className={css.who}>
        <p {...asWritten()}>{words}</p>
        <p className="muted small">{note}</p>
      </div>
      <Button
        look="quiet"
        aria-label={t('Sheet: {words}', { words })}
        onClick={() => show({ kind: 'sheet', character })}
      >
        {t('Sheet')}
      </Button>
    </div>
  );
}

/** Everyone's answers, as they come. */
export function Muster() {
  const { table } = useRuleContext();
  const { id, name, epithets, motivations } = odysseusOf(table);
  const from = (by: string | null) =>
    by === null ? t('from the table') : t('from {player}', { player: nameOfSeat(table, by) });
  return (
    <section aria-label={t('The crew so far')}>
      <p className="epithet muted">{t('Odysseus is old, and he is going to sea again.')}</p>
      {epithets.map((epithet) => (
        <Answer
          key={epithet.id}
          character={id}
          words={styled(name, epithet)}
          note={`${traitsOf(epithet)} · ${from(epithet.by)}`}
        />
      ))}
      {motivations.map(({ id: key, words, by }) => (
        <Answer key={key} character={id} words={words} note={from(by)} />
      ))}
      {marinersOf(table).map((mariner) => (
        <Answer
          key={mariner.id}
          character={mariner.id}
          words={fullName(mariner)}
          note={`${mariner.profession} · ${from(mariner.maker)}`}
        />
      ))}
    </section>
  );
}
