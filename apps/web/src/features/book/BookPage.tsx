import type { Answer } from '@wine-dark-sea/protocol/socket';
import type { Book } from '@wine-dark-sea/rules/book';
import { useEffect, useState } from 'react';
import { say, setContentLanguage } from '../../platform/language';
import { answerTo, request } from '../../session/api';
import { useTableStore } from '../../session/store';
import { InLanguage } from '../../ui/InLanguage';
import { ErrorPage, LoadingPage } from '../../ui/PageFrame';
import { Toast } from '../../ui/Toast';
import css from './epic.module.css';
import { Reader } from './Reader';

const REFRESH_MS = 20_000;

/** The book alone, for someone who has its link and no place at the table. */
export default function BookPage({ table, secret }: { table: string; secret: string }) {
  const [answer, setAnswer] = useState<Answer<{ book: Book }> | null>(null);
  useEffect(() => {
    // Its pictures are fetched with the same secret.
    useTableStore.setState({ id: table, secret });
    // An open page must lose erased words, and the whole book once its link is shut. It keeps the book through an outage.
    async function fetchBook() {
      if (document.hidden && asked) return;
      asked = true;
      const asking = request('GET', `tables/${table}/book`, secret);
      const [next, status] = await Promise.all([
        answerTo<{ book: Book }>(asking),
        asking.then(
          ({ status }) => status,
          () => 0,
        ),
      ]);
      if (next.ok) setContentLanguage(next.book.language);
      setAnswer((held) => (held?.ok && !next.ok && status !== 404 ? held : next));
    }
    let asked = false;
    void fetchBook();
    const timer = setInterval(fetchBook, REFRESH_MS);
    addEventListener('focus', fetchBook);
    return () => {
      clearInterval(timer);
      removeEventListener('focus', fetchBook);
    };
  }, [table, secret]);
  if (!answer) return <LoadingPage trouble={null} />;
  if (!answer.ok) return <ErrorPage reason={say(answer)} />;
  return (
    <main className={css.alone}>
      <title>{answer.book.title}</title>
      <InLanguage language={answer.book.language}>
        <Reader bound={answer.book} />
      </InLanguage>
      <Toast />
    </main>
  );
}
