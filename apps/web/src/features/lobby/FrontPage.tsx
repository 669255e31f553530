import { listed } from '@wine-dark-sea/rules/core';
import { useReducer } from 'react';
import { fragmentFor } from '../../platform/routes';
import { type SavedSeat, savedSeats } from '../../platform/saved-seats';
import { giveUpSeat, post, takeSeat, useSeatCookie } from '../../session';
import { Confirm } from '../../ui/Dialog';
import { PageFrame } from '../../ui/PageFrame';
import css from '../../ui/page.module.css';
import { showToast } from '../../ui/Toast';
import { Reference, RuleLink } from '../../widgets/reference/Reference';
import { NameForm } from './NameForm';
import { OpenFile } from './OpenFile';

const HOW = {
  'One hero, shared':
    'Name Odysseus together and give him a crew. At each island one of you is the game master, and the next plays him.',
  'Three hidden dice':
    'When wills clash, each side secretly sets its dice on Action, Result and Narration. Then the shields lift.',
  'Two ways to end':
    'Steer his Mortality and his Wanderlust. When one runs out he dies, or finds the shore where he will stay.',
};

function Voyages() {
  useSeatCookie();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  async function forget(savedSeat: SavedSeat): Promise<void> {
    const answer = await giveUpSeat(savedSeat);
    if (!answer.ok && answer.resend) showToast(answer.reason);
    redraw();
  }
  const list = savedSeats();
  if (list.length === 0) return null;
  return (
    <section className={`${css.narrow} stack`} aria-labelledby="voyages">
      <h2 id="voyages" className="rubric">
        Your voyages
      </h2>
      <ul className="stack">
        {list.map((savedSeat) => (
          <li key={savedSeat.key} className="card spread">
            <a className={css.savedSeat} href={fragmentFor('table', savedSeat.table, savedSeat.seat)}>
              <strong dir="auto">{[savedSeat.voyage, savedSeat.place].filter(Boolean).join(' · ')}</strong>
              <span className="muted small">
                As <bdi>{savedSeat.name}</bdi>
                {savedSeat.crew.length > 0 && `, with ${listed(savedSeat.crew)}`} ·{' '}
                {new Date(savedSeat.at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
                {savedSeat.refused && ' · this seat no longer opens'}
              </span>
            </a>
            <Confirm
              look="quiet"
              question="Forget this voyage?"
              warning={`The voyage at ${savedSeat.place} goes on, but this browser will no longer hold your seat as ${savedSeat.name}, nor any words that you have not sent. Only your seat link could bring you back.`}
              yes="Forget it"
              onConfirm={() => void forget(savedSeat)}
            >
              Forget
            </Confirm>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function FrontPage() {
  return (
    <PageFrame>
      <p className={css.lead}>
        Odysseus is old, and he is going to sea again. Tell the story of his last voyage with up to seven friends, or
        alone against the Fates. There are no accounts, and no rules to read first.
      </p>
      <NameForm
        action="Start a voyage"
        onName={(name) => takeSeat('start', (key) => post('tables', { name, key }))}
        other={{
          action: 'Sail alone',
          nameless: 'Voyager',
          onName: (name) => takeSeat('alone', (key) => post('tables', { name, key, alone: true })),
        }}
      />
      <div className="row centred">
        <RuleLink>Read the rules</RuleLink>
        <OpenFile />
      </div>
      <Voyages />
      <ul className={css.how}>
        {Object.entries(HOW).map(([title, text]) => (
          <li key={title} className="card stack">
            <h2 className="rubric">{title}</h2>
            <p>{text}</p>
          </li>
        ))}
      </ul>
      <Reference />
    </PageFrame>
  );
}
