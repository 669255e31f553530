import type { Answer } from '@wine-dark-sea/protocol/socket';
import { liveConflict, REACTIONS, type Reaction } from '@wine-dark-sea/rules/core';
import { ballotKeyOf, ballotOf, type Suggestion } from '@wine-dark-sea/rules/features';
import { useRef, useState } from 'react';
import { say, t } from '../../platform/language';
import { session, useRuleContext, useTableStore } from '../../session';
import { Button } from '../../ui/Button';
import { showToast } from '../../ui/Toast';
import { ReactionSign, SIGNS } from '../chronicle/ReactionSign';
import css from './crowd.module.css';
import { Twist } from './Twist';

/** The server counts a connection once, so pressing faster than this would only be traffic. */
const REPEAT_MS = 1000;

/** A lost connection has a bar of its own, so only a refusal is shown. */
async function isAccepted(asking: Promise<Answer> | undefined): Promise<boolean> {
  const answer = await asking?.catch(() => null);
  if (answer && !answer.ok) showToast(say(answer));
  return answer?.ok ?? false;
}

function Ballot({ blocked }: { blocked: string | null }) {
  const { table } = useRuleContext();
  const lifting = useTableStore((state) => state.revealAnimation !== null);
  const ballot = ballotOf(table);
  const [chosen, setChosen] = useState<string | null>(null);
  // The server drops a vote with its suggestion.
  if (chosen && !ballot.map(ballotKeyOf).includes(chosen)) setChosen(null);

  async function vote(suggestion: Suggestion) {
    const key = ballotKeyOf(suggestion);
    const back = key === chosen;
    if (await isAccepted(session().crowd.vote?.({ suggestion: back ? null : suggestion.id })))
      setChosen(back ? null : key);
  }

  const moot = !lifting && liveConflict(table)?.stage === 'revealed' && !table.reveal.get('reveal')?.verdict.twist;
  if (ballot.length === 0 || moot || table.pause.size > 0) return null;
  return (
    <fieldset className={css.ballot}>
      <legend className="muted small">{t('Vote for a twist. Whoever tells it is free to choose.')}</legend>
      {ballot.map((suggestion) => (
        <Button
          key={suggestion.id}
          look="chip"
          single
          blocked={blocked}
          aria-pressed={ballotKeyOf(suggestion) === chosen}
          onClick={() => void vote(suggestion)}
        >
          <Twist suggestion={suggestion} />
        </Button>
      ))}
    </fieldset>
  );
}

/** A spectator's buttons, where a player has the box. */
export function TakePart() {
  const live = useTableStore((state) => state.link === 'live');
  const paused = useTableStore((state) => state.table.pause.size > 0);
  const blocked = live ? (paused ? t('Play is paused.') : null) : t('The connection is lost.');
  const last = useRef({ reaction: '', at: 0 });

  function react(reaction: Reaction) {
    const at = performance.now();
    if (reaction === last.current.reaction && at - last.current.at < REPEAT_MS) return;
    last.current = { reaction, at };
    void isAccepted(session().crowd.react?.({ reaction }));
  }

  return (
    <section className={css.part} aria-label={t('Take part')}>
      {/* A vote goes with its connection. */}
      <Ballot key={String(live)} blocked={blocked} />
      <div className={css.buttons}>
        {REACTIONS.map((reaction) => (
          <Button key={reaction} blocked={blocked} onClick={() => react(reaction)}>
            <ReactionSign reaction={reaction} />
            {SIGNS[reaction].name}
          </Button>
        ))}
      </div>
    </section>
  );
}
