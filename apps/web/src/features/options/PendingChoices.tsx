import {
  ableMariners,
  type ChoiceTerms,
  type EpithetText,
  epithetOn,
  FATE_NAMES,
  type Fate,
  fullName,
  msg,
  need,
  odysseusOf,
  type PendingChoice,
  pendingChoicesOf,
  styled,
} from '@wine-dark-sea/rules/core';
import {
  hasMove,
  loseMariner,
  passBlow,
  pickEpithet,
  reckonEpithets,
  rewriteEpithet,
} from '@wine-dark-sea/rules/features';
import type { ReactNode } from 'react';
import { say, t } from '../../platform/language';
import { useDraft, useRuleContext } from '../../session';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { EpithetFields, EpithetLine, filledIn, whereGone } from '../../widgets/crew/Epithet';
import { DantesPrice } from '../../widgets/options/DantesPrice';
import { ScorePair } from '../../widgets/scores/Scores';
import { Step } from '../../widgets/stage/Step';

type AskingProps = { option: string; title: string; children: ReactNode };

function Asking({ option, title, children }: AskingProps) {
  return (
    <Step above={option} title={title} announce={`${title}.`}>
      {children}
    </Step>
  );
}

function Blow({ choice, fate }: { choice: PendingChoice; fate: Fate }) {
  const { table } = useRuleContext();
  return (
    <Asking option={t('Take the blow')} title={t('One {score} must be paid', { score: FATE_NAMES[fate] })}>
      {fate === 'mortality' && <DantesPrice character={choice.character} mortality={1} />}
      {[odysseusOf(table), ...ableMariners(table)].map(({ id, name, type, scores }) => (
        <div key={id} className="inset spread">
          <p>
            <bdi>{name}</bdi>{' '}
            <span className={fate}>
              {scores[fate]} → {scores[fate] - 1}
            </span>{' '}
            {scores[fate] === 1 && (
              <span className="muted small">{fate === 'mortality' ? t('and dies') : t('and stays ashore')}</span>
            )}
          </p>
          <CommandButton rule={passBlow} args={{ debt: choice.id, mariner: type === 'odysseus' ? null : id }} ifAllowed>
            {t('{name} pays', { name })}
          </CommandButton>
        </div>
      ))}
    </Asking>
  );
}

function Forfeit({ choice }: { choice: PendingChoice }) {
  const { table } = useRuleContext();
  const owed = pendingChoicesOf(table, 'mariner').length;
  const title =
    owed === 1 ? t('As his life ebbs, a mariner is lost') : t('As his life ebbs, {owed} mariners are lost', { owed });
  return (
    <Asking option={t('Dante’s crew')} title={title}>
      {ableMariners(table).map((mariner) => (
        <div key={mariner.id} className="inset row">
          <p style={{ flex: '1 1 260px' }}>
            <bdi className="epithet">{fullName(mariner)}</bdi> <ScorePair scores={mariner.scores} />
          </p>
          {(['mortality', 'wanderlust'] as const).map((fate) => (
            <CommandButton
              key={fate}
              rule={loseMariner}
              args={{ debt: choice.id, mariner: mariner.id, fate }}
              ifAllowed
            >
              {fate === 'mortality'
                ? t('{name} dies', { name: mariner.name })
                : t('{name} deserts', { name: mariner.name })}
            </CommandButton>
          ))}
        </div>
      ))}
    </Asking>
  );
}

function Stripping({ choice }: { choice: PendingChoice }) {
  const { table } = useRuleContext();
  const { falling, count, choices } = reckonEpithets(table);
  const some = count === 1 ? t('An epithet') : t('{count} epithets', { count });
  return (
    <Asking
      option={t('Stripping')}
      title={falling ? t('{some} must fall away', { some }) : t('{some} can return', { some })}
    >
      {choices.map((epithet) => (
        <div key={epithet.id} className="inset spread">
          <EpithetLine
            name={odysseusOf(table).name}
            epithet={epithet}
            by={falling ? whereGone(table, epithet.id) : undefined}
          />
          <CommandButton
            rule={pickEpithet}
            args={{ debt: choice.id, epithet: epithet.id }}
            aria-label={
              falling
                ? t('Let go: {words}', { words: epithet.words })
                : t('Take back: {words}', { words: epithet.words })
            }
            ifAllowed
          >
            {say(falling ? msg('let-epithet-go', 'Let go') : msg('have-back', 'Take back'))}
          </CommandButton>
        </div>
      ))}
    </Asking>
  );
}

function Spoils({ choice, owing }: { choice: PendingChoice; owing: Extract<ChoiceTerms, { type: 'epithet' }> }) {
  const ctx = useRuleContext();
  const { table } = ctx;
  const key = `spoils:${choice.id}`;
  const [draft, setDraft] = useDraft<EpithetText | null>(key, null);
  const old = epithetOn(table, owing.owner, owing.epithet);
  if (!old) return null;
  const { name } = need(table, 'character', owing.owner);
  const answer = (epithet: EpithetText | null) => ({
    rule: rewriteEpithet,
    args: { debt: choice.id, epithet },
    drafts: [key],
  });
  return (
    <Asking option={t('Epithets at stake')} title={styled(name, old)}>
      {hasMove(ctx, 'choose') && (
        <div className="inset">
          <CommandForm
            {...answer(filledIn(table, draft ?? old))}
            submit={draft ? t('Rewrite it') : t('Let it stand')}
            look={draft ? 'gold' : 'plain'}
            beside={
              <CommandButton
                {...answer(null)}
                confirm={{
                  question: t('Erase this epithet?'),
                  warning: t('“{name}” leaves the sheet, with its traits.', { name: styled(name, old) }),
                  yes: t('Erase the epithet'),
                }}
                look="danger"
                ifAllowed
              >
                {t('Erase it')}
              </CommandButton>
            }
          >
            <EpithetFields
              name={name}
              example=""
              epithet={draft ?? old}
              onChange={setDraft}
              traitsOnly={!owing.whole}
            />
          </CommandForm>
        </div>
      )}
    </Asking>
  );
}

/** A choice that an option has left the table waiting for. */
export function PendingChoiceStep({ choice }: { choice: PendingChoice }) {
  const { owing } = choice;
  switch (owing.type) {
    case 'toll':
      return <Blow choice={choice} fate={owing.fate} />;
    case 'mariner':
      return <Forfeit choice={choice} />;
    case 'stripping':
      return <Stripping choice={choice} />;
    case 'epithet':
      return <Spoils choice={choice} owing={owing} />;
  }
}
