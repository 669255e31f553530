import { need } from '@wine-dark-sea/rules/engine/table';
import { loseMariner } from '@wine-dark-sea/rules/features/options/dantes-crew.option';
import { rewriteEpithet } from '@wine-dark-sea/rules/features/options/epithets-at-stake.option';
import { pickEpithet, reckonEpithets } from '@wine-dark-sea/rules/features/options/stripping.option';
import { passBlow } from '@wine-dark-sea/rules/features/options/take-the-blow.option';
import type { EpithetText } from '@wine-dark-sea/rules/model/records/crew';
import type { Debt, Owing } from '@wine-dark-sea/rules/model/records/fate';
import { FATE_NAMES, type Fate } from '@wine-dark-sea/rules/model/records/scores';
import { ableMariners, fullName, odysseusOf, styled } from '@wine-dark-sea/rules/state/characters.queries';
import { debtorOf, debtsOf } from '@wine-dark-sea/rules/state/choices.effects';
import { epithetOn } from '@wine-dark-sea/rules/state/epithets.queries';
import { nameOfSeat, speaksFor } from '@wine-dark-sea/rules/state/seats.queries';
import type { ReactNode } from 'react';
import { useDraft } from '../../session/drafts';
import { useScene } from '../../session/store';
import { Act, ActForm } from '../../widgets/commands/CommandButton';
import { EpithetFields, EpithetLine, filledIn, whereGone } from '../../widgets/crew/Epithet';
import { DantesPrice } from '../../widgets/options/DantesPrice';
import { ScorePair } from '../../widgets/scores/Scores';
import { Step, theirs, yours } from '../../widgets/stage/Step';
import { Lately } from '../chronicle/RecentEntries';

type AskingProps = { debt: Debt; option: string; title: string; task: string; children: ReactNode };

function Asking({ debt, option, title, task, children }: AskingProps) {
  const scene = useScene();
  const debtor = debtorOf(scene.table, debt);
  const cue = speaksFor(scene, debtor)
    ? yours(task)
    : theirs(`Waiting for ${nameOfSeat(scene.table, debtor)} to ${task}`);
  return (
    <Step above={option} title={title} announce={`${title}.`} cue={cue}>
      {children}
      <Lately />
    </Step>
  );
}

function Blow({ debt, fate }: { debt: Debt; fate: Fate }) {
  const { table } = useScene();
  return (
    <Asking
      debt={debt}
      option="Take the blow"
      title={`One ${FATE_NAMES[fate]} must be paid`}
      task="choose who pays it."
    >
      {fate === 'mortality' && <DantesPrice character={debt.character} mortality={1} />}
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
          <Act rule={passBlow} args={{ debt: debt.id, mariner: type === 'odysseus' ? null : id }} ifAllowed>
            {name} pays
          </Act>
        </div>
      ))}
    </Asking>
  );
}

function Forfeit({ debt }: { debt: Debt }) {
  const { table } = useScene();
  const owed = debtsOf(table, 'mariner').length;
  const title = `As his life ebbs, ${owed === 1 ? 'a mariner is' : `${owed} mariners are`} lost`;
  return (
    <Asking debt={debt} option="Dante’s crew" title={title} task="choose who dies or deserts.">
      {ableMariners(table).map((mariner) => (
        <div key={mariner.id} className="inset row">
          <p style={{ flex: '1 1 260px' }}>
            <bdi className="epithet">{fullName(mariner)}</bdi> <ScorePair scores={mariner.scores} />
          </p>
          {(['mortality', 'wanderlust'] as const).map((fate) => (
            <Act key={fate} rule={loseMariner} args={{ debt: debt.id, mariner: mariner.id, fate }} ifAllowed>
              {mariner.name} {fate === 'mortality' ? 'dies' : 'deserts'}
            </Act>
          ))}
        </div>
      ))}
    </Asking>
  );
}

function Stripping({ debt }: { debt: Debt }) {
  const { table } = useScene();
  const { falling, count, choices } = reckonEpithets(table);
  const some = count === 1 ? 'An epithet' : `${count} epithets`;
  return (
    <Asking
      debt={debt}
      option="Stripping"
      title={`${some} ${falling ? 'must fall away' : 'can return'}`}
      task="choose which. He can use as many as the lower of his scores."
    >
      {choices.map((epithet) => (
        <div key={epithet.id} className="inset spread">
          <EpithetLine name="Odysseus" epithet={epithet} by={falling ? whereGone(table, epithet.id) : undefined} />
          <Act
            rule={pickEpithet}
            args={{ debt: debt.id, epithet: epithet.id }}
            aria-label={`${falling ? 'Let go' : 'Take back'}: ${epithet.words}`}
            ifAllowed
          >
            {falling ? 'Let go' : 'Take back'}
          </Act>
        </div>
      ))}
    </Asking>
  );
}

function Spoils({ debt, owing }: { debt: Debt; owing: Extract<Owing, { type: 'epithet' }> }) {
  const scene = useScene();
  const { table } = scene;
  const key = `spoils:${debt.id}`;
  const [draft, setDraft] = useDraft<EpithetText | null>(key, null);
  const old = epithetOn(table, owing.owner, owing.epithet);
  if (!old) return null;
  const { name } = need(table, 'character', owing.owner);
  const answer = (epithet: EpithetText | null) => ({
    rule: rewriteEpithet,
    args: { debt: debt.id, epithet },
    drafts: [key],
  });
  return (
    <Asking
      debt={debt}
      option="Epithets at stake"
      title={styled(name, old)}
      task={owing.whole ? 'reword this epithet, or erase it.' : 'rewrite one of its traits.'}
    >
      {speaksFor(scene, debtorOf(table, debt)) && (
        <div className="inset">
          <ActForm
            {...answer(filledIn(table, draft ?? old))}
            submit={draft ? 'Rewrite it' : 'Let it stand'}
            look={draft ? 'gold' : 'plain'}
            beside={
              <Act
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
              </Act>
            }
          >
            <EpithetFields
              name={name}
              example=""
              epithet={draft ?? old}
              onChange={setDraft}
              traitsOnly={!owing.whole}
            />
          </ActForm>
        </div>
      )}
    </Asking>
  );
}

/** A choice that an option has left the table waiting for. */
export function DebtStep({ debt }: { debt: Debt }) {
  const { owing } = debt;
  switch (owing.type) {
    case 'toll':
      return <Blow debt={debt} fate={owing.fate} />;
    case 'mariner':
      return <Forfeit debt={debt} />;
    case 'stripping':
      return <Stripping debt={debt} />;
    case 'epithet':
      return <Spoils debt={debt} owing={owing} />;
  }
}
