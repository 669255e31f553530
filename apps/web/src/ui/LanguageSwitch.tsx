import { LANGUAGE, t } from '../platform/language';
import { LANGUAGES } from '../platform/language-files';
import { usePreferences } from '../platform/preferences';
import { Button } from './Button';

/** Drafts and unsent moves are in lasting storage, so the reload loses nothing. */
function switchTo(language: string): void {
  usePreferences.setState({ language });
  const address = new URL(location.href);
  address.searchParams.delete('lang');
  history.replaceState(history.state, '', address);
  location.reload();
}

export function LanguageSwitch() {
  return (
    <fieldset className="row" aria-label={t('Language')}>
      {Object.entries(LANGUAGES).map(([tag, { name }]) => (
        <Button key={tag} look="chip" lang={tag} aria-pressed={tag === LANGUAGE} onClick={() => switchTo(tag)}>
          {name}
        </Button>
      ))}
    </fieldset>
  );
}
