import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../platform/language';
import { loadLanguage, missingOf, type Part } from '../platform/language-files';

const RETRY_MS = 2000;

type Props = { language: string; parts: readonly Part[]; meanwhile?: ReactNode; children: ReactNode };

/** Draws its children once these files of a table's language are here. `parts` must be a constant. */
export function WithContent({ language, parts, meanwhile, children }: Props) {
  const [{ failures }, setProgress] = useState({ failures: 0 });
  const isMissing = missingOf(language, parts).length > 0;
  useEffect(() => {
    if (!isMissing) return;
    const load = () =>
      loadLanguage(language, parts).then(
        () => setProgress({ failures: 0 }),
        () => setProgress({ failures: failures + 1 }),
      );
    const timer = setTimeout(load, failures && RETRY_MS);
    return () => clearTimeout(timer);
  }, [language, parts, isMissing, failures]);
  if (!isMissing) return children;
  return failures ? (
    <p role="alert">{t('The words of this table’s language could not be fetched. Trying again…')}</p>
  ) : (
    meanwhile
  );
}
