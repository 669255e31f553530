import { isByPost, isGm, isKeeper, seatsOf } from '@wine-dark-sea/rules/core';
import { beginAlone, fillCrew, movesOf, owedBy, setSail, unfitEpithets } from '@wine-dark-sea/rules/features';
import { say, t } from '../../platform/language';
import { islandsMet } from '../../platform/met-islands';
import { session, show, useRuleContext, useTableStore } from '../../session';
import { Button } from '../../ui/Button';
import { Fold } from '../../ui/fields';
import { prefetched } from '../../ui/onDemand';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { Step } from '../../widgets/stage/Step';
import { CrewQuestions } from './CrewQuestions';

const VoyageFields = prefetched(t('The settings'), () => import('./Settings').then((code) => code.VoyageFields));

function Inviting() {
  const footer = (
    <>
      <Button single onClick={() => void session().send(beginAlone, { met: islandsMet() })}>
        {t('Sail alone')}
      </Button>
      <Button look="gold" onClick={() => show({ kind: 'invite' })}>
        {t('Invite')}
      </Button>
    </>
  );
  return (
    <Step title={t('What voyage is this?')} footer={footer}>
      <VoyageFields />
      <Fold title={t('Begin on the crew while you wait')}>
        <CrewQuestions look="plain" />
      </Fold>
      <Expiry />
    </Step>
  );
}

function Expiry() {
  const days = useTableStore(({ portDays }) => portDays);
  if (days === 0) return null;
  return (
    <p className="muted small">
      {t('Until it sails, this table is deleted after {days, plural, one {# day} other {# days}} with no move.', {
        days,
      })}
    </p>
  );
}

/** Fills in everybody's blanks, so it asks first while any are someone else's. */
function ReadyMadeCrew() {
  const ctx = useRuleContext();
  const others = seatsOf(ctx.table).filter(({ id }) => id !== ctx.actor && owedBy(ctx.table, id).length > 0);
  if (!isGm(ctx) && !isKeeper(ctx)) return null;
  const confirm = {
    question: t('Answer for everyone?'),
    warning: t('The game answers whatever is left for {others} too, even if they are still typing.', {
      others: others.map(({ name }) => name),
    }),
    yes: t('Fill in every blank'),
  };
  return (
    <CommandButton rule={fillCrew} args={{}} look="quiet" confirm={others.length ? confirm : null} ifAllowed>
      {t('Use a ready-made crew')}
    </CommandButton>
  );
}

export function MakeCrew() {
  const ctx = useRuleContext();
  const { table, actor } = ctx;
  const task = movesOf(ctx)[0]?.task;
  if (task === 'invite') return <Inviting />;
  const unfit = unfitEpithets(table).find(({ seat }) => seat === actor);
  const footer =
    task === 'set-sail' ? (
      <CommandButton rule={setSail} args={{}} look="gold">
        {t('Set sail')}
      </CommandButton>
    ) : (
      unfit && (
        <Button look="gold" onClick={() => show({ kind: 'sheet', character: unfit.character })}>
          {t('Reword it')}
        </Button>
      )
    );
  return (
    <Step
      key={task}
      title={task === 'set-sail' ? t('The crew is made. What voyage is this?') : undefined}
      footer={footer}
    >
      {unfit && <p className="warning">{say(unfit.reason)}</p>}
      {task === 'set-sail' && <VoyageFields />}
      {isByPost(table) && <Expiry />}
      {task === 'make-crew' && <CrewQuestions look="gold" />}
      {table.seat.has(actor) && (
        <div className="folds">
          {task === 'make-crew' && (
            <CommandButton rule={fillCrew} args={{ own: true }} look="quiet">
              {t('Answer for me')}
            </CommandButton>
          )}
          <ReadyMadeCrew />
          <Button look="quiet" onClick={() => show({ kind: 'invite' })}>
            {t('Invite')}
          </Button>
          <Button look="quiet" onClick={() => show({ kind: 'settings' })}>
            {t('Settings')}
          </Button>
        </div>
      )}
    </Step>
  );
}
