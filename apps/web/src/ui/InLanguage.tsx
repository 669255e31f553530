import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../platform/language';
import { isMissing, loadLanguage } from '../platform/language-files';
import { LoadingPage } from './PageFrame';

const RETRY_MS = 2000;

/** Draws its children once the words of a table's language are here. */
export function InLanguage({ language, children }: { language: string; children: ReactNode }) {
  const [{ failures }, setProgress] = useState({ failures: 0 });
  const waiting = isMissing(language);
  useEffect(() => {
    if (!waiting) return;
    const load = () =>
      loadLanguage(language).then(
        () => setProgress({ failures: 0 }),
        () => setProgress({ failures: failures + 1 }),
      );
    const timer = setTimeout(load, failures && RETRY_MS);
    return () => clearTimeout(timer);
  }, [language, waiting, failures]);
  if (!waiting) return children;
  return <LoadingPage trouble={failures ? t('The words of this table’s language could not be fetched.') : null} />;
}
