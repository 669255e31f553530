import {
  ableMariners,
  type ChoiceTerms,
  type EpithetText,
  epithetOn,
  FATE_NAMES,
  type Fate,
  fullName,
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
    <Asking option="Take the blow" title={`One ${FATE_NAMES[fate]} must be paid`}>
      {fate === 'mortality' && <DantesPrice character={choice.character} mortality={1} />}
      {[odysseusOf(table), ...ableMariners(table)].map(({ id, name, type, scores }) => (
        <div key={id} className="inset spread">
          <p>
            <bdi>{name}</bdi>{' '}
            <span className={fate}>
              {scores[fate]} → {scores[fate] - 1}
            </span>{' '}
            {scores[fate] === 1 && (
              <span className="muted small">and {fate === 'mortality' ? 'dies' : 'stays ashore'}</span>
            )}
          </p>
          <CommandButton rule={passBlow} args={{ debt: choice.id, mariner: type === 'odysseus' ? null : id }} ifAllowed>
            {name} pays
          </CommandButton>
        </div>
      ))}
    </Asking>
  );
}

function Forfeit({ choice }: { choice: PendingChoice }) {
  const { table } = useRuleContext();
  const owed = pendingChoicesOf(table, 'mariner').length;
  const title = `As his life ebbs, ${owed === 1 ? 'a mariner is' : `${owed} mariners are`} lost`;
  return (
    <Asking option="Dante’s crew" title={title}>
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
              {mariner.name} {fate === 'mortality' ? 'dies' : 'deserts'}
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
  const some = count === 1 ? 'An epithet' : `${count} epithets`;
  return (
    <Asking option="Stripping" title={`${some} ${falling ? 'must fall away' : 'can return'}`}>
      {choices.map((epithet) => (
        <div key={epithet.id} className="inset spread">
          <EpithetLine name="Odysseus" epithet={epithet} by={falling ? whereGone(table, epithet.id) : undefined} />
          <CommandButton
            rule={pickEpithet}
            args={{ debt: choice.id, epithet: epithet.id }}
            aria-label={`${falling ? 'Let go' : 'Take back'}: ${epithet.words}`}
            ifAllowed
          >
            {falling ? 'Let go' : 'Take back'}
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
    <Asking option="Epithets at stake" title={styled(name, old)}>
      {hasMove(ctx, 'choose') && (
        <div className="inset">
          <CommandForm
            {...answer(filledIn(table, draft ?? old))}
            submit={draft ? 'Rewrite it' : 'Let it stand'}
            look={draft ? 'gold' : 'plain'}
            beside={
              <CommandButton
                {...answer(null)}
                confirm={{
                  question: 'Erase this epithet?',
                  warning: `“${styled(name, old)}” leaves the sheet, with its traits.`,
                  yes: 'Erase the epithet',
                }}
                look="danger"
                ifAllowed
              >
                Erase it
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
