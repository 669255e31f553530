import { type Signs as Dealt, odysseusOf } from '@wine-dark-sea/rules/core';
import { askForSigns, signsOf } from '@wine-dark-sea/rules/features';
import { type ReactNode, useEffect, useState } from 'react';
import { asWritten, t } from '../../platform/language';
import { islandsMet } from '../../platform/met-islands';
import { session, useRuleContext, useTableStore } from '../../session';
import { pendingOf } from '../../session/pending';
import { Button } from '../../ui/Button';
import { Prose } from '../../widgets/story/Prose';
import { Avatar } from '../pictures/Avatar';
import css from './signs.module.css';

type Sign = Dealt['choices'][number];

export function dealSigns(): void {
  void session().send(askForSigns, { met: islandsMet() });
}

/** Asks for this player's signs when they have none, and gives them once they have come. */
function useSigns(): Sign[] | undefined {
  const { table, actor } = useRuleContext();
  const signs = signsOf(table, actor);
  const isWanted = signs === undefined;
  useEffect(() => {
    if (isWanted && pendingOf(useTableStore.getState().outbox, askForSigns).length === 0) dealSigns();
  }, [isWanted]);
  return signs;
}

function BearsOn({ serves }: Sign) {
  const { motivations } = odysseusOf(useRuleContext().table);
  return motivations
    .filter(({ id }) => serves.includes(id))
    .map(({ id, words }) => (
      <small key={id} className="wanderlust">
        {t('It bears on:')} <bdi>{words}</bdi>
      </small>
    ));
}

type Props = {
  /** A GM also reads each island's name and pitch. */
  named?: boolean;
  /** What can be done with the chosen island. There is none once the packs have run out. */
  children(source: string | undefined): ReactNode;
};

/** Three islands to choose among, by what is seen of them at sea. */
export function Signs({ named, children }: Props) {
  const signs = useSigns();
  const [picked, setPicked] = useState('');
  const isAsking = useTableStore(({ outbox }) => pendingOf(outbox, askForSigns).length > 0);
  if (!signs)
    return isAsking ? (
      <p className="muted">{t('The lookout scans the horizon…')}</p>
    ) : (
      <Button onClick={dealSigns}>{t('Look for signs')}</Button>
    );
  const chosen = signs.find(({ source }) => source === picked) ?? signs[0];
  return (
    <>
      <fieldset className={css.signs}>
        <legend className="unseen">{t('Signs of land')}</legend>
        {signs.map((sign) => (
          <label key={sign.source}>
            <input type="radio" name="sign" checked={sign === chosen} onChange={() => setPicked(sign.source)} />
            <Avatar motif={sign.frieze?.[0] ?? 'mountain'} />
            <span>
              {named && <strong {...asWritten()}>{sign.name}</strong>}
              <span className="story" {...asWritten()}>
                <Prose text={sign.sign} />
              </span>
              {named && <small className="muted">{sign.pitch}</small>}
              <BearsOn {...sign} />
            </span>
          </label>
        ))}
      </fieldset>
      {children(chosen?.source)}
    </>
  );
}
