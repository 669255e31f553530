import type { Plan } from '@wine-dark-sea/rules/core';
import type { ReactNode } from 'react';
import { say, t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { writeDraft } from '../../session/drafts';
import { typedIn } from '../../session/typed';
import { Button } from '../../ui/Button';
import { Confirm } from '../../ui/Dialog';
import { WRITING } from '../oracle/draft-keys';
import css from '../oracle/oracle.module.css';
import { PlanSheet } from '../oracle/PlanSheet';
import { tidied } from '../oracle/tidy';
import { changeOwnPack, islandFrom, withIsland } from './own-pack';

/** Without an `id`, it is a new island. */
export type Writing = { id?: string; plan: Plan };

type Props = { writing: Writing; author: string; change(work: Promise<void>): Promise<boolean>; children: ReactNode };

/** An island for the player's own pack. Until it is kept it is a draft, which outlasts a reload. */
export function Writer({ writing: { id, plan }, author, change, children }: Props) {
  const { value: island, refusal } = islandFrom(tidied(useRuleContext().table, plan), id);
  const close = () => writeDraft(WRITING, null);

  async function keep(): Promise<void> {
    if (island && (await change(changeOwnPack(author, (own) => withIsland(own, island))))) close();
  }

  return (
    <>
      <p className="muted small">
        {t('It needs a name, an inhabitant, and a goal for its danger and its temptation. The rest is as you like.')}
      </p>
      <PlanSheet plan={plan} onChange={(plan) => writeDraft(WRITING, { id, plan })} />
      {children}
      <div className={`row ${css.saving}`}>
        <Button look="gold" single blocked={say(refusal)} onClick={keep}>
          {t('Keep it')}
        </Button>
        <Confirm
          look="quiet"
          question={t('Stop writing?')}
          warning={t('Whatever you have written since it was last kept cannot be brought back.')}
          yes={t('Stop writing')}
          needless={typedIn(plan).length === 0}
          onConfirm={close}
        >
          {t('Cancel')}
        </Confirm>
        <span className="muted small">{say(refusal)}</span>
      </div>
    </>
  );
}
