import type { Page } from '@wine-dark-sea/protocol/socket';
import type { Entry } from '@wine-dark-sea/rules/core';
import { all, showsDraw } from '@wine-dark-sea/rules/core';
import { faultsOfDraw, sentenceOf } from '@wine-dark-sea/rules/features';
import { say, t } from '../../platform/language';
import type { Session } from '../../session/session';
import type { TableState } from '../../session/store';
import { report, useChecks } from './checks';

function sealIn({ table }: TableState): string | undefined {
  return all(table, 'nextSeal')[0]?.seal;
}

/** After news, that is only the end of a page. After anything else it is all of it. */
function addedTo({ entries: before }: Page, { entries }: Page): Entry[] {
  const grew = entries[0] === before[0] && entries[before.length - 1] === before.at(-1);
  return grew ? entries.slice(before.length) : entries;
}

/** Checks the dice that are drawn in the open: `/roll`, feats, a war of words and the Fates' due. */
export function verifyDraws(session: Session): void {
  function look({ story, chat, outbox }: TableState, was: TableState): void {
    if (story === was.story && chat === was.chat) return;
    const drawOf = (id: string) => story.entries.findLast((entry) => entry.id === id)?.draw;
    for (const entry of [...addedTo(was.story, story), ...addedTo(was.chat, chat)]) {
      const faults =
        (entry.draw || entry.kind === 'deed') && !useChecks.getState()[entry.id] && faultsOfDraw(entry, drawOf);
      if (!faults) continue;
      const sentence = sentenceOf(entry);
      // A command's news comes before its answer, so the command is still in the outbox.
      const isOwn = sentence
        ? useChecks.getState()[sentence]?.basis === 'own'
        : outbox.some(({ message, seal }) => message.nonce === entry.draw?.nonce && seal === entry.draw?.seal);
      report(session, entry.id, { basis: isOwn ? 'own' : 'late', faults: faults.map((fault) => say(fault)) });
    }
  }

  session.signal.addEventListener('abort', session.store.subscribe(look));
  session.on('news', (was, { entries }) => {
    const seal = sealIn(was);
    if (seal && seal !== sealIn(session.state) && !entries.some(({ draw }) => draw?.seal === seal))
      report(session, entries[0]?.id ?? seal, {
        basis: 'late',
        faults: [t('Your sealed seed was replaced, and never shown.')],
      });
    for (const entry of entries.filter((entry) => showsDraw(entry) && !entry.draw))
      report(session, entry.id, { basis: 'late', faults: [t('Dice were shown with no proof.')] });
  });
}
