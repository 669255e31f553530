import { ableMariners, fullName, odysseusOf, styled } from '@wine-dark-sea/rules/crew/characters';
import { epithetOn } from '@wine-dark-sea/rules/crew/epithets';
import type { EpithetText } from '@wine-dark-sea/rules/crew/records';
import { debtorOf, debtsOf } from '@wine-dark-sea/rules/fate/debts';
import type { Debt, Owing } from '@wine-dark-sea/rules/fate/records';
import { FATE_NAMES, type Fate } from '@wine-dark-sea/rules/fate/scores';
import { loseMariner } from '@wine-dark-sea/rules/options/dantes-crew';
import { rewriteEpithet } from '@wine-dark-sea/rules/options/epithets-at-stake';
import { pickEpithet, reckonEpithets } from '@wine-dark-sea/rules/options/stripping';
import { passBlow } from '@wine-dark-sea/rules/options/take-the-blow';
import { nameOfSeat, speaksFor } from '@wine-dark-sea/rules/seats/seats';
import { need } from '@wine-dark-sea/rules/table/table';
import type { ReactNode } from 'react';
import { Lately } from '../chronicle/Lately';
import { EpithetFields, EpithetLine, filledIn, whereGone } from '../crew/Epithet';
import { ScorePair } from '../fate/Scores';
import { Act, ActForm } from '../table/Act';
import { useDraft } from '../table/drafts';
import { Step, theirs, yours } from '../table/Step';
import { useScene } from '../table/store';
import { DantesPrice } from './DantesPrice';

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
