import { useEffect } from 'react';
import { HAS_SERVER, installApp } from '../../platform/app';
import { LANGUAGE, setContentLanguage, t } from '../../platform/language';
import { islandsMet } from '../../platform/met-islands';
import { LOCAL, savedSeats } from '../../platform/saved-seats';
import { answerTo, post, request, takeSeat } from '../../session';
import { LanguageSwitch } from '../../ui/LanguageSwitch';
import { PageFrame } from '../../ui/PageFrame';
import css from '../../ui/page.module.css';
import { ThemeSwitch } from '../../ui/ThemeSwitch';
import { Reference, RuleLink } from '../../widgets/reference/Reference';
import { NameForm } from './NameForm';
import { OpenFile } from './OpenFile';
import { OpenLink } from './OpenLink';
import { Voyages } from './Voyages';

const HOW = {
  [t('One hero, shared')]: t(
    'Name Odysseus together and give him a crew. At each island one of you is the game master, and the next plays him.',
  ),
  [t('Three hidden dice')]: t(
    'When wills clash, each side secretly sets its dice on Action, Result and Narration. Then the shields lift.',
  ),
  [t('Two ways to end')]: t(
    'Steer his Mortality and his Wanderlust. When one runs out he dies, or finds the shore where he will stay.',
  ),
};

/** In this browser, or on the server if the browser will keep nothing. */
async function sailAlone(name: string): Promise<string | null> {
  const met = islandsMet();
  const body = JSON.stringify({ name, met, language: LANGUAGE });
  const problem = await takeSeat('local', (key) => answerTo(request('POST', `tables/${LOCAL}`, key, body)), true);
  if (problem)
    return HAS_SERVER
      ? takeSeat('alone', (key) => post('tables', { name, key, alone: true, met, language: LANGUAGE }))
      : problem;
  // Otherwise a browser that is short of space may clear the voyage away.
  void navigator.storage?.persist?.();
  return null;
}

const ALONE = { action: t('Sail alone'), nameless: t('Voyager'), onName: sailAlone };

export function FrontPage() {
  // A table that was open before may have had another.
  setContentLanguage(LANGUAGE);
  useEffect(() => void installApp(), []);
  return (
    <PageFrame>
      {savedSeats().length === 0 && (
        <p className={css.lead}>
          {HAS_SERVER
            ? t(
                'Odysseus is old, and he is going to sea again. Tell the story of his last voyage with up to seven friends, or alone against the Fates. There are no accounts, and no rules to read first.',
              )
            : t(
                'Odysseus is old, and he is going to sea again. Tell the story of his last voyage alone against the Fates. There are no accounts, and no rules to read first.',
              )}
        </p>
      )}
      <Voyages />
      {HAS_SERVER ? (
        <NameForm
          action={t('Start a voyage')}
          onName={(name) => takeSeat('start', (key) => post('tables', { name, key, language: LANGUAGE }))}
          other={ALONE}
        />
      ) : (
        <NameForm {...ALONE} />
      )}
      <div className="row centred">
        <RuleLink>{t('Read the rules')}</RuleLink>
        <OpenFile />
        <OpenLink />
      </div>
      <ul className={css.how}>
        {Object.entries(HOW).map(([title, text]) => (
          <li key={title} className="card stack">
            <h2 className="rubric">{title}</h2>
            <p>{text}</p>
          </li>
        ))}
      </ul>
      <div className="row centred">
        <ThemeSwitch />
        <LanguageSwitch />
      </div>
      <Reference />
    </PageFrame>
  );
}
