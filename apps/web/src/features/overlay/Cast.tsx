import { castOf, fullName, inPort, nameOfSeat, STATUS_NAMES } from '@wine-dark-sea/rules/core';
import { asWritten, say, t } from '../../platform/language';
import { ScorePair } from '../../widgets/scores/Scores';
import { Avatar } from '../pictures/Avatar';
import { Panel } from './Panel';
import css from './parts.module.css';
import { useShownTable } from './shown-table';

/** The faces of the crew, and of whoever is with them on the island. */
export function Cast() {
  const table = useShownTable();
  return (
    <Panel label={t('The cast')}>
      {castOf(table).map((character) => (
        <div key={character.id} className={css.face}>
          <Avatar character={character.id} />
          <p>
            <bdi className="epithet">{character.type === 'mariner' ? fullName(character) : character.name}</bdi>{' '}
            <small className="muted" {...asWritten()}>
              {say(
                character.type === 'figure'
                  ? t('{status} · of the island', { status: STATUS_NAMES[character.status] })
                  : character.type === 'odysseus' && inPort(table)
                    ? t('shared by all')
                    : nameOfSeat(table, character.seat),
              )}
            </small>
            {character.vulnerabilities.length > 0 && (
              <small className="mortality">{character.vulnerabilities.map(({ words }) => words).join(', ')}</small>
            )}
          </p>
          {character.type === 'mariner' && <ScorePair scores={character.scores} />}
        </div>
      ))}
    </Panel>
  );
}
